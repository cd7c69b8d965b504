#include "core/simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/navigation/flow_steps.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <functional>
#include <memory>
#include <queue>
#include <utility>
#include <vector>

#include "sim/navigation/flow_solver.hpp"

// Rows are cut into strips of one vector, each sharing its end cells with the next. Visiting a strip settles it along
// its length, offers the result to the strips above and below, and queues those that gained. Strips are visited in
// roughly the order of their distance, as in Meyer and Sanders' delta-stepping; any order gives the same answer.
HWY_BEFORE_NAMESPACE();
namespace wildseed::flow::HWY_NAMESPACE {
#if HWY_TARGET == HWY_SCALAR

std::size_t strip_stride(int width) {
    return static_cast<std::size_t>(width) + 1;
}

/// With one lane there are no strips, and this is Dijkstra's algorithm.
void relax_strips(const Slots& slots, std::span<const std::size_t> goals, std::vector<std::uint32_t>& steps) {
    steps.assign(slots.rows * slots.stride + kSpareSlots, kNever);
    using Entry = std::pair<std::uint32_t, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (const std::size_t goal : goals) {
        steps[goal] = 0;
        open.emplace(0, goal);
    }
    while (!open.empty()) {
        const auto [so_far, slot] = open.top();
        open.pop();
        if (so_far > steps[slot]) {
            continue;
        }
        for (const glm::ivec2 move : kMoves) {
            const std::size_t ahead = slot + move.y * slots.stride;
            const std::size_t to = ahead + move.x;
            const std::uint32_t length = move.x != 0 && move.y != 0 ? kDiagonal : kStraight;
            const std::uint32_t through = so_far + length * slots.costs[slot];
            if (through < steps[to] && slots.costs[to] > 0 && slots.costs[ahead] > 0 &&
                slots.costs[slot + move.x] > 0) {
                steps[to] = through;
                open.emplace(through, to);
            }
        }
    }
}

#else
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint32_t, 16> kStrip;
constexpr std::uint32_t kCells = hn::MaxLanes(kStrip);
constexpr std::uint32_t kPitch = kCells - 1;
constexpr std::uint32_t kLevels = std::countr_zero(kCells);
constexpr std::uint32_t kAllCells = (1U << kCells) - 1;
constexpr std::uint32_t kNoStrip = 0;  // It lies in the frame.

using Steps = hn::Vec<decltype(kStrip)>;
using Lanes = std::array<std::uint32_t, kCells>;

/// A strip is settled by merging halves, as in Sklansky's adder. At each level a cell hears from the nearest cell of
/// the other half, so one shuffle serves both directions.
constexpr std::uint32_t gate_of(std::uint32_t cell, std::uint32_t level) {
    const std::uint32_t half = 1U << level;
    return (cell & ~(2 * half - 1)) + half - ((cell & half) != 0 ? 1 : 0);
}

template <class Cell>
constexpr Lanes lanes_of(Cell cell) {
    Lanes lanes{};
    for (std::uint32_t i = 0; i < kCells; ++i) {
        lanes[i] = cell(i);
    }
    return lanes;
}

template <std::uint32_t kLevel>
constexpr Lanes kGates = lanes_of([](std::uint32_t i) { return gate_of(i, kLevel); });
constexpr Lanes kLeftCells = lanes_of([](std::uint32_t i) { return (i + kCells - 1) % kCells; });
constexpr Lanes kRightCells = lanes_of([](std::uint32_t i) { return (i + 1) % kCells; });

/// For each pattern of open cells in the low or the high eight of a strip, its share of `Strip::clear`.
constexpr auto kClearRuns = [] {
    std::array<std::array<std::uint64_t, 256>, 2> table{};
    for (std::uint32_t i = 0; i < 256 * 16 * 4; ++i) {
        const std::uint32_t level = i % 4;
        const std::uint32_t cell = i / 4 % 16;
        const std::uint32_t open = i / 64 << (cell & 8U);
        const std::uint32_t gate = gate_of(cell, level);
        const std::uint32_t run = cell > gate ? (2U << cell) - (2U << gate) : (1U << gate) - (1U << cell);
        table[cell / 8][i / 64] |= (open & run) == run ? std::uint64_t{1} << (level * 16 + cell) : 0;
    }
    return table;
}();

/// What it costs to come from each cell's gate, and to come from each cell to another row.
struct alignas(sizeof(Lanes)) Tolls {
    std::array<Lanes, kLevels> gate;
    Lanes straight;
    Lanes diagonal;
};

Tolls tolls_of(const std::uint8_t* costs) {
    Tolls tolls;
    std::array<std::uint32_t, kCells + 1> before{};
    std::uint32_t cost = *std::find_if(costs, costs + kPitch, std::identity{});
    for (std::uint32_t i = 0; i < kCells; ++i) {
        cost = costs[i] != 0 ? costs[i] : cost;  // Nothing comes from a wall, so any toll will do there.
        tolls.straight[i] = kStraight * cost;
        tolls.diagonal[i] = kDiagonal * cost;
        before[i + 1] = before[i] + tolls.straight[i];
    }
    for (std::uint32_t level = 0; level < kLevels; ++level) {
        for (std::uint32_t i = 0; i < kCells; ++i) {
            const std::uint32_t gate = gate_of(i, level);
            tolls.gate[level][i] = i > gate ? before[i] - before[gate] : before[gate + 1] - before[i + 1];
        }
    }
    return tolls;
}

struct Strip {
    std::array<std::uint16_t, 4> clear;  ///< By level: the cells with no wall between them and their gate.
    std::uint32_t tolls;
    std::uint16_t squares;  ///< The cells that make an open square with the next cell and the two above.
    std::uint16_t news;     ///< Cells lowered since the last visit. The strip is in the queue unless this is 0.

