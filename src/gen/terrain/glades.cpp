#include "core/random.hpp"
#include "gen/terrain/terrain.hpp"

namespace wildseed {

std::optional<Site> plan_glade(const Terrain& land, Cell cell) {
    constexpr float kChance = 0.6F;
    const CoverShape& shape = land.profile().cover;
    Rng rng(land.seed().derive("glades").at(cell.x, cell.z));
    if (!rng.chance(kChance)) {
        return std::nullopt;
    }
    const glm::dvec2 within{rng.range(0.15F, 0.85F), rng.range(0.15F, 0.85F)};
    const float radius = shape.glade_radius * rng.range(0.5F, 1.3F);
    return Site{cell.corner(shape.glade_spacing) + within * double{shape.glade_spacing}, radius, radius * 0.5F};
}

std::vector<Site> plan_glades(const Terrain& land, const Area& area) {
    const CoverShape& shape = land.profile().cover;
    std::vector<Site> glades;
    area.grown(shape.glade_radius * 2.0).for_each_cell(shape.glade_spacing, [&](Cell cell) {
        if (const auto glade = plan_glade(land, cell)) {
            glades.push_back(*glade);
        }
    });
    return glades;
}

}  // namespace wildseed
