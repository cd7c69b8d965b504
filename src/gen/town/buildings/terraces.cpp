#include <algorithm>
#include <utility>

#include "gen/town/buildings/shell.hpp"

namespace wildseed::town::buildings {
namespace {

constexpr float kSunshadeHeight = 2.45F;

/// With a rounded coping, a painted zigzag on its outer face, and a pinnacle at each end.
void add_parapet(Kit& kit, const Design& design, const Fence& line) {
    const Paint mud = design.paint_of(design.storeys.front().walling);
    const glm::vec3 run = line.to - line.from;
    const float half = glm::length(run) / 2;
    const auto frame =
        kit.along((line.from + line.to) * 0.5F, (line.from + line.to) * 0.5F + kUp, glm::cross(run, kUp));
    add_mass(kit, mud, Rect{}.grown({half - 0.002F, kWallThickness / 2}), 0.0F, kParapetHeight - 0.1F);
    {
        const auto coarse = kit.stand_in();
        add_patch(kit, design.painted().as(Finish::plaster).tinted(design.scheme.wall, 0.4F),
                  {0.0F, 0.3F, kWallThickness / 2 + 0.02F}, {half * 2, 0.14F});
        kit.lathe(mud, {half, 0.0F, kWallThickness / 2}, {{0.3F, 0.0F}, {0.0F, kParapetHeight + 0.6F}}, 6);
    }
    const auto fine = kit.details();
    kit.beam(mud.tinted({0xfff8ec}, 0.55F), {-half, kParapetHeight - 0.07F, 0.0F}, {half, kParapetHeight - 0.07F, 0.0F},
             {0.18F, kWallThickness + 0.1F}, kFront, 0.05F);
    for (const glm::vec2 x : parts_of(count_in(half * 2, 0.36F), -half, half)) {
        add_shape(kit, Paint(Finish::plaster, design.scheme.shutter),
                  {{x.x, 0.46F}, {(x.x + x.y) / 2, 0.2F}, {x.y, 0.46F}}, kFront * (kWallThickness / 2 + 0.008F));
    }
    const glm::vec3 corner{half - 0.02F, 0.0F, kWallThickness / 2 - 0.02F};
    kit.lathe(mud, corner,
              {{0.22F, 0.0F},
               {0.26F, 0.55F},
               {0.24F, kParapetHeight + 0.12F},
               {0.13F, kParapetHeight + 0.42F},
               {0.0F, kParapetHeight + 0.52F}},
              8);
}

void add_dome(Kit& kit, const Design& design, const Stack& dome) {
    constexpr float kDrum = 0.95F;
    const float radius = dome.size.x / 2;
    const float height = dome.size.y - kDrum;
    const Paint mud = design.paint_of(Walling::adobe);
    const auto frame = kit.at({.at = dome.foot});
    kit.lathe(mud, {}, {{radius * 0.97F, 0.0F}, {radius * 0.97F, kDrum}}, 16);
    std::vector<glm::vec2> outline;
    for (const glm::vec2 point : std::array<glm::vec2, 7>{{{0.96F, 0.0F},
                                                           {1.02F, 0.16F},
                                                           {0.98F, 0.36F},
                                                           {0.82F, 0.58F},
                                                           {0.54F, 0.77F},
                                                           {0.2F, 0.91F},
                                                           {0.0F, 1.04F}}}) {
        outline.push_back(point * glm::vec2(radius, height));
    }
    const Paint tiles(Finish::glazed, design.scheme.roof);
    kit.lathe(tiles.fading(tiles.tinted({0xffffff}, 0.25F), kUp * kDrum, kUp * dome.size.y), kUp * kDrum, outline, 16);
    const auto fine = kit.details();
    kit.lathe(mud.tinted({0xfff8ec}, 0.55F), kUp * kDrum,
              {{radius * 0.96F, -0.12F}, {radius + 0.08F, -0.06F}, {radius + 0.08F, 0.05F}, {radius * 0.95F, 0.08F}},
              16);
    kit.lathe(kGilding.as(Finish::metal), kUp * dome.size.y,
              {{0.12F, -0.1F}, {0.04F, 0.2F}, {0.15F, 0.34F}, {0.04F, 0.48F}, {0.0F, 0.9F}}, 6);
    for (const float yaw : circle(8, 11.25F)) {
        const auto side = kit.at({.yaw = yaw});
        add_shape(kit, pane_paint(design.lit_attic), arched(0.15F, 0.3F, 0.58F, 4), kFront * radius * 0.965F);
    }
}

/// Striped cloth that sags between poles, over `rect`.
void add_sunshade(Kit& kit, const Design& design, const Rect& rect, float y) {
    bool dyed = true;
    for (const glm::vec2 x : parts_of(count_in(rect.size().x, 0.8F) * 2 + 1, rect.low.x, rect.high.x)) {
        const Paint cloth = std::exchange(dyed, !dyed) ? Paint(Finish::cloth, design.scheme.awning) : kSailcloth;
        kit.sheet(cloth, {1, 4}, [&](float u, float v) {
            return glm::vec3(mix(x.y, x.x, u), y + 0.07F - 0.16F * sine(v * kPi), mix(rect.low.y, rect.high.y, v));
        });
        add_shape(kit, cloth, {{x.x, 0.07F}, {x.x, -0.1F}, {(x.x + x.y) / 2, -0.24F}, {x.y, -0.1F}, {x.y, 0.07F}},
                  {0.0F, y, rect.high.y + 0.06F});
    }
    add_pole(kit, design.timber(), {rect.low.x - 0.25F, y, rect.high.y}, raised(rect.high, y) + kAcross * 0.25F, 0.06F,
             5);
}

/// Over the front of a terrace that a storey stands behind.
void shade_terrace(Kit& kit, const Design& design) {
    const Block& top = design.storeys.back();
    const float front = design.storeys[design.storeys.size() - 2].rect.high.y - kWallThickness / 2;
    const Rect rect{{top.rect.low.x + 0.3F, top.rect.high.y},
                    {top.rect.high.x - 0.9F * std::max(design.hand, 0.35F), front}};
    if (rect.size().y < 1.2F) {
        return;
    }
    const float y = top.floor + std::min(kSunshadeHeight, top.height - 0.25F);
    add_sunshade(kit, design, rect, y);
    for (const float x : {rect.low.x, rect.high.x}) {
        add_pole(kit, design.timber(), {x, top.floor + 0.5F, front}, {x, y + 0.15F, front}, 0.06F, 5);
    }
}

}  // namespace

void model_terraces(Kit& kit, const Design& design) {
    for (const Deck& terrace : design.terraces) {
        add_level(kit, Paint(Finish::masonry, design.scheme.wall).tinted({0xc87850}, 0.3F), terrace.rect, terrace.y);
    }
    for (const Fence& parapet : design.parapets) {
        add_parapet(kit, design, parapet);
    }
    if (design.dome) {
        add_dome(kit, design, *design.dome);
    }
    if (design.storeys.size() > 1 && kit.rng.chance(0.75F)) {
        shade_terrace(kit, design);
    }
    if (design.porch && design.covering == Roofing::terrace) {
        add_sunshade(kit, design, {design.porch->low + glm::vec2(0.15F, 0.0F), design.porch->high - 0.15F}, 2.68F);
    }
}

}  // namespace wildseed::town::buildings
