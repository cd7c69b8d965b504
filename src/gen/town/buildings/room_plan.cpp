#include "gen/town/buildings/room_plan.hpp"

#include <algorithm>
#include <limits>

namespace wildseed::town::buildings {
namespace {

constexpr float kLaneClearance = 0.46F;  // A little over a body's radius.
constexpr float kOfferSpacing = 0.3F;
constexpr float kOffWall = 0.04F;
constexpr float kIslandSpacing = 0.45F;
constexpr float kRoundIslands = 0.95F;  // From the walls.

bool covers_opening(const Wall& wall, float x, float width) {
    return std::ranges::any_of(wall.openings, [&](const Opening& opening) {
        return std::abs(opening.x - x) < (opening.size.x + width) / 2 + 0.05F;
    });
}

/// `off_middle` is 0 in the middle of the wall, and 1 in a corner.
float cost_of_place(const PieceShape& shape, int side, float off_middle, bool at_window) {
    float cost = shape.is_tall() && at_window ? 3.0F : 0.0F;
    if (shape.liking == PieceShape::Liking::corner) {
        cost += off_middle > 0.999F ? 0.0F : 4.0F;
    } else if (shape.liking == PieceShape::Liking::middle) {
        cost += off_middle * 1.5F;
    }
    return cost + (shape.has_aisle() && side != kBackSide ? 8.0F : 0.0F);  // So that a keeper faces the door.
}

/// As for `heading`, which looks along -Z where a piece faces +Z.
float spot_yaw(const Piece& piece, float turn) {
    const float yaw = piece.yaw() + turn + 180.0F;
    return yaw - 360.0F * std::floor(yaw / 360.0F);
}

}  // namespace

RoomPlan::RoomPlan(const Design& design, const Block& block, std::vector<glm::vec3> way, int attempt)
    : block_(&block),
      rng_(design.seed.derive("room").at(std::ssize(way), static_cast<std::int64_t>(block.floor)).at(attempt)),
      choosy_(attempt == 0),
      open_(block.room()),
      way_(std::move(way)),
      points_{{flat(way_.back()), -1}} {
    way_.pop_back();
    for (const Wall& wall : block.walls) {
        for (const Opening& opening : wall.openings) {
            if (opening.is_way()) {
                const float swing = opening.kind == Opening::Kind::door ? kDoorway.x : 0.5F;
                taken_.push_back(Rect::between(flat(wall.point({opening.x - 0.85F, 0.0F, 0.0F})),
                                               flat(wall.point({opening.x + 0.85F, 0.0F, -kWallThickness - swing}))));
            }
        }
    }
    if (const std::optional<Rect> stairs = block.flight ? block.flight : block.well) {
        const float wall = design.hand > 0.0F ? open_.high.x : open_.low.x;
        const Rect strip = Rect::between({wall, open_.low.y}, {design.stair_edge(), stairs->high.y});
        bulks_.push_back(block.well ? stairs->grown(0.08F) : strip);
        taken_.push_back(strip.grown({0.0F, block.flight ? 1.0F : 0.1F}));
        covered_.push_back(taken_.back());
        (design.hand > 0.0F ? open_.high.x : open_.low.x) = design.stair_edge();
        if (!block.well) {
            stair_side_ = design.hand > 0.0F ? kRightSide : kLeftSide;
        }
    }
}

int RoomPlan::extend(int from, glm::vec2 to) {
    points_.push_back({to, from});
    return static_cast<int>(points_.size()) - 1;
}

std::vector<glm::vec3> RoomPlan::way_to(int point) const {
    std::vector<glm::vec3> way = way_;
    for (; point >= 0; point = points_[point].parent) {
        way.insert(way.begin() + std::ssize(way_), raised(points_[point].at, block_->floor));
    }
    const auto repeats = std::ranges::unique(way, [](glm::vec3 a, glm::vec3 b) { return glm::distance(a, b) < 0.01F; });
    way.erase(repeats.begin(), repeats.end());
    return way;
}

bool RoomPlan::is_clear(glm::vec2 from, glm::vec2 to) const {
    return block_->room().grown(-kLaneClearance).holds(to) &&
           std::ranges::none_of(bulks_, [&](const Rect& bulk) { return bulk.grown(kLaneClearance).cuts(from, to); });
}

bool RoomPlan::is_in_lane(const Rect& footprint) const {
    return std::ranges::any_of(points_, [&](const Point& point) {
        return point.parent >= 0 && footprint.grown(kLaneClearance).cuts(points_[point.parent].at, point.at);
    });
}

int RoomPlan::branch_to(glm::vec2 feet) {
    std::optional<Point> fork;
    float shortest = std::numeric_limits<float>::max();
    for (const Point& point : points_) {
        if (point.parent < 0) {
            continue;
        }
        const glm::vec2 from = points_[point.parent].at;
        const glm::vec2 lane = point.at - from;
        const float nearest = saturate(glm::dot(feet - from, lane) / std::max(glm::dot(lane, lane), 1e-6F));
        for (const glm::vec2 start : {from + lane * nearest, point.at}) {
            if (const float length = glm::distance(start, feet); length < shortest && is_clear(start, feet)) {
                shortest = length;
                fork = {start, point.parent};
            }
        }
    }
    return fork ? extend(extend(fork->parent, fork->at), feet) : -1;
}

int RoomPlan::reach(const Piece& piece, glm::vec2 own_feet) {
    const glm::vec2 feet = piece.point(own_feet);
    if (const int end = branch_to(feet); end >= 0) {
        return end;
    }
    for (const float side : props::kBothSides) {  // Round the end of it.
        const glm::vec2 turn = piece.point({side * (shape_of(piece.kind).size.x / 2 + 0.5F), own_feet.y});
        if (const int end = is_clear(turn, feet) ? branch_to(turn) : -1; end >= 0) {
            return extend(end, feet);
        }
    }
    return -1;
}

bool RoomPlan::try_piece(const Piece& piece, Furnishing& furnishing) {
    const PieceShape& shape = shape_of(piece.kind);
    const Rect elbow_room = piece.footprint().grown(shape.liking == PieceShape::Liking::island ? 0.45F : 0.0F);
    if (std::ranges::any_of(taken_, [&](const Rect& taken) { return taken.overlaps(elbow_room); }) ||
        is_in_lane(piece.footprint())) {
        return false;
    }
    const std::array before{bulks_.size(), points_.size(), furnishing.spots.size()};
    if (shape.has_aisle()) {
        bulks_.insert(bulks_.end(), {piece.rect(shape.bulks[0].rect), piece.rect(shape.bulks[1].rect)});
    } else {
        bulks_.push_back(piece.footprint());
    }
    for (PieceUse use : shape.uses) {
        int end = reach(piece, use.feet);
        if (end < 0 && use.kind == Spot::Kind::bed) {  // It has two sides.
            use.feet.x = -use.feet.x;
            use.yaw = -use.yaw;
            end = reach(piece, use.feet);
        }
        if (end < 0) {
            bulks_.resize(before[0]);
            points_.resize(before[1]);
            furnishing.spots.resize(before[2]);
            return false;
        }
        Spot spot{use.kind,
                  raised(piece.point(use.feet), block_->floor),
                  spot_yaw(piece, use.yaw),
                  raised(piece.point(flat(use.thing)), block_->floor + use.thing.y),
                  spot_yaw(piece, use.thing_yaw),
                  way_to(end)};
        spot.way.pop_back();
        furnishing.spots.push_back(std::move(spot));
    }
    taken_.push_back(piece.footprint().grown(shape.liking == PieceShape::Liking::island ? 0.3F : 0.03F));
    if (shape.is_tall()) {
        covered_.push_back(piece.rect(shape.bulks.front().rect));
    }
    if (has_fire(piece.kind)) {
        fire_ = flat(piece.at);
    }
    furnishing.inside.push_back(piece);
    return true;
}

std::vector<RoomPlan::Offer> RoomPlan::offers_along_walls(PieceKind kind) const {
    const PieceShape& shape = shape_of(kind);
    std::vector<Offer> offers;
    for (const Wall& wall : block_->walls) {
        const bool at_stairs = wall.side == stair_side_;
        const Rect bounds = at_stairs || wall.side == kBackSide ? open_ : block_->room();
        const glm::vec2 middle = bounds.middle() + outwards_of(wall.side) * (bounds.size() * 0.5F - kOffWall);
        const float slack = (bounds.size()[wall.side % 2] - shape.size.x) / 2 - kOffWall;
        for (const float share : props::spread(2 + static_cast<int>(slack * 2 / kOfferSpacing), -1.0F, 1.0F)) {
            const glm::vec2 at = middle + along_of(wall.side) * share * slack;
            const float x = glm::dot(at - flat(wall.origin), along_of(wall.side));
            const bool at_window = covers_opening(wall, x, shape.size.x);
            const bool on_low_steps = at.y + shape.size.x / 2 > block_->flight.value_or(Rect{}).high.y - 0.6F;
            if (at_stairs ? shape.is_tall() || on_low_steps : shape.is_tall() && at_window && wall.side == kFrontSide) {
                continue;
            }
            const bool to_fire = shape.liking == PieceShape::Liking::fireside;
            offers.push_back({{kind, raised(at, block_->floor), (wall.side + 2) % 4},
                              cost_of_place(shape, wall.side, std::abs(share), at_window) +
                                  (to_fire ? glm::distance(at, fire_.value_or(at)) : 0.0F)});
        }
    }
    return offers;
}

std::vector<RoomPlan::Offer> RoomPlan::offers_in_the_open(PieceKind kind) const {
    const glm::vec2 size = shape_of(kind).size;
    std::vector<Offer> offers;
    for (int facing = 0; facing < 4; ++facing) {
        const glm::vec2 extent = facing % 2 == 0 ? size : glm::vec2(size.y, size.x);
        const Rect middles = open_.grown(-extent * 0.5F - kRoundIslands);
        const glm::ivec2 counts = glm::max(glm::floor(middles.size() / kIslandSpacing) + 1.0F, 0.0F);
        for (const float x : props::spread(counts.x, middles.low.x, middles.high.x)) {
            for (const float z : props::spread(counts.y, middles.low.y, middles.high.y)) {
                const glm::vec2 back = glm::vec2(x, z) - outwards_of(facing) * size.y * 0.5F;
                offers.push_back({{kind, raised(back, block_->floor), facing}, glm::distance({x, z}, middle()) * 2});
            }
        }
    }
    return offers;
}

bool RoomPlan::place(PieceKind kind, Furnishing& furnishing) {
    std::vector<Offer> offers =
        shape_of(kind).liking == PieceShape::Liking::island ? offers_in_the_open(kind) : offers_along_walls(kind);
    for (Offer& offer : offers) {
        offer.cost = (choosy_ ? offer.cost : 0.0F) + rng_.unit();
    }
    std::ranges::stable_sort(offers, {}, &Offer::cost);
    return std::ranges::any_of(offers, [&](const Offer& offer) { return try_piece(offer.piece, furnishing); });
}

void RoomPlan::hang(PieceKind kind, Furnishing& furnishing) {
    constexpr float kWidth = 1.0F;
    constexpr int kTries = 16;
    for (int attempt = 0; attempt < kTries; ++attempt) {
        const Wall& wall = block_->walls[rng_.below(4)];
        const float x = rng_.range(-1.0F, 1.0F) * (wall.length / 2 - kWallThickness - kWidth * 0.6F);
        const Piece piece{kind, wall.point({x, 0.0F, -kWallThickness}), (wall.side + 2) % 4};
        const Rect rect = piece.rect({{-kWidth / 2, 0.0F}, {kWidth / 2, 0.3F}});
        if (!covers_opening(wall, x, kWidth + 0.4F) &&
            std::ranges::none_of(covered_, [&](const Rect& other) { return other.overlaps(rect); })) {
            covered_.push_back(rect);
            furnishing.inside.push_back(piece);
            return;
        }
    }
}

}  // namespace wildseed::town::buildings
