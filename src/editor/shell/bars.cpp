#include "editor/shell/bars.hpp"

#include <algorithm>

#include "editor/ui/widgets.hpp"
#include "editor/workshop.hpp"
#include "platform/usage.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr double kNoticeSeconds = 8.0;
constexpr float kWidestTab = 170.0F;

bool is_possible(Command command, const Document* document) {
    if (document == nullptr) {
        return !describe(command).needs_document;
    }
    return (command != Command::undo || !document->undo_label().empty()) &&
           (command != Command::redo || !document->redo_label().empty());
}

std::string caption_of(Command command, const Document* document) {
    const std::string_view caption = describe(command).caption;
    if (document == nullptr || (command != Command::undo && command != Command::redo)) {
        return std::string(caption);
    }
    return fmt::format("{} {}", caption, command == Command::undo ? document->undo_label() : document->redo_label());
}

class TopBar {
public:
    TopBar(const Desk& desk, Requests& requests) : desk_(desk), document_(desk.current().get()), requests_(requests) {}

    void draw_menus(Quality quality) {
        menu("File", [&] {
            items({Command::open, Command::save, Command::save_as, Command::export_asset});
            draw_recent();
            ImGui::Separator();
            items({Command::close, Command::quit});
        });
        menu("Edit", [&] { items({Command::undo, Command::redo, Command::reshuffle, Command::find_field}); });
        menu("View", [&] {
            items({Command::breed, Command::next_tab, Command::regenerate});
            ImGui::Separator();
            items({Command::larger, Command::smaller, Command::usual_size});
            ImGui::Separator();
            for (const Quality offered : {Quality::low, Quality::medium, Quality::high}) {
                const std::string name = ui::spoken(kQualityNames[static_cast<std::size_t>(offered)]);
                if (ui::row(name + " quality", {}, offered == quality)) {
                    requests_.quality = offered;
                }
            }
        });
    }

    void draw_tabs(float room) {
        const float widest = room / static_cast<float>(std::max<std::size_t>(desk_.documents().size(), 1)) - px(2.0F);
        for (const std::shared_ptr<Document>& document : desk_.documents()) {
            ImGui::PushID(document.get());
            draw_tab(document, std::clamp(widest, 1.0F, px(kWidestTab)));
            ImGui::PopID();
            ImGui::SameLine(0.0F, px(2.0F));
        }
    }

    void button(Command command, std::string_view caption, ui::Look look) {
        const std::string tip = fmt::format("{}  ({})", caption_of(command, document_), describe(command).shortcut);
        if (ui::button(caption, look, tip, is_possible(command, document_))) {
            requests_.commands.push_back(command);
        }
        ImGui::SameLine();
    }

private:
    static void menu(const char* title, const std::function<void()>& fill) {
        const ImGuiID id = ImGui::GetID(title);
        const bool open = ImGui::IsPopupOpen(id, ImGuiPopupFlags_None);
        ImGui::PushID("menu");
        if (ui::button(title, open ? ui::Look::chosen : ui::Look::quiet)) {
            ImGui::OpenPopup(id);
        }
        ImGui::PopID();
        ImGui::SetNextWindowPos(ui::last_item().GetBL() + px(0.0F, 4.0F));
        ImGui::SetNextWindowSizeConstraints({px(240.0F), 0.0F}, {FLT_MAX, FLT_MAX});
        if (ImGui::BeginPopup(title)) {
            fill();
            ImGui::EndPopup();
        }
        ImGui::SameLine(0.0F, 0.0F);
    }

    void items(std::initializer_list<Command> commands) {
        for (const Command command : commands) {
            if (ui::row(caption_of(command, document_), describe(command).shortcut, false,
                        is_possible(command, document_))) {
                requests_.commands.push_back(command);
            }
        }
    }

    void draw_recent() {
        if (desk_.preferences().recent.empty()) {
            return;
        }
        ImGui::Separator();
        ui::text("Recent", ui::kFaintInk, ui::Font::small);
        for (const auto& [file, seed] : desk_.preferences().recent) {
            if (ui::row(file.filename().string(), file.parent_path().string())) {
                requests_.files.push_back(file);
            }
        }
    }

