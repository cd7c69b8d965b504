#pragma once

#include "client/sound/house_ear.hpp"
#include "game/wilds/wilds.hpp"
#include "render/camera.hpp"

namespace wildseed {

/// Tells a soundscape what the player of a game would hear.
class Earshot {
public:
    static void notice(const Event& event, const Wilds& wilds, Soundscape& sound);

    /// Each frame. `music` is the name of the place whose music plays, if not the biome's or the town's.
    void listen(const Wilds& wilds, const Camera& camera, float seconds, bool paused, Soundscape& sound,
                std::string_view music = {});

private:
    void survey(const Wilds& wilds);
    void hear_body(const Realm& realm, float seconds, Soundscape& sound);
    void hear_hands(const Realm& realm, Soundscape& sound);

    HouseEar house_;
    int swing_tick_ = 0;
    int busy_ = 0;
    float until_breath_ = 0.0F;
    double stride_ = 0.0;
    float until_survey_ = 0.0F;
    Rng dice_{Seed{1}};
    std::optional<glm::dvec3> shore_;
    std::string_view town_music_;
    std::vector<glm::dvec3> fires_;
};

}  // namespace wildseed
