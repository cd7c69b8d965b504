#include "client/front/landscape.hpp"

#include "core/parallel.hpp"

namespace wildseed::front {
namespace {

constexpr float kLargestGroundSide = 2560.0F;
constexpr float kSowingStep = 4.0F;

/// sRGB, and a height in voxels.
struct GroundTexel {
    glm::vec3 colour;
    float relief = 0.0F;
};

glm::vec3 between(std::uint32_t from, std::uint32_t to, float amount) {
    return glm::mix(Colour{from}.encoded(), Colour{to}.encoded(), saturate(amount));
}

void wash(GroundTexel& texel, std::uint32_t colour, float amount) {
    texel.colour = glm::mix(texel.colour, Colour{colour}.encoded(), amount);
}

GroundTexel farmland(const Soil& soil, float broad, float fine) {
    constexpr std::array<std::array<std::uint32_t, 2>, 5> kCrops{
        {{0x84B452, 0xAAC860}, {0x68A458, 0x7AB25C}, {0xE8BC4E, 0xF8D66C}, {0x98A850, 0x78B44C}, {0x9CA890, 0xAC9CD0}}};
    const float stripe = soil.stripe ? 1.0F : 0.0F;
    const float tone =
        soil.crop == Crop::meadow ? std::floor(broad * 4.0F + fine * 1.6F) / 5.0F : stripe * 0.8F + broad * 0.2F;
    const auto& [dull, bright] = kCrops[ordinal(soil.crop)];
    GroundTexel texel{between(dull, bright, tone), soil.crop >= Crop::wheat ? 0.35F * stripe : 0.0F};
    if (soil.border < 2.5F + 2.0F * fine) {
        texel = {between(0x5CA048, 0x78B44C, fine)};
    }
    if (soil.road < kRoadHalfWidth + 2.5F + 3.0F * fine) {
        wash(texel, 0xA8C05C, 0.7F);
    }
    if (soil.road < kRoadHalfWidth - 1.0F + 2.0F * fine) {
        const float rut = std::abs(soil.road - 4.0F) < 1.1F ? 0.6F : 0.0F;
        texel = {between(0xF2DDAA, 0xD9B984, rut + 0.4F * fine), -0.4F};
    }
    if (soil.mud > -12.0F) {
        wash(texel, 0xC4B464, soil.mud > -5.0F ? 0.7F : 0.35F);
    }
    return texel;
}

GroundTexel no_mans_land(const Soil& soil, glm::vec2 place, float broad, float fine) {
    const float depth = std::floor(std::min(soil.mud / 40.0F, 1.0F) * 1.6F + broad * 2.8F + fine * 1.5F) / 5.0F;
    GroundTexel texel{between(0xDAB884, 0xA07C5A, depth), std::floor(broad * 4.0F + fine * 2.0F) * 0.45F - 1.5F};
    if (soil_noise(place / 15.0F, 12) + 0.3F * fine > 1.0F) {
        texel.colour = between(0x9CA858, 0xB4B468, fine);
    }
    if (soil.road < kRoadHalfWidth - 2.5F + 3.0F * fine) {
        wash(texel, 0xE2C592, 0.45F);
    }
    return texel;
}

GroundTexel ground_texel(const Battlefield& field, glm::vec2 place) {
    const Soil soil = field.soil_at(place);
    if (soil.trench < kTrenchHalfWidth) {
        const bool board = wrap_index(floor_to_int(place.y), 3) != 0;
        const glm::vec3 floor = board ? glm::vec3(0.76F, 0.56F, 0.35F) : glm::vec3(0.56F, 0.4F, 0.26F);
        return {soil.trench < 0.45F * kTrenchHalfWidth ? floor : glm::vec3(0.43F, 0.31F, 0.24F), -2.5F};
    }
    const glm::vec2 shifted = place + glm::vec2(static_cast<float>(field.seed.value % 4096U), 0.0F);
    const float broad = soil_noise(shifted / 26.0F, 7);
    const float fine = soil_noise(shifted / 5.0F, 8);
    const bool dug_out = soil.trench < kTrenchHalfWidth + 1.0F + 3.0F * fine;
    return soil.mud > 0.0F || dug_out ? no_mans_land(soil, shifted, broad, fine) : farmland(soil, broad, fine);
}

/// How much lighter than level ground a slope is, as a factor on sRGB.
glm::vec3 relief_light(glm::vec2 fall) {
    constexpr glm::vec3 kSky{0.25F, 0.32F, 0.55F};
    constexpr glm::vec3 kSunlight{1.22F, 1.0F, 0.66F};
    const float facing = glm::dot(glm::normalize(glm::vec3(fall.x, 2.0F, fall.y)), VoxelLand::kSun);
    return glm::sqrt((kSky + kSunlight * saturate(0.92F * facing + 0.08F)) /
                     (kSky + kSunlight * (0.92F * VoxelLand::kSun.y + 0.08F)));
}

/// What the sower has in its bag.
class Sower {
public:
    Sower(const Battlefield& field, ToyChest& chest)
        : field_(field),
          chest_(chest),
          rng_(field.seed.derive("trimmings")),
          wheat_(tuft({0xFFDE78})),
          lavender_(tuft({0xBC9CF0})),
          grass_(tuft({0x84C04C})),
          poppy_(chest.toy({.shape = VoxelShape::poppy})),
          daisy_(chest.toy({.shape = VoxelShape::daisy})),
          buttercup_(chest.toy({.shape = VoxelShape::buttercup})) {}

