#include "editor/panels/people/rehearsal.hpp"

#include "editor/ui/number_field.hpp"
#include "editor/ui/widgets.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed::editor {
namespace {

constexpr std::array<std::string_view, 4> kLayerNames{"Body", "Gesture", "Mood", "Eyes"};
constexpr float kPause = 0.5F;  // Seconds between two playings of a clip that does not loop.

/// A caption, with the next control beside it.
void caption(std::string_view words) {
    ui::label(words);
    ImGui::SameLine(ImGui::GetWindowWidth() * 0.42F);
    ImGui::SetNextItemWidth(-FLT_MIN);
}

void heading(std::string_view words) {
    ui::gap(6.0F);
    ui::text(words, ui::kInk, ui::Font::strong);
}

std::vector<std::string> clips_for(std::size_t layer) {
    std::vector<std::string> names;
    if (layer > 0) {
        names.emplace_back("none");
    }
    for (const Motion& motion : motions()) {
        if ((motion.mask == Mask::face) == (layer >= static_cast<std::size_t>(Mixer::Use::mood))) {
            names.push_back(motion.name);
        }
    }
    return names;
}

}  // namespace

void Rehearsal::cast(const std::shared_ptr<const Puppet>& puppet) {
    if (animator_) {
        animator_->swap_puppet(puppet);
    } else {
        animator_.emplace(puppet, Seed{}).mixer.play(motion_named("idle"), 0.0F);
    }
    animator_->update(0.0F, {.position = {0, 0, travelled_}});
    ++moment_;
}

void Rehearsal::start(std::size_t index) {
    if (!animator_) {
        return;
    }
    Layer& layer = animator_->mixer.layers[index];
    if (const auto motion = find_motion(choices_[index].clip)) {
        layer.play(**motion, static_cast<float>(fade_));
    } else {
        layer.stop(static_cast<float>(fade_));
    }
}

bool Rehearsal::draw_layer(std::size_t index) {
    Choice& choice = choices_[index];
    heading(kLayerNames[index]);
    caption("Clip");
    bool changed = ui::combo("##clip", choice.clip, clips_for(index));
    if (changed) {
        start(index);
    }
    if (index == static_cast<std::size_t>(Mixer::Use::gesture)) {
        std::vector<std::string> masks{Choice{}.mask};
        masks.insert(masks.end(), kMaskNames.begin(), kMaskNames.end());
        caption("Moves");
        changed |= ui::combo("##mask", choice.mask, masks);
    }
    if (index > 0) {
        caption("Weight");
        changed |= ui::number_field("##weight", choice.weight, {.limits = {0, 1}, .usual = 1});
    }
    return changed;
}

void Rehearsal::draw_controls() {
    if (ui::button(playing ? ui::with_icon(ui::icon::kPause, "Pause") : ui::with_icon(ui::icon::kPlay, "Play"))) {
        playing = !playing;
    }
    caption("Speed");
    ui::number_field("##speed", speed_, {.limits = {0.05, 2}, .usual = 1});
    caption("Cross-fade");
    ui::number_field("##fade", fade_, {.limits = {0, 2}, .usual = 0.25});
    for (std::size_t index = 0; index < choices_.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        playing = draw_layer(index) || playing;
        ImGui::PopID();
    }
    heading("Speech");
    ImGui::SetNextItemWidth(-ui::button_width("Say") - ImGui::GetStyle().ItemSpacing.x);
    const bool typed = ui::text_field("##line", line_);
    ImGui::SameLine();
    if ((ui::button("Say") || typed) && animator_) {
        animator_->face.say(line_);
        playing = true;
    }
    heading("Look");
    caption("Watches you");
    playing = ui::toggle("##gaze", follows_camera_) || playing;
    caption("Subsurface");
    moment_ += ui::toggle("##subsurface", subsurface_) ? 1 : 0;
}

void Rehearsal::advance(float seconds, glm::dvec3 camera) {
    if (!animator_ || !playing) {
        return;
    }
    seconds *= static_cast<float>(speed_);
    for (std::size_t index = 0; index < choices_.size(); ++index) {
        Layer& layer = animator_->mixer.layers[index];
        layer.weight = static_cast<float>(choices_[index].weight);
        if (const auto* mask = std::ranges::find(kMaskNames, choices_[index].mask); index > 0) {
            layer.mask =
                mask == kMaskNames.end() ? std::nullopt : std::optional(static_cast<Mask>(mask - kMaskNames.begin()));
        }
        if (layer.finished() &&
            layer.time() > (layer.playing() == nullptr ? 0.0F : layer.playing()->seconds) + kPause) {
            start(index);
        }
    }
    // It travels, although it is shown on the spot, so that its hair and clothes stream.
    travelled_ +=
        animator_->mixer[Mixer::Use::body].playing()->speed * animator_->puppet().skeleton.stride_scale * seconds;
    const glm::dvec3 position(0, 0, travelled_);
    animator_->update(
        seconds, {.position = position, .looks_at = follows_camera_ ? std::optional(position + camera) : std::nullopt});
    ++moment_;
}

Actor Rehearsal::actor() const {
    return animator_ ? Actor{.figure = animator_->puppet().figure, .pose = animator_->pose(), .subsurface = subsurface_}
                     : Actor{};
}

}  // namespace wildseed::editor
