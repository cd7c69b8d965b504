#include "client/front/play/nearby_battle.hpp"

#include <future>

#include "client/front/diorama.hpp"
#include "client/play/tick_pacer.hpp"
#include "client/stage/scene_work.hpp"
#include "game/front/staging.hpp"
#include "game/wilds/fronts.hpp"
#include "render/settings.hpp"

namespace wildseed::front {
namespace {

constexpr double kRagesWithin = 260.0;
constexpr double kForgottenBeyond = 300.0;
constexpr double kHeardWithin = 170.0;
constexpr double kSoundsNoFurtherThan = 16.0;  ///< Toys would be lost in the wind, so the far ones are brought nearer.
constexpr int kJoinedAtTick = 39 * kTicksPerSecond;  ///< The second attack has just begun.
constexpr int kTicksForSmoke = 150;

static_assert(Diorama::kDepth * ToyFront::kMetresPerVoxel >= ToyFront::kHeight - 0.001F);
static_assert((BattlefieldSize{}.half.x + Diorama::kRim) * ToyFront::kMetresPerVoxel < ToyFront::kHalf.x + 0.001);

FieldPlacing placing_of(const ToyFront& toys) {
    return {toys.top, ToyFront::kMetresPerVoxel, toys.turned ? 90.0F : 0.0F};
}

struct Raging {
    Raging(const ToyFront& where, Seed field, Quality quality)
        : toys(where), seed(field), fight(field, kJoinedAtTick), diorama(fight.battle(), placing_of(where), quality) {
        for (int tick = 0; tick < kTicksForSmoke; ++tick) {
            fight.tick();
            diorama.follow(fight.battle());
        }
    }

    ToyFront toys;
    Seed seed;
    Exhibition fight;
    Diorama diorama;
};

/// Two squares cover the board, and a little round it.
void keep_grass_off(const ToyFront& toys, Moment& moment) {
    const glm::dvec2 apart = toys.half() - ToyFront::kHalf.y;
    for (const double side : {-1.0, 1.0}) {
        moment.footprints.push_back({toys.place() + apart * side, static_cast<float>(ToyFront::kHalf.y) + 0.4F,
                                     wildseed::Footprint::kNoRoof, true});
    }
}

}  // namespace

struct NearbyBattle::Parts {
    /// The last one stays in view while the next is made.
    void keep_up(const SceneWork& work) {
        const glm::dvec2 eye = flat(work.moment.camera.position);
        if (raging && glm::distance(raging->toys.place(), eye) > kForgottenBeyond) {
            raging.reset();
        }
        const std::vector<ToyFront> near = work.realm.fronts_near(eye, kRagesWithin);
        if (!near.empty() && !coming.valid()) {
            const Seed seed = next_match_at(work.realm, near.front()).field_seed();
            if (!raging || raging->seed != seed || raging->fight.is_over()) {
                coming = std::async(std::launch::async, [toys = near.front(), seed, detail = quality] {
                    return std::make_unique<Raging>(toys, seed, detail);
                });
            }
        }
        if (coming.valid() && (work.wait || coming.wait_for(std::chrono::seconds(0)) == std::future_status::ready)) {
            raging = coming.get();
            sounds = {};
        }
    }

    Quality quality = Quality::low;
    std::unique_ptr<Raging> raging;
    std::future<std::unique_ptr<Raging>> coming;
    TickPacer pacer;
    BattleSounds sounds;
    std::vector<BattleCue> cues;
    glm::dvec3 ear{0.0};
};

NearbyBattle::NearbyBattle() : parts_(std::make_unique<Parts>()) {}

NearbyBattle::~NearbyBattle() = default;

void NearbyBattle::suit(const WorldView& view) {
    for (const Quality quality : {Quality::medium, Quality::high}) {
        parts_->quality =
            view.undergrowth_reach() >= Settings::of(quality).undergrowth_reach ? quality : parts_->quality;
    }
}

void NearbyBattle::show(const SceneWork& work) {
    Parts& parts = *parts_;
    parts.cues.clear();
    parts.keep_up(work);
    if (!parts.raging) {
        return;
    }
    Raging& raging = *parts.raging;
    for (int due = parts.pacer.advance(work.seconds); due > 0; --due) {
        raging.fight.tick();
        raging.diorama.follow(raging.fight.battle());
        std::ranges::copy(parts.sounds.cues(raging.fight.battle(), {false, false}), std::back_inserter(parts.cues));
    }
    parts.ear = work.moment.camera.position;
    raging.diorama.show(raging.fight.battle(), work.moment, static_cast<float>(parts.pacer.blend()));
    keep_grass_off(raging.toys, work.moment);
}

void NearbyBattle::be_heard(Soundscape& sound) {
    const Parts& parts = *parts_;
    for (const BattleCue& cue : std::exchange(parts_->cues, {})) {
        const glm::dvec3 way = placing_of(parts.raging->toys).to_world(cue.place.value_or(glm::vec3(0.0F))) - parts.ear;
        const double distance = glm::length(way);
        const auto remoteness = static_cast<float>(distance / kHeardWithin);
        if (cue.place && remoteness < 1.0F) {
            sound.play(cue.effect, parts.ear + way * (kSoundsNoFurtherThan / std::max(distance, kSoundsNoFurtherThan)),
                       cue.gain * square(1.0F - remoteness), {.muffle = saturate(1.5F * remoteness)});
        }
    }
}

}  // namespace wildseed::front
