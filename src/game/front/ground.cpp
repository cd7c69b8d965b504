#include "game/front/ground.hpp"

#include "gen/battlefield/layout.hpp"
#include "sim/tick.hpp"

namespace wildseed::front {
namespace {

constexpr float kMeadowCost = 8.0F;

/// By girth, then by footing: road, meadow, wheat, mud, trench.
constexpr std::array<std::array<std::uint8_t, 5>, 2> kFootingCosts{{{7, 8, 9, 10, 12}, {7, 8, 8, 10, 14}}};

/// On top of the footing, by girth.
constexpr std::array<int, 2> kLowCosts{8, 2};
constexpr std::array<int, 2> kTrunkCosts{40, 6};

constexpr float kBuildingReach = 44.0F;
constexpr float kClutterReach = 13.0F;
constexpr float kSureGap = kBuildingReach - Ground::kCell;  ///< From any place whose cell names no building.
constexpr float kGateAhead = 56.0F;
constexpr int kClutterRefreshTicks = 10 * kTicksPerSecond;

std::vector<Footprint> footprints_of(const Battlefield& field) {
    std::vector<Footprint> footprints;
    footprints.reserve(field.scenery.size());
    for (const Scenery& thing : field.scenery) {
        const SceneryShape& shape = shape_of(thing.kind);
        footprints.push_back(
            {thing.place, facing_of(thing.yaw), shape.half * thing.scale, shape.height * thing.scale, shape.bulk});
    }
    return footprints;
}

}  // namespace

float pace_on(Footing footing, Girth girth) {
    return kMeadowCost / static_cast<float>(kFootingCosts[ordinal(girth)][ordinal(footing)]);
}

glm::vec2 Footprint::offset_to(glm::vec2 from) const {
    const glm::vec2 side(-facing.y, facing.x);
    const glm::vec2 local(glm::dot(from - place, facing), glm::dot(from - place, side));
    const glm::vec2 outside = local - glm::clamp(local, -half, half);
    return facing * outside.x + side * outside.y;
}

Ground::Ground(const Battlefield& field, const Rules& rules, std::span<const Standing> scenery)
    : size_(glm::ivec2(glm::ceil(field.half / kCell)) * 2),
      corner_(glm::vec2(size_) * (-0.5F * kCell)),
      radii_{rules.of(UnitKind::soldier).radius, rules.of(UnitKind::tank).radius},
      footprints_(footprints_of(field)),
      scenery_(field.ground_half, 32.0F),
      cells_(static_cast<std::size_t>(size_.x) * size_.y) {
    for (CostGrid& grid : grids_) {
        grid.size = size_;
        grid.costs.resize(cells_.size());
    }
    for (int z = 0; z < size_.y; ++z) {
        for (int x = 0; x < size_.x; ++x) {
            cells_[grids_[0].index({x, z})].footing = field.soil_at(middle_of({x, z})).footing();
        }
    }
    for (std::size_t index = 0; index < footprints_.size(); ++index) {
        scenery_.add(footprints_[index].place, static_cast<int>(index));
    }
    scenery_.sort();
    survey(scenery);

    for (const Team team : kTeams) {
        goals_.push_back(field.headquarters(team) + glm::vec2(advance_of(team) * kGateAhead, 0.0F));
    }
    for (const Team team : kTeams) {
        for (int lane = 0; lane < kLanes; ++lane) {
            const float z =
                (field.half.y - 30.0F) * (static_cast<float>(2 * lane + 1) / static_cast<float>(kLanes) - 1.0F);
            glm::vec2 post(trench_x(field, team, z), z);
            while (!grids_[ordinal(Girth::heavy)].is_open(cell_of(post))) {
                post.x += advance_of(team) * kCell;
            }
            goals_.push_back(post);
        }
    }
    for (std::size_t index = 0; index < goals_.size() * 2; ++index) {
        fields_.push_back(solve(index));
    }
}

int Ground::lane_at(float z) const {
    return std::clamp(static_cast<int>((0.5F - 0.5F * z / corner_.y) * static_cast<float>(kLanes)), 0, kLanes - 1);
}

std::size_t Ground::goal_index(Team team, int lane, int leg) {
    if (leg == kLegs - 1) {
        return ordinal(enemy_of(team));
    }
    return 2 + ordinal(leg == 0 ? team : enemy_of(team)) * kLanes + lane;
}

FlowField Ground::solve(std::size_t field) const {
    return {grids_[field % 2], cell_of(goals_[field / 2])};
}

void Ground::stamp(int scenery) {
    const Footprint& box = footprints_[scenery];
    const bool building = box.bulk == Bulk::building;
    const float reach = building ? kBuildingReach : kClutterReach;
    const float extent = glm::length(box.half) + reach;
    if (std::abs(box.place.x) - extent > -corner_.x || std::abs(box.place.y) - extent > -corner_.y) {
        return;
    }
    // A trunk must be felt from any cell that can touch it, however near a bush is.
    const auto remoteness = [](const Footprint& thing, glm::vec2 from) {
        return thing.distance(from) + (thing.bulk == Bulk::low ? kClutterReach : 0.0F);
    };
    const glm::ivec2 low = cell_of(box.place - extent);
    const glm::ivec2 high = cell_of(box.place + extent);
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec2 middle = middle_of({x, z});
            Cell& cell = cells_[grids_[0].index({x, z})];
            int& nearest = building ? cell.building : cell.clutter;
            if (box.distance(middle) < reach &&
                (nearest < 0 || remoteness(box, middle) < remoteness(footprints_[nearest], middle))) {
                nearest = scenery;
            }
        }
    }
}

