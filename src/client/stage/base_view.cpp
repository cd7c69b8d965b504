#include "client/stage/base_view.hpp"

#include "client/stage/particle_styles.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/base/snapping.hpp"

namespace wildseed {
namespace {

constexpr double kBaseSight = 500.0;
constexpr double kFurnitureSight = 90.0;
constexpr double kFlameSight = 120.0;
constexpr float kDoorSwing = 105.0F;
constexpr float kDoorSpeed = 3.2F;
constexpr glm::vec4 kBadGhost{1.0F, 0.3F, 0.25F, 0.5F};

Fixture fixture_of(const SceneWork& work, const Piece& piece) {
    constexpr int kVariants = 3;
    const PropProfile& look = work.realm.rules->plan(piece.part).look;
    return {.prop = piece.part == Part::roof ? work.shelf.roof(roof_cell(piece, work.realm.state.pieces), look)
                                             : work.shelf.prop(look, static_cast<int>(piece.id % kVariants)),
            .position = piece.position,
            .rotation = yaw_turn(piece.yaw)};
}

void show_fire(const SceneWork& work, const Piece& piece) {
    const auto phase = static_cast<float>(piece.id % 16);
    const auto emit = [&](const ParticleStyle& style, glm::dvec3 local, float rate) {
        work.particles.emit(style, point_of(piece, local), rate * work.seconds, glm::vec3(1.0F), work.seconds);
    };
    if (piece.part == Part::lamp) {
        work.add_light(point_of(piece, {0.0, 1.9, 0.0}), 5.5F, {1.4F, 0.9F, 0.45F});
    } else if (piece.part == Part::kiln) {
        work.add_firelight(point_of(piece, {0.0, 0.5, 0.9}), 2.6F, phase);
        emit(kSmoke, {0.0, 1.75, 0.0}, kCampfireSmoke / 2.0F);
    } else if (is_burning(piece, work.realm.state.clock)) {
        const float strength = mix(0.45F, 1.0F, saturate(work.realm.state.clock.hours_until(piece.burns_until)));
        work.add_firelight(point_of(piece, {0.0, 0.8, 0.0}), 5.5F * strength, phase);
        emit(kFlame, {0.0, 0.2, 0.0}, kCampfireFlames * strength);
        emit(kEmber, {0.0, 0.3, 0.0}, kCampfireEmbers * strength);
        emit(kSmoke, {0.0, 0.2 + kSmokeLift, 0.0}, kCampfireSmoke);
    }
}

}  // namespace

void BaseView::rebuild(const SceneWork& work) {
    const std::vector<Piece>& pieces = work.realm.state.pieces;
    pieces_.clear();
    footprints_.clear();
    std::set<std::array<double, 3>> posts;
    for (const Piece& piece : pieces) {
        pieces_.push_back(fixture_of(work, piece));
        if (is_wall(piece.part)) {
            for (const double end : {-kBay / 2.0, kBay / 2.0}) {
                const glm::dvec3 foot = point_of(piece, {end, 0.0, 0.0});
                posts.insert({foot.x, foot.y, foot.z});
            }
        } else if (piece.part == Part::roof || piece.part == Part::floor) {
            footprints_.push_back(
                {flat(piece.position), kBay / 2.0, static_cast<float>(piece.position.y) + 0.3F, false});
        } else if (piece.part == Part::foundation || (is_furniture(piece.part) && piece.part != Part::lamp)) {
            footprints_.push_back(
                {flat(piece.position), piece.part == Part::foundation ? 1.65F : 0.85F, Footprint::kNoRoof, true});
        }
    }
    for (const auto& [x, y, z] : posts) {
        pieces_.push_back({work.shelf.prop({.shape = PropShape::post}), {x, y, z}});
    }
}

void BaseView::show_door(const SceneWork& work, const Piece& door) {
    const float wanted = door.open ? 1.0F : 0.0F;
    float& swing = swings_.try_emplace(door.id, wanted).first->second;
    swing += std::clamp(wanted - swing, -kDoorSpeed * work.seconds, kDoorSpeed * work.seconds);
    // An open leaf stops nothing, the camera included, so it gives way when it would fill the view.
    const bool in_the_way = door.open && !work.realm.state.player.first_person &&
                            glm::length(flat(work.moment.camera.position - point_of(door, {-0.8, 0.0, -0.65}))) < 1.2;
    work.moment.fixtures.push_back({.prop = work.shelf.prop({.shape = PropShape::door}),
                                    .position = point_of(door, {-kDoorHalfWidth, 0.0, 0.0}),
                                    .rotation = yaw_turn(door.yaw + kDoorSwing * ramp(0.0F, 1.0F, swing)),
                                    .highlight = work.target.id == door.id ? 0.4F : 0.0F,
                                    .only_shadow = in_the_way});
}

void BaseView::show(const SceneWork& work) {
    const WildsState& state = work.realm.state;
    const std::pair built(state.pieces.size(), state.pieces.empty() ? 0 : state.pieces.back().id);
    if (std::exchange(built_, built) != built) {
        rebuild(work);
    }
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        const Piece* piece = i < state.pieces.size() ? &state.pieces[i] : nullptr;
        const double distance = work.distance_to(pieces_[i].position);
        if (distance > (piece != nullptr && is_furniture(piece->part) ? kFurnitureSight : kBaseSight)) {
            continue;
        }
        Fixture& fixture = work.moment.fixtures.emplace_back(pieces_[i]);
        if (piece == nullptr) {
            continue;
        }
        fixture.highlight =
            work.target.id == piece->id && (is_furniture(piece->part) || state.player.building) ? 0.4F : 0.0F;
        fixture.glow = piece->part == Part::campfire && !is_burning(*piece, state.clock) ? 0.0F : 1.0F;
        if (piece->part == Part::door) {
            show_door(work, *piece);
        } else if (distance < kFlameSight) {
            show_fire(work, *piece);
        }
    }
    work.moment.footprints.insert(work.moment.footprints.end(), footprints_.begin(), footprints_.end());
    if (state.player.building) {
        const Ghost ghost = ghost_of(work.realm, *state.player.building);
        work.moment.fixtures.emplace_back(fixture_of(work, ghost.piece)).ghost =
            ghost.problem.empty() ? kGoodGhost : kBadGhost;
    }
}

}  // namespace wildseed