    [[nodiscard]] std::uint32_t open() const { return clear[0]; }
};

template <class Tag>
HWY_INLINE std::uint32_t bits_of(Tag tag, hn::Mask<Tag> mask) {
    static_assert(std::endian::native == std::endian::little);
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(tag, mask, bytes.data());
    std::conditional_t<(kCells > 8), std::uint16_t, std::uint8_t> bits = 0;
    std::memcpy(&bits, bytes.data(), sizeof(bits));
    return bits;
}

HWY_INLINE Steps load(const Lanes& lanes) {
    return hn::LoadU(kStrip, lanes.data());
}

HWY_INLINE Steps shuffled(Steps steps, const Lanes& from) {
    return hn::TableLookupLanes(steps, hn::SetTableIndices(kStrip, from.data()));
}

/// Takes the offer where it is less, in the cells that `allowed` has a bit for.
HWY_INLINE Steps lowered(Steps steps, Steps offer, std::uint32_t allowed) {
#if HWY_TARGET <= HWY_AVX3
    // Highway 1.0 has no masked minimum, and the compiler does not find it.
    return Steps{_mm512_mask_min_epu32(steps.raw, static_cast<__mmask16>(allowed), steps.raw, offer.raw)};
#else
    alignas(sizeof(Lanes)) static constexpr auto kBarred = [] {
        std::array<Lanes, kAllCells + 1> table{};
        for (std::uint32_t bits = 0; bits <= kAllCells; ++bits) {
            table[bits] = lanes_of([bits](std::uint32_t i) { return (bits >> i & 1U) - 1; });
        }
        return table;
    }();
    return hn::Min(steps, hn::Or(offer, load(kBarred[allowed])));
#endif
}

template <std::uint32_t kLevel = 0>
HWY_INLINE Steps settled(Steps steps, const Strip& strip, const Tolls& tolls) {
    if constexpr (kLevel == kLevels) {
        return steps;
    } else {
        const Steps gates = kLevel == 0 ? hn::Shuffle2301(steps) : shuffled(steps, kGates<kLevel>);
        return settled<kLevel + 1>(lowered(steps, gates + load(tolls.gate[kLevel]), strip.clear[kLevel]), strip, tolls);
    }
}

/// The strips while they are solved. Each has a whole aligned vector, with its own copy of the cells that it shares.
struct Sheet {
    std::uint32_t* steps;
    Strip* strips;
    const Tolls* tolls;
    std::ptrdiff_t across;

    [[nodiscard]] std::uint32_t* cells_of(std::size_t strip) const { return steps + strip * kCells; }

