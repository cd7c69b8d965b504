#include "editor/views/inspector.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "editor/ui/number_field.hpp"
#include "editor/ui/points_field.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr float kControlShare = 0.42F;
constexpr float kCurveHeight = 130.0F;

bool holds_every_word(std::string_view text, std::string_view query) {
    while (!query.empty()) {
        const std::size_t length = std::min(query.find_first_of(" ._"), query.size());
        if (text.find(lower_case(query.substr(0, length))) == std::string_view::npos) {
            return false;
        }
        query.remove_prefix(std::min(length + 1, query.size()));
    }
    return true;
}

bool colour_control(Colour& colour, float width) {
    const glm::vec3 before = colour.encoded();
    glm::vec3 rgb = before;
    if (ImGui::InvisibleButton("##swatch", {width, ImGui::GetFrameHeight()})) {
        ImGui::OpenPopup("picker");
    }
    const ImRect box = ui::last_item();
    const bool light = rgb.r * 0.3F + rgb.g * 0.6F + rgb.b * 0.1F > 0.5F;
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, ui::rgb(colour.hex), px(5.0F));
    ui::paint_text({box.Min + px(8.0F, 0.0F), box.Max}, fmt::format("#{:06x}", colour.hex),
                   light ? ui::kCanvas : ui::kInk);
    if (ImGui::BeginPopup("picker")) {
        ImGui::SetNextItemWidth(px(230.0F));
        ImGui::ColorPicker3("##picker", &rgb.r,
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_DisplayHex |
                                ImGuiColorEditFlags_NoSmallPreview | ImGuiColorEditFlags_NoOptions);
        ImGui::EndPopup();
    }
    const auto byte = [](float part) { return static_cast<std::uint32_t>(to_byte(part)); };
    colour.hex = byte(rgb.r) << 16U | byte(rgb.g) << 8U | byte(rgb.b);
    return colour.encoded() != before;
}

enum class Order : std::uint8_t { values, tables, budgets };

/// What shapes a thing comes before the settings that breeding leaves alone.
Order order_of(const Field& field) {
    if (!field.is_leaf()) {
        return Order::tables;
    }
    return field.fixed && field.type == FieldType::integer ? Order::budgets : Order::values;
}

/// Gives a copied element a name of its own, if its name is free text.
void rename_copy(Field& list, std::size_t index, const InspectorHooks& hooks) {
    Field* name = list.children[index].find("name");
    if (name == nullptr || (hooks.suggestions && !hooks.suggestions(*name).empty())) {
        return;
    }
    const std::string stem(list.children[index].title());
    for (int number = 2; std::ranges::count(list.children, list.children[index].title(), &Field::title) > 1; ++number) {
        name->value = fmt::format("{}_{}", stem, number);
    }
}

/// Returns a name for the change, or nothing.
std::string_view element_menu(Field& list, std::size_t index, const InspectorHooks& hooks) {
    std::vector<Field>& elements = list.children;
    const auto element = elements.begin() + static_cast<std::ptrdiff_t>(index);
    if (ui::row("Move up", {}, false, index > 0)) {
        std::iter_swap(element, element - 1);
        return "Move";
    }
    if (ui::row("Move down", {}, false, index + 1 < elements.size())) {
        std::iter_swap(element, element + 1);
        return "Move";
    }
    if (ui::row("Duplicate", {}, false, std::ssize(elements) < list.count.max)) {
        elements.insert(element, Field(*element));
        rename_copy(list, index + 1, hooks);
        return "Duplicate";
    }
    if (ui::row("Remove")) {
        elements.erase(element);
        return "Remove";
    }
    return {};
}

}  // namespace

