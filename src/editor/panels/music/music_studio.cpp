#include "editor/panels/music/music_studio.hpp"

#include "audio/mixer.hpp"
#include "client/sound/music_player.hpp"
#include "editor/panels/music/piano_roll.hpp"
#include "editor/ui/gui.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop.hpp"

namespace wildseed::editor {
namespace {

constexpr float kRollPageSeconds = 60.0F;
constexpr float kThumbnailSeconds = 24.0F;
constexpr double kPlayheadInterval = 0.05;

class MusicStudio final : public Studio {
public:
    [[nodiscard]] std::vector<std::string> pages() const override { return {ui::with_icon(ui::icon::kMixer, "Notes")}; }

    void draw(int /*page*/, Document& document, Workshop& workshop) override {
        const auto& profile = document.profile().as<MusicProfile>();
        if (std::exchange(drawn_, document.fingerprint()) != drawn_ || !roll_) {
            roll_ = std::make_unique<PianoRoll>(profile, document.seed());
        }
        // Not in the middle of a drag, which would stutter.
        if (playing_ && heard_ != drawn_ && !ImGui::IsAnyItemActive()) {
            player_.start(profile, document.seed());
            heard_ = drawn_;
        }
        const float now =
            synth::seconds_in(std::max(player_.frames_rendered(), audio::kStreamLeadFrames) - audio::kStreamLeadFrames);
        if (playing_) {
            page_ = static_cast<int>(now / kRollPageSeconds);
            ui::Gui::request_frame(kPlayheadInterval);
        }
        const ImRect area = ui::remaining_area();
        draw_roll({area.Min + ui::px(20.0F, 64.0F), area.Max - ui::px(20.0F, 48.0F)}, now);
        draw_key({{area.Min.x + ui::px(20.0F), area.Max.y - ui::px(44.0F)}, area.Max});
        draw_controls(area, workshop);
    }

private:
    void draw_roll(const ImRect& box, float now) {
        const float first = static_cast<float>(page_) * kRollPageSeconds;
        roll_->extend(first + kRollPageSeconds);
        const float row = box.GetHeight() / (PianoRoll::kHighestPitch - PianoRoll::kLowestPitch + 1);
        const auto x_of = [&](float time) { return box.Min.x + (time - first) / kRollPageSeconds * box.GetWidth(); };
        const auto y_of = [&](int pitch) {
            return box.Min.y + row * static_cast<float>(PianoRoll::kHighestPitch - pitch);
        };
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.PushClipRect(box.Min, box.Max, true);
        for (int pitch = 36; pitch < PianoRoll::kHighestPitch; pitch += 12) {
            list.AddRectFilled({box.Min.x, y_of(pitch)}, {box.Max.x, y_of(pitch - 1)}, ui::kPanel);
        }
        for (const PianoRoll::Heading& heading : roll_->headings()) {
            const float x = x_of(heading.start);
            list.AddLine({x, box.Min.y}, {x, box.Max.y}, ui::kControl);
            ui::paint_text({{x + ui::px(6.0F), box.Min.y}, {x + ui::px(90.0F), box.Min.y + ui::px(18.0F)}},
                           heading.name, ui::kFaintInk, {0.0F, 0.5F}, ui::Font::small);
        }
        for (const PianoRoll::Stroke& stroke : roll_->strokes()) {
            if (stroke.end > first && stroke.start < first + kRollPageSeconds) {
                list.AddRectFilled({x_of(stroke.start), y_of(stroke.pitch)},
                                   {x_of(stroke.end) - 1.0F, y_of(stroke.pitch - 1) - 1.0F},
                                   ui::rgb(ink_of(stroke.role)), ui::px(2.0F));
            }
        }
        if (playing_) {
            list.AddLine({x_of(now), box.Min.y}, {x_of(now), box.Max.y}, ui::kInk, ui::px(2.0F));
        }
        list.PopClipRect();
    }

    static void draw_key(ImRect box) {
        for (int index = 0; index <= static_cast<int>(music::Role::drums); ++index) {
            const auto role = static_cast<music::Role>(index);
            const ImVec2 dot{box.Min.x + ui::px(5.0F), box.GetCenter().y};
            ImGui::GetWindowDrawList()->AddCircleFilled(dot, ui::px(5.0F), ui::rgb(ink_of(role)));
            box.Min.x += ui::px(16.0F);
            ui::paint_text(box, name_of(role), ui::kSoftInk, {0.0F, 0.5F}, ui::Font::small);
            box.Min.x += ui::measure(name_of(role), ui::Font::small).x + ui::px(16.0F);
        }
    }

    void draw_controls(const ImRect& area, Workshop& workshop) {
        ui::paint_badge(area, {0.0F, 0.0F}, fmt::format("{}:00 to {}:00", page_, page_ + 1));
        const ui::FloatingBar bar("transport", area, {1.0F, 0.0F});
        if (ui::button("Earlier", ui::Look::quiet, {}, !playing_ && page_ > 0)) {
            --page_;
        }
        ImGui::SameLine();
        if (ui::button("Later", ui::Look::quiet, {}, !playing_)) {
            ++page_;
        }
        ImGui::SameLine();
        if (ui::button(playing_ ? ui::with_icon(ui::icon::kPause, "Stop") : ui::with_icon(ui::icon::kPlay, "Listen"),
                       ui::Look::plain, "It starts again after each change")) {
            player_.stop();
            heard_.reset();
            playing_ = !playing_ && open_speakers(workshop);
        }
    }

    bool open_speakers(Workshop& workshop) {
        if (mixer_) {
            return true;
        }
        audio::hush_drivers();
        mixer_ = audio::Mixer::open(audio::Output::speakers, kSoundRate);
        if (!mixer_) {
            workshop.complain(
                {ErrorCode::not_found, "There is no sound device. Export the music to hear it elsewhere."});
            return false;
        }
        mixer_->stream([this](std::span<float> samples) { player_.render(samples); });
        mixer_->adjust_stream(1.0F, 0.0F);
        return true;
    }

    std::unique_ptr<PianoRoll> roll_;
    std::uint64_t drawn_ = 0;
    std::optional<std::uint64_t> heard_;
    int page_ = 0;
    bool playing_ = false;
    MusicPlayer player_;
    std::unique_ptr<audio::Mixer> mixer_;  ///< Last, so that its thread stops before the player goes.
};

}  // namespace

Result<Likeness> music_likeness(const AnyProfile& profile, Seed seed, int side, const std::stop_token& /*stop*/) {
    return PianoRoll(profile.as<MusicProfile>(), seed).picture(kThumbnailSeconds, side);
}

std::unique_ptr<Studio> make_music_studio() {
    return std::make_unique<MusicStudio>();
}

}  // namespace wildseed::editor
