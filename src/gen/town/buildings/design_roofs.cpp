#include <algorithm>

#include "gen/town/buildings/design.hpp"

namespace wildseed::town::buildings {
namespace {

constexpr float kMostEaveDrop = 0.55F;  // Any lower, and eaves would hide the heads of doors and windows.
constexpr float kHalfHip = 0.4F;
constexpr float kHipSteepness = 0.75F;  // Its run, as a share of the sides'.
constexpr float kRidgePerDormer = 3.1F;
constexpr float kLeastRiseForDormers = 2.9F;

/// Along each side of a flat roof that nothing stands on.
void add_terrace(Design& design, const Block& block, const Block* above) {
    for (const Rect& rect : above != nullptr ? block.rect.without(above->rect) : std::vector{block.rect}) {
        design.terraces.push_back({rect, block.top()});
    }
    for (const Wall& wall : block.walls) {
        glm::vec2 stretch{-wall.length / 2, wall.length / 2};
        if (above != nullptr) {
            const Wall& over = above->walls[wall.side];
            const glm::vec2 offset = flat(over.origin - wall.origin);
            if (glm::dot(offset, outwards_of(wall.side)) > -0.01F) {
                const float x = glm::dot(offset, along_of(wall.side));
                stretch =
                    x > 0.0F ? glm::vec2(stretch.x, x - over.length / 2) : glm::vec2(x + over.length / 2, stretch.y);
            }
        }
        if (!wall.hidden && stretch.y - stretch.x > 0.05F) {
            design.parapets.push_back({wall.point({stretch.x, wall.height, -kWallThickness / 2}),
                                       wall.point({stretch.y, wall.height, -kWallThickness / 2})});
        }
    }
}

void design_flat_roofs(Design& design, const RoofStyle& style, Rng& rng) {
    const Block& top = design.storeys.back();
    add_terrace(design, top, nullptr);
    if (design.wing) {
        add_terrace(design, *design.wing, nullptr);
    }
    const glm::vec2 corner = top.rect.middle() + glm::vec2(-design.hand, -1.0F) * (top.rect.size() * 0.5F - 0.8F);
    design.chimney = {raised(corner, top.top()), {0.7F, 1.5F, 0.7F}};
    if (rng.chance(style.turrets)) {
        const float width = std::min(std::min(top.rect.size().x, top.rect.size().y) - 1.5F, rng.range(3.4F, 4.6F));
        design.dome = {raised(top.rect.middle() + glm::vec2(design.hand, 1.0F) * 0.2F, top.top()),
                       {width, 0.8F + width * rng.range(0.6F, 0.8F), width}};
    }
}

float slope_of(const Roof& roof) {
    return roof.rise * 2 / roof.span;
}

void add_dormers(Design& design, const Roof& main) {
    const bool thatched = design.covering == Roofing::thatch;
    const float usable = (main.length - main.hip_run * main.hip * 1.3F) * 0.9F;
    const int count = std::max(1, static_cast<int>(usable / 0.9F / (thatched ? 3.6F : kRidgePerDormer)));
    const float reach = usable / 2 * (1 - 1 / static_cast<float>(count));
    const float x = main.span / 2 - (thatched ? 0.45F : 0.8F);
    for (const float side : props::kBothSides) {
        const glm::vec3 out = turned(props::kAcross * side, main.yaw);
        const bool over_wing = design.wing && design.storeys.size() == 1 && out.x * design.hand < -0.5F;
        const bool over_porch = design.porch && design.storeys.size() == 1 && out.z > 0.5F;
        for (const float z : props::spread(over_wing || over_porch ? 0 : count, -reach, reach)) {
            const glm::vec3 at{side * (x - 0.2F), main.height_at(x / main.half()) + 1.0F, z};
            design.roofs.push_back({.role = Roof::Role::dormer,
                                    .origin = main.origin + turned(at, main.yaw),
                                    .yaw = main.yaw + side * 90.0F,
                                    .span = 1.2F,
                                    .length = 0.4F,
                                    .rise = 0.68F,
                                    .eave = 0.22F,
                                    .flare = main.flare,
                                    .valley_from = -1.1F,
                                    .valley_run = 1 / slope_of(main),
                                    .stand = 1.3F});
        }
    }
}

/// Shingled houses raise a second roof on the first, as stave halls do.
void add_turret(Design& design, Roof under) {
    if (design.covering == Roofing::shingles && under.hip == 0.0F) {
        under = {.role = Roof::Role::tier,
                 .origin = under.origin + kUp * (under.rise + 0.1F),
                 .yaw = under.yaw,
                 .span = 2.0F,
                 .length = under.length * 0.42F,
                 .rise = slope_of(under),
                 .eave = 0.35F,
                 .flare = under.flare,
                 .stand = slope_of(under) + 0.3F};
        design.roofs.push_back(under);
    }
    design.roofs.push_back({.role = Roof::Role::spire,
                            .origin = under.origin + kUp * (under.rise + 1.0F),
                            .yaw = under.yaw,
                            .span = 0.9F,
                            .length = 0.9F,
                            .rise = 1.3F,
                            .eave = 0.25F,
                            .flare = 2.4F,
                            .hip = 1.0F,
                            .hip_run = 0.69F,
                            .stand = 1.9F});
}

/// Lets a roof that stands against the house run on into the main one, if that slopes its way.
void join(Roof& roof, const Design& design, const Roof& main) {
    if (design.storeys.size() > 1) {
        return;
    }
    const bool at_eaves = std::abs(turned(props::kFront, roof.yaw - main.yaw).x) > 0.5F;
    roof.valley_from = main.origin.y - roof.origin.y + (at_eaves ? 0.0F : main.gable_top() - 0.3F);
    roof.valley_run = 1 / slope_of(main);
}

void add_lesser_roofs(Design& design, const Roof& main) {
    if (design.wing) {
        const glm::vec2 size = design.wing->rect.size();
        Roof roof{.role = Roof::Role::wing,
                  .origin = raised(design.wing->rect.middle(), design.wing->top()),
                  .yaw = -90.0F * design.hand,
                  .span = size.y,
                  .length = size.x,
                  .rise = std::min(size.y * slope_of(main) * 0.45F, design.storeys.size() > 2 ? 2.4F : 3.2F),
                  .eave = std::min(main.eave, 0.4F),
                  .flare = main.flare,
                  .hip = main.hip};
        roof.hip_run = roof.hip * roof.half() * kHipSteepness;
        join(roof, design, main);
        design.roofs.push_back(roof);
    }
    if (design.porch) {
        const float over = design.storeys.size() > 1 ? design.storeys[1].rect.high.y - 0.15F : design.front();
        const float back = std::max(design.front(), over);
        const float front = design.porch->high.y - 0.15F;
        Roof roof{.role = Roof::Role::porch,
                  .origin = {design.door_x, 2.55F, (back + front) / 2},
                  .span = design.porch->size().x - 0.3F,
                  .length = front - back,
                  .rise = std::min(slope_of(main) * 0.85F, 1.5F),
                  .eave = 0.28F,
                  .flare = main.flare};
        join(roof, design, main);
        design.roofs.push_back(roof);
    }
}

void design_pitched_roofs(Design& design, const RoofStyle& style, std::optional<bool> gable_to_street, Rng& rng) {
    const Block& top = design.storeys.back();
    const bool gable_front = gable_to_street.value_or(rng.chance(style.gable_fronts));
    const glm::vec2 size = top.rect.size();
    Roof main{.origin = raised(top.rect.middle(), top.top()),
              .yaw = gable_front ? 0.0F : 90.0F,
              .span = gable_front ? size.x : size.y,
              .length = gable_front ? size.y : size.x,
              .flare = style.flare};
    main.rise = main.span * rng.range(style.rise.least, style.rise.most);
    main.eave = std::min(style.overhang, kMostEaveDrop / std::max(slope_of(main) - style.flare, 0.1F));
    if (rng.chance(style.hips)) {
        main.hip = gable_front || rng.chance(0.6F) ? kHalfHip : 1.0F;
        main.hip_run = std::min(main.hip * main.half() * kHipSteepness, main.end() - 1.3F);
    }
    design.roofs.push_back(main);
    add_lesser_roofs(design, main);
    if (rng.chance(style.dormers) && main.rise > kLeastRiseForDormers) {
        add_dormers(design, main);
    }
    const bool turret = rng.chance(style.turrets) && design.covering != Roofing::thatch && main.hip < 1.0F;
    if (turret) {
        add_turret(design, main);
    }
    const float end = gable_front ? -1.0F : -design.hand;  // Away from the street, or from the stairs.
    const float along = std::min(main.length * (turret ? 0.38F : 0.3F), main.end() - main.hip_run - 0.3F);
    const glm::vec3 foot{rng.sign() * main.span * 0.13F, main.rise * 0.55F, end * along};
    const float girth = design.storeys.front().walling == design.gables ? 1.0F : 0.78F;
    design.chimney = {main.origin + turned(foot, main.yaw),
                      {girth, main.rise * 0.45F + (girth < 1.0F ? 1.6F : 1.15F), girth}};
}

}  // namespace

void design_roofs(Design& design, const RoofStyle& style, std::optional<bool> gable_to_street) {
    Rng rng(design.seed.derive("roofs"));
    const std::size_t count = design.storeys.size();
    if (count > 1 && design.storeys[count - 1].rect.high.y < design.storeys[count - 2].rect.high.y) {
        add_terrace(design, design.storeys[count - 2], &design.storeys.back());
    }
    if (design.covering == Roofing::terrace) {
        design_flat_roofs(design, style, rng);
    } else {
        design_pitched_roofs(design, style, gable_to_street, rng);
    }
}

}  // namespace wildseed::town::buildings
