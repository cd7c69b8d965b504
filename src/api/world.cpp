#include "api/access.hpp"
#include "gen/world/usual_world.hpp"

namespace wildseed::v1 {
namespace {

constexpr double kMostSide = 1024.0;

Result<World> publish(const wildseed::Result<std::shared_ptr<const wildseed::World>>& world) {
    return published(world.map([](const auto& made) { return Access::wrap(made); }));
}

}  // namespace

Result<World> World::create(Seed seed) {
    return publish(wildseed::World::create({seed}));
}

Result<World> World::create(const Profile& world_or_terrain, Seed seed) {
    return publish(world_from(Access::inner(world_or_terrain), {seed}));
}

Place World::spawn() const {
    const glm::dvec2 place = data_->world->spawn().place;
    return {place.x, place.y};
}

float World::height_at(Place place) const {
    return data_->world->terrain().height_at(within_world(place));
}

Result<std::vector<float>> World::heights(const Grid& places) const {
    return published(axes_of(places).map([&](const auto& axes) {
        std::vector<float> values(axes[0].size() * axes[1].size());
        data_->world->terrain().heights(axes[0], axes[1], values);
        return values;
    }));
}

std::string World::biome_at(Place place) const {
    return std::string(data_->world->terrain().biome_at(within_world(place)));
}

Result<std::vector<Thing>> World::things(Place corner, double side) const {
    if (std::isnan(side) || side <= 0.0 || side > kMostSide) {
        return Error{fmt::format("a side of {} m: expected more than 0, up to {}", side, kMostSide)};
    }
    const wildseed::World& world = *data_->world;
    return published(axes_of({corner, side, 2, 2}).map([&](const auto& axes) {
        const Area area{{axes[0][0], axes[1][0]}, {axes[0][1], axes[1][1]}};
        std::vector<Thing> things;
        for (const auto& group : {world.trees(area), world.undergrowth(area), world.landmarks(area)}) {
            for (const Placement& placed : group) {
                const glm::dvec3 at = placed.position;
                things.push_back({placed.specimen, {at.x, at.y, at.z}, placed.scale, placed.yaw});
            }
        }
        return things;
    }));
}

std::vector<std::string> World::specimens() const {
    std::vector<std::string> names(data_->world->specimens().size());
    std::ranges::transform(data_->world->specimens(), names.begin(), &Specimen::reference);
    return names;
}

Result<Model> World::model(std::size_t specimen) const {
    const std::vector<Specimen>& all = data_->world->specimens();
    if (specimen >= all.size()) {
        return Error{fmt::format("specimen {}: the world has {}", specimen, all.size())};
    }
    return published(bake_public_model(all[specimen].profile, all[specimen].seed));
}

}  // namespace wildseed::v1
