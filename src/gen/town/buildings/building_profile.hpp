#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/fields.hpp"

namespace wildseed {
namespace town {

enum class Purpose : std::uint8_t { home, lodging, inn, shop, smithy, bakery, library };
constexpr std::array<std::string_view, 7> kPurposeNames{"home",   "lodging", "inn",    "shop",
                                                        "smithy", "bakery",  "library"};

enum class Walling : std::uint8_t { masonry, half_timber, adobe, logs };
enum class Roofing : std::uint8_t { tiles, thatch, shingles, terrace };

struct Range {
    float least = 0.0F;
    float most = 0.0F;
};

struct Massing {
    Range width{6.2F, 7.6F};
    Range depth{6.6F, 7.8F};
    int least_storeys = 2;
    int most_storeys = 3;
    float ground_height = 3.0F;
    float upper_height = 2.6F;
    float jetty = 0.32F;
    float setback = 0.0F;
    float wings = 0.3F;
    float porches = 0.15F;
    float balconies = 0.15F;

    void declare(Fields& fields);
};

struct WallStyle {
    Walling ground = Walling::masonry;
    Walling upper = Walling::half_timber;
    float bay = 1.15F;
    bool arched_doors = true;

    void declare(Fields& fields);
};

struct RoofStyle {
    Roofing covering = Roofing::tiles;
    Range rise{0.58F, 0.7F};
    float overhang = 0.5F;
    float flare = 0.75F;
    float gable_fronts = 0.5F;
    float hips = 0.2F;
    float dormers = 1.0F;
    float turrets = 0.0F;

    void declare(Fields& fields);
};

struct Dressing {
    float shutters = 1.0F;
    float flower_boxes = 0.8F;
    float ivy = 0.7F;
    float lit_windows = 0.6F;

    void declare(Fields& fields);
};

/// Colours that go together on one building.
struct Scheme {
    Colour wall{0xFCECC8};
    Colour stone{0xC8BCAC};
    Colour timber{0x74492F};
    Colour roof{0xEC8048};
    Colour shutter{0x4A9A8C};
    Colour awning{0xE8B040};

    void declare(Fields& fields);
};

}  // namespace town

/// A style of building.
struct BuildingProfile {
    static constexpr std::string_view kKind = "building";

    std::optional<town::Purpose> purpose;  ///< Of one that stands alone; a town chooses for its own.
    town::Massing massing;
    town::WallStyle walls;
    town::RoofStyle roof;
    town::Dressing dressing;
    std::vector<town::Scheme> schemes{town::Scheme{}};

    void declare(Fields& fields);
};

}  // namespace wildseed
