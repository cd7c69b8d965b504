#include "gen/world/landmarks.hpp"

#include <array>

namespace wildseed {
namespace {

enum class Role : std::uint8_t { tree, accent, low };

/// A plant that frames a vale's view, (right, ahead) of the overlook before mirroring.
struct Prop {
    Role role;
    glm::vec2 place;
    float scale;
};

// A dark tree close on one side, a bright one lower on the other, and small groups that lead the eye to the shore.
constexpr std::array kFrame{
    Prop{Role::tree, {-13.5F, 15.0F}, 1.15F},  Prop{Role::tree, {-12.0F, 1.0F}, 1.0F},
    Prop{Role::tree, {-30.0F, 42.0F}, 1.1F},   Prop{Role::tree, {-38.0F, 68.0F}, 1.0F},
    Prop{Role::accent, {21.0F, 27.0F}, 0.78F}, Prop{Role::tree, {47.0F, 53.0F}, 1.2F},
    Prop{Role::tree, {58.0F, 78.0F}, 1.1F},    Prop{Role::tree, {42.0F, 135.0F}, 1.0F},
    Prop{Role::tree, {53.0F, 142.0F}, 0.75F},  Prop{Role::tree, {64.0F, 152.0F}, 0.9F},
    Prop{Role::tree, {-42.0F, 140.0F}, 0.9F},  Prop{Role::accent, {-29.0F, 158.0F}, 0.95F},
    Prop{Role::low, {-9.5F, 17.0F}, 0.7F},     Prop{Role::low, {-14.0F, 27.0F}, 1.1F},
    Prop{Role::low, {8.2F, 13.5F}, 0.8F},      Prop{Role::low, {6.7F, 12.2F}, 0.5F},
    Prop{Role::low, {-7.2F, 13.0F}, 0.6F},     Prop{Role::low, {17.0F, 45.0F}, 1.2F},
    Prop{Role::low, {32.0F, 130.0F}, 1.5F},    Prop{Role::low, {-30.0F, 133.0F}, 1.5F},
};

constexpr double kDriftSpacing = 90.0;
constexpr double kArchipelagoReach = 800.0;

std::vector<glm::vec3> lawn_of(const Specimen& isle) {
    const Model model = grow_model(isle.profile, isle.seed, 0);
    std::vector<glm::vec3> spots;
    for (const Vertex& vertex : model.levels[0].vertices) {
        if (vertex.position.y > 0.08F && vertex.normal[1] > 115 && glm::length(flat(vertex.position)) > 0.2F) {
            spots.push_back(vertex.position);
        }
    }
    return spots;
}

}  // namespace

/// Gathers the landmarks of one area. Each group has its own random stream and is planned whole before being cut to
/// the area, so that neighbouring areas agree.
class Landmarks::Planter {
public:
    Planter(const Landmarks& kit, const Area& area, const Scatter& trees, const Scatter& undergrowth)
        : kit_(kit), land_(kit.terrain_), area_(area), trees_(trees), undergrowth_(undergrowth) {}

    std::vector<Placement> plant_all() {
        for (const Vale& vale : land_.vales(area_)) {
            frame_view(vale);
            crown_view(vale);
        }
        each_cell("glade landmarks", land_.profile().cover.glade_spacing, 20.0, &Planter::furnish_glade);
        each_cell("isles", kit_.profile_.isle_spacing, kArchipelagoReach, &Planter::float_archipelago);
        each_cell("drifting isles", kDriftSpacing, 30.0, &Planter::drift_isle);
        return std::move(placements_);
    }

private:
    void each_cell(std::string_view purpose, double spacing, double reach, void (Planter::*plant)(Cell, Rng&)) {
        area_.grown(reach).for_each_cell(spacing, [&](Cell cell) {
            Rng rng(land_.seed().derive(purpose).at(cell.x, cell.z));
            (this->*plant)(cell, rng);
        });
    }

    void keep(const Placement& placement) {
        if (area_.contains(flat(placement.position))) {
            placements_.push_back(placement);
        }
    }

