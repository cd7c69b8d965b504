#include "core/simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/navigation/flow_ways.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <vector>

#include "sim/navigation/flow_solver.hpp"

HWY_BEFORE_NAMESPACE();
namespace wildseed::flow::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int32_t, 16> kRun;
constexpr hn::Rebind<std::uint8_t, decltype(kRun)> kRunBytes;
constexpr std::size_t kRunCells = hn::MaxLanes(kRun);

using Run = hn::Vec<decltype(kRun)>;

HWY_INLINE Run steps_at(const std::uint32_t* steps) {
    constexpr hn::RebindToUnsigned<decltype(kRun)> kUnsigned;
    return hn::BitCast(kRun, hn::LoadU(kUnsigned, steps));
}

/// The length of the way through each cell of a row, for a neighbour that enters it. Negative where there is none.
struct Offers {
    explicit Offers(std::size_t stride) : straight(stride + kSpareSlots, -1), diagonal(straight) {}

    void read(const Slots& slots, const std::uint32_t* all_steps, std::size_t row) {
        const std::uint32_t* steps = all_steps + row * slots.stride;
        const std::uint8_t* costs = slots.costs + row * slots.stride;
        std::int32_t* const straights = straight.data();
        std::int32_t* const diagonals = diagonal.data();
        for (std::size_t x = 0, end = slots.stride; x <= end; x += kRunCells) {
            // Any toll carries kNever into the sign bit.
            const Run cost = hn::Max(hn::PromoteTo(kRun, hn::LoadU(kRunBytes, costs + x)), hn::Set(kRun, 1));
            hn::StoreU(steps_at(steps + x) + cost * hn::Set(kRun, kStraight), kRun, straights + x);
            hn::StoreU(steps_at(steps + x) + cost * hn::Set(kRun, kDiagonal), kRun, diagonals + x);
        }
    }

    std::vector<std::int32_t> straight;
    std::vector<std::int32_t> diagonal;
};

}  // namespace

void mark_ways(const Slots& slots, const std::uint32_t* all_steps, std::uint8_t* ways) {
    std::array<Offers, 3> offers{Offers(slots.stride), Offers(slots.stride), Offers(slots.stride)};
    offers[1].read(slots, all_steps, 1);
    for (std::size_t row = 1; row + 1 < slots.rows; ++row) {
        offers[(row + 1) % 3].read(slots, all_steps, row + 1);
        const std::int32_t* level = offers[row % 3].straight.data();
        const std::int32_t* above = offers[(row - 1) % 3].straight.data();
        const std::int32_t* below = offers[(row + 1) % 3].straight.data();
        const std::int32_t* above_corners = offers[(row - 1) % 3].diagonal.data();
        const std::int32_t* below_corners = offers[(row + 1) % 3].diagonal.data();
        const std::uint32_t* steps = all_steps + row * slots.stride;
        std::uint8_t* out = ways + row * slots.stride;
        // The last run spills into the next row, which then overwrites it.
        for (std::size_t x = 1, end = slots.stride; x < end; x += kRunCells) {
            const Run own = steps_at(steps + x);
            Run bits = hn::Zero(kRun);
            const auto mark = [&](Run offer, std::int32_t bit) HWY_ATTR {
                bits = hn::Or(bits, hn::IfThenElseZero(offer == own, hn::Set(kRun, bit)));
            };
            // A wall beside a diagonal lends the offer its sign, and then it equals nothing.
            const auto mark_corner = [&](const std::int32_t* corner, Run sides, std::int32_t bit) HWY_ATTR {
                mark(hn::OrAnd(hn::LoadU(kRun, corner), sides, hn::SignBit(kRun)), bit);
            };
            const Run right = hn::LoadU(kRun, level + x + 1);
            const Run left = hn::LoadU(kRun, level + x - 1);
            const Run down = hn::LoadU(kRun, below + x);
            const Run up = hn::LoadU(kRun, above + x);
            mark(right, 1);
            mark(left, 2);
            mark(down, 4);
            mark(up, 8);
            mark_corner(below_corners + x + 1, hn::Or(right, down), 16);
            mark_corner(below_corners + x - 1, hn::Or(left, down), 32);
            mark_corner(above_corners + x + 1, hn::Or(right, up), 64);
            mark_corner(above_corners + x - 1, hn::Or(left, up), 128);
            hn::StoreU(hn::DemoteTo(kRunBytes, bits), kRunBytes, out + x);
        }
    }
}

}  // namespace wildseed::flow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wildseed::flow {

HWY_EXPORT(mark_ways);

void find_ways(const Slots& slots, const std::uint32_t* steps, std::uint8_t* ways) {
    HWY_DYNAMIC_DISPATCH(mark_ways)(slots, steps, ways);
}

}  // namespace wildseed::flow
#endif
