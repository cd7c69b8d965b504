#include "editor/panels/noise/graph_editor.hpp"

#include <algorithm>
#include <array>

#include "editor/panels/noise/graph_edits.hpp"
#include "editor/panels/noise/graph_layout.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/views/inspector.hpp"
#include "editor/views/viewport.hpp"
#include "editor/workshop.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr const char* kAddMenu = "add";
constexpr const char* kNodeMenu = "node";
constexpr std::array<std::string_view, 3> kFamilies{"Sources", "Shape one", "Combine"};

/// The first free place at or below `wanted`.
glm::vec2 free_place(std::span<const glm::vec2> taken, glm::vec2 wanted) {
    const auto overlaps = [&](glm::vec2 place) {
        return glm::all(glm::lessThan(glm::abs(place - wanted), graph::kNodeSize));
    };
    while (std::ranges::any_of(taken, overlaps)) {
        wanted.y += graph::kNodeStep.y / 4.0F;
    }
    return wanted;
}

/// The nodes that could feed an input of `node` without a cycle.
std::vector<std::string> feeds_for(const Field& graph, std::size_t node, std::string_view key) {
    const std::span<const InputField> inputs = graph::inputs_of(graph::nodes(graph)[node]);
    const auto input = std::ranges::find(inputs, key, &InputField::key);
    if (input == inputs.end()) {
        return {};
    }
    std::vector<std::string> names(input->required ? 0 : 1);
    for (std::size_t other = 0; other < graph::nodes(graph).size(); ++other) {
        if (!graph::depends_on(graph, other, node)) {
            names.emplace_back(graph::nodes(graph)[other].title());
        }
    }
    return names;
}

}  // namespace

const Field& GraphEditor::graph() const {
    return *document_->fields().find(path_);
}

bool GraphEditor::change(std::string label, const Change& apply) {
    Field fields = document_->fields();
    Field& edited = *fields.find(path_);
    graph::set_places(edited, graph::places(edited));
    if (const Result<> applied = apply(edited); !applied) {
        workshop_->complain(applied.error());
        return false;
    }
    return workshop_->edit(*document_, fields, std::move(label));
}

void GraphEditor::add_node(const std::string& type) {
    const std::size_t added = graph::nodes(graph()).size();
    const std::size_t chosen = graph::find_node(graph(), selected_).value_or(graph::output_node(graph()));
    const bool done = change("Add " + type, [&](Field& edited) -> Result<> {
        std::vector<glm::vec2> places = graph::places(edited);
        places.push_back(free_place(places, new_place_));
        if (!wire_ || !wire_->input) {
            graph::add_node(edited, type, wire_ ? wire_->node : chosen);
            graph::set_places(edited, places);
            return {};
        }
        // Pulled from an input, it goes between that input and what fed it.
        const Field& user = graph::nodes(graph())[wire_->node];
        const std::string_view key = graph::inputs_of(user)[*wire_->input].key;
        graph::add_node(edited, type, graph::find_node(edited, graph::text_of(user, key)).value_or(wire_->node));
        edited.find("output")->value = std::string(graph::nodes(graph())[graph::output_node(graph())].title());
        graph::set_places(edited, places);
        return graph::connect(edited, added, wire_->node, key);
    });
    if (done) {
        selected_ = graph::nodes(graph())[added].title();
    }
}

void GraphEditor::remove_node(std::size_t node) {
    change("Delete node", [&](Field& edited) { return graph::remove_node(edited, node); });
}

void GraphEditor::make_output(std::size_t node) {
    change("Output", [&](Field& edited) -> Result<> {
        edited.find("output")->value = std::string(graph::nodes(edited)[node].title());
        return {};
    });
}

void GraphEditor::offer_nodes(ImVec2 pointer, std::optional<Pin> wire) {
    wire_ = wire;
    new_place_ = canvas_.from_screen(pointer) - graph::kNodeSize * glm::vec2(wire && wire->input ? 1.0F : 0.0F, 0.5F);
    ImGui::OpenPopup(kAddMenu);
}

void GraphEditor::drop_wire(Pin start, ImVec2 pointer) {
    const std::optional<Pin> pin = canvas_.pin_at(graph(), pointer);
    const std::optional<std::size_t> node = pin ? pin->node : canvas_.node_at(pointer);
    if (!node) {
        offer_nodes(pointer, start);
        return;
    }
    const std::optional<Pin> to = start.input ? start : canvas_.nearest_input(graph(), *node, pointer);
    if (to && to->input && *node != start.node) {
        const std::string_view key = graph::inputs_of(graph::nodes(graph())[to->node])[*to->input].key;
        const std::size_t from = start.input ? *node : start.node;
        change("Connect", [&](Field& edited) { return graph::connect(edited, from, to->node, key); });
    }
}