void Ground::survey(std::span<const Standing> scenery) {
    for (Cell& cell : cells_) {
        cell.building = -1;
        cell.clutter = -1;
    }
    for (std::size_t index = 0; index < scenery.size(); ++index) {
        if (!scenery[index].health.dead()) {
            stamp(static_cast<int>(index));
        }
    }
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const Cell& cell = cells_[index];
        const glm::vec2 middle = middle_of({static_cast<int>(index) % size_.x, static_cast<int>(index) / size_.x});
        const float to_wall = cell.building < 0 ? kBuildingReach : footprints_[cell.building].distance(middle);
        const float to_clutter = cell.clutter < 0 ? kBuildingReach : footprints_[cell.clutter].distance(middle);
        const auto& clutter_costs =
            cell.clutter >= 0 && footprints_[cell.clutter].bulk == Bulk::trunk ? kTrunkCosts : kLowCosts;
        for (std::size_t girth = 0; girth < grids_.size(); ++girth) {
            const int cost =
                kFootingCosts[girth][ordinal(cell.footing)] + (to_clutter < radii_[girth] ? clutter_costs[girth] : 0);
            grids_[girth].costs[index] = static_cast<std::uint8_t>(to_wall < radii_[girth] + 1.0F ? 0 : cost);
        }
    }
}

void Ground::note_fall(int scenery) {
    (footprints_[scenery].bulk == Bulk::building ? building_fell_ : clutter_fell_) = true;
}

void Ground::refresh(std::span<const Standing> scenery, int tick) {
    if (building_fell_ || (clutter_fell_ && tick % kClutterRefreshTicks == 0)) {
        survey(scenery);
        building_fell_ = false;
        clutter_fell_ = false;
        stale_fields_ = fields_.size();
    } else if (stale_fields_ > 0) {
        fields_[next_field_] = solve(next_field_);
        next_field_ = (next_field_ + 1) % fields_.size();
        edition_ += --stale_fields_ == 0 ? 1 : 0;
    }
}

glm::vec2 Ground::waypoint(glm::vec2 from, Team team, int lane, int leg, Girth girth) const {
    const std::size_t goal = goal_index(team, lane, leg);
    const FlowField& field = fields_[goal * 2 + ordinal(girth)];
    const glm::ivec2 start = cell_of(from);
    glm::ivec2 cell = start;
    glm::vec2 sum(0.0F);
    // The mean of the next few cells turns the field's eight directions into any.
    const int ahead = girth == Girth::foot ? 4 : 7;
    for (int step = 0; step < ahead; ++step) {
        cell = field.next(cell);
        sum += middle_of(cell);
    }
    if (cell != start) {
        return sum / static_cast<float>(ahead);
    }
    // Pressed into a wall's margin, or at the goal.
    const int building = at(from).building;
    return building >= 0 && !field.reaches(start) ? from + footprints_[building].offset_to(from) : goals_[goal];
}

bool Ground::is_clear(glm::vec2 from, glm::vec2 to, float room, int except) const {
    const float length = glm::distance(from, to);
    const glm::vec2 direction = (to - from) / std::max(length, 1.0F);
    // The distance to the nearest building is a stride that cannot step over one.
    for (float along = 2.0F; along < length;) {
        const glm::vec2 place = from + direction * along;
        const int building = at(place).building;
        const float gap = building < 0 || building == except ? kSureGap : footprints_[building].distance(place);
        if (gap <= room) {
            return false;
        }
        along += std::max(gap - room, 4.0F);
    }
    return true;
}

std::vector<FlowArrow> Ground::arrows(Team team, Girth girth) const {
    const FlowField& field = fields_[goal_index(team, 0, kLegs - 1) * 2 + ordinal(girth)];
    const CostGrid& grid = grids_[ordinal(girth)];
    std::vector<FlowArrow> arrows;
    arrows.reserve(cells_.size());
    for (int z = 0; z < size_.y; ++z) {
        for (int x = 0; x < size_.x; ++x) {
            FlowArrow& arrow = arrows.emplace_back(FlowArrow{middle_of({x, z})});
            if (!grid.is_open({x, z}) || !field.reaches({x, z})) {
                continue;
            }
            const glm::vec2 way = waypoint(arrow.place, team, 0, kLegs - 1, girth) - arrow.place;
            arrow.direction = glm::length(way) > 0.01F ? glm::normalize(way) : glm::vec2(advance_of(team), 0.0F);
            arrow.cost = static_cast<float>(grid.costs[grid.index({x, z})]) / kMeadowCost;
            arrow.distance = static_cast<float>(field.cost({x, z})) * kCell / kMeadowCost;
        }
    }
    return arrows;
}

}  // namespace wildseed::front
