#include "gen/town/lone_town.hpp"

#include <algorithm>
#include <utility>

#include "gen/props/kit.hpp"
#include "gen/town/ground_model.hpp"

namespace wildseed::town {
namespace {

constexpr float kLeastEarthDepth = 1.5F;

Prop with_earthen_side(const Prop& ground, const Town& town) {
    constexpr int kSides = 180;
    const float rim = town.charter->profile.radius + Grounds::kPadFade;
    const float bottom = ground.low.y - kLeastEarthDepth;
    props::Kit kit({});
    kit.stamp(ground.fine);
    const props::Paint earth(Finish::rock, 0x987050);
    const std::vector<float> angles = props::spread(kSides + 1, 0.0F, 360.0F);
    for (int i = 0; i < kSides; ++i) {
        const auto corner = [&](int next, bool top) {
            const glm::vec3 out = props::around(angles[i + next]);
            const float y = top ? town.grounds.height(flat(out) * rim) : bottom;
            return props::Kit::Corner{out * rim + kUp * y, out, {angles[i + next] * kRadiansPerDegree * rim, y}};
        };
        kit.face(earth, {corner(0, false), corner(1, false), corner(1, true), corner(0, true)});
    }
    return std::move(kit).finish();
}

Result<LoneTown> with_species(LoneTown lone, Seed seed) {
    for (const Planting& planting : lone.town.plantings) {
        const Plant& plant = lone.town.charter->profile.plants[planting.plant];
        const std::string usual = plant.low ? "tree/bush" : "tree/oak";
        const std::string& reference = plant.model.empty() ? usual : plant.model;
        const std::string name = reference.substr(reference.find('/') + 1);
        const auto known = std::ranges::find(lone.species, name, &LoneTown::Species::name);
        lone.species_of.push_back(static_cast<std::size_t>(known - lone.species.begin()));
        if (known == lone.species.end()) {
            auto profile = load_flora(reference);
            if (!profile) {
                return fail(profile);
            }
            lone.species.push_back({name, std::move(*profile), seed.derive(reference)});
        }
    }
    return lone;
}

}  // namespace

Result<LoneTown> make_lone_town(const TownProfile& profile, Seed seed) {
    return draw_up(profile).and_then([&](const std::shared_ptr<const Charter>& charter) {
        LoneTown lone{lay_out_alone(charter, seed)};
        lone.ground = with_earthen_side(model_ground(lone.town), lone.town);
        lone.paving = model_paving(lone.town);
        return with_species(std::move(lone), seed);
    });
}

float yaw_of(const Planting& planting) {
    return Rng(planting.seed).range(0.0F, 360.0F);
}

std::vector<std::size_t> originals_of(const Town& town) {
    std::vector<std::size_t> originals;
    for (const Design& design : town.designs) {
        const auto* feature = std::get_if<Feature>(&design);
        const auto first = std::ranges::find_if(town.designs, [&](const Design& other) {
            const auto* twin = std::get_if<Feature>(&other);
            return &other == &design || (feature != nullptr && twin != nullptr && *feature == *twin);
        });
        originals.push_back(static_cast<std::size_t>(first - town.designs.begin()));
    }
    return originals;
}

}  // namespace wildseed::town