    /// Stands it on the ground, if that is dry and not built on.
    void keep_grounded(Placement placement, glm::dvec2 place) {
        if (!area_.contains(place)) {
            return;
        }
        if (const Cover cover = land_.cover_at(place); cover.climate.height > 0.3F && !cover.levelled) {
            placement.position = {place.x, cover.climate.height - 0.08F * placement.scale, place.y};
            placements_.push_back(placement);
        }
    }

    static Placement individual(Species species, float scale, Rng& rng) {
        return {{}, scale, rng.range(0.0F, 360.0F), rng.range(0.5F, 0.8F), species.pick(rng)};
    }

    void frame_view(const Vale& vale) {
        if (area_.distance_to(vale.overlook) > 250.0) {
            return;
        }
        Rng rng(vale.seed.derive("frame"));
        const Climate climate = land_.cover_at(vale.overlook).climate;
        const bool mild = std::abs(climate.temperature) < 0.25F;
        for (const Prop& prop : kFrame) {
            const glm::vec2 stray{rng.range(0.95F, 1.2F), rng.range(0.9F, 1.1F)};
            auto plant = (prop.role == Role::low ? undergrowth_ : trees_).typical(climate, rng);
            if (prop.role == Role::accent && mild && rng.chance(0.7F)) {
                plant = individual(kit_.accent_tree_, 1.0F, rng);
            }
            if (plant) {
                plant->scale = prop.scale * rng.range(0.92F, 1.08F);
                plant->tone = rng.range(0.5F, 0.75F);
                keep_grounded(*plant, vale.to_world(prop.place * stray * glm::vec2(vale.side, 1.0F)));
            }
        }
    }

    Placement giant(float scale, Rng& rng) const {
        return individual(rng.chance(0.6F) ? kit_.giant_ : kit_.other_giant_, kit_.profile_.giant_scale * scale, rng);
    }

    void crown_view(const Vale& vale) {
        Rng rng(vale.seed.derive("crown"));
        keep_grounded(giant(rng.range(0.9F, 1.1F), rng), vale.to_world(vale.island));
        if (rng.chance(0.7F)) {  // Isles hang on the side that the peak leaves empty.
            const glm::vec2 local{-vale.side * rng.range(620.0F, 850.0F), rng.range(1300.0F, 1550.0F)};
            archipelago(vale.to_world(local), rng);
        }
    }

    void furnish_glade(Cell cell, Rng& rng) {
        const float dice = rng.unit();
        const LandmarkProfile& profile = kit_.profile_;
        const auto glade =
            dice < profile.giant_chance + profile.stone_ring_chance ? plan_glade(land_, cell) : std::nullopt;
        if (!glade || !is_free_and_level(glade->centre)) {
            return;
        }
        if (dice < profile.giant_chance) {
            keep_grounded(giant(rng.range(0.5F, 0.75F), rng), glade->centre);
            return;
        }
        const int stones = 6 + rng.below(4);
        for (int i = 0; i < stones; ++i) {
            const glm::vec2 offset = flat(heading(360.0F * static_cast<float>(i) / static_cast<float>(stones))) * 8.5F;
            keep_grounded(individual(kit_.standing_stone_, rng.range(0.7F, 1.15F), rng),
                          glade->centre + glm::dvec2(offset));
        }
    }

    [[nodiscard]] bool is_free_and_level(glm::dvec2 place) const {
        const auto heights = land_.heights(Samples::square(place - 10.0, 20.0, 2));
        const auto [low, high] = std::ranges::minmax(heights);
        const auto owns = [&](const Vale& vale) { return glm::distance(vale.to_local(place), vale.lake) < 1100.0F; };
        return high - low < 6.0F && high < land_.profile().cover.tree_line &&
               std::ranges::none_of(land_.vales({place, place}), owns);
    }

    void float_archipelago(Cell cell, Rng& rng) {
        if (rng.chance(kit_.profile_.isle_chance)) {
            const glm::dvec2 within{rng.unit(), rng.unit()};
            archipelago((cell.corner(1.0) + within) * double{kit_.profile_.isle_spacing}, rng);
        }
    }

