#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/colour.hpp"
#include "core/seed.hpp"
#include "gen/town/structure.hpp"

// All that stands in a settlement, other than buildings. Each is centred on its origin and faces +Z.
namespace wildseed::town {

// clang-format off
enum class FeatureKind : std::uint8_t {
    // The Wardens' machines, put to use
    warden, warden_lamp, warden_oven, warden_fountain, warden_line,
    // Streets and yards
    well, stall, bench, lamp_post, bunting, bunting_poles, stores, planter, cart, signpost, notice_board, fence,
    low_wall, vegetables, haystack,
    // Landmarks
    windmill, bell_tower, waystone,
    // Camps
    tent, campfire, wagon, lookout,
    // Abandoned bases
    fallen_warden, pylon, bunker, mast,
    // Ruins
    broken_wall, arch, colonnade, broken_tower, ornament,
    // The dreamer's garden
    garden_gate, garden_swing, garden_chair,
};

constexpr std::array<std::string_view, 39> kFeatureKindNames{
    "warden", "warden_lamp", "warden_oven", "warden_fountain", "warden_line",
    "well", "stall", "bench", "lamp_post", "bunting", "bunting_poles", "stores", "planter", "cart", "signpost",
    "notice_board", "fence", "low_wall", "vegetables", "haystack",
    "windmill", "bell_tower", "waystone",
    "tent", "campfire", "wagon", "lookout",
    "fallen_warden", "pylon", "bunker", "mast",
    "broken_wall", "arch", "colonnade", "broken_tower", "ornament",
    "garden_gate", "garden_swing", "garden_chair",
};
// clang-format on

struct FeaturePalette {
    Colour timber{0x74492f};
    Colour stone{0xc8bcac};
    Colour plaster{0xfaeccc};
    Colour tiles{0xec8048};
    Colour paint{0x4a9a8c};  ///< Shutters, doors and wagons.
    Colour cloth{0xd85448};  ///< Awnings, tents and sails.

    bool operator==(const FeaturePalette&) const = default;
};

/// Equal features have equal models, which can then be shared.
struct Feature {
    FeatureKind kind = FeatureKind::well;
    Seed seed;
    std::optional<int> shape;  ///< Which of `shape_count`, wrapping round; otherwise the seed picks.
    FeaturePalette palette;

    // Bunting, fences and low walls run along X, from -length / 2 to length / 2. Vegetables fill length by depth.
    float length = 6.0F;
    float rise = 0.0F;  ///< How much higher the end at +X is than the other. The middle stays where it is.
    float depth = 4.0F;
    float height = 5.0F;  ///< At which bunting is tied.

    bool operator==(const Feature&) const = default;
};

/// How many distinct shapes a kind has.
int shape_count(FeatureKind kind);

/// Takes microseconds.
Blueprint plan_feature(const Feature& feature);

StructureModel model_feature(const Feature& feature);

/// The far mesh of its model, without the rest.
PropMesh far_feature(const Feature& feature);

}  // namespace wildseed::town