    void sow(glm::vec2 place) {
        place += glm::vec2{rng_.range(-1.0F, 1.0F), rng_.range(-1.0F, 1.0F)};
        const Soil soil = field_.soil_at(place);
        const float luck = rng_.unit();
        pose_ = {{place.x, 0.0F, place.y}, 90.0F * static_cast<float>(rng_.below(4))};
        if (soil.road < kRoadHalfWidth + 2.5F || soil.trench < kTrenchHalfWidth + 3.0F) {
            return;
        }
        const float patch = soil_noise(place / 30.0F, 11);
        if (soil.mud > 0.0F) {
            if (luck < 0.03F) {
                const float size = rng_.range(1.0F, 2.0F);
                const glm::vec3 middle = pose_.position + 0.5F * size * kUp;
                const Colour earth{luck < 0.01F ? 0xE6D5B5U : 0x94704EU};
                sown.push_back(chest_.streak(middle, middle + size * kUnitX, size, earth.linear()));
            }
        } else if (soil.mud > -14.0F) {
            put(poppy_, 0.7F, luck < 0.18F && patch > 0.5F);
        } else if (soil.border > 2.5F) {
            sow_crop(soil, luck, patch);
        }
    }

    std::vector<VoxelInstance> sown;

private:
    const DressedToy& tuft(Colour colour) {
        return chest_.toy({.shape = VoxelShape::tuft, .main = colour, .light = colour, .dark = colour});
    }

    void put(const DressedToy& toy, float size, bool wanted) {
        if (wanted) {
            toy.show({.matrix = toy.matrix(pose_, size)}, {}, sown);
        }
    }

    void sow_crop(const Soil& soil, float luck, float patch) {
        const bool in_row = soil.stripe && soil.border > 5.0F;
        if (soil.crop == Crop::wheat) {
            put(wheat_, 0.8F, luck < 0.4F);
        } else if (soil.crop == Crop::lavender) {
            put(lavender_, 1.0F, in_row);
        } else if (soil.crop != Crop::rows) {
            put(soil.tone > 0.5F ? buttercup_ : daisy_, 0.6F, luck < 0.13F && patch > 0.7F);
            put(grass_, 0.7F, luck > 0.955F);
        } else if (in_row && luck < 0.8F) {
            sown.push_back(chest_.ball(pose_.position + 0.8F * kUp, 1.45F, Colour{0x7CC850}.linear()));
        }
    }

