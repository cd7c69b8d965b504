#pragma once

#include <memory>

namespace wildseed {
class Soundscape;
class WorldView;
struct SceneWork;
}  // namespace wildseed

namespace wildseed::front {

/// The toy battle that rages nearest to the camera in the Wilds. It is only for the eye and the ear: taking command
/// starts a fresh match on the same field.
class NearbyBattle {
public:
    NearbyBattle();
    NearbyBattle(const NearbyBattle&) = delete;
    NearbyBattle& operator=(const NearbyBattle&) = delete;
    ~NearbyBattle();

    /// The view says how much detail there is room for.
    void suit(const WorldView& view);

    void show(const SceneWork& work);

    /// Plays what has happened in the last `show`.
    void be_heard(Soundscape& sound);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace wildseed::front
