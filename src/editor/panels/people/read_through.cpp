#include "editor/panels/people/read_through.hpp"

#include "client/portrait.hpp"
#include "client/sound/soundscape.hpp"
#include "client/story/acting.hpp"
#include "client/story/dialogue_box.hpp"
#include "client/story/lore_watch.hpp"
#include "editor/panels/people/script_player.hpp"
#include "editor/ui/gui.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/views/viewport.hpp"
#include "editor/workshop.hpp"
#include "game/story/cues.hpp"
#include "platform/usage.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed::editor {
namespace {

constexpr double kLookEvery = 0.5;   // Seconds between two looks at the files.
constexpr float kMovesOnFor = 2.0F;  // Seconds after a line, where pictures are dear.
constexpr float kLongestStep = 0.25F;

/// What the pointer and the keys have done over a view, as the game's menus would hear it.
hud::MenuInput menu_input_in(const Viewport& view) {
    const ImGuiIO& io = ImGui::GetIO();
    hud::MenuInput input;
    input.raw.pointer = {io.MousePos.x - view.area().Min.x, io.MousePos.y - view.area().Min.y};
    input.raw.pointer_moved = view.hovered() && (io.MouseDelta.x != 0.0F || io.MouseDelta.y != 0.0F);
    input.raw.pressed[kLeftClick] = view.hovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (io.WantTextInput || !ImGui::GetCurrentContext()->OpenPopupStack.empty()) {
        return input;
    }
    const auto pressed = [](ImGuiKey key) { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key)); };
    input.accept = pressed(ImGuiKey_Space) || ui::enter_pressed();
    input.step.y = (pressed(ImGuiKey_DownArrow) ? 1 : 0) - (pressed(ImGuiKey_UpArrow) ? 1 : 0);
    for (const ImWchar letter : io.InputQueueCharacters) {
        if (letter >= '1' && letter <= '9') {
            input.raw.pressed[SDL_SCANCODE_1 + letter - '1'] = true;
        }
    }
    return input;
}

void subheading(std::string_view words) {
    ui::gap(8.0F);
    ui::text(words, ui::kInk, ui::Font::strong);
}

std::string shown_value(const yarn::Value& value) {
    if (value.type == yarn::Type::flag) {
        return value.number != 0.0 ? "true" : "false";
    }
    return value.type == yarn::Type::text ? fmt::format("\"{}\"", value.text) : fmt::format("{:g}", value.number);
}

}  // namespace

class ReadThrough::Parts {
public:
    Parts() {
        viewport_.has_tools = true;    // The left button is the box's.
        viewport_.rough_pixels = 1e9;  // Or its text would be rough too.
    }

    void draw(const std::shared_ptr<const Puppet>& puppet, Workshop& workshop) {
        follow_files(workshop);
        cast(puppet);
        viewport_.begin();
        const Result<Stage*> stage = workshop.stage(nullptr);
        if (!overlay_) {
            overlay_ = hud::make_overlay();
        }
        if (!stage || !*overlay_) {
            paint_problem(viewport_.area(), stage ? overlay_->error().message : stage.error().message);
            return;
        }
        const hud::MenuInput input = menu_input_in(viewport_);
        const bool stirred = input.accept || input.raw.pressed.any() || input.step.y != 0 || input.raw.pointer_moved;
        still_for_ = stirred || (box_ && !box_->rests()) ? 0.0F : still_for_;
        if (!workshop.software || still_for_ < kMovesOnFor) {
            ++moment_;
            ui::Gui::request_frame();
        }
        if (const auto size = viewport_.due(moment_, workshop)) {
            perform(**stage, **overlay_, input, *size, workshop);
        }
        viewport_.show((*stage)->picture_texture());
        if (!player_.conversation() && player_.problem().empty()) {
            ui::paint_badge(viewport_.area(), {0.5F, 1.0F}, "The end. Click to play it again.");
        }
        paint_problem(viewport_.area(), player_.problem());
    }

    void draw_controls(Workshop& workshop) {
        follow_files(workshop);
        subheading("Script");
        ui::wrapped_text(workshop.script.empty() ? "The game's own dialogue" : workshop.script);
        if (ui::button(ui::with_icon(ui::icon::kFolder, "Open…"), ui::Look::plain, "A .yarn file; or drop one here")) {
            workshop.ask_to_open();
        }
        ImGui::SameLine();
        if (ui::button("The game's own", ui::Look::plain, {}, !workshop.script.empty())) {
            workshop.script.clear();
        }
        if (!player_.problem().empty()) {
            ui::wrapped_text(player_.problem(), ui::kWarning);
        }
        subheading("Node");
        const std::string again = ui::with_icon(ui::icon::kPlay, "Play");
        ImGui::SetNextItemWidth(-ui::button_width(again) - ImGui::GetStyle().ItemSpacing.x);
        std::string node = player_.node();
        const bool picked = ui::combo("##node", node, player_.nodes());
        ImGui::SameLine();
        if (ui::button(again, ui::Look::primary, "From the top of the node") || picked) {
            player_.start(node);
            restart();
        }
        ui::wrapped_text("Click or press Space to go on. Saving the file plays it again. Right-drag to walk round.",
                         ui::kFaintInk, ui::Font::small);
        draw_memory();
    }

private:
    void draw_memory() {
        subheading("Commands");
        for (const std::string& command : player_.commands()) {
            ui::wrapped_text("<<" + command + ">>");
        }
        subheading("Variables");
        for (const auto& [name, value] : player_.memory.variables) {
            ui::wrapped_text(name + " = " + shown_value(value));
        }
        if (ui::button("Forget", ui::Look::plain, "The variables, and which nodes have been visited")) {
            player_.memory = {};
        }
    }

