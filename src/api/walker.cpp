#include "wildseed/walker.hpp"

#include "api/access.hpp"
#include "game/wilds/wilds.hpp"
#include "sim/tick.hpp"

namespace wildseed::v1 {

static_assert(Walker::kTicksPerSecond == kTicksPerSecond);

struct Walker::Data {
    WorldSurroundings surroundings;
    wildseed::Character body;
};

Walker::Walker(const World& world, Place place)
    : data_(std::make_unique<Data>(Data{WorldSurroundings(Access::inner(world))})) {
    data_->body = place_character(within_world(place), data_->surroundings, kPlayerTuning);
}

Walker::Walker(Walker&& other) noexcept = default;
Walker& Walker::operator=(Walker&& other) noexcept = default;
Walker::~Walker() = default;

void Walker::tick(const Move& move) {
    const glm::dvec3 wanted(move.direction.x, move.direction.y, move.direction.z);
    const double length = glm::length(wanted);
    const glm::dvec3 direction = std::isfinite(length) ? wanted / std::max(length, 1.0) : glm::dvec3(0.0);
    move_character(data_->body, {direction, move.sprint, move.jump, move.dive}, data_->surroundings, kPlayerTuning);
}

Point Walker::feet() const {
    return {data_->body.feet.x, data_->body.feet.y, data_->body.feet.z};
}

Point Walker::velocity() const {
    return {data_->body.velocity.x, data_->body.velocity.y, data_->body.velocity.z};
}

bool Walker::on_ground() const {
    return data_->body.on_ground;
}

bool Walker::swimming() const {
    return data_->body.swimming;
}

}  // namespace wildseed::v1
