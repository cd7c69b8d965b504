#include "gen/town/buildings/design.hpp"

#include <algorithm>

namespace wildseed::town::buildings {
namespace {

constexpr float kRowMargin = 0.25F;  // Two of them keep one house's eaves out of the next one's rooms.
constexpr float kPlinthMargin = 0.1F;
constexpr float kSideJetty = 0.7F;  // As a share of the front's.
constexpr Range kWingWidth{3.2F, 4.0F};
constexpr Range kWingDepth{4.2F, 5.0F};
constexpr glm::vec2 kPorchSize{2.7F, 1.75F};
constexpr float kBalconyDepth = 1.1F;
constexpr glm::vec2 kLeastTopStorey{4.8F, 5.0F};
constexpr float kDoorFromCorner = 1.4F;
constexpr float kMostLean = 0.014F;
constexpr std::array<Colour, 4> kBlooms{{{0xf04c58}, {0xf880a8}, {0xffcc44}, {0xe84870}}};

Block make_block(const Rect& rect, float floor, float height, Walling walling, float bay) {
    Block block{rect, floor, height, walling};
    for (int side = 0; side < 4; ++side) {
        const float length = rect.size()[side % 2];
        const int bays = std::max(3, static_cast<int>(length / bay));
        block.walls[side] = {raised(rect.middle() + outwards_of(side) * rect.size() * 0.5F, floor), side, length,
                             height, bays + 1 - bays % 2};
    }
    return block;
}

/// The sizes of all that stands on the ground.
struct Footprint {
    glm::vec2 main{0.0F};
    float margin = 0.0F;  ///< At each side.
    float wing = 0.0F;    ///< Its width, or 0.
    float porch = 0.0F;   ///< Its depth, or 0.
};

Footprint choose_footprint(const Massing& massing, const Commission& commission, Rng& rng) {
    Footprint footprint{.margin = commission.in_row ? kRowMargin : kPlinthMargin};
    const glm::vec2 room = glm::max(commission.plot.value_or(glm::vec2(1000.0F)), kLeastPlot) -
                           2.0F * glm::vec2(footprint.margin, kPlinthMargin);
    const float least_share = commission.purpose == Purpose::inn ? 0.8F : 0.0F;
    const glm::vec2 least{massing.width.least, massing.depth.least};
    const glm::vec2 share{rng.range(least_share, 1.0F), rng.range(least_share, 1.0F)};
    footprint.main = glm::min(glm::mix(least, {massing.width.most, massing.depth.most}, share), room);
    const float wing = std::min(rng.range(kWingWidth.least, kWingWidth.most), room.x - least.x);
    if (rng.chance(massing.wings) && wing >= kWingWidth.least) {
        footprint.wing = wing;
        footprint.main.x = std::min(footprint.main.x, room.x - wing);
    }
    if (rng.chance(massing.porches) && room.y - least.y >= kPorchSize.y) {
        footprint.porch = kPorchSize.y;
        footprint.main.y = std::min(footprint.main.y, room.y - footprint.porch);
    }
    return footprint;
}

/// It keeps to the back and to the side of the stairs.
Rect set_back(Rect rect, float setback, float hand, Rng& rng) {
    const glm::vec2 wanted{rng.chance(0.65F) ? setback * 0.8F : 0.0F, setback * rng.range(0.8F, 1.0F)};
    const glm::vec2 by = glm::min(wanted, rect.size() - kLeastTopStorey);
    rect.high.y -= by.y;
    (hand > 0.0F ? rect.low.x : rect.high.x) += hand * by.x;
    return rect;
}

void raise_storeys(Design& design, const BuildingProfile& profile, const Commission& commission, Rect rect, Rng& rng) {
    const Massing& massing = profile.massing;
    const int drawn = massing.least_storeys + rng.below(massing.most_storeys - massing.least_storeys + 1);
    const int wanted = commission.storeys.value_or(design.purpose == Purpose::inn ? massing.most_storeys : drawn);
    const int count = std::clamp(wanted, massing.least_storeys, massing.most_storeys);
    design.storeys.push_back(make_block(rect, 0.0F, massing.ground_height, profile.walls.ground, profile.walls.bay));
    for (int storey = 1; storey < count; ++storey) {
        rect = storey == count - 1 && massing.setback > 0.0F
                   ? set_back(rect, massing.setback, design.hand, rng)
                   : rect.grown(massing.jetty * glm::vec2(commission.in_row ? 0.0F : kSideJetty, 1.0F));
        Block& below = design.storeys.back();
        const float head = design.storeys.front().room().low.y + kLandingDepth;
        const float wall = design.hand > 0.0F ? below.room().high.x : below.room().low.x;
        below.flight = Rect::between({wall, head}, {design.stair_edge(), head + kStairRun});
        Block block = make_block(rect, below.top(), massing.upper_height, profile.walls.upper, profile.walls.bay);
        block.well = below.flight;
        if (storey > 1 && massing.setback == 0.0F) {  // So that windows stand over windows.
            for (Wall& each : block.walls) {
                each.bays = below.walls[each.side].bays;
            }
        }
        design.storeys.push_back(std::move(block));
    }
}

void add_wing(Design& design, const BuildingProfile& profile, float width, Rng& rng) {
    constexpr float kFromCorner = 0.6F;
    const Block& main = design.storeys.front();
    const float depth = rng.range(kWingDepth.least, kWingDepth.most);
    const float back = rng.range(main.rect.low.y + kFromCorner, main.rect.high.y - kFromCorner - depth);
    const float x = design.hand > 0.0F ? main.rect.low.x : main.rect.high.x;
    Block wing = make_block(Rect::between({x, back}, {x - design.hand * width, back + depth}), 0.0F, main.height - 0.2F,
                            main.walling, profile.walls.bay);
    wing.walls[design.hand > 0.0F ? kRightSide : kLeftSide].hidden = true;
    design.wing = std::move(wing);
}

void choose_looks(Design& design, const BuildingProfile& profile, const Commission& commission) {
    Rng rng(design.seed.derive("looks"));
    const int schemes = static_cast<int>(profile.schemes.size());
    const int drawn = rng.below(schemes);
    design.scheme = profile.schemes[wrap_index(commission.colours.value_or(drawn), schemes)];
    design.bloom = kBlooms[rng.below(static_cast<int>(kBlooms.size()))];
    design.covering = profile.roof.covering;
    design.gables = profile.walls.upper;
    design.bracing = rng.below(3);
    design.arched_doors = profile.walls.arched_doors;
    design.shutters = rng.chance(profile.dressing.shutters);
    design.ivy = rng.chance(profile.dressing.ivy);
    design.lit_attic = rng.chance(profile.dressing.lit_windows * 0.6F);
    if (profile.massing.jetty > 0.0F && profile.massing.setback == 0.0F) {
        design.lean = {rng.range(-kMostLean, kMostLean), rng.range(-kMostLean, kMostLean)};
    }
}

}  // namespace

glm::vec2 outwards_of(int side) {
    constexpr std::array<glm::vec2, 4> kOutwards{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    return kOutwards[side % 4];
}

glm::vec2 along_of(int side) {
    return outwards_of(side + 1);
}

glm::vec3 Wall::point(glm::vec3 own) const {
    return origin + raised(along_of(side) * own.x + outwards_of(side) * own.z, own.y);
}

std::vector<glm::vec2> Wall::stretches(float low, float high, bool ways_only) const {
    std::vector<glm::vec2> found{{-length / 2, length / 2}};
    for (const Opening& opening : openings) {  // They are in order.
        const Rect cut = opening.rect();
        if (cut.low.y < high && cut.high.y > low && (opening.is_way() || !ways_only)) {
            found.back().y = cut.low.x;
            found.emplace_back(cut.high.x, length / 2);
        }
    }
    return found;
}

float Roof::height_at(float down) const {
    constexpr float kAboveWalls = 0.2F;
    return rise + kAboveWalls - rise * half() * 2 / span * down + eave * flare * square(square(down));
}

glm::vec2 Roof::ends_at(float down) const {
    const float free = end() - (down < hip ? hip_run * (1 - down / hip) : 0.0F);
    return {abuts() ? -length / 2 - valley_run * std::max(height_at(down) - valley_from, 0.0F) : -free, free};
}

float Roof::gable_top() const {
    return height_at(hip_run > eave ? hip * (1 - eave / hip_run) : 0.0F);
}

std::vector<const Block*> Design::blocks() const {
    std::vector<const Block*> all(storeys.size());
    std::ranges::transform(storeys, all.begin(), [](const Block& storey) { return &storey; });
    if (wing) {
        all.push_back(&*wing);
    }
    return all;
}

std::vector<Rect> Design::stoops() const {
    const Rect& walls = storeys.front().rect;
    std::vector<Rect> all{{{walls.low.x - 0.05F, front()}, {walls.high.x + 0.05F, front() + kStoopDepth}}};
    if (porch) {
        all.push_back({{porch->low.x, front() + kStoopDepth}, porch->high});
    }
    return all;
}

std::vector<glm::vec2> Design::porch_posts() const {
    if (!porch) {
        return {};
    }
    const Rect inner = porch->grown(-0.2F);
    return {{inner.low.x, inner.high.y}, inner.high};
}

std::vector<Fence> Design::balcony_rails() const {
    if (!balcony) {
        return {};
    }
    const Rect line{balcony->rect.low + glm::vec2(0.06F, 0.0F), balcony->rect.high - 0.06F};
    const glm::vec3 left{line.low.x, balcony->y, line.high.y};
    const glm::vec3 right = raised(line.high, balcony->y);
    return {{raised(line.low, balcony->y), left}, {left, right}, {right, {line.high.x, balcony->y, line.low.y}}};
}

std::vector<Fence> Design::well_rails(const Block& storey) const {
    if (!storey.well) {
        return {};
    }
    const glm::vec3 corner{stair_edge() - hand * 0.04F, storey.floor, storey.well->high.y + 0.04F};
    std::vector<Fence> rails{{{corner.x, corner.y, storey.well->low.y}, corner}};
    if (!storey.flight) {
        rails.push_back({corner, {hand > 0.0F ? storey.room().high.x : storey.room().low.x, corner.y, corner.z}});
    }
    return rails;
}

float Design::stair_edge() const {
    const Rect room = storeys.front().room();
    return hand > 0.0F ? room.high.x - kStairWidth : room.low.x + kStairWidth;
}

Paint Design::paint_of(Walling walling) const {
    if (walling == Walling::masonry) {
        return masonry();
    }
    return {walling == Walling::logs ? Finish::planks : Finish::plaster, scheme.wall};
}

Paint Design::roofing() const {
    return {covering == Roofing::thatch ? Finish::thatch : Finish::roof_tile, scheme.roof};
}

Design design_building(const BuildingProfile& profile, Seed seed, const Commission& commission) {
    Design design{.seed = seed.derive("building"), .purpose = commission.purpose};
    choose_looks(design, profile, commission);
    Rng rng(design.seed.derive("massing"));
    design.hand = rng.sign();
    const Footprint footprint = choose_footprint(profile.massing, commission, rng);
    const glm::vec2 middle = glm::vec2(design.hand * footprint.wing, -footprint.porch) * 0.5F;
    const glm::vec2 half = (footprint.main + glm::vec2(footprint.wing, footprint.porch)) * 0.5F;
    design.ground = Rect{-half, half}.grown({footprint.margin, kPlinthMargin});
    raise_storeys(design, profile, commission, Rect{middle, middle}.grown(footprint.main * 0.5F), rng);
    if (footprint.wing > 0.0F) {
        add_wing(design, profile, footprint.wing, rng);
    }
    const bool central_door = design.storeys.size() == 1 && !design.has_shop_front();
    design.door_x = middle.x + (central_door ? 0.0F : design.hand * (footprint.main.x / 2 - kDoorFromCorner));
    if (footprint.porch > 0.0F) {
        design.porch = Rect{{design.door_x - kPorchSize.x / 2, design.front()},
                            {design.door_x + kPorchSize.x / 2, design.front() + kPorchSize.y}};
    } else if (design.storeys.size() > 1 && design.storeys[1].rect.high.y >= design.front() &&
               rng.chance(profile.massing.balconies)) {
        const Rect upper = design.storeys[1].rect.grown({-0.45F, 0.0F});
        design.balcony = {{{upper.low.x, upper.high.y}, upper.high + glm::vec2(0.0F, kBalconyDepth)},
                          design.storeys[1].floor};
    }
    design_roofs(design, profile.roof, commission.gable_to_street);
    design_openings(design, profile.dressing);
    return design;
}

}  // namespace wildseed::town::buildings