    const Battlefield& field_;
    ToyChest& chest_;
    Rng rng_;
    Pose pose_;
    const DressedToy& wheat_;
    const DressedToy& lavender_;
    const DressedToy& grass_;
    const DressedToy& poppy_;
    const DressedToy& daisy_;
    const DressedToy& buttercup_;
};

}  // namespace

VoxelLand paint_land(const Battlefield& field, glm::vec2 half, int texel) {
    const float step =
        std::max(static_cast<float>(texel), std::ceil(2.0F * std::max(half.x, half.y) / kLargestGroundSide));
    const glm::ivec2 size = 2 * glm::ivec2(glm::ceil(half / step));
    const glm::vec2 low = -0.5F * step * glm::vec2(size);
    const auto rows = static_cast<std::size_t>(size.y);
    std::vector<GroundTexel> texels(rows * size.x);
    parallel_for(rows, [&](std::size_t row) {
        for (int x = 0; x < size.x; ++x) {
            texels[row * size.x + x] = ground_texel(field, low + (glm::vec2(x, row) + 0.5F) * step);
        }
    });

    VoxelLand land{{low, -low}, Image::blank(size.x, size.y, 4), {}};
    const auto at = [&](int x, int y) -> const GroundTexel& {
        return texels[static_cast<std::size_t>(std::clamp(y, 0, size.y - 1)) * size.x + std::clamp(x, 0, size.x - 1)];
    };
    parallel_for(rows, [&](std::size_t row) {
        const auto y = static_cast<int>(row);
        Rng grit(field.seed.derive("grit").at(y));
        for (int x = 0; x < size.x; ++x) {
            const glm::vec2 fall(at(x - 1, y).relief - at(x + 1, y).relief, at(x, y - 1).relief - at(x, y + 1).relief);
            const glm::vec3 light = fall == glm::vec2(0.0F) ? glm::vec3(1.0F) : relief_light(fall / step);
            const glm::vec3 colour = at(x, y).colour * light * grit.range(0.982F, 1.018F);
            std::ranges::copy(std::array{to_byte(colour.r), to_byte(colour.g), to_byte(colour.b), to_byte(1.0F)},
                              land.ground.at(x, y));
        }
    });

    for (const OldCrater& crater : field.craters) {
        const GroundMark::Kind kind = crater.flooded ? GroundMark::Kind::pond : GroundMark::Kind::crater;
        land.marks.push_back(
            {GroundMark::Kind::scorch, crater.place, glm::vec2(1.6F * crater.radius), crater.place.y, 0.4F});
        land.marks.push_back({kind, crater.place, glm::vec2(crater.radius), crater.place.x});
    }
    return land;
}

std::vector<VoxelInstance> sow_trimmings(const Battlefield& field, ToyChest& chest) {
    constexpr glm::vec2 kLargestSownHalf{560.0F, 420.0F};
    const glm::ivec2 reach(glm::min(field.ground_half, kLargestSownHalf) / kSowingStep);
    Sower sower(field, chest);
    for (int z = -reach.y; z < reach.y; ++z) {
        for (int x = -reach.x; x < reach.x; ++x) {
            sower.sow(glm::vec2(x, z) * kSowingStep);
        }
    }
    std::erase_if(sower.sown, [&](const VoxelInstance& instance) {
        return std::ranges::any_of(field.craters, [&](const OldCrater& crater) {
            return glm::distance(crater.place, flat(glm::vec3(instance.matrix[3]))) < 0.7F * crater.radius;
        });
    });
    std::ranges::stable_sort(sower.sown, {}, [](const VoxelInstance& instance) { return instance.matrix[3].z; });
    return std::move(sower.sown);
}

}  // namespace wildseed::front
