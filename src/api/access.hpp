#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <glm/vec3.hpp>
#include <vector>

#include "core/any_profile.hpp"
#include "gen/world/world.hpp"
#include "wildseed/world.hpp"

// Between the public types and the engine's own, which are written wildseed::Name here.
namespace wildseed::v1 {

struct Profile::Data {
    AnyProfile profile;
};

struct World::Data {
    std::shared_ptr<const wildseed::World> world;
};

struct Access {
    static Profile wrap(AnyProfile profile) {
        return Profile(std::make_shared<const Profile::Data>(Profile::Data{std::move(profile)}));
    }
    static World wrap(std::shared_ptr<const wildseed::World> world) {
        return World(std::make_shared<const World::Data>(World::Data{std::move(world)}));
    }
    static const AnyProfile& inner(const Profile& profile) { return profile.data_->profile; }
    static const std::shared_ptr<const wildseed::World>& inner(const World& world) { return world.data_->world; }
};

template <class T>
Result<T> published(wildseed::Result<T> result) {
    return result ? Result<T>(std::move(*result)) : Result<T>(Error{std::move(result.error().message)});
}

/// For types of the same layout.
template <class To, class From>
std::vector<To> copied_as(const std::vector<From>& from) {
    std::vector<To> to(from.size());
    std::ranges::transform(from, to.begin(), [](const From& value) { return std::bit_cast<To>(value); });
    return to;
}

/// Held within the world's reach; NaN is 0.
glm::dvec2 within_world(Place place);

/// The coordinates of a grid's columns and of its rows.
[[nodiscard]] wildseed::Result<std::array<std::vector<double>, 2>> axes_of(const Grid& grid);

[[nodiscard]] wildseed::Result<Model> bake_public_model(const FloraProfile& profile, wildseed::Seed seed);

}  // namespace wildseed::v1
