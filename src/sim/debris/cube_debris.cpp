#include "sim/debris/cube_debris.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "sim/debris/cube_solver.hpp"
#include "sim/debris/debris_motion.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kBlockCubes = CubeBlock::kCubes;

template <std::size_t kFields>
glm::vec3 read_lane(const std::array<CubeBlock::Field, kFields>& fields, std::size_t lane) {
    return {fields[0][lane], fields[1][lane], fields[2][lane]};
}

template <std::size_t kFields>
void write_lane(std::array<CubeBlock::Field, kFields>& fields, std::size_t lane, glm::vec3 value) {
    for (int axis = 0; axis < 3; ++axis) {
        fields[axis][lane] = value[axis];
    }
}

void write_rotation(CubeBlock& block, std::size_t lane, glm::quat rotation) {
    write_lane(block.rotation, lane, {rotation.x, rotation.y, rotation.z});
    block.rotation[3][lane] = rotation.w;
}

/// Takes out the last of the tilt.
glm::quat laid_flat(glm::quat rotation) {
    const glm::mat3 axes = glm::mat3_cast(rotation);
    glm::vec3 up = axes[0];
    for (const glm::vec3 axis : {axes[1], axes[2]}) {
        up = std::abs(axis.y) > std::abs(up.y) ? axis : up;
    }
    up = up.y < 0.0F ? -up : up;
    return glm::normalize(glm::quat(1.0F + up.y, glm::cross(up, kUp)) * rotation);
}

}  // namespace

/// The cubes lie in a ring of slots, from the oldest onwards.
struct CubeDebris::State {
    DebrisTuning tuning;
    std::vector<CubeBlock> blocks;
    std::vector<std::uint16_t> awake;  ///< By block, a bit a cube.
    std::vector<std::uint16_t> was_awake;
    std::vector<std::uint16_t> has_rested;
    std::vector<std::uint32_t> colours;  ///< By slot.
    std::vector<std::uint32_t> births;
    std::vector<CubePose> settled;
    std::size_t oldest = 0;
    std::size_t count = 0;
    std::uint32_t tick = 0;
    Rng rng{Seed{1}};

    [[nodiscard]] std::size_t slot(std::size_t nth) const {
        return oldest + nth < tuning.most_cubes ? oldest + nth : oldest + nth - tuning.most_cubes;
    }

    [[nodiscard]] CubePose pose(std::size_t at) const {
        const CubeBlock& block = blocks[at / kBlockCubes];
        const std::size_t lane = at % kBlockCubes;
        return {read_lane(block.position, lane), block.size[lane],
                glm::quat(block.rotation[3][lane], read_lane(block.rotation, lane)), colours[at]};
    }

    [[nodiscard]] float share_left_at(std::size_t at) const {
        return share_left(tick - births[at], tuning.cube_seconds, tuning.fade_seconds);
    }

    void wake(std::size_t at) {
        awake[at / kBlockCubes] |= 1U << (at % kBlockCubes);
        blocks[at / kBlockCubes].calm_ticks[at % kBlockCubes] = 0.0F;
    }

    void retire_oldest() {
        awake[oldest / kBlockCubes] &= ~(1U << (oldest % kBlockCubes));
        oldest = slot(1);
        --count;
    }

    void grow() {
        CubeBlock& block = blocks.emplace_back();
        block.size.fill(1.0F);  // Idle lanes are computed too, and should stay finite.
        block.rotation[3].fill(1.0F);
        awake.push_back(0);
        has_rested.push_back(0);
        colours.resize(blocks.size() * kBlockCubes);
        births.resize(colours.size());
    }

    void put_to_rest(std::size_t index, std::size_t lane) {
        CubeBlock& block = blocks[index];
        write_rotation(block, lane, laid_flat(pose(index * kBlockCubes + lane).rotation));
        write_lane(block.velocity, lane, glm::vec3(0.0F));
        write_lane(block.spin, lane, glm::vec3(0.0F));
        block.position[1][lane] = block.size[lane] / 2.0F;
        if ((has_rested[index] >> lane & 1U) == 0 && settled.size() < tuning.most_cubes) {
            settled.push_back(pose(index * kBlockCubes + lane));
        }
        has_rested[index] |= 1U << lane;
    }
};

