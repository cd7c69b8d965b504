#pragma once

#include <memory>

#include "cli/commands.hpp"
#include "client/structure_display.hpp"
#include "core/image.hpp"

// What pictures of buildings, features and towns have in common.
namespace wildseed::cli {

/// What the options leave open.
struct StructureFraming {
    float yaw = 0.0F;  ///< This and the pitch are for a view of the whole.
    float pitch = 0.0F;
    glm::vec3 feet{0.0F};  ///< This and the next are for a view with `--at` or `--altitude`.
    float yaw_on_foot = 0.0F;
    std::shared_ptr<const Grove> grove;
};

StructureView view_of_shot(const ShotOptions& options);

[[nodiscard]] Result<Image> shoot_structures(const StructureDisplay& display, const ShotOptions& options,
                                             const StructureFraming& framing);

}  // namespace wildseed::cli