    void restart() {
        box_.reset();
        still_for_ = 0.0F;
        if (animator_) {
            stop_acting(*animator_);
        }
    }

    void follow_files(const Workshop& workshop) {
        ui::Gui::request_frame(kLookEvery);
        if (workshop.script == file_ && wall_milliseconds() < next_look_) {
            return;
        }
        next_look_ = wall_milliseconds() + 900.0 * kLookEvery;
        std::filesystem::path folder = std::filesystem::path(workshop.script).replace_filename(".");
        if (workshop.script.empty()) {
            folder = content_folder().empty() ? content_folder() : content_folder() / "dialogue";
        }
        const std::uint64_t stamp =
            workshop.key(Hasher{}.add_text(workshop.script).add(stamp_of_folder(folder)).value());
        if (std::exchange(stamp_, stamp) != stamp) {
            file_ = workshop.script;
            player_.load(file_);
            restart();
        }
    }

    void cast(const std::shared_ptr<const Puppet>& puppet) {
        if (animator_ && &animator_->puppet() == puppet.get()) {
            return;
        }
        Animator& animator = animator_.emplace(puppet, Seed{});
        animator.mixer.play(motion_named("idle"), 0.0F);
        viewport_.camera = {.target = {0.0, eye_height_of(animator) - 0.2F, 0.0},
                            .yaw = -12.0F,
                            .pitch = -2.0F,
                            .distance = 2.7F,
                            .field_of_view = 30.0F,
                            .furthest = 20.0F};
        still_for_ = 0.0F;
    }

    void sound_out(const Direction& direction) {
        for (const Cue& cue : direction.cues) {
            if (cue.kind == Cue::Kind::sound) {
                sound_->play(effect_of(cue));
            }
        }
    }

    void perform(Stage& stage, Overlay& overlay, const hud::MenuInput& input, glm::ivec2 size,
                 const Workshop& workshop) {
        if (!animator_) {
            return;
        }
        if (!sound_) {
            sound_ = std::make_unique<Soundscape>(Seed{});
        }
        const float seconds = std::min(ImGui::GetIO().DeltaTime, kLongestStep);
        const Camera camera = viewport_.camera.camera();
        still_for_ += seconds;
        hud::UiMemory unheard;
        hud::Ui menu(hud::Canvas(overlay, size, 1.0F, {980.0F, 560.0F}), input, unheard);
        if (const std::optional<Conversation>& talk = player_.conversation()) {
            hud::DialogueBox& box = box_ ? *box_ : box_.emplace();
            const Direction direction = box.advance(menu.canvas, *talk, seconds);
            act_out(direction, ScriptPlayer::kActor, *animator_);
            sound_out(direction);
            if (const std::optional<int> answer = box.draw(menu)) {
                player_.answer(*answer);
            }
        } else if (box_) {
            restart();
        } else if (input.accept || input.raw.pressed[kLeftClick]) {
            player_.start(player_.node());
        }
        animator_->update(seconds, {.looks_at = camera.position});
        stage.draw(
            {.camera = camera, .hour = workshop.hour, .actors = {{animator_->puppet().figure, animator_->pose()}}},
            size);
        overlay.draw(size);
    }

    ScriptPlayer player_;
    std::string file_;
    std::optional<std::uint64_t> stamp_;
    double next_look_ = 0.0;
    Viewport viewport_{false};
    std::optional<Animator> animator_;
    std::optional<Result<Overlay>> overlay_;
    std::optional<hud::DialogueBox> box_;
    std::unique_ptr<Soundscape> sound_;
    std::uint64_t moment_ = 0;
    float still_for_ = 0.0F;
};

ReadThrough::ReadThrough() : parts_(std::make_unique<Parts>()) {}

ReadThrough::~ReadThrough() = default;

std::string ReadThrough::caption() {
    return ui::with_icon("\uf075", "Talk");
}

void ReadThrough::draw(const std::shared_ptr<const Puppet>& puppet, Workshop& workshop) {
    parts_->draw(puppet, workshop);
}

void ReadThrough::draw_controls(Workshop& workshop) {
    parts_->draw_controls(workshop);
}

}  // namespace wildseed::editor
