#include <algorithm>
#include <array>
#include <vector>

#include "cli/flow.hpp"
#include "core/colour.hpp"
#include "core/random.hpp"
#include "formats/moving_ai_map.hpp"
#include "sim/navigation/flow_field.hpp"

namespace wildseed::cli {
namespace {

constexpr int kFlowPictureSide = 1024;  // At least, unless the map is tiny.
constexpr int kMostCellPixels = 48;
constexpr int kStreamSpacing = 26;  // In pixels, as is the next.
constexpr int kStreamLength = 24;
constexpr float kContours = 16.0F;

constexpr std::array<Colour, 6> kCostRamp{{{0xFFF0B8}, {0xFBC36B}, {0xF08A62}, {0xC2608A}, {0x7A5FAE}, {0x4468A8}}};
constexpr Colour kFlowInk{0x1E1830};
constexpr Colour kFlowChalk{0xFFFFFF};

glm::vec3 colour_of_closed(char cell) {
    switch (cell) {
        case '@':
        case 'O':
            return kFlowInk.encoded();
        case 'T':
            return Colour{0x22393C}.encoded();
        case 'W':
            return Colour{0x24466E}.encoded();
        default:  // Land that is cut off, or too narrow.
            return Colour{0x6A6478}.encoded();
    }
}

/// `share` is of the dearest cost. Each band darkens towards its far edge, like a terrace.
glm::vec3 colour_of_cost(float share) {
    const float along = share * static_cast<float>(kCostRamp.size() - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(along), kCostRamp.size() - 2);
    const glm::vec3 colour =
        glm::mix(kCostRamp[low].encoded(), kCostRamp[low + 1].encoded(), along - static_cast<float>(low));
    return colour * (1.0F - 0.09F * glm::fract(share * kContours));
}

class FlowCanvas {
public:
    explicit FlowCanvas(glm::ivec2 cells)
        : scale_(std::min((kFlowPictureSide - 1) / std::max(cells.x, cells.y) + 1, kMostCellPixels)),
          image_(Image::blank(cells.x * scale_, cells.y * scale_, 3)) {}

    [[nodiscard]] float scale() const { return static_cast<float>(scale_); }
    [[nodiscard]] const Image& image() const { return image_; }

    void fill_cell(glm::ivec2 cell, glm::vec3 colour) {
        for (int i = 0; i < scale_ * scale_; ++i) {
            blend(cell * scale_ + glm::ivec2(i % scale_, i / scale_), colour, 1.0F);
        }
    }

    /// `place` is in cells, and `radius` in pixels.
    void dot(glm::vec2 place, float radius, Colour colour, float opacity = 1.0F) {
        const glm::vec2 middle = place * scale();
        const glm::ivec2 low = glm::max(glm::ivec2(middle - radius - 1.0F), 0);
        const glm::ivec2 high = glm::min(glm::ivec2(middle + radius + 2.0F), {image_.width, image_.height});
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                const float inside = radius + 0.5F - glm::distance(glm::vec2(x, y) + 0.5F, middle);
                blend({x, y}, colour.encoded(), opacity * saturate(inside));
            }
        }
    }

    void line(std::span<const glm::ivec2> cells, float radius, Colour colour) {
        for (std::size_t i = 1; i < cells.size(); ++i) {
            for (int step = 0; step <= 2 * scale_; ++step) {
                const float along = static_cast<float>(step) / (2.0F * scale());
                dot(glm::mix(glm::vec2(cells[i - 1]), glm::vec2(cells[i]), along) + 0.5F, radius, colour);
            }
        }
    }

private:
    void blend(glm::ivec2 pixel, glm::vec3 colour, float opacity) {
        std::uint8_t* channels = image_.at(pixel.x, pixel.y);
        for (int i = 0; i < 3; ++i) {
            channels[i] = to_byte(mix(static_cast<float>(channels[i]) / 255.0F, colour[i], opacity));
        }
    }

    int scale_;
    Image image_;
};

void paint_costs(FlowCanvas& canvas, const MovingAiMap& map, const FlowField& field) {
    const auto cell_at = [&](int i) { return glm::ivec2(i % map.size.x, i / map.size.x); };
    double dearest = 1.0;
    for (int i = 0; i < map.size.x * map.size.y; ++i) {
        dearest = std::max(dearest, field.reaches(cell_at(i)) ? field.cost(cell_at(i)) : 0.0);
    }
    for (int i = 0; i < map.size.x * map.size.y; ++i) {
        const glm::ivec2 cell = cell_at(i);
        canvas.fill_cell(cell, field.reaches(cell) ? colour_of_cost(static_cast<float>(field.cost(cell) / dearest))
                                                   : colour_of_closed(map.at(cell)));
    }
}

/// Comets, with their heads towards the goal.
void paint_streams(FlowCanvas& canvas, const FlowField& field) {
    Rng rng(Seed{1});
    const float stride = std::min(1.0F / canvas.scale(), 0.25F);
    const int steps = static_cast<int>(kStreamLength / (stride * canvas.scale()));
    const int across = canvas.image().width / kStreamSpacing + 1;
    for (int i = 0; i < across * (canvas.image().height / kStreamSpacing + 1); ++i) {
        const glm::vec2 jitter{rng.range(0.15F, 0.85F), rng.range(0.15F, 0.85F)};
        glm::vec2 place = (glm::vec2(i % across, i / across) + jitter) * (kStreamSpacing / canvas.scale());
        for (int step = 1; step <= steps && field.reaches(glm::floor(place)); ++step) {
            const float along = static_cast<float>(step) / static_cast<float>(steps);
            canvas.dot(place, 0.3F + 1.3F * square(along), kFlowInk, 0.22F * along * stride * canvas.scale());
            place += field.direction(place) * stride;
        }
    }
}

}  // namespace

Image draw_flow(const MovingAiMap& map, const FlowField& field, const FlowOptions& options,
                std::span<const glm::ivec2> path) {
    FlowCanvas canvas(map.size);
    paint_costs(canvas, map, field);
    paint_streams(canvas, field);
    const float width = std::max(1.6F, canvas.scale() * 0.14F);
    canvas.line(path, width + 1.6F, kFlowInk);
    canvas.line(path, width, kFlowChalk);
    for (const auto& [cell, colour] :
         {std::pair(options.from, Colour{0x2F7DF0}), std::pair(options.to, Colour{0xE8382F})}) {
        canvas.dot(glm::vec2(cell) + 0.5F, width + 9.0F, kFlowInk);
        canvas.dot(glm::vec2(cell) + 0.5F, width + 7.5F, kFlowChalk);
        canvas.dot(glm::vec2(cell) + 0.5F, width + 4.5F, colour);
    }
    return canvas.image();
}

}  // namespace wildseed::cli
