#include "gen/battlefield/battlefield.hpp"

#include <optional>

#include "core/random.hpp"
#include "gen/battlefield/layout.hpp"

namespace wildseed::front {
namespace {

constexpr std::array<SceneryShape, kSceneryNames.size()> kSceneryShapes{{
    {{23.0F, 29.0F}, 56.0F, Bulk::building},  // headquarters
    {{31.0F, 15.0F}, 60.0F, Bulk::building},  // church
    {{13.0F, 13.0F}, 48.0F, Bulk::building},  // windmill
    {{17.0F, 12.0F}, 27.0F, Bulk::building},  // house
    {{3.0F, 3.0F}, 26.0F, Bulk::trunk},       // tree
    {{2.0F, 2.0F}, 16.0F, Bulk::trunk},       // stump
    {{4.0F, 3.5F}, 5.0F, Bulk::low},          // bush
    {{1.0F, 6.0F}, 6.0F, Bulk::low},          // fence
    {{2.5F, 10.0F}, 6.0F, Bulk::low},         // sandbags
    {{3.0F, 9.0F}, 6.0F, Bulk::low},          // wire
    {{3.5F, 3.5F}, 7.0F, Bulk::trunk},        // hay
    {{4.0F, 3.5F}, 5.0F, Bulk::trunk},        // crate
    {{4.5F, 3.0F}, 7.0F, Bulk::trunk},        // sheep
}};

constexpr glm::vec2 kUsualHalf = BattlefieldSize{}.half;
constexpr float kTwinnedFringe = 16.0F;  ///< Beyond the ground that is fought over.
constexpr float kStreetWidth = 54.0F;    ///< Between buildings: a tank always fits.

/// Sets scenery down where nothing stands yet.
class Planter {
public:
    explicit Planter(Battlefield& field) : field_(field), rng_(field.seed.derive("scenery")) {}

    void raise_landmarks() {
        const float x = field_.half.x - 60.0F;
        const glm::vec2 blue(-x, field_.highway.at(-x));
        stand({SceneryKind::headquarters, 0, blue, 0.0F}, 44.0F);
        stand({SceneryKind::headquarters, 1, -blue, 180.0F}, 44.0F);
        for (const float side : {-1.0F, 1.0F}) {
            taken_.push_back({(blue + glm::vec2(52.0F, 0.0F)) * side, 50.0F, false});  // The parade ground.
        }
        const float church_z = -rng_.range(104.0F, 124.0F);
        stand({SceneryKind::church, 0, {0.0F, church_z}, rng_.chance(0.5F) ? 0.0F : 180.0F}, 36.0F);
        const float mill_x = rng_.range(150.0F, 260.0F);
        const glm::vec2 mill(mill_x * rng_.sign(), -field_.half.y - 36.0F);
        const float off_lane = field_.soil_at(mill).road < 30.0F ? 55.0F : 0.0F;
        stand({SceneryKind::windmill, 0, mill + glm::vec2(off_lane, 0.0F), rng_.range(-112.0F, -68.0F)}, 26.0F);
    }

    void fortify() {
        const float reach = trench_reach(field_);
        for (int step = 0; static_cast<float>(step) * 3.0F <= 2.0F * reach; ++step) {
            const float z = static_cast<float>(step) * 3.0F - reach;
            const glm::vec2 place(trench_x(field_, Team::blue, z), z);
            if (field_.highway.distance(place.x, z) < kTrenchRoadGap) {
                continue;
            }
            field_.trenches[0].push_back(place);
            field_.trenches[1].push_back(-place);
            if (step % 6 != 3) {
                continue;
            }
            const float lean =
                (trench_x(field_, Team::blue, z + 9.0F) - trench_x(field_, Team::blue, z - 9.0F)) / 18.0F;
            const float yaw = yaw_of({1.0F, -lean});
            plant({SceneryKind::sandbags, 0, place + glm::vec2(10.5F, 0.0F), yaw}, 10.0F);
            if (step / 6 % 5 < 3 && field_.highway.distance(place.x + 26.0F, z) > 24.0F) {
                plant({SceneryKind::wire, 0, place + glm::vec2(26.0F, 0.0F), yaw}, 8.0F);
            }
            if (rng_.chance(0.14F)) {
                plant({SceneryKind::crate, 0, place - glm::vec2(19.0F, 0.0F), rng_.range(0.0F, 360.0F)}, 6.0F);
            }
        }
    }