CubeDebris::CubeDebris(const DebrisTuning& tuning) : state_(std::make_unique<State>(State{tuning})) {}
CubeDebris::CubeDebris(CubeDebris&& other) noexcept = default;
CubeDebris& CubeDebris::operator=(CubeDebris&& other) noexcept = default;
CubeDebris::~CubeDebris() = default;

void CubeDebris::add(const CubeLaunch& cube) {
    State& state = *state_;
    if (state.tuning.most_cubes == 0 || !(cube.pose.size > 0.0F)) {
        return;
    }
    if (state.count == state.tuning.most_cubes) {
        state.retire_oldest();
    }
    const std::size_t slot = state.slot(state.count++);
    if (slot == state.colours.size()) {
        state.grow();
    }
    CubeBlock& block = state.blocks[slot / kBlockCubes];
    const std::size_t lane = slot % kBlockCubes;
    write_lane(block.position, lane, cube.pose.position);
    write_rotation(block, lane, cube.pose.rotation);
    write_lane(block.velocity, lane, cube.velocity);
    write_lane(block.spin, lane, cube.spin);
    block.size[lane] = cube.pose.size;
    state.colours[slot] = cube.pose.colour;
    state.births[slot] = state.tick;
    state.has_rested[slot / kBlockCubes] &= ~(1U << lane);
    state.wake(slot);
}

void CubeDebris::blast(const DebrisBlast& blast) {
    State& state = *state_;
    for (std::size_t index = 0; index < state.blocks.size(); ++index) {
        CubeBlock& block = state.blocks[index];
        int within = 0;
        for (std::size_t lane = 0; lane < kBlockCubes; ++lane) {
            const float apart =
                square(block.position[0][lane] - blast.centre.x) + square(block.position[2][lane] - blast.centre.z);
            within += apart < square(blast.radius) ? 1 : 0;
        }
        for (std::size_t lane = 0; within > 0 && lane < kBlockCubes; ++lane) {
            const std::size_t slot = index * kBlockCubes + lane;
            const std::size_t nth = slot - state.oldest + (slot < state.oldest ? state.tuning.most_cubes : 0);
            if (slot >= state.tuning.most_cubes || nth >= state.count) {
                continue;
            }
            if (const auto kick = kick_of(blast, read_lane(block.position, lane), block.size[lane], state.rng)) {
                write_lane(block.velocity, lane, read_lane(block.velocity, lane) + kick->velocity);
                write_lane(block.spin, lane, kick->spin);
                state.wake(slot);
            }
        }
    }
}

void CubeDebris::clear() {
    *state_ = State{state_->tuning};
}

void CubeDebris::step() {
    State& state = *state_;
    ++state.tick;
    while (state.count > 0 && state.share_left_at(state.oldest) <= 0.0F) {
        state.retire_oldest();
    }
    state.was_awake = state.awake;
    step_cube_blocks(state.blocks, state.awake, state.tuning);
    for (std::size_t index = 0; index < state.blocks.size(); ++index) {
        for (unsigned rested = state.was_awake[index] ^ state.awake[index]; rested != 0; rested &= rested - 1) {
            state.put_to_rest(index, std::countr_zero(rested));
        }
    }
}

std::size_t CubeDebris::count() const {
    return state_->count;
}

std::size_t CubeDebris::awake_count() const {
    std::size_t count = 0;
    for (const std::uint16_t bits : state_->awake) {
        count += std::popcount(bits);
    }
    return count;
}

void CubeDebris::write_poses(std::vector<CubePose>& poses) const {
    const State& state = *state_;
    poses.resize(state.count);
    for (std::size_t nth = 0; nth < poses.size(); ++nth) {
        poses[nth] = state.pose(state.slot(nth));
    }
    for (std::size_t nth = 0; nth < poses.size(); ++nth) {
        const float left = state.share_left_at(state.slot(nth));
        if (left >= 1.0F) {
            break;
        }
        poses[nth].position.y -= poses[nth].size * (1.0F - left) / 2.0F;
        poses[nth].size *= left;
    }
}

std::vector<CubePose> CubeDebris::take_settled() {
    return std::exchange(state_->settled, {});
}

}  // namespace wildseed
