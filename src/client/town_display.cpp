#include "client/town_display.hpp"

#include <algorithm>
#include <utility>

#include "core/parallel.hpp"
#include "gen/props/kit.hpp"

namespace wildseed {
namespace {

// A miniature leaves out the outskirts, where only low things stand.
constexpr float kLeastMiniatureRadius = 14.0F;
constexpr float kLeastHeightThatMatters = 6.0F;

}  // namespace

Result<TownDisplay> TownDisplay::create(const TownProfile& profile, Seed seed) {
    return town::make_lone_town(profile, seed).map([](town::LoneTown lone) {
        TownDisplay display{std::move(lone)};
        const town::Town& town = display.lone.town;
        const std::vector<std::size_t> originals = town::originals_of(town);
        display.models.resize(originals.size());
        parallel_for(originals.size(), [&](std::size_t lot) {
            if (originals[lot] == lot) {
                display.models[lot] = town.model(lot);
            }
        });
        Grove grove{std::vector<Model>(display.lone.species.size())};
        parallel_for(grove.models.size(), [&](std::size_t i) {
            grove.models[i] = grow_model(display.lone.species[i].profile, display.lone.species[i].seed, 0);
        });
        for (std::size_t i = 0; i < town.plantings.size(); ++i) {
            const town::Planting& planting = town.plantings[i];
            grove.instances.push_back({.position = planting.at + kUp * display.lift(),
                                       .scale = planting.scale,
                                       .yaw = town::yaw_of(planting),
                                       .model = static_cast<std::uint32_t>(display.lone.species_of[i]),
                                       .landmark = true});
        }
        display.grove = std::make_shared<const Grove>(std::move(grove));
        return display;
    });
}

StructureDisplay TownDisplay::arranged(const StructureView& view) const {
    StructureDisplay display;
    const std::vector<std::size_t> originals = town::originals_of(lone.town);
    for (std::size_t i = 0; i < originals.size(); ++i) {
        const town::Lot& lot = lone.town.layout.lots[i];
        display.add(models[originals[i]], lot.blueprint, view, lot.at + kUp * lift(), lot.yaw);
        display.high.y = std::max(display.high.y, lot.at.y + lift() + lot.blueprint.height);
    }
    for (const Prop* ground : {&lone.ground, &lone.paving}) {
        if (!ground->fine.indices.empty()) {
            display.fixtures.push_back(
                {.prop = std::make_shared<const Prop>(*ground), .position = kUp * lift(), .casts_shadow = false});
        }
    }
    display.low = glm::min(display.low, kUp * lift());
    display.high = glm::max(display.high, kUp * lift());
    return display;
}

Result<Prop> town_in_miniature(const TownProfile& profile, Seed seed) {
    return town::draw_up(profile).map([&](const std::shared_ptr<const town::Charter>& charter) {
        const town::Town town = town::lay_out_alone(charter, seed);
        props::Kit kit(seed);
        const auto reach_of = [](const town::Lot& lot) {
            return glm::length(flat(lot.at)) + std::max(lot.blueprint.half.x, lot.blueprint.half.y);
        };
        float reach = kLeastMiniatureRadius;
        for (const town::Lot& lot : town.layout.lots) {
            reach = std::max(reach, lot.blueprint.height > kLeastHeightThatMatters ? reach_of(lot) : 0.0F);
        }
        for (std::size_t i = 0; i < town.layout.lots.size(); ++i) {
            const town::Lot& lot = town.layout.lots[i];
            if (reach_of(lot) > reach) {
                continue;
            }
            const auto levelled = kit.at({.at = {lot.at.x, 0.0F, lot.at.z}, .yaw = lot.yaw});
            kit.stamp(town.far_model(i));
        }
        kit.lathe({Finish::plain, 0x987050}, {}, {{reach, -2.5F}, {reach, -0.1F}}, 32);
        kit.lathe({Finish::plain, 0x7db83e}, {}, {{reach, -0.1F}, {0, -0.1F}}, 32);
        return std::move(kit).finish({.yaw = -town.layout.arrival_yaw, .pitch = 32.0F});
    });
}

}  // namespace wildseed
