#include "gen/world/scatter.hpp"

namespace wildseed {
namespace {

constexpr float kJitter = 0.38F;     // Of a cell; what is left keeps neighbours apart.
constexpr float kStandShare = 0.6F;  // Of plants, which follow their stand rather than chance.
constexpr float kDeepestRoot = -0.7F;

}  // namespace

Scatter::Scatter(Terrain terrain, const Rules& rules)
    : terrain_(std::move(terrain)), rules_(rules), by_biome_(terrain_.profile().biomes.size()) {}

void Scatter::add(std::size_t biome, const Growth& growth, Species species) {
    by_biome_[biome].push_back({growth, species});
}

Placement Scatter::Entry::plant(glm::dvec3 position, Rng& rng) const {
    return {position, growth.scale * rng.range(1.0F - growth.variety, 1.0F + growth.variety), rng.range(0.0F, 360.0F),
            rng.unit(), species.pick(rng)};
}

Scatter::Habitat Scatter::habitat_of(const Cover& cover) const {
    const float height = cover.climate.height;
    if (cover.trail < rules_.trail_margin || height < kDeepestRoot) {
        return {};
    }
    const float free = 1.0F - cover.cleared * (rules_.blocks_views || cover.levelled ? 1.0F : 0.6F);
    const float tree_line = terrain_.profile().cover.tree_line;
    const float open =
        (1.0F - cover.forest) * ramp(0.2F, 0.6F, height) * ramp(tree_line * 1.1F, tree_line * 0.8F, height);
    return {cover.forest, open * free, 4.0F * cover.forest * (1.0F - cover.forest), ramp(1.1F, 0.6F, height) * free};
}

const Scatter::Entry* Scatter::choose(std::size_t biome, const Habitat& habitat, float fill, float kind) const {
    float total = 0.0F;
    for (const Entry& entry : by_biome_[biome]) {
        total += habitat.chance(entry.growth);
    }
    if (fill >= total) {
        return nullptr;
    }
    float left = kind * total;
    for (const Entry& entry : by_biome_[biome]) {
        left -= habitat.chance(entry.growth);
        if (left < 0.0F) {
            return &entry;
        }
    }
    return nullptr;
}

std::vector<Placement> Scatter::within(const Area& area, Ranks ranks) const {
    std::vector<glm::dvec2> spots;
    std::vector<Rng> streams;
    area.for_each_cell(rules_.spacing, [&](Cell cell) {
        Rng rng(rules_.seed.at(cell.x, cell.z));
        if (const float rank = rng.unit(); rank < ranks.from || rank >= ranks.to) {
            return;
        }
        const glm::dvec2 jitter{rng.range(-kJitter, kJitter), rng.range(-kJitter, kJitter)};
        const glm::dvec2 spot = (cell.corner(1.0) + 0.5 + jitter) * rules_.spacing;
        if (area.contains(spot)) {
            spots.push_back(spot);
            streams.push_back(rng);
        }
    });

    const Samples samples = Samples::points(std::move(spots));
    const auto heights = terrain_.heights(samples);
    const auto covers = terrain_.cover(samples, heights);
    std::vector<Placement> placements;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        Rng& rng = streams[i];
        const std::size_t biome = terrain_.biome(covers[i].climate, rng.unit());
        const glm::dvec2 blur{rng.range(-0.4F, 0.4F), rng.range(-0.4F, 0.4F)};
        const Cell stand = Cell::containing(samples[i] + blur * rules_.stand_size, rules_.stand_size);
        Rng stand_rng(rules_.seed.derive("stands").at(stand.x, stand.z));
        const float kind = rng.chance(kStandShare) ? stand_rng.unit() : rng.unit();
        if (const Entry* entry = choose(biome, habitat_of(covers[i]), rng.unit(), kind)) {
            Placement placement = entry->plant({samples[i].x, heights[i], samples[i].y}, rng);
            placement.tone = mix(placement.tone, stand_rng.unit(), 0.35F);
            placements.push_back(placement);
        }
    }
    return rooted(placements);
}

/// Drops what stands on ground too steep, and sinks the rest until its downhill side meets the ground.
std::vector<Placement> Scatter::rooted(const std::vector<Placement>& placements) const {
    constexpr float kSinking = 0.3F;
    std::vector<glm::dvec2> beside;
    for (const Placement& placement : placements) {
        beside.push_back(flat(placement.position) + glm::dvec2(1.0, 0.0));
        beside.push_back(flat(placement.position) + glm::dvec2(0.0, 1.0));
    }
    const auto heights = terrain_.heights(Samples::points(std::move(beside)));
    std::vector<Placement> kept;
    for (std::size_t i = 0; i < placements.size(); ++i) {
        Placement placement = placements[i];
        const float steepness =
            glm::length(glm::vec2(heights[2 * i], heights[2 * i + 1]) - static_cast<float>(placement.position.y));
        if (placement.yaw < 360.0F * terrain_.footing(steepness)) {  // The yaw serves as a die.
            placement.position.y -= steepness * kSinking * placement.scale;
            kept.push_back(placement);
        }
    }
    return kept;
}

std::optional<Placement> Scatter::typical(const Climate& climate, Rng& rng) const {
    const std::size_t biome = terrain_.biome(climate, rng.unit());
    const Entry* entry = choose(biome, {0.0F, 1.0F, 1.0F, 0.0F}, 0.0F, rng.unit());
    return entry != nullptr ? std::optional(entry->plant({}, rng)) : std::nullopt;
}

}  // namespace wildseed