void Inspector::draw_search() {
    if (std::exchange(focus_search_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    type_in_first_ = ui::search_field("##fields", search_, "Find a field") && searching();
    matched_ = false;
    help_.clear();
    facts_.clear();
}

void Inspector::draw_help() {
    if (searching() && !matched_) {
        ui::wrapped_text("No field here has that name.", ui::kWarning, ui::Font::small);
        return;
    }
    if (help_.empty()) {
        ui::wrapped_text("Point at a field to learn what it does. Drag a number, or click it to type.", ui::kFaintInk,
                         ui::Font::small);
        return;
    }
    ui::wrapped_text(help_, ui::kInk, ui::Font::small);
    ui::wrapped_text(facts_, ui::kFaintInk, ui::Font::small);
}

void Inspector::explain(const Field& field, const Place& place) {
    if (!ImGui::IsItemActive() && (!ImGui::IsItemHovered() || !help_.empty())) {
        return;
    }
    help_ = field.help.empty() ? field.note : field.help + ".";
    facts_ = place.path;
    if (field.type == FieldType::number || field.type == FieldType::integer) {
        facts_ += fmt::format("  ·  {}  ·  default {}", field.accepted(), to_toml(field.fallback, FieldType::integer));
    }
}

Inspector::Place Inspector::inside(const Place& place, const Field& parent, std::size_t index) {
    const Field& child = parent.children[index];
    const bool element = parent.type == FieldType::list;
    const std::string step = element ? std::to_string(index) : child.key;
    return {place.saved != nullptr ? place.saved->find(step) : nullptr,
            place.path.empty() ? step : fmt::format("{}.{}", place.path, step),
            fmt::format("{} {}", place.words, lower_case(element ? child.title() : child.key)), place.depth + 1};
}

bool Inspector::shows(const Field& field, const Place& place) const {
    if (hooks_->hides && hooks_->hides(field)) {
        return false;
    }
    if (!searching() || holds_every_word(place.words, search_)) {
        return true;
    }
    for (std::size_t i = 0; i < field.children.size(); ++i) {
        if (shows(field.children[i], inside(place, field, i))) {
            return true;
        }
    }
    return false;
}

bool Inspector::draw_control(Field& field, float width) {
    ImGui::SetNextItemWidth(width);
    if (auto* number = std::get_if<double>(&field.value)) {
        return ui::number_field("##number", *number,
                                {.limits = field.limits,
                                 .usual = std::get<double>(field.fallback),
                                 .whole = field.type == FieldType::integer,
                                 .start_typing = std::exchange(type_in_first_, false)});
    }
    if (auto* flag = std::get_if<bool>(&field.value)) {
        return ui::toggle("##flag", *flag);
    }
    if (auto* colour = std::get_if<Colour>(&field.value)) {
        return colour_control(*colour, width);
    }
    if (auto* text = std::get_if<std::string>(&field.value)) {
        const bool suggested = field.type == FieldType::text && hooks_->suggestions;
        const std::vector<std::string> choices = suggested ? hooks_->suggestions(field) : field.choices;
        return choices.empty() ? ui::text_field("##text", *text) : ui::combo("##choice", *text, choices);
    }
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    return false;
}

void Inspector::draw_leaf(Field& field, const Place& place) {
    const ImRect area = ui::remaining_area();
    const float height = ImGui::GetFrameHeight();
    const float width = std::round(ImGui::GetWindowWidth() * kControlShare);
    const ImRect caption(area.Min, {area.Max.x - height - width - px(2.0F), area.Min.y + height});
    const bool unsaved = place.saved != nullptr && place.saved->value != field.value;
    ImGui::BeginGroup();
    ImGui::Dummy(caption.GetSize());
    ui::paint_text(caption, ui::spoken(field.key), unsaved ? ui::kAccent : ui::kSoftInk);
    ImGui::SameLine(0.0F, 0.0F);
    bool changed = draw_control(field, width);
    if (field.value != field.fallback && field.fallback != FieldValue(std::string()) && field.key != "type") {
        ImGui::SameLine();
        ImGui::SetCursorScreenPos({area.Max.x - height, area.Min.y});
        if (ImGui::InvisibleButton("##reset", {height, height})) {
            field.value = field.fallback;
            changed = true;
        }
        ui::paint_text(ui::last_item(), ui::icon::kUndo, ImGui::IsItemHovered() ? ui::kInk : ui::rgb(0x5c666b),
                       {0.5F, 0.5F}, ui::Font::small);
        ui::tooltip("Reset to the default, " + to_toml(field.fallback, FieldType::integer));
    }
    if (field.type == FieldType::points) {
        const std::optional<bool> drawn = hooks_->points ? hooks_->points(field) : std::nullopt;
        changed |= drawn ? *drawn : ui::curve_field(field, {area.GetWidth(), px(kCurveHeight)});
    }
    ImGui::EndGroup();
    explain(field, place);
    if (changed) {
        change_ = ui::spoken(field.key);
    }
}

bool Inspector::draw_heading(std::string_view title, const Field& field, const Place& place) {
    const bool section = place.depth == 1;
    const bool element = field.key.empty();
    if (section) {
        ui::gap(3.0F);
    }
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID key = ImGui::GetID("open");
    const float width = ImGui::GetContentRegionAvail().x - (element ? ImGui::GetFrameHeight() + px(2.0F) : 0.0F);
    if (ImGui::InvisibleButton("##heading", {std::max(width, 1.0F), ImGui::GetFrameHeight()})) {
        storage.SetBool(key, !storage.GetBool(key, !element));
    }
    const bool open = searching() || storage.GetBool(key, !element);
    const ImRect box = ui::last_item();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (section) {
        list.AddLine(box.Min - px(0.0F, 5.0F), ImVec2(box.Max.x, box.Min.y) - px(0.0F, 5.0F), ui::kControl);
    }
    if (element || ImGui::IsItemHovered()) {
        list.AddRectFilled(box.Min, box.Max, ImGui::IsItemHovered() ? ui::kControl : ui::kRaised, px(5.0F));
    }
    const ImVec2 inset = px(element ? 8.0F : 0.0F, 0.0F);
    ui::paint_text({box.Min + inset, box.Max - px(24.0F, 0.0F)}, title, ui::kInk, {0.0F, 0.5F},
                   section ? ui::Font::strong : ui::Font::body);
    ui::paint_text({box.Min, box.Max - px(9.0F, 0.0F)}, open ? ui::icon::kOpen : ui::icon::kClosed, ui::kFaintInk,
                   {1.0F, 0.5F});
    explain(field, place);
    return open;
}

void Inspector::draw_list(Field& list, const Place& place) {
    for (std::size_t i = 0; i < list.children.size(); ++i) {
        const Place inner = inside(place, list, i);
        if (!shows(list.children[i], inner)) {
            continue;
        }
        ImGui::PushID(static_cast<int>(i));
        const std::string_view title = list.children[i].title();
        const bool open = draw_heading(title.empty() ? "(unnamed)" : title, list.children[i], inner);
        ImGui::SameLine(0.0F, px(2.0F));
        if (ui::button(ui::icon::kMore, ui::Look::quiet)) {
            ImGui::OpenPopup("menu");
        }
        if (open) {
            ImGui::Indent();
            draw_children(list.children[i], inner);
            ImGui::Unindent();
        }
        if (ImGui::BeginPopup("menu")) {
            if (const std::string_view change = element_menu(list, i, *hooks_); !change.empty()) {
                change_ = change;
            }
            ImGui::EndPopup();
        }
        ImGui::PopID();
    }
    if (!searching() && ui::button(ui::with_icon(ui::icon::kAdd, "Add"), ui::Look::quiet, {},
                                   std::ssize(list.children) < list.count.max)) {
        list.children.push_back(list.children.empty() ? Field{} : list.children.back());
        rename_copy(list, list.children.size() - 1, *hooks_);
        change_ = "Add";
    }
}

void Inspector::draw_children(Field& group, const Place& place) {
    Order last = Order::values;
    for (const Order order : {Order::values, Order::tables, Order::budgets}) {
        for (std::size_t i = 0; i < group.children.size(); ++i) {
            Field& field = group.children[i];
            const Place inner = inside(place, group, i);
            if (order_of(field) != order || !shows(field, inner)) {
                continue;
            }
            if (std::exchange(last, order) == Order::tables && order == Order::budgets) {
                ui::gap(3.0F);
                ImGui::Separator();
                ui::label("Budgets", ui::kInk, ui::Font::strong);
            }
            ImGui::PushID(field.key.c_str());
            if (field.is_leaf()) {
                draw_leaf(field, inner);
            } else if (draw_heading(ui::spoken(field.key), field, inner)) {
                field.type == FieldType::list ? draw_list(field, inner) : draw_children(field, inner);
            }
            ImGui::PopID();
        }
    }
}

std::optional<std::string> Inspector::draw(Field& group, const Field* saved, const std::string& path,
                                           const InspectorHooks& hooks) {
    const Place place{saved, path, "", 0};
    hooks_ = &hooks;
    ImGui::PushID(path.c_str());
    draw_children(group, place);
    ImGui::PopID();
    matched_ = matched_ || shows(group, place);
    hooks_ = nullptr;
    return std::exchange(change_, std::nullopt);
}

void Inspector::edit(Document& document, Workshop& workshop, const InspectorHooks& hooks) {
    Field fields = document.fields();
    if (auto change = draw(fields, &document.saved().fields(), "", hooks)) {
        workshop.edit(document, fields, std::move(*change));
    }
}

}  // namespace wildseed::editor
