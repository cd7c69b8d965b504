#include <gtest/gtest.h>

#include "core/simd.hpp"
#include "sim/bullet_cubes.hpp"
#include "sim/debris/piece_debris.hpp"

namespace wildseed {
namespace {

template <class Solver>
void run_ticks(Solver& solver, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        solver.step();
    }
}

std::vector<CubePose> poses_of(const CubeDebris& debris) {
    std::vector<CubePose> poses;
    debris.write_poses(poses);
    return poses;
}

CubeDebris debris_of(std::span<const CubeLaunch> cubes, const DebrisTuning& tuning = {}) {
    CubeDebris debris(tuning);
    for (const CubeLaunch& cube : cubes) {
        debris.add(cube);
    }
    return debris;
}

float lowest_corner(const CubePose& pose) {
    const glm::mat3 axes = glm::mat3_cast(pose.rotation);
    return pose.position.y - (std::abs(axes[0].y) + std::abs(axes[1].y) + std::abs(axes[2].y)) * pose.size / 2.0F;
}

TEST(CubeDebris, ComesToRestFlatAndScattersAsFarAsInBullet) {
    const std::vector<CubeLaunch> cubes = bursts_of_cubes(400);
    CubeDebris debris = debris_of(cubes);
    BulletCubes bullet(cubes, {});
    run_ticks(bullet, 300);
    for (int tick = 0; tick < 300; ++tick) {
        debris.step();
        for (const CubePose& pose : poses_of(debris)) {
            ASSERT_GT(lowest_corner(pose), -1e-3F);
        }
    }
    EXPECT_EQ(debris.awake_count(), 0U);
    const std::vector<glm::vec3> theirs = bullet.positions();
    float our_way = 0.0F;
    float their_way = 0.0F;
    for (const CubePose& pose : poses_of(debris)) {
        EXPECT_EQ(pose.position.y, 0.5F);
        EXPECT_NEAR(lowest_corner(pose), 0.0F, 1e-4F);
        EXPECT_NEAR(theirs[pose.colour].y, 0.5F, 0.05F);
        our_way += glm::distance(flat(pose.position), flat(cubes[pose.colour].pose.position));
        their_way += glm::distance(flat(theirs[pose.colour]), flat(cubes[pose.colour].pose.position));
    }
    EXPECT_NEAR(our_way / their_way, 1.0F, 0.1F);
    RecordProperty("scatter", std::to_string(our_way / their_way));
}

TEST(CubeDebris, BouncesAndSettlesInAnyUnitOfLength) {
    for (const auto& [gravity, size] : {std::pair(140.0F, 1.0F), {140.0F, 4.0F}, {9.81F, 0.1F}, {300.0F, 0.5F}}) {
        CubeDebris debris({.gravity = gravity});
        const float drop = gravity * 0.3F;
        debris.add({{.position = {0.0F, drop, 0.0F}, .size = size}});
        run_ticks(debris, 50);
        float peak = 0.0F;
        for (int tick = 0; tick < 40; ++tick) {
            debris.step();
            peak = std::max(peak, poses_of(debris)[0].position.y - size / 2.0F);
        }
        EXPECT_NEAR(peak / drop, square(DebrisTuning{}.bounce), 0.04F) << gravity;
        for (CubeLaunch cube : bursts_of_cubes(100)) {
            cube.pose = {.position = cube.pose.position * size, .size = size};
            cube.velocity *= gravity / 140.0F;
            debris.add(cube);
        }
        run_ticks(debris, 360);
        EXPECT_EQ(debris.take_settled().size(), 101U) << gravity << " " << size;
    }
}

TEST(CubeDebris, IsTheSameOnEverySimdLevel) {
    std::vector<std::vector<CubePose>> results;
    for (const SimdLevel level : {SimdLevel::portable, SimdLevel::sse4, SimdLevel::avx2, SimdLevel::best}) {
        set_simd_level(level);
        CubeDebris debris = debris_of(bursts_of_cubes(203));
        run_ticks(debris, 100);
        debris.blast({.radius = 40.0F});
        run_ticks(debris, 70);
        results.push_back(poses_of(debris));
        EXPECT_TRUE(std::ranges::equal(results.back(), results.front(), [](const CubePose& a, const CubePose& b) {
            return a.position == b.position && a.rotation == b.rotation;
        })) << simd_target_name();
    }
}

TEST(CubeDebris, ABlastThrowsOnlyWhatIsNearAndEachIsReportedOnce) {
    CubeDebris debris;
    debris.add({{.position = {5.0F, 0.5F, 0.0F}}});
    debris.add({{.position = {50.0F, 0.5F, 0.0F}}});
    run_ticks(debris, 30);
    EXPECT_EQ(debris.take_settled().size(), 2U);
    debris.blast({});
    EXPECT_EQ(debris.awake_count(), 1U);
    run_ticks(debris, 240);
    EXPECT_GT(poses_of(debris)[0].position.x, 10.0F);
    EXPECT_NEAR(poses_of(debris)[1].position.x, 50.0F, 0.05F);
    EXPECT_EQ(debris.awake_count(), 0U);
    EXPECT_TRUE(debris.take_settled().empty());
}

TEST(CubeDebris, TheOldestMakesRoomAndAllShrinkAwayInTime) {
    CubeDebris debris = debris_of(bursts_of_cubes(100), {.most_cubes = 37, .cube_seconds = 2.0F});
    ASSERT_EQ(debris.count(), 37U);
    EXPECT_EQ(poses_of(debris).front().colour, 63U);
    EXPECT_EQ(poses_of(debris).back().colour, 99U);
    run_ticks(debris, 96);
    EXPECT_NEAR(poses_of(debris).back().size, 0.5F, 0.01F);
    run_ticks(debris, 25);
    debris.blast({.radius = 1000.0F});
    EXPECT_EQ(debris.count() + debris.awake_count(), 0U);
}

/// Its origin is at a corner, far from its centre of mass.
std::vector<glm::vec3> brick_of(glm::ivec3 size) {
    const int count = size.x * size.y * size.z;
    std::vector<glm::vec3> voxels(count);
    for (int i = 0; i < count; ++i) {
        voxels[i] = glm::vec3(i % size.x, i / size.x % size.y, i / size.x / size.y) + 0.5F;
    }
    return voxels;
}

TEST(PieceDebris, TumblesToRestOnTheGroundAndIsThrownAgain) {
    const std::vector<glm::vec3> voxels = brick_of({9, 3, 5});
    PieceDebris debris;
    Rng rng(Seed{1});
    for (int i = 0; i < 12; ++i) {
        debris.add({voxels,
                    1.25F,
                    {0.0F, 30.0F, 0.0F},
                    {1.0F, 0.0F, 0.0F, 0.0F},
                    rng.direction() * 40.0F,
                    rng.direction() * 6.0F});
    }
    EXPECT_NEAR(glm::distance(debris.poses()[0].position, {0.0F, 30.0F, 0.0F}), 0.0F, 1e-4F);
    run_ticks(debris, 360);
    EXPECT_EQ(debris.take_settled().size(), 12U);
    for (const PiecePose& pose : debris.poses()) {
        float lowest = 1e9F;
        for (const glm::vec3 voxel : voxels) {
            lowest = std::min(lowest, (pose.position + pose.rotation * (voxel * pose.scale)).y);
        }
        EXPECT_NEAR(lowest, 1.25F / 2.0F, 0.2F);
    }
    const PiecePose before = debris.poses()[0];
    debris.blast({.centre = before.position, .radius = 60.0F});
    run_ticks(debris, 12);
    EXPECT_GT(glm::distance(debris.poses()[0].position, before.position), 2.0F);
}

TEST(PieceDebris, CollidesOnlyWithPiecesOfOtherExplosions) {
    const std::vector<glm::vec3> voxels = brick_of({10, 4, 10});
    for (const std::uint32_t second : {7U, 8U}) {
        PieceDebris debris;
        debris.add({.voxels = voxels, .explosion = 7});
        debris.add({.voxels = voxels, .position = {0.0F, 6.0F, 0.0F}, .explosion = second});
        run_ticks(debris, 120);
        EXPECT_NEAR(debris.poses()[1].position.y, second == 7 ? 0.0F : 4.0F, 0.4F);
    }
}

TEST(PieceDebris, RetiresTheOldestAndTheExpired) {
    const std::vector<glm::vec3> voxels = brick_of({2, 2, 2});
    PieceDebris debris({.most_pieces = 2, .piece_seconds = 1.0F});
    for (int i = 0; i < 3; ++i) {
        debris.add({voxels});
    }
    debris.add({});
    EXPECT_EQ(debris.take_retired(), (std::vector<DebrisPieceId>{1, 4}));
    run_ticks(debris, 61);
    EXPECT_EQ(debris.take_retired(), (std::vector<DebrisPieceId>{2, 3}));
    EXPECT_TRUE(debris.poses().empty());
}

}  // namespace
}  // namespace wildseed
