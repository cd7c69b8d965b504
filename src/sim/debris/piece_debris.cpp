#include "sim/debris/piece_debris.hpp"

#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "sim/debris/debris_motion.hpp"

namespace wildseed {
namespace {

/// Bullet's margins and thresholds assume metres and the Earth's gravity, so lengths are scaled to give it that.
constexpr double kEarthGravity = 9.81;

constexpr int kGroundExplosion = -1;
constexpr float kMarginVoxels = 0.2F;
constexpr float kHalfThrownVoxels = 12.0F;  // A blast throws a piece this wide half as fast as a cube.
constexpr int kCalmTicksToSleep = 20;

btVector3 to_bullet(glm::vec3 v) {
    return {v.x, v.y, v.z};
}

glm::vec3 from_bullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

struct OtherExplosionsOnly final : btOverlapFilterCallback {
    bool needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const override {
        const auto explosion_of = [](const btBroadphaseProxy* proxy) {
            return static_cast<const btCollisionObject*>(proxy->m_clientObject)->getUserIndex();
        };
        return explosion_of(a) != explosion_of(b);
    }
};

/// The corners that reach furthest in 26 directions, pulled in by the margin that Bullet adds.
std::vector<glm::vec3> hull_of(std::span<const glm::vec3> voxels) {
    std::vector<glm::vec3> hull;
    for (int i = 0; i < 27; ++i) {
        if (i == 13) {
            continue;
        }
        // A slight lean breaks ties towards a corner.
        const glm::vec3 lean = glm::vec3(i % 2, i / 2 % 2, i / 4 % 2) * 0.002F - 0.001F;
        const glm::vec3 way = glm::vec3(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1) + lean;
        const glm::vec3 furthest = *std::ranges::max_element(voxels, {}, [&](glm::vec3 v) { return glm::dot(v, way); });
        const glm::vec3 corner = furthest + glm::sign(way) * (0.5F - kMarginVoxels);
        if (std::ranges::find(hull, corner) == hull.end()) {
            hull.push_back(corner);
        }
    }
    return hull;
}

struct Fragment {
    std::unique_ptr<btConvexHullShape> shape;
    std::unique_ptr<btRigidBody> body;
    glm::vec3 centre{0.0F};  ///< Of mass, in voxels.
    float voxel_size = 1.0F;
    float span = 1.0F;  ///< In voxels: the edge of a cube that is as hard to turn.
    std::uint32_t birth = 0;
    int calm_ticks = 0;
    bool has_rested = false;
};

/// `metres` is the length of a voxel.
Fragment fragment_of(const PieceLaunch& piece, float metres, const DebrisTuning& tuning) {
    const auto count = static_cast<double>(piece.voxels.size());
    glm::dvec3 sum(0.0);
    glm::dvec3 squares(0.0);
    for (const glm::dvec3 voxel : piece.voxels) {
        sum += voxel;
        squares += voxel * voxel;
    }
    const glm::dvec3 spread = squares / count - (sum / count) * (sum / count) + 1.0 / 12.0;
    Fragment fragment{.shape = std::make_unique<btConvexHullShape>(),
                      .centre = sum / count,
                      .voxel_size = piece.voxel_size,
                      .span = static_cast<float>(2.0 * std::sqrt(spread.x + spread.y + spread.z))};
    for (const glm::vec3 corner : hull_of(piece.voxels)) {
        fragment.shape->addPoint(to_bullet((corner - fragment.centre) * metres), false);
    }
    fragment.shape->setMargin(kMarginVoxels * metres);
    fragment.shape->recalcLocalAabb();

    // With true masses a steeple would squeeze a splinter through the ground.
    const double mass = std::sqrt(count);
    const btVector3 inertia(spread.y + spread.z, spread.x + spread.z, spread.x + spread.y);
    btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, fragment.shape.get(), inertia * mass * square(metres));
    info.m_friction = tuning.friction;
    info.m_restitution = tuning.bounce * 0.6;
    info.m_linearDamping = 0.05;
    info.m_angularDamping = 0.3;
    info.m_linearSleepingThreshold = 0.15;
    info.m_angularSleepingThreshold = 0.25;
    fragment.body = std::make_unique<btRigidBody>(info);
    return fragment;
}

}  // namespace

struct PieceDebris::State {
    explicit State(const DebrisTuning& given)
        : tuning(given), metres(static_cast<float>(kEarthGravity) / std::max(given.gravity, 1e-3F)) {
        world.setGravity({0.0, -kEarthGravity, 0.0});
        world.setForceUpdateAllAabbs(false);
        world.getPairCache()->setOverlapFilterCallback(&filter);
        world.getSolverInfo().m_numIterations = 6;
        configuration.setPlaneConvexMultipointIterations();
        ground.setUserIndex(kGroundExplosion);
        ground.setFriction(1.0);
        ground.setRestitution(1.0);
        world.addRigidBody(&ground);
    }

    [[nodiscard]] PiecePose pose_of(const Fragment& fragment, DebrisPieceId id) const {
        const btQuaternion turn = fragment.body->getWorldTransform().getRotation();
        const glm::quat rotation(glm::dquat(turn.w(), turn.x(), turn.y(), turn.z()));
        const float left = share_left(tick - fragment.birth, tuning.piece_seconds, tuning.fade_seconds);
        const float scale = fragment.voxel_size * left;
        const glm::vec3 centre = from_bullet(fragment.body->getCenterOfMassPosition() / metres);
        return {id, centre * glm::vec3(1.0F, left, 1.0F) - rotation * (fragment.centre * scale), rotation, scale,
                !fragment.body->isActive()};
    }

