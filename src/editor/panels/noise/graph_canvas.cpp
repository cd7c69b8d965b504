#include "editor/panels/noise/graph_canvas.hpp"

#include <algorithm>
#include <cmath>

#include "core/math.hpp"
#include "editor/panels/noise/graph_edits.hpp"
#include "editor/panels/noise/graph_layout.hpp"

namespace wildseed::editor {
namespace {

using graph::kNodeSize;
using ui::px;

constexpr Limits<float> kZoom{0.25F, 2.0F};
constexpr float kZoomPerStep = 1.15F;
constexpr float kSmallestWords = 0.45F;  // Zoom below which only names are written.
constexpr float kHeader = 24.0F;
constexpr float kFooter = 20.0F;
constexpr float kPinRadius = 5.0F;
constexpr float kPinReach = 12.0F;
constexpr float kPinGap = 22.0F;

constexpr ImU32 kSourceTint = ui::rgb(0x35533f);
constexpr ImU32 kShaperTint = ui::rgb(0x344b63);
constexpr ImU32 kMixerTint = ui::rgb(0x55446a);
constexpr ImU32 kWire = ui::rgb(0x77848a);

}  // namespace

void GraphCanvas::set_pictures(const std::vector<NodePicture>& pictures) {
    pictures_.clear();
    for (const NodePicture& picture : pictures) {
        pictures_.emplace(picture.name, Picture{ui::Texture(picture.image), picture.range});
    }
}

void GraphCanvas::lay_out(const Field& graph, const ImRect& area) {
    area_ = area;
    places_ = graph::places(graph);
    const glm::vec2 size(area.GetWidth(), area.GetHeight());
    if (fitted_to_ && (moved_by_hand_ || fitted_to_ == size)) {
        return;
    }
    glm::vec2 low = places_.front();
    glm::vec2 high = low;
    for (const glm::vec2 place : places_) {
        low = glm::min(low, place);
        high = glm::max(high, place + kNodeSize);
    }
    const glm::vec2 room = (size / px(100.0F) * 100.0F - glm::vec2(50.0F, 70.0F)) / (high - low);
    zoom_ = std::clamp(std::min(room.x, room.y), kZoom.min, 1.0F);
    centre_ = (low + high) / 2.0F - glm::vec2(0.0F, 20.0F / zoom_);  // The toolbar is at the top.
    fitted_to_ = size;
    moved_by_hand_ = false;
}

float GraphCanvas::scale() const {
    return zoom_ * px(100.0F) / 100.0F;
}

void GraphCanvas::pan(ImVec2 pixels) {
    centre_ -= glm::vec2(pixels.x, pixels.y) / scale();
    moved_by_hand_ = true;
}

void GraphCanvas::zoom(float steps, ImVec2 anchor) {
    const glm::vec2 held = from_screen(anchor);
    zoom_ = std::clamp(zoom_ * std::pow(kZoomPerStep, steps), kZoom.min, kZoom.max);
    pan(anchor - to_screen(held));
}

ImVec2 GraphCanvas::to_screen(glm::vec2 place) const {
    const glm::vec2 offset = (place - centre_) * scale();
    return ImFloor(area_.GetCenter() + ImVec2(offset.x, offset.y));
}

glm::vec2 GraphCanvas::from_screen(ImVec2 point) const {
    const ImVec2 offset = (point - area_.GetCenter()) / scale();
    return centre_ + glm::vec2(offset.x, offset.y);
}

ImRect GraphCanvas::box_of(std::size_t node) const {
    return {to_screen(places_[node]), to_screen(places_[node] + kNodeSize)};
}

ImVec2 GraphCanvas::place_of(const Field& graph, Pin pin) const {
    const glm::vec2 middle = places_[pin.node] + glm::vec2(0.0F, (kNodeSize.y + kHeader - kFooter) / 2.0F);
    if (!pin.input) {
        return to_screen(middle + glm::vec2(kNodeSize.x, 0.0F));
    }
    const auto count = static_cast<float>(graph::inputs_of(graph::nodes(graph)[pin.node]).size());
    return to_screen(middle + glm::vec2(0.0F, (static_cast<float>(*pin.input) - (count - 1.0F) / 2.0F) * kPinGap));
}

std::optional<std::size_t> GraphCanvas::node_at(ImVec2 point) const {
    for (std::size_t node = places_.size(); node-- > 0;) {
        if (box_of(node).Contains(point)) {
            return node;
        }
    }
    return std::nullopt;
}

std::optional<GraphCanvas::Pin> GraphCanvas::nearest_input(const Field& graph, std::size_t node, ImVec2 point) const {
    std::optional<Pin> nearest;
    for (std::size_t input = 0; input < graph::inputs_of(graph::nodes(graph)[node]).size(); ++input) {
        const Pin pin{node, input};
        if (!nearest || ImLengthSqr(place_of(graph, pin) - point) < ImLengthSqr(place_of(graph, *nearest) - point)) {
            nearest = pin;
        }
    }
    return nearest;
}

std::optional<GraphCanvas::Pin> GraphCanvas::pin_at(const Field& graph, ImVec2 point) const {
    const float reach = std::max(kPinReach * scale(), px(7.0F));
    for (std::size_t node = places_.size(); node-- > 0;) {
        for (const Pin pin : {nearest_input(graph, node, point).value_or(Pin{node}), Pin{node}}) {
            if (ImLengthSqr(place_of(graph, pin) - point) < square(reach)) {
                return pin;
            }
        }
    }
    return std::nullopt;
}

void GraphCanvas::paint_dots() const {
    const float step = zoom_ < 0.6F ? 64.0F : 32.0F;
    const glm::vec2 first = glm::ceil(from_screen(area_.Min) / step);
    const glm::ivec2 count = from_screen(area_.Max) / step - first + 1.0F;
    for (int i = 0; i < count.x * count.y; ++i) {
        const ImVec2 dot = to_screen((first + glm::vec2(glm::ivec2(i % count.x, i / count.x))) * step);
        ImGui::GetWindowDrawList()->AddRectFilled(dot, dot + px(2.0F, 2.0F), ui::kRaised);
    }
}

void GraphCanvas::paint_wire(ImVec2 from, ImVec2 to, ImU32 colour) const {
    const ImVec2 bend(std::max(std::abs(to.x - from.x) / 2.0F, 30.0F * scale()), 0.0F);
    ImGui::GetWindowDrawList()->AddBezierCubic(from, from + bend, to - bend, to, colour,
                                               std::max(2.0F * scale(), 1.5F));
}

void GraphCanvas::paint_words(ImRect box, const std::string& words, ImU32 colour, float align, ui::Font face) const {
    // Words shrink more slowly than nodes, so that they stay legible.
    const ImFont* letters = ui::font(face);
    const float size = letters->FontSize * (zoom_ < 1.0F ? mix(zoom_, 1.0F, 0.45F) : zoom_);
    box.Expand({-7.0F * scale(), 0.0F});
    const ImVec2 slack = box.GetSize() - letters->CalcTextSizeA(size, FLT_MAX, 0.0F, words.c_str());
    const ImVec4 clip(box.Min.x, box.Min.y - size, box.Max.x, box.Max.y + size);
    ImGui::GetWindowDrawList()->AddText(letters, size,
                                        box.Min + ImVec2(std::max(slack.x, 0.0F) * align, slack.y / 2.0F), colour,
                                        words.c_str(), nullptr, 0.0F, &clip);
}

void GraphCanvas::paint_pins(const Field& graph, std::size_t node) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto paint_pin = [&](ImVec2 place, bool wired) {
        const bool hot = ImLengthSqr(place - ImGui::GetMousePos()) < square(kPinReach * scale());
        const float radius = std::max(kPinRadius * scale(), px(3.0F)) * (hot ? 1.4F : 1.0F);
        list.AddCircleFilled(place, radius + px(1.5F), ui::kCanvas);
        list.AddCircleFilled(place, radius, wired ? ui::kInk : ui::kHover);
    };
    const Field& fields = graph::nodes(graph)[node];
    const std::span<const InputField> inputs = graph::inputs_of(fields);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const ImVec2 place = place_of(graph, {node, i});
        if (inputs.size() > 1 && zoom_ >= kSmallestWords) {
            const float width = 22.0F + 7.5F * static_cast<float>(inputs[i].key.size());
            const ImRect tag(place - ImVec2(0.0F, 9.0F) * scale(), place + ImVec2(width, 9.0F) * scale());
            list.AddRectFilled(tag.Min, tag.Max, ui::kGlass, 9.0F * scale(), ImDrawFlags_RoundCornersRight);
            paint_words({tag.Min + ImVec2(3.0F * scale(), 0.0F), tag.Max + ImVec2(5.0F * scale(), 0.0F)},
                        std::string(inputs[i].key), ui::kInk, 0.0F, ui::Font::small);
        }
        paint_pin(place, !graph::text_of(fields, inputs[i].key).empty());
    }
    paint_pin(place_of(graph, {node}), true);
}