    void build_village() {
        for (int count = by_area(2); count > 0; --count) {
            settle({{145.0F, -field_.half.y + 64.0F}, {field_.half.x - 100.0F, field_.half.y - 64.0F}});
        }
        const glm::vec2 outer = glm::min(field_.ground_half - 30.0F, field_.half + glm::vec2(150.0F, 200.0F));
        const int outskirts = static_cast<int>(field_.half.x / 50.0F);
        for (int count = 0; count < outskirts; ++count) {
            const float depth = count % 2 == 0 ? std::min(field_.half.y + 90.0F, outer.y) : outer.y;
            settle({{-outer.x, -depth}, {outer.x, -field_.half.y - 40.0F}});
            if (count % 2 == 0) {
                settle({{-outer.x, field_.half.y + 60.0F}, outer});
            }
        }
    }

    void scar_no_mans_land() {
        const glm::vec2 corner(field_.mud_half_width - 34.0F, field_.half.y - 20.0F);
        const int scars = static_cast<int>(field_.half.y / 20.0F);
        for (int count = 0; count < scars; ++count) {
            glm::vec2 place = within({-corner, corner});
            place.x += field_.front.at(place.y);
            const float radius = rng_.range(12.0F, 22.0F);
            if (count % 5 == 4 && is_free(place, 8.0F) && is_free(-place, 8.0F) && glm::length(place) > 20.0F) {
                plant({SceneryKind::stump, 0, place, rng_.range(0.0F, 360.0F)}, 6.0F);
            } else if (is_free(place, radius * 0.5F)) {
                field_.craters.push_back({place, radius, rng_.chance(0.35F)});
                taken_.push_back({place, radius * 0.6F, false});
            }
        }
    }

    void graze_sheep() {
        for (int flock = 0; flock < 3; ++flock) {
            const glm::vec2 outer = field_.half + glm::vec2(40.0F, 70.0F);
            const auto pasture = find_room({-outer, outer}, 24.0F, [](const Soil& soil) {
                return soil.border > 24.0F && soil.road > 34.0F && soil.mud < -50.0F &&
                       (soil.crop == Crop::meadow || soil.crop == Crop::clover);
            });
            for (int head = 0; pasture && head < 4; ++head) {
                const glm::vec2 out = facing_of(static_cast<float>(head) * 90.0F + rng_.range(-14.0F, 14.0F));
                const glm::vec2 place = *pasture + out * rng_.range(15.0F, 20.0F);
                plant({SceneryKind::sheep, 0, place, rng_.range(0.0F, 360.0F)}, 6.0F);
            }
        }
    }

    void grow_hedges() {
        constexpr float kStep = 6.0F;
        const glm::ivec2 steps(field_.ground_half / kStep);
        for (int z = -steps.y; z < steps.y; ++z) {
            for (int x = -steps.x; x < steps.x; ++x) {
                const glm::vec2 place = glm::vec2(x, z) * kStep + within({glm::vec2(-1.5F), glm::vec2(1.5F)});
                if (!is_twinned(place) || place.x < 0.0F) {
                    grow_at(place);
                }
            }
        }
    }

private:
    struct Plot {
        glm::vec2 place;
        float radius;
        bool building;
    };
    struct Bounds {
        glm::vec2 low;
        glm::vec2 high;
    };

    [[nodiscard]] int by_area(int usual) const {
        return static_cast<int>(static_cast<float>(usual) * field_.half.x * field_.half.y /
                                (kUsualHalf.x * kUsualHalf.y));
    }

    [[nodiscard]] bool is_twinned(glm::vec2 place) const {
        return std::abs(place.x) < field_.half.x + kTwinnedFringe && std::abs(place.y) < field_.half.y + kTwinnedFringe;
    }

    [[nodiscard]] bool is_free(glm::vec2 place, float radius, float street = 0.0F) const {
        return std::ranges::none_of(taken_, [&](const Plot& plot) {
            const glm::vec2 gap = plot.place - place;
            return glm::dot(gap, gap) < square(plot.radius + radius + (plot.building ? street : 0.0F));
        });
    }

    glm::vec2 within(const Bounds& bounds) {
        return {rng_.range(bounds.low.x, bounds.high.x), rng_.range(bounds.low.y, bounds.high.y)};
    }

    template <class Suits>
    std::optional<glm::vec2> find_room(const Bounds& bounds, float radius, const Suits& suits, float street = 0.0F) {
        for (int attempt = 0; attempt < 80; ++attempt) {
            const glm::vec2 place = within(bounds);
            if (suits(field_.soil_at(place)) && is_free(place, radius, street)) {
                return place;
            }
        }
        return std::nullopt;
    }

    void stand(const Scenery& thing, float radius) {
        field_.scenery.push_back(thing);
        if (radius > 0.0F) {
            taken_.push_back({thing.place, radius, shape_of(thing.kind).bulk == Bulk::building});
        }
    }

