#pragma once

#include <btBulletDynamicsCommon.h>

#include <deque>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "sim/debris/cube_debris.hpp"
#include "sim/tick.hpp"

// Shared by the tests and the benchmark of debris.
namespace wildseed {

/// Bursts of 200 unit cubes, as from toys that stand 40 apart.
inline std::vector<CubeLaunch> bursts_of_cubes(int count) {
    Rng rng(Seed{1});
    std::vector<CubeLaunch> cubes;
    for (int i = 0; i < count; ++i) {
        const glm::vec3 middle(i / 200 % 16 * 40, 9, i / 3200 * 40);
        const glm::vec3 way = rng.direction();
        const float speed = rng.range(10.0F, 50.0F);
        cubes.push_back({{.position = middle + way * 6.0F, .colour = static_cast<std::uint32_t>(i)},
                         way * speed + kUp * 35.0F,
                         rng.direction() * 10.0F});
    }
    return cubes;
}

/// The same cubes in Bullet, with pairs of cubes filtered out.
class BulletCubes {
public:
    BulletCubes(std::span<const CubeLaunch> cubes, const DebrisTuning& tuning) {
        constexpr int kFloorGroup = 1;
        constexpr int kCubeGroup = 2;
        world_.setGravity({0.0, -tuning.gravity, 0.0});
        world_.setForceUpdateAllAabbs(false);
        ground_.setFriction(1.0);
        ground_.setRestitution(1.0);
        ground_.getWorldTransform().setOrigin({0.0, -50.0, 0.0});
        world_.addRigidBody(&ground_, kFloorGroup, kCubeGroup);
        for (const auto& [pose, velocity, spin] : cubes) {
            btRigidBody& body = bodies_.emplace_back(1.0, nullptr, &box_, btVector3(1.0, 1.0, 1.0) / 6.0);
            body.setCenterOfMassTransform(
                btTransform(btQuaternion::getIdentity(), {pose.position.x, pose.position.y, pose.position.z}));
            body.setLinearVelocity({velocity.x, velocity.y, velocity.z});
            body.setAngularVelocity({spin.x, spin.y, spin.z});
            body.setFriction(tuning.friction);
            body.setRestitution(tuning.bounce);
            world_.addRigidBody(&body, kCubeGroup, kFloorGroup);
        }
    }

    void step() { world_.stepSimulation(kTickSeconds, 0); }

    [[nodiscard]] std::vector<glm::vec3> positions() const {
        std::vector<glm::vec3> positions;
        for (const btRigidBody& body : bodies_) {
            const btVector3& at = body.getCenterOfMassPosition();
            positions.emplace_back(at.x(), at.y(), at.z());
        }
        return positions;
    }

private:
    btBoxShape box_{{0.5, 0.5, 0.5}};
    btBoxShape slab_{{2000.0, 50.0, 2000.0}};
    btRigidBody ground_{0.0, nullptr, &slab_};
    std::deque<btRigidBody> bodies_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

}  // namespace wildseed