void GraphCanvas::paint_node(const Field& graph, std::size_t node, const Marks& marks) const {
    const Field& fields = graph::nodes(graph)[node];
    const ImRect box = box_of(node);
    const ImRect header(box.Min, {box.Max.x, box.Min.y + std::round(kHeader * scale())});
    const ImRect footer({box.Min.x, box.Max.y - std::round(kFooter * scale())}, box.Max);
    const float rounding = 7.0F * scale();
    const std::array tints{kSourceTint, kShaperTint, kMixerTint};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.Min, box.Max, ui::kControl, rounding);
    list.AddRectFilled(header.Min, header.Max, tints[std::min<std::size_t>(graph::inputs_of(fields).size(), 2)],
                       rounding, ImDrawFlags_RoundCornersTop);
    paint_words(header, graph::text_of(fields, "name"), ui::kInk, 0.0F, ui::Font::strong);
    if (zoom_ >= kSmallestWords) {
        paint_words(footer, graph::text_of(fields, "type"), ui::kSoftInk, 0.0F, ui::Font::small);
    }
    if (const auto picture = pictures_.find(fields.title()); picture != pictures_.end()) {
        list.AddImage(picture->second.texture.id(), header.GetBL(), footer.GetTR());
        const auto [low, high] = picture->second.range;
        const int digits = std::max(std::abs(low), std::abs(high)) < 10.0F ? 1 : 0;
        if (zoom_ >= 0.75F && high - low < 1000.0F) {
            paint_words(footer, fmt::format("{:.{}f}…{:.{}f}", low, digits, high, digits), ui::kFaintInk, 1.0F,
                        ui::Font::small);
        }
    }
    if (node == marks.output) {
        const ImRect tag(box.GetBL() + ImVec2(0.0F, 3.0F * scale()), box.Max + ImVec2(0.0F, 19.0F * scale()));
        paint_words(tag, "Output", ui::kWarning, 0.5F, ui::Font::small);
    }
    if (node == marks.selected || node == marks.output) {
        list.AddRect(box.Min - px(1.0F, 1.0F), box.Max + px(1.0F, 1.0F),
                     node == marks.selected ? ui::kAccent : ui::kWarning, rounding, ImDrawFlags_None, px(2.0F));
    }
    paint_pins(graph, node);
}

void GraphCanvas::paint(const Field& graph, const Marks& marks) const {
    paint_dots();
    for (std::size_t node = 0; node < places_.size(); ++node) {
        const Field& fields = graph::nodes(graph)[node];
        const std::span<const InputField> inputs = graph::inputs_of(fields);
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            if (const auto from = graph::find_node(graph, graph::text_of(fields, inputs[i].key))) {
                const bool lit = node == marks.selected || from == marks.selected;
                paint_wire(place_of(graph, {*from}), place_of(graph, {node, i}), lit ? ui::kAccent : kWire);
            }
        }
    }
    for (std::size_t node = 0; node < places_.size(); ++node) {
        if (box_of(node).Overlaps(area_)) {
            paint_node(graph, node, marks);
        }
    }
    if (marks.loose_wire) {
        const ImVec2 pin = place_of(graph, *marks.loose_wire);
        const bool from_output = !marks.loose_wire->input;
        paint_wire(from_output ? pin : ImGui::GetMousePos(), from_output ? ImGui::GetMousePos() : pin, ui::kInk);
    }
}

}  // namespace wildseed::editor
