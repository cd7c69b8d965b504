#include "client/structure_display.hpp"

#include <algorithm>

#include "client/scenery/daylight.hpp"
#include "gen/props/kit.hpp"

namespace wildseed {
namespace {

constexpr float kCutHeight = 1.9F;  // Above the floor: over the furniture, and under the lintels.
constexpr props::Paint kCutFace{Finish::plain, 0x584038};

PropVertex vertex_between(const PropVertex& from, const PropVertex& to, float y) {
    const float share = (y - from.position.y) / (to.position.y - from.position.y);
    PropVertex between = share < 0.5F ? from : to;
    between.position = glm::mix(from.position, to.position, share);
    between.uv = glm::mix(from.uv, to.uv, share);
    return between;
}

/// What lies below a height, for a `side` of 1, or above it, for -1.
PropMesh clipped(const PropMesh& mesh, float y, float side) {
    PropMesh kept;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto start = static_cast<std::uint32_t>(kept.vertices.size());
        for (std::size_t i = 0; i < 3; ++i) {
            const PropVertex& here = mesh.vertices[mesh.indices[first + i]];
            const PropVertex& next = mesh.vertices[mesh.indices[first + (i + 1) % 3]];
            const bool within = (y - here.position.y) * side > 0.0F;
            if (within) {
                kept.vertices.push_back(here);
            }
            if (within != ((y - next.position.y) * side > 0.0F)) {
                kept.vertices.push_back(vertex_between(here, next, y));
            }
        }
        for (std::uint32_t corner = start + 2; corner < kept.vertices.size(); ++corner) {
            kept.indices.insert(kept.indices.end(), {start, corner - 1, corner});
        }
    }
    return kept;
}

Prop cut_at(const Prop& prop, float y) {
    return {clipped(prop.fine, y, 1.0F),
            clipped(prop.coarse, y, 1.0F),
            prop.low,
            {prop.high.x, std::min(prop.high.y, y), prop.high.z}};
}

/// Lids for the walls and cupboards that a cut opens.
Prop lids_at(const town::Blueprint& blueprint, float y) {
    props::Kit kit(Seed{});
    for (const town::Solid& solid : blueprint.solids) {
        if (solid.from.y == solid.to.y && solid.from.y > y && solid.from.y - solid.thickness < y) {
            const glm::vec3 aside = props::direction_of(glm::cross(kUp, solid.to - solid.from)) * solid.radius;
            const glm::vec3 from{solid.from.x, y, solid.from.z};
            const glm::vec3 to{solid.to.x, y, solid.to.z};
            kit.polygon(kCutFace, {from - aside, to - aside, to + aside, from + aside});
        }
    }
    return std::move(kit).finish();
}

glm::quat swing_of(const town::MovingPart& part, const StructureView& view) {
    const bool open = view.doors_open && part.motion == town::MovingPart::Motion::admits;
    return rotation_about(part.axis, open ? part.degrees * kRadiansPerDegree : 0.0F);
}

Lamp::Side side_lit_by(const town::Light& light, bool has_roof) {
    if (!has_roof) {
        return Lamp::Side::any;
    }
    return light.indoors ? Lamp::Side::indoors : Lamp::Side::outdoors;
}

}  // namespace

void StructureDisplay::add(const town::StructureModel& model, const town::Blueprint& blueprint,
                           const StructureView& view, glm::vec3 at, float yaw) {
    const std::vector<float> floors = floors_of(blueprint);
    const bool whole = view.cutaway < 1 || floors.empty();
    const float cut =
        whole ? model.outside.high.y : floors[std::min<std::size_t>(view.cutaway, floors.size()) - 1] + kCutHeight;
    const glm::quat turn = rotation_about(kUp, yaw * kRadiansPerDegree);
    for (int corner = 0; corner < 4; ++corner) {
        const glm::vec3 point = at + turned({(corner < 2 ? model.outside.low : model.outside.high).x, cut,
                                             (corner % 2 == 0 ? model.outside.low : model.outside.high).z},
                                            yaw);
        const bool is_first = corner == 0 && fixtures.empty();
        low = glm::min(is_first ? point : low, {point.x, 0.0F, point.z});
        high = glm::max(is_first ? point : high, point);
    }
    const auto show = [&](const Prop& prop, glm::vec3 pivot = glm::vec3(0.0F), glm::quat swing = kNoTurn) {
        Prop shown = whole ? prop : cut_at(prop, cut + 0.001F - pivot.y);
        if (!shown.fine.indices.empty()) {
            fixtures.push_back({std::make_shared<const Prop>(std::move(shown)), at + turn * pivot, turn * swing});
        }
    };
    if (view.level >= 2) {
        show({model.far, model.far, model.outside.low, model.outside.high});
    } else {
        show(model.outside);
        show(model.inside);
        show(whole ? Prop{} : lids_at(blueprint, cut));
        for (const town::MovingPart& part : model.parts) {
            show(part.prop, part.pivot, swing_of(part, view));
        }
    }
    for (const town::Light& light : blueprint.lights) {
        if (light.at.y < cut + kCutHeight / 2) {
            lamps.push_back({at + turn * light.at, light.radius, light.colour, side_lit_by(light, whole)});
        }
    }
    set_hour(view.hour);
}

void StructureDisplay::set_hour(float hour) {
    const float dark = 1.0F - atmosphere_at(hour).day;
    for (Fixture& fixture : fixtures) {
        fixture.panes = dark;
    }
}

std::vector<float> floors_of(const town::Blueprint& blueprint) {
    std::vector<float> floors(blueprint.rooms.size());
    std::ranges::transform(blueprint.rooms, floors.begin(), [](const town::Room& room) { return room.low.y; });
    std::ranges::sort(floors);
    floors.erase(std::ranges::unique(floors).begin(), floors.end());
    return floors;
}

Prop whole_of(const town::StructureModel& model) {
    constexpr float kShownBelowFloor = -0.2F;
    props::Kit kit(Seed{});
    kit.stamp(clipped(model.outside.fine, kShownBelowFloor, -1.0F));
    for (const town::MovingPart& part : model.parts) {
        const auto hung = kit.at({.at = part.pivot});
        kit.stamp(part.prop.fine);
    }
    return std::move(kit).finish({.yaw = -28.0F, .pitch = 14.0F});
}

}  // namespace wildseed
