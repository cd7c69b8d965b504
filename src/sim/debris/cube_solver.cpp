#include "sim/debris/cube_solver.hpp"

#include "core/simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/debris/cube_solver.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <bit>

#include "sim/tick.hpp"

// Sequential impulses, after Catto's "Iterative Dynamics with Temporal Coherence", on the four corners of the face
// that looks down. Each lane is a cube of unit mass, and never depends on its neighbours.
HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, CubeBlock::kCubes> kCubeTag;
constexpr std::size_t kCubeLanes = hn::MaxLanes(kCubeTag);
constexpr hn::RebindToUnsigned<decltype(kCubeTag)> kWholeTag;
constexpr std::array<std::uint32_t, CubeBlock::kCubes> kLanesBelow{
    0x0, 0x1, 0x3, 0x7, 0xf, 0x1f, 0x3f, 0x7f, 0xff, 0x1ff, 0x3ff, 0x7ff, 0xfff, 0x1fff, 0x3fff, 0x7fff};
using Each = hn::Vec<decltype(kCubeTag)>;
using Some = hn::Mask<decltype(kCubeTag)>;

constexpr auto kStep = static_cast<float>(kTickSeconds);
constexpr std::size_t kIterations = 4;
constexpr std::size_t kBlocksAhead = 2;
constexpr float kHalfDiagonal = 0.87F;
constexpr float kMostSpin = 1.5F / kStep;  // Any faster, and a corner's velocity says nothing of where it goes.
constexpr float kFlatCosine = 0.9995F;
constexpr float kCalmTicks = 5.0F;

// As multiples of the speed that gravity adds in a tick.
constexpr float kLeastBouncingSpeed = 3.0F;
constexpr float kMostCalmSpeed = 0.25F;

HWY_INLINE Each all(float value) {
    return hn::Set(kCubeTag, value);
}

HWY_INLINE Some lanes_of(unsigned bits) {
    const std::array<std::uint8_t, 8> bytes{static_cast<std::uint8_t>(bits), static_cast<std::uint8_t>(bits >> 8U)};
    return hn::LoadMaskBits(kCubeTag, bytes.data());
}

HWY_INLINE unsigned bits_of(Some lanes) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(kCubeTag, lanes, bytes.data());
    return bytes[0] | static_cast<unsigned>(bytes[1]) << 8U;
}

struct Triple {
    Each x;
    Each y;
    Each z;
};

