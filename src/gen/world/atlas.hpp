#pragma once

#include <memory>
#include <vector>

#include "gen/town/layout.hpp"

namespace wildseed {

/// The settlements of one world. Its answers follow from the seed alone, and any thread may ask.
class Atlas {
public:
    [[nodiscard]] const town::Settlement& hearth() const;

    /// Those whose edge is within `reach`, nearest first. Hearth is among them.
    [[nodiscard]] std::vector<town::Settlement> near(glm::dvec2 place, double reach) const;

    [[nodiscard]] std::shared_ptr<const town::Layout> layout(const town::Settlement& settlement) const;
};

}  // namespace wildseed
