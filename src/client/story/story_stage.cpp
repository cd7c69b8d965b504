#include "client/story/story_stage.hpp"

#include "client/story/credits_roll.hpp"
#include "core/bearing.hpp"
#include "game/story/cues.hpp"

namespace wildseed {
namespace {

/// Letters a second, in the order of `Preferences::Pace`.
constexpr std::array kPaces{26.0F, hud::DialogueBox::kUsualPace, 95.0F, 0.0F};
constexpr double kReframesAfter = 0.3;  // Metres that the subject has moved.
constexpr double kFramesWithin = 30.0;
constexpr double kInsidePlayer = 0.8;
constexpr glm::vec3 kFaceLight{0.62F, 0.47F, 0.32F};
constexpr float kFaceLightByDay = 0.6F;
constexpr float kTradeDeafSeconds = 0.6F;  // So that hurrying through a greeting buys nothing.

/// Everyone has a voice of their own, which wanders a little.
void be_heard(const Direction& direction, Soundscape& sound) {
    for (const Cue& cue : direction.cues) {
        if (cue.kind == Cue::Kind::sound) {
            sound.play(effect_of(cue));
        }
    }
    if (direction.murmurs && !direction.speaker.empty()) {
        const float own = Rng(Seed{}.derive(direction.speaker)).range(0.7F, 1.35F);
        sound.play(Effect::murmur, std::nullopt, 1.0F,
                   {.pitch = own * Rng(Seed{}.derive(direction.words)).range(0.92F, 1.08F)});
    }
}

void draw_keys_of_talk(const hud::Ui& ui) {
    const std::string_view keys = ui.input.pad ? "{A} Go on    {Y} Log" : "{Space} Go on    {L} Log";
    const TextStyle style = hud::plain(13.0F, hud::kInk, 0.5F);
    const glm::vec2 size(ui.canvas.keyed_width(keys, style) + 24.0F, 27.0F);
    const hud::Rect plate{ui.canvas.screen().at(1.0F, 0.0F, {-16.0F - size.x, 16.0F}), size};
    const hud::Canvas faint = ui.canvas.faded(0.8F);
    faint.box(plate, {.colour = hud::with_opacity(hud::kNight, 0.65F), .radius = 14.0F});
    faint.keyed_line(plate.centre(), keys, style);
}

}  // namespace

void StoryStage::frame(const Company& company, const Conversation& conversation) {
    std::vector<Presence> present{{std::string(kPlayerId), company.avatar.eyes(), company.avatar.facing()}};
    const glm::dvec3 own_eyes = present.front().eyes;
    for (const auto& [id, member] : company.theatre.folk().members()) {
        if (!company.realm.is_below() && glm::distance(member.eyes, own_eyes) < kFramesWithin) {
            present.push_back({id, member.eyes, member.who.yaw});
        }
    }
    const auto named = [&](const std::string& id) { return std::ranges::find(present, id, &Presence::id); };
    auto subject = named(conversation.speech.who);
    if (subject == present.end() && !conversation.sight) {
        subject = named(camera_.has_shot() ? framed_ : conversation.partner);
    }
    const bool of_sight = subject == present.end();
    if (of_sight && !conversation.sight) {
        return;
    }
    const glm::dvec3 at = of_sight ? conversation.sight.value_or(own_eyes) : subject->eyes;
    const std::string id = of_sight ? "" : subject->id;
    if (camera_.has_shot() && id == framed_ && glm::distance(at, framed_at_) < kReframesAfter) {
        return;
    }
    if (id != kPlayerId) {
        company.avatar.attend(at);
    }
    Surroundings& space = company.realm.space();
    camera_.aim(of_sight ? frame_sight(space, own_eyes, at) : frame_speaker(space, *subject, present), id != framed_);
    framed_ = id;
    framed_at_ = at;
}

void StoryStage::direct(Moment& moment, const Company& company, const hud::Canvas& canvas, Preferences::Pace pace,
                        float seconds) {
    const StoryState& story = company.realm.state.story;
    const bool hurried = std::exchange(hurried_, false);
    credits_for_ =
        story.credits && !story.conversation ? std::max(credits_for_ + seconds, hurried ? 1.5F : 0.0F) : 0.0F;
    trading_for_ = story.trader.empty() || story.conversation ? 0.0F : trading_for_ + seconds;
    if (story.conversation) {
        hud::DialogueBox& box = box_ ? *box_ : box_.emplace();
        const bool reads = !takes_escape(story);
        const Direction direction = box.advance(canvas, *story.conversation, reads ? seconds : 0.0F,
                                                hurried ? 0.0F : kPaces[static_cast<std::size_t>(pace)]);
        if (hurried) {
            box.settle();
        }
        if (company.sound != nullptr) {
            be_heard(direction, *company.sound);
        }
        company.avatar.direct(direction);
        company.theatre.folk().direct(direction);
        frame(company, *story.conversation);
    } else if (story.trader.empty()) {
        box_.reset();
        log_.reset();
        trade_ = {};
        camera_.aim(std::nullopt, false);
    }
    if (hurried) {
        camera_.settle();
    }
    camera_.apply(moment.camera, company.realm.space(), seconds);
    if (!camera_.is_directing()) {
        lit_ = 0.0F;
        return;
    }
    company.avatar.watched_from(moment.camera.position);
    moment.actors.front().only_shadow =
        framed_ != kPlayerId &&
        glm::distance(flat(company.avatar.eyes()), flat(moment.camera.position)) < kInsidePlayer;
    // A face must be read, even under an awning or in an unlit lane.
    lit_ = hurried ? 1.0F : saturate(lit_ + (camera_.has_shot() ? 2.0F : -2.0F) * seconds);
    if (!framed_.empty()) {
        const float need = std::max({ramp(18.5F, 20.0F, moment.hour), ramp(6.0F, 4.5F, moment.hour), kFaceLightByDay});
        moment.lamps.push_back({glm::mix(framed_at_, moment.camera.position, 0.55) + glm::dvec3(0.0, 0.3, 0.0), 3.5F,
                                kFaceLight * need * lit_});
    }
}

void StoryStage::converse(hud::Ui& ui, const hud::GameSight& sight, const std::function<bool(const Order&)>& obey) {
    const auto pressed = [&](Control control) {
        return sight.preferences.bindings.any_of(control, ui.input.raw.pressed);
    };
    if (ui.input.step.y == 0) {
        ui.input.step.y = (pressed(Control::back) ? 1 : 0) - (pressed(Control::forward) ? 1 : 0);
    }
    const bool switches = ui.input.third || ui.input.raw.pressed[SDL_SCANCODE_L] || pressed(Control::journal);
    if (log_) {
        if (!log_->draw(ui, sight.realm.state.story.log) || switches) {
            log_.reset();
        }
        return;
    }
    ui.input.accept = ui.input.accept || pressed(Control::use);
    draw_keys_of_talk(ui);
    if (const std::optional<int> answer = box_ ? box_->draw(ui) : std::nullopt) {
        obey({.verb = *answer == 0 ? Order::Verb::next : Order::Verb::choose, .slot = *answer});
    } else if (switches) {
        log_.emplace();
        ui.sound(Effect::ui_accept);
    }
}

void StoryStage::draw(hud::Ui& ui, const hud::GameSight& sight, const std::function<bool(const Order&)>& obey) {
    const StoryState& story = sight.realm.state.story;
    if (story.conversation) {
        converse(ui, sight, obey);
    } else if (story.credits) {
        if (hud::draw_credits(ui, credits_of(sight.realm), credits_for_)) {
            obey({Order::Verb::close});
        }
    } else if (!story.trader.empty()) {
        ui.input.accept = ui.input.accept && trading_for_ > kTradeDeafSeconds;
        trade_.draw(ui, sight, obey);
    }
}

}  // namespace wildseed
