#pragma once

#include <span>

#include "game/story/story_file.hpp"
#include "gen/world/atlas.hpp"
#include "gen/world/lone_doors.hpp"
#include "gen/world/toy_fronts.hpp"

namespace wildseed {

/// Where a chapter happens. A world of sea or cliffs alone may lack any of them.
struct ChapterSites {
    std::optional<LoneDoor> door;
    std::optional<ToyFront> front;
    std::optional<glm::dvec3> memory;
    float memory_yaw = 0.0F;
};

struct StorySites {
    std::vector<ChapterSites> chapters;
    std::vector<town::Settlement> settlements;  ///< Those that can be walked to from Hearth, the shortest walk first.
};

/// Of the world's own doors and fronts, those that can be walked to from Hearth at about the wanted distances, each in
/// another direction. It takes some tenths of a second.
StorySites site_story(const World& world, std::span<const Chapter> chapters);

}  // namespace wildseed
