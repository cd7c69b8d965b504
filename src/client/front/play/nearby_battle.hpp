#pragma once

#include <memory>

#include "core/quality.hpp"

namespace wildseed {
class Soundscape;
struct SceneWork;
}  // namespace wildseed

namespace wildseed::front {

/// The toy battle that rages nearest to the camera in the Wilds. It is only for the eye and the ear: taking command
/// starts a fresh match on the same field.
class NearbyBattle {
public:
    explicit NearbyBattle(Quality quality = Quality::low);
    NearbyBattle(const NearbyBattle&) = delete;
    NearbyBattle& operator=(const NearbyBattle&) = delete;
    ~NearbyBattle();

    void show(const SceneWork& work);

    /// Plays what has happened in the last `show`.
    void be_heard(Soundscape& sound);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace wildseed::front
