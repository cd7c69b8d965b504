#include "client/towns/town_models.hpp"

#include <numeric>

namespace wildseed {
namespace {

/// Metres.
struct Merging {
    float least_anchor = 4.5F;  ///< The size of a lot that has a block of its own.
    float by_an_anchor = 7.5F;
    float gathering = 14.0F;  ///< Of small things by themselves.
    float least_in_whole = 1.9F;
    float least_tall = 4.5F;
};
constexpr Merging kMerging;

float size_of(const town::Lot& lot) {
    return glm::length(glm::vec3(lot.blueprint.half, lot.blueprint.height / 2.0F));
}

void append_lot(PropMesh& into, const PropMesh& mesh, const town::Lot& lot) {
    const glm::vec3 across = turned({1.0F, 0.0F, 0.0F}, lot.yaw);
    const auto turn = [&](glm::vec3 v) {
        return glm::vec3(across.x * v.x - across.z * v.z, v.y, across.z * v.x + across.x * v.z);
    };
    const auto byte = [](float value) { return static_cast<std::int8_t>(std::clamp(value, -127.0F, 127.0F)); };
    const auto base = static_cast<std::uint32_t>(into.vertices.size());
    for (PropVertex vertex : mesh.vertices) {
        const glm::vec3 normal = turn({vertex.normal[0], vertex.normal[1], vertex.normal[2]});
        vertex.position = lot.at + turn(vertex.position);
        vertex.normal = {byte(normal.x), byte(normal.y), byte(normal.z)};
        into.vertices.push_back(vertex);
    }
    for (const std::uint32_t index : mesh.indices) {
        into.indices.push_back(base + index);
    }
}

/// Null if it is empty.
std::shared_ptr<const Prop> bounded(Prop prop) {
    if (prop.fine.indices.empty()) {
        return nullptr;
    }
    prop.low = prop.high = prop.fine.vertices.front().position;
    for (PropMesh* mesh : {&prop.fine, &prop.coarse}) {
        mesh->vertices.shrink_to_fit();
        mesh->indices.shrink_to_fit();
        for (const PropVertex& vertex : mesh->vertices) {
            prop.low = glm::min(prop.low, vertex.position);
            prop.high = glm::max(prop.high, vertex.position);
        }
    }
    return std::make_shared<const Prop>(std::move(prop));
}

std::vector<TownBlock> gather_blocks(const std::vector<town::Lot>& lots) {
    // A line of flags is long, but no reason to see its block from further off.
    const auto bulk = [&](std::size_t i) { return lots[i].blueprint.solids.empty() ? 0.0F : size_of(lots[i]); };
    std::vector<std::size_t> largest_first(lots.size());
    std::iota(largest_first.begin(), largest_first.end(), 0U);
    std::ranges::stable_sort(largest_first, std::greater{}, bulk);
    std::vector<TownBlock> blocks;
    for (const std::size_t i : largest_first) {
        const auto distance = [&](const TownBlock& block) {
            return glm::distance(flat(block.middle), flat(lots[i].at));
        };
        const auto remoteness = [&](const TownBlock& block) {
            return distance(block) / (block.size < kMerging.least_anchor ? kMerging.gathering : kMerging.by_an_anchor);
        };
        const auto nearest = std::ranges::min_element(blocks, {}, remoteness);
        if (bulk(i) < kMerging.least_anchor && nearest != blocks.end() && remoteness(*nearest) < 1.0F) {
            nearest->spread =
                nearest->size < kMerging.least_anchor ? std::max(nearest->spread, distance(*nearest)) : 0.0F;
            nearest->lots.push_back(i);
        } else {
            blocks.push_back({{i}, lots[i].at + kUp * (lots[i].blueprint.height / 3.0F), bulk(i)});
        }
    }
    return blocks;
}

}  // namespace

Skyline model_skyline(const town::Settlement& settlement, std::shared_ptr<const town::Town> town) {
    const std::vector<town::Lot>& lots = town->layout.lots;
    std::vector<TownBlock> blocks = gather_blocks(lots);
    Prop whole;
    for (TownBlock& block : blocks) {
        for (const std::size_t i : block.lots) {
            if (size_of(lots[i]) >= kMerging.least_in_whole && !lots[i].blueprint.solids.empty()) {
                const PropMesh mesh = town->far_model(i);
                append_lot(block.far, mesh, lots[i]);
                append_lot(whole.fine, mesh, lots[i]);
                if (lots[i].blueprint.height >= kMerging.least_tall) {
                    append_lot(whole.coarse, mesh, lots[i]);
                }
            }
        }
    }
    return {settlement, std::move(town), std::move(blocks), bounded(std::move(whole))};
}

std::shared_ptr<const Prop> model_the_rest(const Skyline& skyline, const std::vector<bool>& near) {
    Prop rest;
    for (std::size_t i = 0; i < skyline.blocks.size(); ++i) {
        if (!near[i]) {
            append_lot(rest.fine, skyline.blocks[i].far, {});
        }
    }
    rest.coarse = rest.fine;
    return bounded(std::move(rest));
}

BlockModel model_block(const town::Town& town, const TownBlock& block) {
    BlockModel made;
    Prop outside;
    for (const std::size_t i : block.lots) {
        town::StructureModel model = town.model(i);
        append_lot(outside.fine, model.outside.fine, town.layout.lots[i]);
        append_lot(outside.coarse, model.outside.coarse, town.layout.lots[i]);
        LotFittings fittings{i, bounded(std::move(model.inside))};
        for (town::MovingPart& part : model.parts) {
            auto prop = bounded(std::exchange(part.prop, {}));
            fittings.parts.push_back({std::move(prop), std::move(part)});
        }
        made.fittings.push_back(std::move(fittings));
    }
    made.outside = bounded(std::move(outside));
    return made;
}

}  // namespace wildseed
