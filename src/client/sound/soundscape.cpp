#include "client/sound/soundscape.hpp"

namespace wildseed {

struct Soundscape::State {
    Seed seed;
    Volumes volumes;
};

Soundscape::Soundscape(Seed seed) : state_(std::make_unique<State>(State{seed, {}})) {}

Soundscape::~Soundscape() = default;

void Soundscape::set_volumes(const Volumes& volumes) {
    state_->volumes = volumes;
}

void Soundscape::play(Effect /*effect*/, std::optional<glm::dvec3> /*place*/, float /*gain*/) {}

void Soundscape::update(float /*seconds*/, const Hearing& /*hearing*/) {}

}  // namespace wildseed