    /// With its twin, if units can meet it. A twin may look different.
    void plant(const Scenery& thing, float radius, int twin_variant = 0) {
        stand(thing, radius);
        if (is_twinned(thing.place)) {
            stand({thing.kind, twin_variant, -thing.place, thing.yaw + 180.0F, thing.scale}, radius);
        }
    }

    void settle(const Bounds& bounds) {
        const auto suits = [](const Soil& soil) {
            return soil.road > 33.0F && soil.mud < -40.0F && soil.border > 16.0F;
        };
        const auto site = find_room(bounds, 22.0F, suits, kStreetWidth);
        if (!site) {
            return;
        }
        const int variant = rng_.below(4);
        const float yaw = rng_.chance(0.35F) ? 90.0F : 0.0F;
        plant({SceneryKind::house, variant, *site, yaw}, 22.0F, (variant + 1 + rng_.below(3)) % 4);

        const float bow = rng_.range(-0.9F, 0.9F);
        for (int length = -2; length <= 2; ++length) {
            const auto along = static_cast<float>(length);
            const glm::vec2 place = *site + glm::vec2(along * 12.0F, 31.0F + bow * along * along);
            if (field_.soil_at(place).road > 16.0F && is_free(place, 1.0F)) {
                plant({SceneryKind::fence, 0, place, yaw_of({-bow * along / 6.0F, 1.0F})}, 5.0F);
            }
        }
        const glm::vec2 garden = *site + facing_of(rng_.range(0.0F, 180.0F)) * 36.0F;
        if (field_.soil_at(garden).road > 18.0F && is_free(garden, 10.0F)) {
            const int showy = 3 + rng_.below(2);
            plant({SceneryKind::tree, showy, garden, 0.0F}, 10.0F, 7 - showy);
        }
    }

    void grow_at(glm::vec2 place) {
        const Soil soil = field_.soil_at(place);
        const float luck = rng_.unit();
        if (soil.road < 14.0F || soil.mud > -14.0F || soil.trench < 18.0F) {
            return;
        }
        const float yaw = 90.0F * static_cast<float>(rng_.below(4));
        // Trees hide units, so the ground that is fought over has fewer.
        const float trees = is_twinned(place) ? 0.06F : 0.13F;
        const int layer = static_cast<int>(field_.seed.value & 0xFFFFU);
        if (soil.border > 3.0F) {
            if (soil.crop == Crop::wheat && soil.border > 9.0F && luck < 0.008F && is_free(place, 12.0F)) {
                plant({SceneryKind::hay, 0, place, yaw}, 6.0F);
            }
        } else if (luck < trees && soil.road > 20.0F && is_free(place, 12.0F)) {
            const int variant = static_cast<int>(rng_.range(0.0F, 3.4F));
            const float scale = rng_.range(0.8F, 1.1F);
            plant({SceneryKind::tree, variant, place, yaw, scale}, 7.0F, rng_.below(3));
        } else if (soil_noise(place / 30.0F, layer) > 0.52F && is_free(place, 3.0F)) {
            plant({SceneryKind::bush, 0, place, yaw, rng_.range(0.85F, 1.2F)}, 0.0F);
        }
    }

    Battlefield& field_;
    Rng rng_;
    std::vector<Plot> taken_;
};

Meander draw_meander(Rng& rng, glm::vec2 swing, glm::vec2 stretch) {
    Meander line;
    line.swing = rng.range(swing.x, swing.y);
    line.swing *= rng.sign();
    line.stretch = rng.range(stretch.x, stretch.y);
    return line;
}

}  // namespace

const SceneryShape& shape_of(SceneryKind kind) {
    return kSceneryShapes[ordinal(kind)];
}

Battlefield generate_battlefield(Seed seed, const BattlefieldSize& size) {
    Battlefield field;
    field.seed = seed;
    field.half = size.half;
    field.ground_half = size.half + size.margin;

    Rng rng(seed.derive("land"));
    field.front = draw_meander(rng, {8.0F, 20.0F}, {70.0F, 120.0F});
    field.highway = draw_meander(rng, {16.0F, 38.0F}, {75.0F, 135.0F});
    field.lane = draw_meander(rng, {14.0F, 28.0F}, {55.0F, 90.0F});
    field.lane.offset = rng.range(185.0F, 225.0F);
    field.lane.phase = rng.range(0.0F, kTau);
    field.mud_half_width = rng.range(80.0F, 90.0F);

    Planter planter(field);
    planter.raise_landmarks();
    planter.fortify();
    planter.build_village();
    planter.scar_no_mans_land();
    planter.graze_sheep();
    planter.grow_hedges();
    return field;
}

}  // namespace wildseed::front