void GraphEditor::press(ImVec2 pointer) {
    const bool left = ImGui::IsMouseDown(ImGuiMouseButton_Left);
    const std::optional<std::size_t> node = canvas_.node_at(pointer);
    dragged_ = false;
    grip_.reset();
    wire_ = left ? canvas_.pin_at(graph(), pointer) : std::nullopt;
    if (!node || wire_ || ImGui::IsMouseDown(ImGuiMouseButton_Middle)) {
        return;
    }
    selected_ = graph::nodes(graph())[*node].title();
    if (left) {
        grip_ = canvas_.from_screen(pointer) - canvas_.places()[*node];
    }
    if (has_output() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        make_output(*node);
    }
}

void GraphEditor::drag(ImVec2 pointer) {
    dragged_ = dragged_ || ImGui::IsMouseDragging(ImGui::GetCurrentContext()->ActiveIdMouseButton, px(3.0F));
    if (!dragged_ || wire_) {
        return;
    }
    const std::optional<std::size_t> node = graph::find_node(graph(), selected_);
    if (!grip_ || !node) {
        canvas_.pan(ImGui::GetIO().MouseDelta);
        return;
    }
    std::vector<glm::vec2> places = canvas_.places();
    places[*node] = canvas_.from_screen(pointer) - *grip_;
    change("Move node", [&](Field& edited) -> Result<> {
        graph::set_places(edited, places);
        return {};
    });
}

void GraphEditor::follow_pointer() {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActivated()) {
        press(io.MousePos);
    } else if (ImGui::IsItemActive()) {
        drag(io.MousePos);
    } else if (ImGui::IsItemDeactivated()) {
        const std::optional<Pin> wire = std::exchange(wire_, std::nullopt);
        const bool on_node = canvas_.node_at(io.MousePos).has_value();
        if (wire && dragged_) {
            drop_wire(*wire, io.MousePos);
        } else if (!dragged_ && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
            on_node ? ImGui::OpenPopup(kNodeMenu) : offer_nodes(io.MousePos, std::nullopt);
        } else if (!dragged_ && !on_node) {
            selected_.clear();
        }
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0.0F) {
        canvas_.zoom(io.MouseWheel, io.MousePos);
    }
    const bool hears_keys = !ImGui::IsAnyItemActive() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    const std::optional<std::size_t> node = graph::find_node(graph(), selected_);
    if (node && hears_keys && ImGui::IsKeyPressedMap(ImGuiKey_Delete)) {
        remove_node(*node);
    }
}

void GraphEditor::draw_add_menu() {
    if (!ImGui::BeginPopup(kAddMenu)) {
        return;
    }
    const std::vector<std::string> types = graph::nodes(graph()).front().find("type")->choices;
    for (std::size_t family = wire_ && !wire_->input ? 1 : 0; family < kFamilies.size(); ++family) {
        ImGui::BeginGroup();
        ui::text(kFamilies[family], ui::kFaintInk, ui::Font::small);
        for (std::size_t i = 0; i < types.size(); ++i) {
            if (std::min<std::size_t>(input_fields(static_cast<NoiseType>(i)).size(), 2) == family &&
                ImGui::Selectable(ui::spoken(types[i]).c_str(), false, ImGuiSelectableFlags_None, px(84.0F, 0.0F))) {
                add_node(types[i]);
            }
        }
        ImGui::EndGroup();
        ImGui::SameLine(0.0F, px(12.0F));
    }
    ImGui::EndPopup();
}

void GraphEditor::draw_node_menu() {
    const std::optional<std::size_t> node = graph::find_node(graph(), selected_);
    if (!node || !ImGui::BeginPopup(kNodeMenu)) {
        return;
    }
    if (has_output() && ui::row("Make it the output", "Double-click")) {
        make_output(*node);
    }
    if (ui::row("Duplicate")) {
        change("Duplicate node", [&](Field& edited) -> Result<> {
            std::vector<glm::vec2> places = graph::places(edited);
            places.push_back(free_place(places, places[*node]));
            graph::duplicate_node(edited, *node);
            graph::set_places(edited, places);
            return {};
        });
    }
    if (ui::row("Delete", "Del")) {
        remove_node(*node);
    }
    ImGui::EndPopup();
}

