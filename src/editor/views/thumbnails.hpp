#pragma once

#include <cstdint>
#include <memory>

#include "core/any_profile.hpp"
#include "core/seed.hpp"

struct ImRect;

namespace wildseed::editor {

/// Small pictures of profiles, made in the background as they are first shown.
class Thumbnails {
public:
    Thumbnails();
    Thumbnails(const Thumbnails&) = delete;
    Thumbnails& operator=(const Thumbnails&) = delete;
    ~Thumbnails();

    /// Paints the picture into `box`, which is square, or a placeholder until there is one.
    void paint(const ImRect& box, const AnyProfile& profile, Seed seed, float rounding);

    /// Before a frame's painting: renders a few finished models, and drops the work that is no longer in sight.
    void develop();

    /// Rises whenever `develop` may have something new to do.
    [[nodiscard]] std::uint64_t news() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace wildseed::editor