    void archipelago(glm::dvec2 centre, Rng& rng) {
        if (area_.distance_to(centre) > kArchipelagoReach) {
            return;
        }
        const float altitude = std::max(land_.height_at(centre), 0.0F) + rng.range(300.0F, 380.0F);
        isle({centre.x, altitude, centre.y}, rng.range(65.0F, 90.0F), rng);
        const int satellites = 2 + rng.below(3);
        const float phase = rng.range(0.0F, 360.0F);
        for (int i = 0; i < satellites; ++i) {
            const glm::vec3 out = heading(phase + 360.0F * static_cast<float>(i) / static_cast<float>(satellites));
            const glm::dvec2 place = centre + glm::dvec2(flat(out) * rng.range(220.0F, 400.0F));
            const float height = std::max(altitude + rng.range(-40.0F, 170.0F), land_.height_at(place) + 120.0F);
            isle({place.x, height, place.y}, rng.range(16.0F, 36.0F), rng);
        }
    }

    void drift_isle(Cell cell, Rng& rng) {
        const float dice = rng.unit();
        if (dice >= std::ranges::max(kit_.drifting_isles_)) {
            return;
        }
        const glm::dvec2 within{rng.range(0.2F, 0.8F), rng.range(0.2F, 0.8F)};
        const glm::dvec2 place = (cell.corner(1.0) + within) * kDriftSpacing;
        const Cover cover = land_.cover_at(place);
        if (dice < kit_.drifting_isles_[land_.biome(cover.climate)] && !cover.levelled) {
            const float scale = mix(2.0F, 12.0F, square(rng.unit()));
            isle({place.x, std::max(cover.climate.height, 0.0F) + 3.0F * scale + rng.range(10.0F, 50.0F), place.y},
                 scale, rng);
        }
    }

    void isle(glm::dvec3 position, float scale, Rng& rng) {
        Placement rock = individual(kit_.isle_, scale, rng);
        rock.position = position;
        keep(rock);
        const auto& lawn = kit_.isle_lawns_[rock.specimen - kit_.isle_.first];
        const Climate below = land_.cover_at(flat(position)).climate;
        for (int i = 0; i < static_cast<int>(scale / 3.5F) && !lawn.empty(); ++i) {
            const glm::vec3 spot = lawn[rng.below(static_cast<int>(lawn.size()))];
            auto tree = i % 5 == 4 ? individual(kit_.accent_tree_, 1.0F, rng) : trees_.typical(below, rng);
            if (tree) {
                tree->scale *= mix(0.55F, 1.7F, ramp(4.0F, 70.0F, scale));
                tree->position = position + glm::dvec3(turned(spot, rock.yaw) * scale);
                keep(*tree);
            }
        }
    }

    const Landmarks& kit_;
    const Terrain& land_;
    Area area_;
    const Scatter& trees_;
    const Scatter& undergrowth_;
    std::vector<Placement> placements_;
};

Landmarks::Landmarks(Terrain terrain, LandmarkProfile profile, std::vector<float> drifting_isles, Nursery& nursery)
    : terrain_(std::move(terrain)),
      profile_(std::move(profile)),
      drifting_isles_(std::move(drifting_isles)),
      giant_(nursery.adopt(profile_.giant, 1)),
      other_giant_(nursery.adopt(profile_.other_giant, 1)),
      isle_(nursery.adopt(profile_.isle, 3)),
      standing_stone_(nursery.adopt(profile_.standing_stone, 3)),
      accent_tree_(nursery.adopt(profile_.accent_tree, 3)) {
    for (int i = 0; i < isle_.count; ++i) {
        isle_lawns_.push_back(lawn_of(nursery.specimens()[isle_.first + i]));
    }
}

std::vector<Placement> Landmarks::within(const Area& area, const Scatter& trees, const Scatter& undergrowth) const {
    return Planter(*this, area, trees, undergrowth).plant_all();
}

}  // namespace wildseed