    /// Bullet itself waits two seconds, a setting that the whole process shares.
    static void hasten_sleep(Fragment& fragment) {
        fragment.calm_ticks = fragment.body->getDeactivationTime() > 0.0 ? fragment.calm_ticks + 1 : 0;
        if (fragment.calm_ticks == kCalmTicksToSleep) {
            fragment.body->setDeactivationTime(gDeactivationTime);
        }
    }

    void retire_oldest() {
        btRigidBody& body = *fragments.front().body;
        for (int i = 0; i < dispatcher.getNumManifolds(); ++i) {
            const btPersistentManifold& touch = *dispatcher.getManifoldByIndexInternal(i);
            if (touch.getNumContacts() > 0 && (touch.getBody0() == &body || touch.getBody1() == &body)) {
                touch.getBody0()->activate();
                touch.getBody1()->activate();
            }
        }
        world.removeRigidBody(&body);
        retired.push_back(poses.front().id);
        fragments.pop_front();
        poses.erase(poses.begin());
    }

    DebrisTuning tuning;
    float metres;  ///< In one of the caller's units.

    // Before the world, whose destructor still touches its bodies.
    std::deque<Fragment> fragments;
    btStaticPlaneShape plane{{0.0, 1.0, 0.0}, 0.0};
    btRigidBody ground{0.0, nullptr, &plane};
    OtherExplosionsOnly filter;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};

    std::vector<PiecePose> poses;  ///< One for each fragment.
    std::vector<PiecePose> settled;
    std::vector<DebrisPieceId> retired;
    DebrisPieceId last_id = 0;
    std::uint32_t tick = 0;
    Rng rng{Seed{1}};
};

PieceDebris::PieceDebris(const DebrisTuning& tuning) : state_(std::make_unique<State>(tuning)) {}
PieceDebris::PieceDebris(PieceDebris&& other) noexcept = default;
PieceDebris& PieceDebris::operator=(PieceDebris&& other) noexcept = default;
PieceDebris::~PieceDebris() = default;

DebrisPieceId PieceDebris::add(const PieceLaunch& piece) {
    State& state = *state_;
    const DebrisPieceId id = ++state.last_id;
    if (piece.voxels.empty() || !(piece.voxel_size > 0.0F) || state.tuning.most_pieces == 0) {
        state.retired.push_back(id);
        return id;
    }
    if (state.fragments.size() == state.tuning.most_pieces) {
        state.retire_oldest();
    }
    Fragment& fragment =
        state.fragments.emplace_back(fragment_of(piece, piece.voxel_size * state.metres, state.tuning));
    fragment.birth = state.tick;
    const glm::quat turn = piece.rotation;
    const glm::vec3 centre = piece.position + turn * (fragment.centre * piece.voxel_size);
    btRigidBody& body = *fragment.body;
    body.setCenterOfMassTransform(btTransform({turn.x, turn.y, turn.z, turn.w}, to_bullet(centre) * state.metres));
    body.setLinearVelocity(to_bullet(piece.velocity * state.metres));
    body.setAngularVelocity(to_bullet(piece.spin));
    body.setUserIndex(static_cast<int>(piece.explosion & 0x7fffffffU));
    state.world.addRigidBody(&body);
    state.poses.push_back(state.pose_of(fragment, id));
    return id;
}

void PieceDebris::blast(const DebrisBlast& blast) {
    State& state = *state_;
    for (const Fragment& fragment : state.fragments) {
        btRigidBody& body = *fragment.body;
        const glm::vec3 centre = from_bullet(body.getCenterOfMassPosition() / state.metres);
        if (const auto kick = kick_of(blast, centre, fragment.span * fragment.voxel_size, state.rng)) {
            const float share = kHalfThrownVoxels / (kHalfThrownVoxels + fragment.span);
            body.activate();
            body.setLinearVelocity(body.getLinearVelocity() + to_bullet(kick->velocity * share * state.metres));
            body.setAngularVelocity(body.getAngularVelocity() + to_bullet(kick->spin * share));
        }
    }
}

void PieceDebris::clear() {
    while (!state_->fragments.empty()) {
        state_->retire_oldest();
    }
}

void PieceDebris::step() {
    State& state = *state_;
    const DebrisTuning& tuning = state.tuning;
    ++state.tick;
    while (!state.fragments.empty() &&
           share_left(state.tick - state.fragments.front().birth, tuning.piece_seconds, tuning.fade_seconds) <= 0.0F) {
        state.retire_oldest();
    }
    state.world.stepSimulation(kTickSeconds, 0);
    for (std::size_t i = 0; i < state.fragments.size(); ++i) {
        Fragment& fragment = state.fragments[i];
        State::hasten_sleep(fragment);
        state.poses[i] = state.pose_of(fragment, state.poses[i].id);
        if (state.poses[i].asleep && !std::exchange(fragment.has_rested, true) &&
            state.settled.size() < tuning.most_pieces) {
            state.settled.push_back(state.poses[i]);
        }
    }
}

std::span<const PiecePose> PieceDebris::poses() const {
    return state_->poses;
}

std::vector<PiecePose> PieceDebris::take_settled() {
    return std::exchange(state_->settled, {});
}

std::vector<DebrisPieceId> PieceDebris::take_retired() {
    return std::exchange(state_->retired, {});
}

}  // namespace wildseed