    /// Appends the strips that it wakes to `woken`, with no branch, and returns the new end.
    HWY_INLINE std::uint32_t* visit(std::uint32_t index, std::uint32_t* woken) const {
        Strip* const strip = strips + index;
        std::uint32_t* const cells = cells_of(index);
        const Tolls& own = tolls[strip->tolls];
        const Steps here = settled(hn::Load(kStrip, cells), *strip, own);
        hn::Store(here, kStrip, cells);
        strip->news = 0;

        const auto tell = [&](std::ptrdiff_t away, std::uint32_t news) HWY_ATTR {
            const std::uint32_t old = strip[away].news;
            strip[away].news = static_cast<std::uint16_t>(old | news);
            *woken = static_cast<std::uint32_t>(index + away);
            woken += ((old - 1) & (0 - news)) >> 31U;
        };
        const Steps straight = here + load(own.straight);
        const Steps diagonal = here + load(own.diagonal);
        const Steps from_left = shuffled(diagonal, kLeftCells);
        const Steps from_right = shuffled(diagonal, kRightCells);
        const auto offer = [&](std::ptrdiff_t away, std::uint32_t squares) HWY_ATTR {
            constexpr hn::RebindToSigned<decltype(kStrip)> kSigned;
            std::uint32_t* const row = cells + away * kCells;
            const Steps old = hn::Load(kStrip, row);
            const Steps ahead = lowered(old, straight, strip[away].open());
            const Steps best = lowered(lowered(ahead, from_left, squares << 1U), from_right, squares);
            hn::Store(best, kStrip, row);
            return bits_of(kSigned, hn::BitCast(kSigned, best) < hn::BitCast(kSigned, old));
        };
        const auto share = [&](std::ptrdiff_t away, std::uint32_t lane) HWY_ATTR {
            std::uint32_t& theirs = cells[away * kCells + lane];
            const std::uint32_t ours = cells[kPitch - lane];
            const std::uint32_t old = std::exchange(theirs, std::min(theirs, ours));
            return (ours - old) >> 31U << lane;
        };
        const std::uint32_t above = offer(-across, strip->squares);
        const std::uint32_t below = offer(across, strip[across].squares);
        const std::uint32_t left = share(-1, kPitch);
        const std::uint32_t right = share(1, 0);
        tell(-1, left);
        tell(1, right);
        tell(-across, above);
        tell(across, below);
        return woken;
    }

