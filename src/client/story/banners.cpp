#include "client/story/banners.hpp"

#include <algorithm>

namespace wildseed::hud {
namespace {

struct BannerForm {
    Event::Kind kind;
    std::string_view caption;
    glm::vec4 colour;
    float seconds;
};

constexpr std::array<BannerForm, 4> kBannerForms{{{Event::Kind::quest_begun, "NEW QUEST", kAmber, 3.8F},
                                                  {Event::Kind::quest_finished, "QUEST COMPLETE", kLeaf, 3.8F},
                                                  {Event::Kind::discovered, "YOU HAVE FOUND", kGold, 4.2F},
                                                  {Event::Kind::gifted, "THE DREAM LOOSENS", kWater, 8.0F}}};
constexpr std::size_t kMostBanners = 6;

const BannerForm* form_of(const Event& event) {
    const auto* form = std::ranges::find(kBannerForms, event.kind, &BannerForm::kind);
    return form == kBannerForms.end() ? nullptr : form;
}

void draw_spaced(const Canvas& canvas, glm::vec2 centre, std::string_view capitals, const TextStyle& style) {
    constexpr float kTracking = 2.6F;
    const float width = canvas.text_width(capitals, style) + kTracking * static_cast<float>(capitals.size() - 1);
    glm::vec2 pen = centre - glm::vec2(width / 2.0F, 0.0F);
    for (const char& letter : capitals) {
        canvas.shadowed_text(pen, {&letter, 1}, style);
        pen.x += canvas.text_width({&letter, 1}, style) + kTracking;
    }
    for (const float side : {-1.0F, 1.0F}) {
        canvas.diamond(centre + glm::vec2(side * (width / 2.0F + 16.0F), 0.0F), 6.0F, style.colour);
        canvas.box(Rect::round(centre + glm::vec2(side * (width / 2.0F + 58.0F), 0.0F), {60.0F, 1.2F}),
                   {with_opacity(style.colour, 0.7F)});
    }
}

}  // namespace

void Banners::notice(const Event& event) {
    if (form_of(event) != nullptr && waiting_.size() < kMostBanners) {
        waiting_.push_back(event);
    }
}

void Banners::advance(float seconds) {
    shown_for_ += seconds;
    while (!waiting_.empty() && shown_for_ > form_of(waiting_.front())->seconds) {
        shown_for_ -= form_of(waiting_.front())->seconds;
        waiting_.pop_front();
    }
    shown_for_ = waiting_.empty() ? 0.0F : shown_for_;
}

void Banners::draw(const Canvas& canvas, const GameSight& sight) const {
    if (waiting_.empty()) {
        return;
    }
    const Event& event = waiting_.front();
    const BannerForm& form = *form_of(event);
    const float arrived = ramp(0.0F, 0.45F, shown_for_);
    const Canvas fading = canvas.faded(arrived * ramp(form.seconds, form.seconds - 0.6F, shown_for_));
    const glm::vec2 centre = canvas.screen().at(0.5F, 0.25F, {0.0F, 10.0F * (1.0F - arrived)});
    const bool teaches = event.kind == Event::Kind::gifted;
    const TextStyle style = teaches ? plain(21.0F, kInk, 0.5F) : strong(34.0F, kInk, 0.5F);
    const std::string text =
        teaches ? sight.spell(event.text) : canvas.fitted(event.text, canvas.screen().size.x - 160.0F, style);
    const float width = std::max(teaches ? canvas.keyed_width(text, style) : canvas.text_width(text, style), 320.0F);
    fading.box(Rect::round(centre + glm::vec2(0.0F, -12.0F), {width + 130.0F, 104.0F}),
               {.colour = tone(0x141a30, 0.62F), .radius = 52.0F, .blur = 38.0F});
    draw_spaced(fading, centre + glm::vec2(0.0F, -34.0F), form.caption, strong(14.0F, form.colour));
    if (teaches) {
        fading.keyed_line(centre, text, style);
    } else {
        fading.shadowed_text(centre, text, style);
    }
}

}  // namespace wildseed::hud
