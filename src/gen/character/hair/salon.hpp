#pragma once

#include "core/random.hpp"
#include "gen/character/body/curtain.hpp"
#include "gen/character/mesh/loft.hpp"
#include "gen/character/workbench.hpp"

namespace wildseed::person {

/// What the clothes ask of the hair.
struct HairRoom {
    bool under_hat = false;
    bool under_band = false;     ///< It is pressed in just above the brow.
    float shoulder_bulk = 0.0F;  ///< How far clothes stand off the chest and the back, beyond a shirt.
};

/// One lock on the shell: an ellipsoid over the skull that carries on straight down. A fall of 0 is its crown and 1 its
/// equator; each unit more is 0.15 m lower.
struct Lock {
    float root = 0.0F;  ///< Degrees from the front.
    float tip = 0.0F;
    float end = 1.0F;  ///< The fall of the tip.
    float half_width = 0.02F;
    float lift = 0.006F;  ///< Over the shell.
    float tuck = 0.0F;    ///< The tip's pull inwards.
    float flick = 0.0F;   ///< And its kick outwards.
    float start = 0.04F;  ///< The fall of the root.
    float taper = 0.55F;  ///< The share of its length at which it starts to narrow.
    float shade = 0.0F;
    float wave = 0.0F;    ///< Sideways, in radians.
    float bow = 0.0F;     ///< A sideways arc, in degrees.
    float ripple = 0.0F;  ///< Waves in and out, in metres.
};

/// Locks round the back of the head, from an angle on one side to the same on the other.
struct LockRing {
    int count;
    float from;
    float ragged;   ///< How far the ends differ.
    float scatter;  ///< Degrees by which the tips stray.
    Lock lock;      ///< Its `tip` is how far the tips sweep back.
};

/// What holds for a whole head of hair.
struct Haircut {
    float tip_height;       ///< Where it has all turned the colour of the tips, in head space.
    float side_end;         ///< The fall of the locks beside the face.
    bool cropped = false;   ///< It grows from a whorl behind the crown.
    bool gathered = false;  ///< It is combed flat towards ties.
};

/// The tools that every style is made with. All places are in head space.
class Salon {
public:
    Salon(Workbench& bench, const Haircut& cut, const HairRoom& room);

    [[nodiscard]] const CharacterProfile& person() const { return bench_.person; }
    [[nodiscard]] const Haircut& cut() const { return cut_; }
    [[nodiscard]] const HairRoom& room() const { return room_; }

    /// Between -1 and 1; the same each time that the style is made.
    float jitter() { return rng_.range(-1.0F, 1.0F); }

    /// The dark layer under all the locks.
    void cap(bool parted);

    void lock(const Lock& lock);
    void ring(const LockRing& ring);

    /// A lock along any path, fixed to the head.
    void free_lock(ClumpShape shape, const Path& path);

    /// Combs hair to a tie from each root, which is degrees round from the front and up from level.
    void gather(glm::vec3 tie, std::span<const glm::vec2> roots, float side);

    /// A swinging bunch. The spine's rows are the share along it, x, y, z and radius.
    void tail(const Spline& spine, int locks, float side = 1.0F);
    void plait(const Spline& spine);

    /// A band round the hair, in the accent colour.
    void band(glm::vec3 place, float radius);
    void ornament(Draft piece) { bench_.add_to_head(std::move(piece)); }

private:
    [[nodiscard]] PathPoint shell(float azimuth, float fall, float lift) const;
    [[nodiscard]] PathPoint along(const Lock& lock, float phase, float t) const;
    [[nodiscard]] PathPoint over_shoulders(PathPoint point, bool in_front) const;
    void sway(Draft& hair, const Lock& lock);
    void hang_long(Draft& hair, const Lock& lock);
    Curtain chain_along(const Spline& spine, float side, int parent);
    void add(Draft hair, const std::function<void(Draft&)>& bind = {});

    Workbench& bench_;
    Haircut cut_;
    HairRoom room_;
    Rng rng_;
    Curtain round_head_{true};
    Curtain down_back_;
    std::array<Curtain, 2> on_chest_;
};

}  // namespace wildseed::person
