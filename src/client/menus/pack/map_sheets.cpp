#include "client/menus/pack/map_sheets.hpp"

#include "client/scenery/map_colours.hpp"

namespace wildseed::hud {
namespace {

constexpr int kSheetPixels = 192;
constexpr int kMaskMargin = 2;
constexpr int kMaskSide = kSquaresPerSheet + 2 * kMaskMargin;
constexpr glm::vec3 kPaperTint = Colour{0xeee0bc}.encoded();

using Mask = std::array<std::uint8_t, std::size_t{kMaskSide} * kMaskSide>;

Mask mask_of(const WildsState& state, Cell sheet) {
    Mask mask{};
    for (int i = 0; i < kMaskSide * kMaskSide; ++i) {
        mask[i] = is_explored(state, {sheet.x * kSquaresPerSheet + i % kMaskSide - kMaskMargin,
                                      sheet.z * kSquaresPerSheet + i / kMaskSide - kMaskMargin})
                      ? 1
                      : 0;
    }
    return mask;
}

/// Blurred, so that the edge of the known land is a soft line rather than steps. It never shows an unexplored square.
float seen_at(const Mask& mask, glm::ivec2 pixel) {
    const glm::vec2 square = (glm::vec2(pixel) + 0.5F) * (1.0F * kSquaresPerSheet / kSheetPixels) + 1.0F * kMaskMargin;
    float seen = 0.0F;
    float total = 0.0F;
    for (int i = 0; i < 25; ++i) {
        const glm::ivec2 other = glm::ivec2(square) + glm::ivec2(i % 5, i / 5) - 2;
        const float weight = ramp(2.0F, 0.0F, glm::distance(glm::vec2(other) + 0.5F, square));
        seen += weight * static_cast<float>(mask[other.y * kMaskSide + other.x]);
        total += weight;
    }
    return ramp(0.62F, 0.85F, seen / total);
}

Image paint_sheet(const World& world, Cell sheet, const Mask& mask) {
    const Terrain& terrain = world.terrain();
    constexpr int kStride = kSheetPixels + 2;  // Slopes need a sample to either side.
    constexpr float kSpacing = kMapSheet / kSheetPixels;
    const Samples samples = Samples::square(sheet.corner(kMapSheet) - 0.5 * kSpacing, kSpacing, kStride);
    const std::vector<float> heights = terrain.heights(samples);
    const std::vector<Cover> covers = terrain.cover(samples, heights);
    Image image = Image::blank(kSheetPixels, kSheetPixels, 4);
    for (int pixel = 0; pixel < kSheetPixels * kSheetPixels; ++pixel) {
        const glm::ivec2 at(pixel % kSheetPixels, pixel / kSheetPixels);
        const int i = (at.y + 1) * kStride + at.x + 1;
        const glm::vec2 rise =
            glm::vec2(heights[i + 1] - heights[i - 1], heights[i + kStride] - heights[i - kStride]) / 2.0F;
        glm::vec3 colour = natural_colour(terrain, covers[i], glm::length(rise) / kSpacing, false);
        colour *= 1.0F - 0.14F * contour(heights[i], glm::length(rise), kSpacing);
        colour = glm::mix(shade_map(colour, heights[i], rise, kSpacing), kPaperTint, 0.16F);
        std::ranges::copy(
            std::array{to_byte(colour.r), to_byte(colour.g), to_byte(colour.b), to_byte(seen_at(mask, at))},
            image.at(at.x, at.y));
    }
    paint_crowns(image, sheet.corner(kMapSheet), kSpacing, world, Area::of(sheet, kMapSheet).grown(2.0 * kCrownRadius));
    return image;
}

}  // namespace

const OverlayPicture* MapSheets::picture(const Realm& realm, Cell sheet, bool wait) {
    if (!realm.state.explored.contains(sheet)) {
        return nullptr;
    }
    const Mask mask = mask_of(realm.state, sheet);
    const std::pair key(sheet, Hasher{}.add(mask).value());
    if (const auto known = sheets_.find(sheet); known == sheets_.end() || known->second.seen != key.second) {
        if (const auto image = painting_.get(
                key, wait, [world = realm.world, sheet, mask] { return paint_sheet(*world, sheet, mask); })) {
            sheets_.insert_or_assign(sheet, Sheet{key.second, OverlayPicture(*image)});
            painting_.forget_if([sheet](const auto& other) { return other.first == sheet; });
        }
    }
    const auto found = sheets_.find(sheet);
    return found != sheets_.end() ? &found->second.picture : nullptr;
}

void MapSheets::keep_only(const Area& area) {
    std::erase_if(sheets_, [&](const auto& sheet) { return !area.contains(sheet.first.corner(kMapSheet)); });
}

}  // namespace wildseed::hud