HWY_INLINE Triple plus(const Triple& a, const Triple& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

HWY_INLINE Triple minus(const Triple& a, const Triple& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

HWY_INLINE Triple times(const Triple& a, Each factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

HWY_INLINE Triple choose(Some which, const Triple& yes, const Triple& no) {
    return {hn::IfThenElse(which, yes.x, no.x), hn::IfThenElse(which, yes.y, no.y), hn::IfThenElse(which, yes.z, no.z)};
}

HWY_INLINE Each length_squared(const Triple& a) {
    return a.x * a.x + a.y * a.y + a.z * a.z;
}

struct Turn {
    Triple axis;
    Each w;
};

struct Cubes {
    Triple position;
    Turn rotation;
    Triple velocity;
    Triple spin;
    Each size;
};

/// The heights of the cube's three unit axes.
HWY_INLINE Triple rises_of(const Turn& turn) {
    const auto& [x, y, z] = turn.axis;
    return {all(2.0F) * (x * y + turn.w * z), all(1.0F) - all(2.0F) * (x * x + z * z),
            all(2.0F) * (y * z - turn.w * x)};
}

/// From the middle. The lowest corner is always among them.
HWY_INLINE std::array<Triple, 4> lower_corners(const Cubes& cubes) {
    const auto& [x, y, z] = cubes.rotation.axis;
    const Each w = cubes.rotation.w;
    const Each two = all(2.0F);
    const Triple rises = rises_of(cubes.rotation);
    const Triple a{all(1.0F) - two * (y * y + z * z), rises.x, two * (x * z - w * y)};
    const Triple b{two * (x * y - w * z), rises.y, two * (y * z + w * x)};
    const Triple c{two * (x * z + w * y), rises.z, all(1.0F) - two * (x * x + y * y)};
    const Some a_steeper = hn::Abs(a.y) > hn::Abs(b.y);
    const Triple steeper = choose(a_steeper, a, b);
    const Some c_steepest = hn::Abs(c.y) > hn::Abs(steeper.y);
    const Triple steepest = choose(c_steepest, c, steeper);
    const Each half = cubes.size * all(0.5F);
    const Triple face = times(steepest, hn::CopySign(half, hn::Neg(steepest.y)));
    const Triple along = times(choose(a_steeper, b, a), half);
    const Triple across = times(choose(c_steepest, steeper, c), half);
    const Triple first = plus(along, across);
    const Triple second = minus(along, across);
    return {plus(face, first), minus(face, first), plus(face, second), minus(face, second)};
}

struct Corner {
    Triple arm;
    Triple lever;  ///< The arm over the moment of inertia.
    Each mass;     ///< As a push from below feels it.
    Each least_rise;
    Each grip_x;  ///< Friction for each unit of push, shared between the axes as the sliding is.
    Each grip_z;
    Triple impulse;
};

HWY_INLINE Triple velocity_at(const Cubes& cubes, const Triple& arm) {
    const Triple& spin = cubes.spin;
    return plus(cubes.velocity,
                {spin.y * arm.z - spin.z * arm.y, spin.z * arm.x - spin.x * arm.z, spin.x * arm.y - spin.y * arm.x});
}

HWY_INLINE void push_up(Cubes& cubes, Corner& corner) {
    const Each rise = velocity_at(cubes, corner.arm).y;
    const Each push = hn::Max((corner.least_rise - rise) * corner.mass, hn::Neg(corner.impulse.y));
    corner.impulse.y += push;
    cubes.velocity.y += push;
    cubes.spin.x -= corner.lever.z * push;
    cubes.spin.z += corner.lever.x * push;
}

HWY_INLINE void rub(Cubes& cubes, Corner& corner) {
    constexpr float kLeastMass = 1.0F / 5.5F;  // Of a corner, pushed at right angles to its arm.
    const Triple slide = velocity_at(cubes, corner.arm);
    const auto resist = [&](Each& impulse, Each speed, Each grip) HWY_ATTR {
        const Each most = grip * corner.impulse.y;
        const Each before = impulse;
        impulse = hn::Min(hn::Max(before - speed * all(kLeastMass), hn::Neg(most)), most);
        return impulse - before;
    };
    const Each x = resist(corner.impulse.x, slide.x, corner.grip_x);
    const Each z = resist(corner.impulse.z, slide.z, corner.grip_z);
    cubes.velocity.x += x;
    cubes.velocity.z += z;
    cubes.spin.x += corner.lever.y * z;
    cubes.spin.y += corner.lever.z * x - corner.lever.x * z;
    cubes.spin.z -= corner.lever.y * x;
}

/// One vector's share of a block.
struct Slice {
    CubeBlock* block;
    std::uint16_t* awake;
    std::size_t first;

    [[nodiscard]] HWY_INLINE unsigned awake_bits() const { return *awake >> first & ((1U << kCubeLanes) - 1); }

    [[nodiscard]] HWY_INLINE Each get(const CubeBlock::Field& field) const { return hn::Load(kCubeTag, &field[first]); }

    template <std::size_t kFields>
    [[nodiscard]] HWY_INLINE Triple get(const std::array<CubeBlock::Field, kFields>& fields) const {
        return {get(fields[0]), get(fields[1]), get(fields[2])};
    }

    HWY_INLINE void put(Some which, CubeBlock::Field& field, Each value) const {
        hn::Store(hn::IfThenElse(which, value, get(field)), kCubeTag, &field[first]);
    }

    template <std::size_t kFields>
    HWY_INLINE void put(Some which, std::array<CubeBlock::Field, kFields>& fields, const Triple& value) const {
        put(which, fields[0], value.x);
        put(which, fields[1], value.y);
        put(which, fields[2], value.z);
    }

    /// With this tick's gravity.
    [[nodiscard]] HWY_INLINE Cubes falling(const DebrisTuning& tuning) const {
        Cubes cubes{get(block->position),
                    {get(block->rotation), get(block->rotation[3])},
                    get(block->velocity),
                    get(block->spin),
                    get(block->size)};
        cubes.velocity.y -= all(tuning.gravity * kStep);
        return cubes;
    }

    HWY_INLINE void put_pose(Some which, const Cubes& cubes) const {
        put(which, block->position, cubes.position);
        put(which, block->rotation, cubes.rotation.axis);
        put(which, block->rotation[3], cubes.rotation.w);
    }
};

HWY_INLINE void find_contacts(Cubes& cubes, std::array<Corner, 4>& corners, const DebrisTuning& tuning) {
    const Each zero = hn::Zero(kCubeTag);
    const float fall = tuning.gravity * kStep;
    const Each inverse_inertia = all(6.0F) / (cubes.size * cubes.size);
    const std::array<Triple, 4> arms = lower_corners(cubes);
    Each least_gap = cubes.position.y;
    Some bounces = zero < zero;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        Corner& corner = corners[i];
        corner.arm = arms[i];
        corner.lever = times(arms[i], inverse_inertia);
        corner.mass = all(1.0F) / (all(1.0F) + corner.lever.x * arms[i].x + corner.lever.z * arms[i].z);
        const Triple speed = velocity_at(cubes, arms[i]);
        const Each gap = hn::Max(cubes.position.y + arms[i].y, zero);
        const Each closing = gap * all(-1.0F / kStep);
        const Some hits = speed.y < hn::Min(closing, all(-kLeastBouncingSpeed * fall));
        corner.least_rise = hn::IfThenElse(hits, speed.y * all(-tuning.bounce), closing);
        const Each slide_x = hn::Abs(speed.x) + all(0.1F * fall + 1e-6F);
        const Each slide_z = hn::Abs(speed.z) + all(0.1F * fall + 1e-6F);
        const Each grip = all(tuning.friction) / hn::Sqrt(slide_x * slide_x + slide_z * slide_z);
        corner.grip_x = slide_x * grip;
        corner.grip_z = slide_z * grip;
        corner.impulse = {zero, zero, zero};
        least_gap = hn::Min(least_gap, gap);
        bounces = hn::Or(bounces, hits);
    }
    // A fast cube rebounds from the ground, not from where the tick found it.
    cubes.position.y -= hn::IfThenElseZero(bounces, least_gap);
}

HWY_INLINE void drift(Cubes& cubes) {
    cubes.position = plus(cubes.position, times(cubes.velocity, all(kStep)));
    const Triple s = times(cubes.spin, all(kStep / 2.0F));
    const Triple q = cubes.rotation.axis;
    const Triple cross{s.y * q.z - s.z * q.y, s.z * q.x - s.x * q.z, s.x * q.y - s.y * q.x};
    const Triple axis = plus(plus(q, times(s, cubes.rotation.w)), cross);
    const Each w = cubes.rotation.w - (s.x * q.x + s.y * q.y + s.z * q.z);
    const Each shrink = all(1.0F) / hn::Sqrt(length_squared(axis) + w * w);
    cubes.rotation = {times(axis, shrink), w * shrink};
}

/// Lifts what has sunk, and returns the cubes that lie flat and still.
HWY_INLINE Some rest_on_ground(Cubes& cubes, const DebrisTuning& tuning) {
    const Triple rises = rises_of(cubes.rotation);
    const Triple steep{hn::Abs(rises.x), hn::Abs(rises.y), hn::Abs(rises.z)};
    const Each half = cubes.size * all(0.5F);
    cubes.position.y = hn::Max(cubes.position.y, (steep.x + steep.y + steep.z) * half);
    const float calm = kMostCalmSpeed * tuning.gravity * kStep;
    const Some still = length_squared(cubes.velocity) + length_squared(cubes.spin) * half * half < all(calm * calm);
    const Some flat = hn::Max(hn::Max(steep.x, steep.y), steep.z) > all(kFlatCosine);
    return hn::And(hn::And(still, flat), cubes.position.y < half * all(1.1F));
}

/// Cubes that may touch the ground in this tick. They are a minority, so they are packed into full vectors, which go
/// through the contacts together and are then dealt back to their slices.
class Landings {
public:
    explicit Landings(const DebrisTuning& tuning) : tuning_(tuning) {
        size_.fill(1.0F);  // Idle lanes are computed too, and should stay finite.
    }

    HWY_INLINE void add(const Slice& slice, Some near, const Cubes& cubes) {
        const unsigned bits = bits_of(near);
        if (count_ + std::popcount(bits) > kCubes) {
            land();
        }
        const auto packing =
            hn::IndicesFromVec(kCubeTag, hn::Compress(hn::Iota(kWholeTag, 0), hn::RebindMask(kWholeTag, near)));
        const std::size_t first = count_;
        const auto pack = [&](Field& field, Each value)
                              HWY_ATTR { hn::StoreU(hn::TableLookupLanes(value, packing), kCubeTag, &field[first]); };
        const auto pack_three = [&](std::array<Field, 3>& fields, const Triple& value) HWY_ATTR {
            pack(fields[0], value.x);
            pack(fields[1], value.y);
            pack(fields[2], value.z);
        };
        pack(height_, cubes.position.y);
        pack_three(axis_, cubes.rotation.axis);
        pack(w_, cubes.rotation.w);
        pack_three(velocity_, cubes.velocity);
        pack_three(spin_, cubes.spin);
        pack(size_, cubes.size);
        guests_[guest_count_++] = {slice, first, bits};
        count_ += std::popcount(bits);
    }

    /// Finishes the tick of every slice that was added.
    HWY_NOINLINE void land() {
        meet_ground();
        for (const Guest& guest : std::span(guests_.data(), guest_count_)) {
            send_home(guest);
        }
        count_ = 0;
        guest_count_ = 0;
    }

private:
    static constexpr std::size_t kVectors = 6;
    static constexpr std::size_t kCubes = kVectors * kCubeLanes;
    using Field = std::array<float, kCubes + kCubeLanes>;

    struct Guest {
        Slice slice;
        std::size_t first;
        unsigned near;
    };

    struct Landing {
        Cubes cubes;
        std::array<Corner, 4> corners;
    };

    HWY_INLINE void meet_ground() {
        std::array<Landing, kVectors> room;
        const std::span landings(room.data(), (count_ + kCubeLanes - 1) / kCubeLanes);
        for (std::size_t first = 0; Landing & landing : landings) {
            const auto get = [&](const Field& field) HWY_ATTR { return hn::Load(kCubeTag, &field[first]); };
            const auto get_three = [&](const std::array<Field, 3>& fields)
                                       HWY_ATTR { return Triple{get(fields[0]), get(fields[1]), get(fields[2])}; };
            landing.cubes = {{all(0.0F), get(height_), all(0.0F)},
                             {get_three(axis_), get(w_)},
                             get_three(velocity_),
                             get_three(spin_),
                             get(size_)};
            find_contacts(landing.cubes, landing.corners, tuning_);
            first += kCubeLanes;
        }
        // Each impulse waits for the one before, so the vectors take turns, and the processor overlaps them.
        for (std::size_t turn = 0; turn < kIterations * 4; ++turn) {
            for (Landing& landing : landings) {
                push_up(landing.cubes, landing.corners[turn % 4]);
                rub(landing.cubes, landing.corners[turn % 4]);
            }
        }
        for (std::size_t first = 0; const Landing& landing : landings) {
            const auto put_three = [&](std::array<Field, 3>& fields, const Triple& value) HWY_ATTR {
                hn::Store(value.x, kCubeTag, &fields[0][first]);
                hn::Store(value.y, kCubeTag, &fields[1][first]);
                hn::Store(value.z, kCubeTag, &fields[2][first]);
            };
            const Cubes& met = landing.cubes;
            const Each slowing = all(kMostSpin) / hn::Max(hn::Sqrt(length_squared(met.spin)), all(kMostSpin));
            hn::Store(met.position.y, kCubeTag, &height_[first]);
            put_three(velocity_, met.velocity);
            put_three(spin_, times(met.spin, slowing));
            first += kCubeLanes;
        }
    }

    HWY_INLINE void send_home(const Guest& guest) const {
        const Slice slice = guest.slice;
        const Some near = lanes_of(guest.near);
        const auto below = hn::LoadU(kWholeTag, kLanesBelow.data());
        const auto dealing =
            hn::IndicesFromVec(kCubeTag, hn::PopulationCount(hn::And(hn::Set(kWholeTag, guest.near), below)));
        const auto deal = [&](const Field& field, Each otherwise) HWY_ATTR {
            return hn::IfThenElse(near, hn::TableLookupLanes(hn::LoadU(kCubeTag, &field[guest.first]), dealing),
                                  otherwise);
        };
        const auto deal_three = [&](const std::array<Field, 3>& fields, const Triple& otherwise) HWY_ATTR {
            return Triple{deal(fields[0], otherwise.x), deal(fields[1], otherwise.y), deal(fields[2], otherwise.z)};
        };
        Cubes cubes = slice.falling(tuning_);
        cubes.position.y = deal(height_, cubes.position.y);
        cubes.velocity = deal_three(velocity_, cubes.velocity);
        cubes.spin = deal_three(spin_, cubes.spin);
        drift(cubes);
        const Some calm = rest_on_ground(cubes, tuning_);
        const Each ticks = hn::IfThenElseZero(calm, slice.get(slice.block->calm_ticks) + all(1.0F));
        const Some awake = lanes_of(slice.awake_bits());
        slice.put(near, slice.block->calm_ticks, ticks);
        slice.put(awake, slice.block->velocity, cubes.velocity);
        slice.put(awake, slice.block->spin, cubes.spin);
        slice.put_pose(awake, cubes);
        *slice.awake &= ~(bits_of(hn::And(near, ticks > all(kCalmTicks))) << slice.first);
    }

    alignas(Each) Field height_{};
    std::array<Field, 3> axis_{};
    Field w_{};
    std::array<Field, 3> velocity_{};
    std::array<Field, 3> spin_{};
    Field size_{};
    std::array<Guest, kCubes> guests_{};
    std::size_t count_ = 0;
    std::size_t guest_count_ = 0;
    DebrisTuning tuning_;
};

/// So many cubes outgrow the nearer caches, and the processor's own guesses stop at each sleeping block.
HWY_INLINE void prefetch(const CubeBlock& block) {
    for (std::size_t byte = 0; byte < sizeof(block); byte += alignof(CubeBlock)) {
        __builtin_prefetch(reinterpret_cast<const std::byte*>(&block) + byte);
    }
}

/// Moves cubes that are all in the air, and leaves any others to `landings`.
HWY_INLINE void fly(const Slice& slice, Landings& landings, const DebrisTuning& tuning) {
    Cubes cubes = slice.falling(tuning);
    const Some awake = lanes_of(slice.awake_bits());
    const Each lowest = cubes.position.y + hn::Min(cubes.velocity.y, all(0.0F)) * all(kStep);
    const Some near = hn::And(awake, lowest < cubes.size * all(kHalfDiagonal));
    if (hn::AllFalse(kCubeTag, near)) {
        drift(cubes);
        slice.put(awake, slice.block->velocity[1], cubes.velocity.y);
        slice.put_pose(awake, cubes);
    } else {
        landings.add(slice, near, cubes);
    }
}

}  // namespace

void step_awake_cubes(std::span<CubeBlock> blocks, std::span<std::uint16_t> awake, const DebrisTuning& tuning) {
    Landings landings(tuning);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        if (const std::size_t ahead = i + kBlocksAhead; ahead < blocks.size() && awake[ahead] != 0) {
            prefetch(blocks[ahead]);
        }
        for (std::size_t first = 0; awake[i] >> first != 0; first += kCubeLanes) {
            if (const Slice slice{&blocks[i], &awake[i], first}; slice.awake_bits() != 0) {
                fly(slice, landings, tuning);
            }
        }
    }
    landings.land();
}

}  // namespace wildseed::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wildseed {

HWY_EXPORT(step_awake_cubes);

void step_cube_blocks(std::span<CubeBlock> blocks, std::span<std::uint16_t> awake, const DebrisTuning& tuning) {
    HWY_DYNAMIC_DISPATCH(step_awake_cubes)(blocks, awake, tuning);
}

}  // namespace wildseed
#endif