void GraphEditor::draw_toolbar(const ImRect& area) {
    bool add = false;
    {
        const ui::FloatingBar bar("tools", area, {0.0F, 0.0F});
        add = ui::button(ui::with_icon(ui::icon::kAdd, "Add node"), ui::Look::quiet,
                         "Or right-click the canvas, or drag a wire from a pin into the open");
        ImGui::SameLine();
        if (ui::button(ui::with_icon(ui::icon::kTidy, "Tidy"), ui::Look::quiet, "Lay the nodes out in columns")) {
            change("Tidy", [](Field& edited) -> Result<> {
                graph::forget_places(edited);
                return {};
            });
            canvas_.fit();
        }
        ImGui::SameLine();
        if (ui::button(ui::icon::kFrame, ui::Look::quiet, "Show every node")) {
            canvas_.fit();
        }
    }
    if (add) {
        offer_nodes(area.GetCenter(), std::nullopt);
    }
}

void GraphEditor::draw(Document& document, const NoiseProfile& noise, Seed seed, Workshop& workshop) {
    workshop_ = &workshop;
    if (std::exchange(document_, &document) == nullptr) {
        selected_ = graph::nodes(graph()).front().title();  // So that the inspector starts with something to try.
    }
    const auto plan = [&] {
        return [noise, seed, own_scales = !has_output()](const std::stop_token& stop) {
            return paint_nodes(noise, seed, own_scales, stop);
        };
    };
    if (pictures_.update(workshop.workers, workshop.key(fingerprint(graph()) ^ seed.value), plan)) {
        canvas_.set_pictures(*pictures_.value());
    }
    const ImRect area = ui::remaining_area();
    canvas_.lay_out(graph(), area);
    ImGui::InvisibleButton("##canvas", area.GetSize(), ImGuiButtonFlags_MouseButtonMask_);
    const bool held = ImGui::IsItemActive();
    follow_pointer();
    draw_add_menu();
    draw_node_menu();
    draw_toolbar(area);

    canvas_.lay_out(graph(), area);
    canvas_.paint(graph(), {graph::find_node(graph(), selected_),
                            has_output() ? std::optional(graph::output_node(graph())) : std::nullopt,
                            held ? wire_ : std::nullopt});
    paint_problem(area, pictures_.problem());
}

void GraphEditor::inspect(Document& document, Workshop& workshop, Inspector& inspector) {
    Field fields = document.fields();
    Field& edited = *fields.find(path_);
    const Field* saved = document.saved().fields().find(path_);
    if (has_output()) {
        edited.find("output")->value = std::string(graph::nodes(edited)[graph::output_node(edited)].title());
        const auto names = [&](const Field& /*output*/) {
            std::vector<std::string> all(graph::nodes(edited).size());
            std::ranges::transform(graph::nodes(edited), all.begin(), &Field::title);
            return all;
        };
        if (auto label =
                inspector.draw(edited, nullptr, "", {[](const Field& field) { return field.key == "node"; }, names})) {
            workshop.edit(document, fields, std::move(*label));
            return;
        }
        ui::gap(6.0F);
    }
    const std::optional<std::size_t> node = graph::find_node(edited, selected_);
    if (!node) {
        ui::wrapped_text("Click a node to edit it. Drag from a pin to connect it, or into the open for a new node.",
                         ui::kFaintInk);
        return;
    }
    Field& chosen = graph::nodes(edited)[*node];
    ui::label("Node", ui::kInk, ui::Font::strong);
    if (const std::string remark = graph::remark_of(chosen); !remark.empty()) {
        ui::wrapped_text(remark, ui::kFaintInk, ui::Font::small);
    }
    const std::optional<std::size_t> before = graph::find_node(*saved, selected_);
    const auto feeds = [&](const Field& input) { return feeds_for(*document.fields().find(path_), *node, input.key); };
    if (auto label = inspector.draw(chosen, before ? &graph::nodes(*saved)[*before] : nullptr,
                                    fmt::format("{}{}node.{}", path_, path_.empty() ? "" : ".", *node),
                                    {.suggestions = feeds})) {
        graph::mend_node(edited, *node, selected_);
        if (workshop.edit(document, fields, std::move(*label))) {
            selected_ = chosen.title();
        }
    }
}

}  // namespace wildseed::editor
