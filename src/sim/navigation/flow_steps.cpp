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
#include <queue>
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
void relax_strips(const Slots& slots, std::span<const std::size_t> goals) {
    using Entry = std::pair<std::uint32_t, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (const std::size_t goal : goals) {
        open.emplace(0, goal);
    }
    while (!open.empty()) {
        const auto [steps, slot] = open.top();
        open.pop();
        if (steps > slots.steps[slot]) {
            continue;
        }
        for (const glm::ivec2 move : kMoves) {
            const std::size_t ahead = slot + move.y * slots.stride;
            const std::size_t to = ahead + move.x;
            const std::uint32_t length = move.x != 0 && move.y != 0 ? kDiagonal : kStraight;
            const std::uint32_t through = steps + length * slots.costs[slot];
            if (through < slots.steps[to] && slots.costs[to] > 0 && slots.costs[ahead] > 0 &&
                slots.costs[slot + move.x] > 0) {
                slots.steps[to] = through;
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

/// For each pattern of eight open cells, those that have a clear run to their gate: at levels 1 and 2, and at level 3
/// if the eight are the low half or the high half.
constexpr auto kClearRuns = [] {
    std::array<std::array<std::uint8_t, 4>, 256> table{};
    for (std::uint32_t i = 0; i < 256 * 4 * 8; ++i) {
        const std::uint32_t open = i / 32;
        const std::uint32_t kind = i / 8 % 4;
        const std::uint32_t shift = kind == 3 ? 8 : 0;
        const std::uint32_t cell = i % 8 + shift;
        const std::uint32_t gate = gate_of(cell, std::min(kind + 1, 3U));
        const std::uint32_t run = cell > gate ? (2U << cell) - (2U << gate) : (1U << gate) - (1U << cell);
        table[open][kind] |= ((open << shift) & run) == run ? 1U << (i % 8) : 0;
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

    /// Cells lowered since the last visit: from above or below in the low half, and from the side in the high half.
    /// The strip is in the queue unless this is 0.
    std::uint32_t news;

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

/// Stores `after`, and returns the cells that it changed.
HWY_INLINE std::uint32_t replace(std::uint32_t* cells, Steps before, Steps after) {
    constexpr hn::RebindToSigned<decltype(kStrip)> kSigned;
    hn::StoreU(after, kStrip, cells);
    return bits_of(kSigned, hn::BitCast(kSigned, after) < hn::BitCast(kSigned, before));
}

class StripQueue {
public:
    explicit StripQueue(const Slots& slots)
        : slots_(slots),
          across_(static_cast<std::uint32_t>(slots.stride / kPitch)),
          strips_(across_ * slots.rows),
          next_(strips_.size()),
          woken_(kBatch * 4 + 1) {
        std::array<std::uint8_t, kCells> plain{};
        plain.fill(1);
        tolls_.push_back(tolls_of(plain.data()));
        for (std::size_t i = across_; i + across_ < strips_.size(); ++i) {
            survey(i);
        }
    }

    void add_goal(std::size_t slot) {
        const auto strip = static_cast<std::uint32_t>(slot / kPitch);
        const bool queued = strips_[strip].news != 0;
        strips_[strip].news |= 1U << (slot % kPitch);
        if (!queued) {
            enqueue(strip);
        }
    }

    void drain() {
        while (waiting_ > 0) {
            while (buckets_[now_ % kBuckets] == kNoStrip) {
                ++now_;
            }
            // Visits in a batch do not wait for each other's keys, so the processor overlaps them.
            std::uint32_t* end = woken_.data();
            std::uint32_t strip = buckets_[now_ % kBuckets];
            std::size_t visits = 0;
            for (; strip != kNoStrip && visits < kBatch; strip = next_[strip], ++visits) {
                end = visit(strip, end);
            }
            buckets_[now_ % kBuckets] = strip;
            waiting_ -= visits;
            for (const std::uint32_t woken : std::span(woken_.data(), end)) {
                enqueue(woken);
            }
        }
    }

private:
    static constexpr std::size_t kBatch = 256;
    static constexpr std::uint32_t kBuckets = 1024;
    static constexpr std::uint32_t kBucketSteps = 128;

    HWY_INLINE void survey(std::size_t index) {
        constexpr hn::Rebind<std::uint8_t, decltype(kStrip)> kBytes;
        const std::uint8_t* costs = slots_.costs + index * kPitch;
        const auto bytes = hn::LoadU(kBytes, costs);
        const std::uint32_t open = bits_of(kBytes, bytes == hn::Zero(kBytes)) ^ kAllCells;
        const auto& low = kClearRuns[open & 255U];
        const auto& high = kClearRuns[open >> 8U];
        Strip& strip = strips_[index];
        strip.clear = {static_cast<std::uint16_t>(open), static_cast<std::uint16_t>(low[0] | high[0] << 8U),
                       static_cast<std::uint16_t>(low[1] | high[1] << 8U),
                       static_cast<std::uint16_t>(low[2] | high[3] << 8U)};
        if (bits_of(kBytes, bytes == hn::Set(kBytes, 1)) == open) {
            return;
        }
        // Terrain comes in patches, so the tolls of the strip above often serve, whatever the walls.
        strip.tolls = strips_[index - across_].tolls;
        const Steps straight = hn::PromoteTo(kStrip, bytes) * hn::Set(kStrip, kStraight);
        if ((bits_of(kStrip, straight == load(tolls_[strip.tolls].straight)) & open) != open) {
            strip.tolls = static_cast<std::uint32_t>(tolls_.size());
            tolls_.push_back(tolls_of(costs));
        }
    }

    HWY_INLINE void enqueue(std::uint32_t strip) {
        const std::uint32_t news = (strips_[strip].news | strips_[strip].news >> 16U) & kAllCells;
        const std::uint32_t* cells = slots_.steps + std::size_t{strip} * kPitch;
        const std::uint32_t steps = std::min(cells[std::countr_zero(news)], cells[31 - std::countl_zero(news)]);
        std::uint32_t& bucket = buckets_[std::clamp(steps / kBucketSteps, now_, now_ + kBuckets - 1) % kBuckets];
        next_[strip] = bucket;
        bucket = strip;
        ++waiting_;
    }

    /// Appends the strips that it wakes to `woken`, with no branch, and returns the new end.
    HWY_INLINE std::uint32_t* visit(std::uint32_t index, std::uint32_t* woken) {
        Strip* const strips = strips_.data();
        const auto tell = [&](std::uint32_t other, std::uint32_t news) HWY_ATTR {
            const std::uint32_t old = strips[other].news;
            strips[other].news = old | news;
            *woken = other;
            woken += static_cast<int>(old == 0) & static_cast<int>(news != 0);
        };
        Strip& strip = strips[index];
        const Tolls& tolls = tolls_[strip.tolls];
        const std::size_t stride = slots_.stride;
        const std::uint32_t across = across_;
        std::uint32_t* const cells = slots_.steps + std::size_t{index} * kPitch;
        const Steps before = hn::LoadU(kStrip, cells);
        const Steps steps = settled(before, strip, tolls);
        const std::uint32_t changed = replace(cells, before, steps) | strip.news;
        const std::uint32_t own = strip.open();
        strip.news = 0;

        const Steps straight = steps + load(tolls.straight);
        const Steps diagonal = steps + load(tolls.diagonal);
        const Steps from_left = shuffled(diagonal, kLeftCells);
        const Steps from_right = shuffled(diagonal, kRightCells);
        const auto offer = [&](std::uint32_t other, std::uint32_t* row) HWY_ATTR {
            const std::uint32_t open = strips[other].open();
            const std::uint32_t both = open & own;
            const Steps old = hn::LoadU(kStrip, row);
            const Steps best = lowered(lowered(old, straight, open), from_left, both & open << 1U);
            tell(other, replace(row, old, lowered(best, from_right, both & open >> 1U)));
        };
        offer(index - across, cells - stride);
        offer(index + across, cells + stride);
        tell(index - 1, (changed & 1U) << (16 + kPitch));
        tell(index + 1, (changed >> kPitch & 1U) << 16U);
        return woken;
    }

    Slots slots_;
    std::uint32_t across_;
    std::vector<Strip> strips_;
    std::vector<Tolls> tolls_;         ///< The first serves all open ground.
    std::vector<std::uint32_t> next_;  ///< In the same bucket.
    std::vector<std::uint32_t> woken_;
    std::array<std::uint32_t, kBuckets> buckets_{};
    std::uint32_t now_ = 0;
    std::size_t waiting_ = 0;
};

}  // namespace

/// A whole number of strips, so that a strip's number gives its place.
std::size_t strip_stride(int width) {
    return (static_cast<std::size_t>(width) / kPitch + 1) * kPitch;
}

void relax_strips(const Slots& slots, std::span<const std::size_t> goals) {
    StripQueue queue(slots);
    for (const std::size_t goal : goals) {
        queue.add_goal(goal);
    }
    queue.drain();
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

void find_steps(const Slots& slots, std::span<const std::size_t> goals) {
    HWY_DYNAMIC_DISPATCH(relax_strips)(slots, goals);
}

}  // namespace wildseed::flow
#endif