    void draw_tab(const std::shared_ptr<Document>& document, float widest) {
        const bool shares_name = std::ranges::count(desk_.documents(), document->name(), &Document::name) > 1;
        const std::string title = shares_name ? reference_of(*document) : document->name();
        const float height = ImGui::GetFrameHeight();
        const float width = std::min(ui::measure(title).x + px(14.0F) + height, widest);
        const bool pressed = ImGui::InvisibleButton("##tab", {width, height});
        const ImRect box = ui::last_item();
        const ImRect cross({box.Max.x - height, box.Min.y}, box.Max);
        const bool current = document.get() == document_;
        const bool hot = ImGui::IsItemHovered();
        const bool on_cross = hot && width > 2.0F * height && cross.Contains(ImGui::GetMousePos());
        if ((pressed && on_cross) || ImGui::IsItemClicked(ImGuiMouseButton_Middle)) {
            requests_.closed = document;
        } else if (pressed) {
            requests_.selected = document;
        }
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(box.Min, box.Max, current || hot ? ui::kControl : ui::kRaised, px(5.0F));
        ui::paint_text({box.Min + px(11.0F, 0.0F), cross.GetBL()}, title, current ? ui::kInk : ui::kFaintInk);
        if (document->unsaved() && !on_cross) {
            list.AddCircleFilled(cross.GetCenter(), px(4.0F), ui::kAccent);
        } else if (current || hot) {
            ui::paint_text(cross, ui::icon::kClose, on_cross ? ui::kInk : ui::kFaintInk, {0.5F, 0.5F}, ui::Font::small);
        }
        ui::tooltip(document->source());
    }

    const Desk& desk_;
    const Document* document_;
    Requests& requests_;
};

}  // namespace

void draw_top_bar(const Desk& desk, Quality quality, Requests& requests) {
    TopBar bar(desk, requests);
    ui::label(ui::icon::kLeaf, ui::kAccent);
    ImGui::SameLine();
    ui::label("Wildseed", ui::kInk, ui::Font::strong);
    ImGui::SameLine(0.0F, px(12.0F));
    bar.draw_menus(quality);

    const std::string export_caption = ui::with_icon(ui::icon::kExport, "Export");
    const float buttons = 2.0F * ImGui::GetFrameHeight() + ui::button_width("Save") + ui::button_width(export_caption) +
                          3.0F * ImGui::GetStyle().ItemSpacing.x;
    ImGui::SameLine(0.0F, px(14.0F));
    bar.draw_tabs(ImGui::GetContentRegionAvail().x - buttons - px(12.0F));
    ui::align_right(buttons);
    bar.button(Command::undo, ui::icon::kUndo, ui::Look::quiet);
    bar.button(Command::redo, ui::icon::kRedo, ui::Look::quiet);
    bar.button(Command::save, "Save", ui::Look::plain);
    bar.button(Command::export_asset, export_caption, ui::Look::primary);
}

void draw_status_bar(const Document* document, Workshop& workshop) {
    const Notice& notice = workshop.notice;
    const double left = kNoticeSeconds - (wall_milliseconds() - notice.time) / 1000.0;
    const bool noticed = !notice.text.empty() && (notice.is_error || left > 0.0);
    const ImRect area = ui::remaining_area();
    const ImRect line(area.Min, area.Max - px(190.0F, 0.0F));
    if (noticed) {
        ui::paint_text(line, ui::with_icon(notice.is_error ? ui::icon::kWarning : ui::icon::kCheck, notice.text),
                       notice.is_error ? ui::kDanger : ui::kAccent, {0.0F, 0.5F}, ui::Font::small);
    } else if (document != nullptr) {
        ui::paint_text(line, document->file().empty() ? document->source() + ", built in" : document->source(),
                       ui::kFaintInk, {0.0F, 0.5F}, ui::Font::small);
    }
    if (left > 0.0) {
        ui::Gui::request_frame(left);
    }
    if (workshop.workers.busy()) {
        ImGui::Dummy({});
        ui::align_right(ui::measure("Generating…", ui::Font::small).x + ui::button_width("Cancel") + px(6.0F));
        ui::label("Generating…", ui::kFaintInk, ui::Font::small);
        ImGui::SameLine();
        if (ui::button("Cancel", ui::Look::quiet)) {
            workshop.workers.cancel_all();
        }
    }
}

}  // namespace wildseed::editor
