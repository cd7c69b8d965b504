#include "client/stage/story_places_view.hpp"

#include "client/stage/particle_styles.hpp"
#include "game/story/places.hpp"
#include "game/towns/encounters.hpp"

namespace wildseed {
namespace {

constexpr double kCoffersSeenWithin = 60.0;
constexpr double kMementosSeenWithin = 220.0;
constexpr glm::vec3 kAfternoon{1.5F, 1.15F, 0.6F};
constexpr float kSwingsASecond = 0.3F;

void show_coffers(const SceneWork& work) {
    for (const PlacedSpot& coffer :
         spots_near(*work.realm.world, flat(work.moment.camera.position), kCoffersSeenWithin, town::Spot::Kind::loot)) {
        const bool open = is_looted(work.realm.state, coffer.thing);
        const bool aimed = work.target.kind == Target::Kind::loot && work.target.foot == coffer.thing;
        work.moment.fixtures.push_back(
            {.prop = work.shelf.prop({.shape = open ? PropShape::open_coffer : PropShape::coffer}),
             .position = coffer.thing,
             .rotation = yaw_turn(coffer.thing_yaw + 180.0F),
             .highlight = aimed ? 0.25F : 0.0F});
        work.moment.footprints.push_back({flat(coffer.thing), 0.8F, Footprint::kNoRoof, true});
        if (!open) {
            work.particles.emit(kSparkle, coffer.thing + glm::dvec3(0.0, 0.8, 0.0), 3.0F * work.seconds, kAfternoon,
                                work.seconds);
        }
    }
}

}  // namespace

void StoryPlacesView::show_mementos(const SceneWork& work) {
    for (const Memento& memento : mementos_near(work.realm, flat(work.moment.camera.position), kMementosSeenWithin)) {
        const auto model = mementos_.get(static_cast<int>(memento.feature.kind), work.wait,
                                         [feature = memento.feature] { return town::model_feature(feature); });
        if (!model) {
            continue;
        }
        const glm::quat turn = yaw_turn(memento.yaw);
        work.moment.fixtures.push_back({.prop = {model, &model->outside}, .position = memento.foot, .rotation = turn});
        for (const town::MovingPart& part : model->parts) {
            const float sway =
                part.motion == town::MovingPart::Motion::sways ? sine(kTau * kSwingsASecond * work.time()) : 0.0F;
            work.moment.fixtures.push_back(
                {.prop = {model, &part.prop},
                 .position = memento.foot + glm::dvec3(turn * part.pivot),
                 .rotation = turn * rotation_about(part.axis, sway * part.degrees * kRadiansPerDegree)});
        }
        const glm::dvec3 heart = memento.foot + glm::dvec3(0.0, 1.6, 0.0);
        work.moment.footprints.push_back({flat(memento.foot), 1.6F, Footprint::kNoRoof, true});
        work.add_light(heart + glm::dvec3(turn * glm::vec3(0.0F, 1.0F, 1.5F)), 8.0F, kAfternoon);
        work.particles.emit(kSparkle, heart, 8.0F * work.seconds, kAfternoon, work.seconds);
    }
}

void StoryPlacesView::show(const SceneWork& work) {
    show_coffers(work);
    show_mementos(work);
}

}  // namespace wildseed
