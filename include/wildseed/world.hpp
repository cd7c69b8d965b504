#pragma once

#include <memory>
#include <string>
#include <vector>

#include "wildseed/model.hpp"

namespace wildseed::v1 {

/// A plant or rock of the world: a specimen's model, scaled, turned about +Y, then moved.
struct Thing {
    std::size_t specimen = 0;
    Point position;
    float scale = 1.0F;
    float yaw = 0.0F;  ///< Anticlockwise from above.
};

/// The endless land of one seed and all that stands on it. It never changes, so copies are cheap and any thread may ask
/// anything. Water stands at height 0. A single place beyond the world's reach, or NaN, reads as the nearest within it.
class WILDSEED_API World {
public:
    /// The game's own world.
    static Result<World> create(Seed seed);

    /// From a world profile; or from a terrain profile, on which the game's plants then grow.
    static Result<World> create(const Profile& world_or_terrain, Seed seed);

    /// A dry, clear place with a view.
    [[nodiscard]] Place spawn() const;

    [[nodiscard]] float height_at(Place place) const;
    [[nodiscard]] Result<std::vector<float>> heights(const Grid& places) const;
    [[nodiscard]] std::string biome_at(Place place) const;

    /// All that is rooted in the square from `corner`, whose side is at most 1024 m. Squares side by side share
    /// nothing.
    [[nodiscard]] Result<std::vector<Thing>> things(Place corner, double side) const;

    /// The world repeats a few individuals of each species. Their profiles' names, such as "tree/oak", by specimen.
    [[nodiscard]] std::vector<std::string> specimens() const;
    [[nodiscard]] Result<Model> model(std::size_t specimen) const;

private:
    friend struct Access;
    struct Data;
    explicit World(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

    std::shared_ptr<const Data> data_;
};

}  // namespace wildseed::v1