    /// Of the first cell that is new in it.
    [[nodiscard]] HWY_INLINE std::uint32_t steps_of_news(std::size_t strip) const {
        return cells_of(strip)[std::countr_zero(std::uint32_t{strips[strip].news})];
    }
};

/// Finds each strip's walls and tolls.
void survey(const Slots& slots, std::span<Strip> strips, std::vector<Tolls>& tolls) {
    constexpr hn::Rebind<std::uint8_t, decltype(kStrip)> kBytes;
    const std::size_t across = slots.stride / kPitch;
    std::array<std::uint8_t, kCells> plain{};
    plain.fill(1);
    tolls.push_back(tolls_of(plain.data()));
    const std::uint8_t* costs = slots.costs + slots.stride;
    for (std::size_t i = across; i + across < strips.size(); ++i, costs += kPitch) {
        const auto bytes = hn::LoadU(kBytes, costs);
        const std::uint32_t open = bits_of(kBytes, bytes == hn::Zero(kBytes)) ^ kAllCells;
        const std::uint32_t both = open & strips[i - across].open();
        Strip& strip = strips[i];
        strip.clear = std::bit_cast<decltype(strip.clear)>(kClearRuns[0][open & 255U] | kClearRuns[1][open >> 8U]);
        strip.squares = static_cast<std::uint16_t>(both & both >> 1U);
        if (bits_of(kBytes, bytes == hn::Set(kBytes, 1)) == open) {
            continue;
        }
        // Terrain comes in patches, so the tolls of the strip above often serve, whatever the walls.
        strip.tolls = strips[i - across].tolls;
        const Steps straight = hn::PromoteTo(kStrip, bytes) * hn::Set(kStrip, kStraight);
        if ((bits_of(kStrip, straight == load(tolls[strip.tolls].straight)) & open) != open) {
            strip.tolls = static_cast<std::uint32_t>(tolls.size());
            tolls.push_back(tolls_of(costs));
        }
    }
}

/// Visits the strips that have news, the nearest first, until none has.
HWY_NOINLINE void drain(const Sheet sheet, std::size_t strips, std::span<const std::uint32_t> first) {
    constexpr std::size_t kBatch = 256;
    constexpr std::uint32_t kBuckets = 4096;  // A strip that is further ahead than these reach is only visited early.
    constexpr std::uint32_t kBucketSteps = 64;
    std::vector<std::uint32_t> next(strips);  // In the same bucket.
    std::array<std::uint32_t, kBuckets> buckets{};
    std::array<std::uint32_t, kBatch * 4 + 1> woken{};
    std::uint32_t now = 0;
    std::size_t waiting = 0;
    for (std::span<const std::uint32_t> fresh = first; !fresh.empty() || waiting > 0;) {
        for (const std::uint32_t strip : fresh) {
            const std::uint32_t due = std::max(sheet.steps_of_news(strip) / kBucketSteps, now);
            next[strip] = std::exchange(buckets[due % kBuckets], strip);
        }
        waiting += fresh.size();
        while (buckets[now % kBuckets] == kNoStrip) {
            ++now;
        }
        // Visits in a batch do not wait for each other's keys, so the processor overlaps them.
        std::uint32_t* end = woken.data();
        std::uint32_t strip = buckets[now % kBuckets];
        std::size_t visits = 0;
        for (; strip != kNoStrip && visits < kBatch; strip = next[strip], ++visits) {
            end = sheet.visit(strip, end);
        }
        buckets[now % kBuckets] = strip;
        waiting -= visits;
        fresh = {woken.data(), end};
    }
}

}  // namespace

/// A whole number of strips, so that a strip's number gives its place.
std::size_t strip_stride(int width) {
    return (static_cast<std::size_t>(width) / kPitch + 1) * kPitch;
}

void relax_strips(const Slots& slots, std::span<const std::size_t> goals, std::vector<std::uint32_t>& steps) {
    std::vector<Strip> strips(slots.stride / kPitch * slots.rows);
    std::vector<Tolls> tolls;  // The first serves all open ground.
    survey(slots, strips, tolls);

    steps.assign((strips.size() + 1) * kCells + kSpareSlots, kNever);
    void* aligned = steps.data();
    std::size_t room = steps.size() * sizeof(std::uint32_t);
    std::align(sizeof(Lanes), sizeof(Lanes), aligned, room);
    const Sheet sheet{static_cast<std::uint32_t*>(aligned), strips.data(), tolls.data(),
                      static_cast<std::ptrdiff_t>(slots.stride / kPitch)};

    std::vector<std::uint32_t> first;
    for (const std::size_t goal : goals) {
        const auto strip = static_cast<std::uint32_t>(goal / kPitch);
        sheet.cells_of(strip)[goal % kPitch] = 0;
        if (std::exchange(strips[strip].news, 1U << (goal % kPitch)) == 0) {
            first.push_back(strip);
        }
    }
    drain(sheet, strips.size(), first);

    // The strips close up into plain rows.
    std::uint32_t* const rows = steps.data();
    for (std::size_t i = 0; i < strips.size(); ++i) {
        hn::StoreU(hn::Load(kStrip, sheet.cells_of(i)), kStrip, rows + i * kPitch);
    }
    steps.resize(strips.size() * kPitch);
    steps.resize(steps.size() + kSpareSlots, kNever);
}

#endif
}  // namespace wildseed::flow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wildseed::flow {

HWY_EXPORT(strip_stride);
HWY_EXPORT(relax_strips);

std::size_t stride_for(int width) {
    return HWY_DYNAMIC_DISPATCH(strip_stride)(width);
}

std::vector<std::uint32_t> find_steps(const Slots& slots, std::span<const std::size_t> goals) {
    std::vector<std::uint32_t> steps;
    HWY_DYNAMIC_DISPATCH(relax_strips)(slots, goals, steps);
    return steps;
}

}  // namespace wildseed::flow
#endif
