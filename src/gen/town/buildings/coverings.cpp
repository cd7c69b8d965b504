#include "gen/town/buildings/coverings.hpp"

#include <algorithm>

#include "gen/town/buildings/fittings.hpp"

namespace wildseed::town::buildings {
namespace {

constexpr float kCourseLength = 0.3F;  // One row of the finish's tiles.
constexpr float kCourseStep = 0.075F;
constexpr float kThatchDepth = 0.26F;
constexpr float kThatchRoll = 0.19F;

using Lift = std::function<float(float across, float down)>;

float slope_length(const Roof& roof) {
    return glm::length(glm::vec2(roof.half(), roof.rise * roof.half() * 2 / roof.span));
}

int courses_of(const Roof& roof) {
    return count_in(slope_length(roof), kCourseLength);
}

void add_skin(Kit& kit, const Paint& paint, const Pitch& pitch, glm::ivec2 cells, glm::vec2 downs, const Lift& lift) {
    const auto corner = [&](float across, float down) { return pitch.corner(across, down, lift(across, down)); };
    for (const glm::vec2 down : parts_of(cells.y, downs.x, downs.y)) {
        for (const glm::vec2 across : parts_of(cells.x, 0.0F, 1.0F)) {
            kit.face(paint, {corner(across.x, down.x), corner(across.y, down.x), corner(across.y, down.y),
                             corner(across.x, down.y)});
        }
    }
}

bool is_small(const Roof& roof) {
    return roof.span < 3.0F;
}

void add_underside(Kit& kit, const Paint& paint, const Pitch& pitch) {
    const bool small = is_small(*pitch.roof);
    const auto corner = [&](float across, float down) {
        Kit::Corner under = pitch.corner(across, down, -0.08F);
        return Kit::Corner{under.point, -under.normal, under.uv, 0.75F};
    };
    for (const glm::vec2 down : parts_of(small || pitch.is_hip() ? 2 : 3, 0.0F, 1.0F)) {
        const glm::vec2 bent = glm::sqrt(down) * pitch.foot();  // Shorter towards the eaves, where it curves.
        for (const glm::vec2 across : parts_of(small || pitch.is_hip() ? 1 : 2, 0.0F, 1.0F)) {
            kit.face(paint, {corner(across.x, bent.x), corner(across.y, bent.x), corner(across.y, bent.y),
                             corner(across.x, bent.y)});
        }
    }
}

void add_stepped_courses(Kit& kit, const Paint& tiles, const Pitch& pitch) {
    const Paint riser = tiles.as(Finish::plain) * 0.6F;
    const auto courses = static_cast<float>(courses_of(*pitch.roof));
    for (const glm::vec2 row : parts_of(static_cast<int>(courses), 0.0F, 1.0F)) {
        if (row.x > pitch.foot() - 0.005F) {
            break;
        }
        const glm::vec2 down = glm::min(row, pitch.foot());
        const float width = glm::distance(pitch.point(0.0F, down.y), pitch.point(1.0F, down.y));
        const auto lip = [&](float across) {
            return pitch.corner(across, down.y, kCourseStep + 0.014F * sine(across * 19.0F + down.x * courses * 2.0F));
        };
        for (const glm::vec2 across : parts_of(count_in(width, 2.0F), 0.0F, 1.0F)) {
            const Kit::Corner left = lip(across.x);
            const Kit::Corner right = lip(across.y);
            kit.face(tiles,
                     {pitch.corner(across.x, down.x, -0.01F), pitch.corner(across.y, down.x, -0.01F), right, left});
            const float drop = down.y < pitch.foot() ? 0.1F : 0.17F;
            kit.face(riser, {{left.point, pitch.out},
                             {right.point, pitch.out},
                             {right.point - kUp * drop, pitch.out},
                             {left.point - kUp * drop, pitch.out}});
        }
    }
}

/// Half-round tiles, each lapping the next, along a line that `point` gives from 0 to 1.
void add_ridge_tiles(Kit& kit, const Paint& paint, const std::function<glm::vec3(float)>& point) {
    constexpr std::array<glm::vec2, 4> kSection{{{-0.14F, -0.06F}, {-0.07F, 0.11F}, {0.07F, 0.11F}, {0.14F, -0.06F}}};
    for (const glm::vec2 part : parts_of(count_in(glm::distance(point(0.0F), point(1.0F)), 0.45F), 0.0F, 1.0F)) {
        const glm::vec3 from = point(part.x);
        const glm::vec3 to = point(part.y) + kUp * 0.04F;
        const glm::vec3 aside = props::direction_of(glm::cross(kUp, to - from));
        const Paint tile = paint * kit.rng.range(0.8F, 1.0F);
        const auto corner = [&](glm::vec3 at, std::size_t i) {
            const glm::vec3 offset = aside * kSection[i].x + kUp * kSection[i].y;
            return Kit::Corner{at + offset, offset + kUp * 0.08F};
        };
        for (std::size_t i = 0; i + 1 < kSection.size(); ++i) {
            kit.face(tile, {corner(from, i), corner(from, i + 1), corner(to, i + 1), corner(to, i)});
        }
    }
}

/// The ends of a roof that stand free, as `across` on its sides.
std::vector<float> free_ends(const Roof& roof) {
    return roof.abuts() ? std::vector{1.0F} : std::vector{0.0F, 1.0F};
}

void add_bargeboard(Kit& kit, const Design& design, const Pitch& pitch, float end) {
    const Roof& roof = *pitch.roof;
    const bool carved = design.covering == Roofing::shingles;
    const Paint board = carved ? design.painted() : design.timber();
    const float width = 0.1F + roof.eave * 0.3F;
    const auto point = [&](float down) { return pitch.point(end, down) - kUp * 0.08F; };
    const auto frame = kit.at({.yaw = end > 0.5F ? 0.0F : 180.0F});
    const auto faced = [&](float down) {
        return point(down) * (end > 0.5F ? glm::vec3(1.0F) : glm::vec3(-1.0F, 1.0F, -1.0F));
    };
    for (const glm::vec2 down : parts_of(is_small(roof) ? 1 : 3, roof.hip, 1.0F)) {
        const auto coarse = kit.stand_in();
        add_stroke(kit, board, faced(down.x), faced(down.y), width);
    }
    const auto fine = kit.details();
    float depth = 0.1F;
    for (const glm::vec2 down : parts_of(is_small(roof) ? 2 : 5, roof.hip, 1.0F)) {
        depth = 0.21F - depth;  // So that neighbours do not share a face.
        kit.beam(board, faced(down.x), faced(down.y + 0.01F), {width, depth + pitch.out.x * 0.002F}, kFront, 0.0F);
    }
    if (carved && !is_small(roof)) {
        for (const glm::vec2 down : parts_of(courses_of(roof), roof.hip + 0.03F, 1.0F)) {
            const glm::vec3 from = faced(down.x);
            const glm::vec3 to = faced(down.y);
            kit.polygon(Paint(Finish::leaf, 0xf4e8d0), from.x < to.x
                                                           ? std::vector{from, (from + to) * 0.5F - kUp * 0.55F, to}
                                                           : std::vector{to, (from + to) * 0.5F - kUp * 0.55F, from});
        }
    }
}

/// A beast's head on a long neck, which looks out along +Z from the end of a ridge.
void add_ridge_beast(Kit& kit, const Paint& wood, float scale) {
    const auto sized = kit.at({.scale = glm::vec3(scale)});
    const auto side = props::house::side_view(kit);
    {
        const auto coarse = kit.stand_in();
        add_shape(kit, wood.as(Finish::leaf), {{-0.5F, 0.0F}, {0.1F, -0.2F}, {0.85F, 0.95F}}, {});
    }
    const auto fine = kit.details();
    kit.slab(wood,
             {{-0.6F, 0.0F},
              {0.1F, -0.2F},
              {0.38F, 0.15F},
              {0.5F, 0.62F},
              {0.9F, 0.58F},
              {0.68F, 0.76F},
              {0.98F, 0.92F},
              {0.52F, 1.02F},
              {0.2F, 1.2F},
              {0.28F, 0.88F},
              {0.12F, 0.4F}},
             0.12F, 0.03F, props::Edge::keen);
}

void add_finial(Kit& kit, const Design& design, const Roof& roof, glm::vec3 at) {
    const auto frame = kit.at({.at = at, .yaw = at.z > 0.0F ? 0.0F : 180.0F});
    if (design.covering == Roofing::shingles && roof.role != Roof::Role::spire && roof.role != Roof::Role::dormer) {
        add_ridge_beast(kit, design.timber(), is_small(roof) ? 0.7F : 1.15F);
        return;
    }
    const auto fine = kit.details();
    const float drop = roof.hip > 0.0F ? 0.1F : roof.eave * 1.3F;
    kit.lathe(roof.role == Roof::Role::spire ? kGilding : design.timber(), {},
              {{0.0F, -drop}, {0.08F, -drop * 0.75F}, {0.055F, 0.2F}, {0.1F, 0.3F}, {0.0F, 0.4F + roof.eave * 0.6F}},
              4);
}

/// The rounded edge of thatch, along a line that `edge` gives from 0 to 1.
void add_roll(Kit& kit, const Paint& straw, int cells, glm::vec3 out, const std::function<glm::vec3(float)>& edge) {
    const auto corner = [&](float along, float degrees) {
        const glm::vec3 way = out * dial(degrees).y + kUp * dial(degrees).x;
        const glm::vec3 at = edge(along);
        return Kit::Corner{at + (way - kUp) * kThatchRoll * glm::vec3(0.8F, 1.15F, 0.8F),
                           way + out * 0.3F,
                           {at.x + at.z + at.y, degrees * 0.002F},
                           degrees > 100.0F ? 0.6F : 1.0F};
    };
    const auto roll = [&](int count, int steps) {
        for (const glm::vec2 along : parts_of(count, 0.0F, 1.0F)) {
            for (const glm::vec2 turn : parts_of(steps, 0.0F, 180.0F)) {
                kit.face(straw * (turn.x > 80.0F ? 0.78F : 0.96F), {corner(along.x, turn.x), corner(along.y, turn.x),
                                                                    corner(along.y, turn.y), corner(along.x, turn.y)});
            }
        }
    };
    {
        const auto coarse = kit.stand_in();
        roll(2, 2);
    }
    const auto fine = kit.details();
    roll(cells, 4);
}

/// A layer of straw from the ridge down to a lip, which `reach` gives for each place across.
void add_straw_layer(Kit& kit, const Paint& straw, const Pitch& pitch, int cells, float lift,
                     const std::function<float(float)>& reach) {
    for (const glm::vec2 across : parts_of(cells, 0.0F, 1.0F)) {
        const auto corner = [&](float at, float up, float height) {
            return pitch.corner(at, std::clamp(reach(at) - up, 0.0F, pitch.foot()), height);
        };
        const float top = reach(0.0F) < 0.3F ? lift : kThatchDepth - 0.02F;
        const Kit::Corner left = corner(across.x, 0.0F, lift);
        const Kit::Corner right = corner(across.y, 0.0F, lift);
        kit.face(straw, {corner(across.x, 0.3F, top), corner(across.y, 0.3F, top), right, left});
        const glm::vec3 drop = kUp * (lift - kThatchDepth + 0.08F);
        kit.face(straw * 0.88F, {{left.point, pitch.out, left.uv},
                                 {right.point, pitch.out, right.uv},
                                 {right.point - drop, pitch.out, right.uv},
                                 {left.point - drop, pitch.out, left.uv}});
    }
}

/// A scalloped cap, pegged down with crossed rods.
void add_thatch_ridge(Kit& kit, const Design& design, const Pitch& pitch) {
    const Paint cap = design.roofing().tinted({0x907048}, 0.4F);
    const float reach = std::min(1.0F / slope_length(*pitch.roof), 0.24F);
    const float lift = kThatchDepth + 0.16F;
    {
        const auto coarse = kit.stand_in();
        add_skin(kit, cap, pitch, {pitch.is_hip() ? 1 : 2, 1}, {0.0F, reach}, [&](float, float) { return lift; });
    }
    const auto fine = kit.details();
    const int scallops = count_in(glm::distance(pitch.point(0.0F, reach), pitch.point(1.0F, reach)), 0.9F);
    add_straw_layer(kit, cap, pitch, scallops * 4, lift, [&](float across) {
        return reach * (1.2F - 0.36F * std::abs(sine(across * static_cast<float>(scallops) * kPi)));
    });
    const auto rod = [&](glm::vec2 from, glm::vec2 to) {
        const glm::vec2 width{0.0F, reach * 0.05F};
        const auto corner = [&](glm::vec2 at) { return pitch.corner(at.x, at.y, lift + 0.035F); };
        kit.face(design.timber().as(Finish::plain),
                 {corner(from), corner(to), corner(to + width), corner(from + width)});
    };
    for (const glm::vec2 across : parts_of(scallops * 2, 0.0F, 1.0F)) {
        rod({across.x, reach * 0.2F}, {across.y, reach * 0.62F});
        rod({across.x, reach * 0.62F}, {across.y, reach * 0.2F});
        rod({across.x, reach * 0.66F}, {across.y, reach * 0.66F});
    }
}

void add_thatch_pitch(Kit& kit, const Design& design, const Pitch& pitch) {
    const Roof& roof = *pitch.roof;
    const Paint straw = (design.roofing() * 0.94F).fading(design.roofing() * 1.06F, kUp * roof.rise, {});
    const Lift level = [](float, float) { return kThatchDepth; };
    const int cells = pitch.is_hip() || is_small(roof) ? 2 : 6;
    {
        const auto coarse = kit.stand_in();
        add_skin(kit, straw, pitch, {2, pitch.is_hip() ? 2 : 5}, {0.0F, pitch.foot()}, level);
    }
    add_roll(kit, straw, cells, pitch.out,
             [&](float across) { return pitch.point(across, pitch.foot()) + kUp * kThatchDepth; });
    add_underside(kit, straw * 0.6F, pitch);
    if (!pitch.is_hip() && roof.hip < 1.0F) {
        for (const float end : free_ends(roof)) {
            add_roll(kit, straw, 6, kFront * (end * 2 - 1),
                     [&](float along) { return pitch.point(end, mix(roof.hip, 1.0F, along)) + kUp * kThatchDepth; });
        }
    }
    if (!is_small(roof)) {
        add_thatch_ridge(kit, design, pitch);
    }
    const auto fine = kit.details();
    add_skin(kit, straw, pitch, {cells, pitch.is_hip() && roof.hip < 1.0F ? 4 : 10}, {0.0F, pitch.foot()}, level);
    for (const float down : {0.52F, 0.8F}) {
        if (down < pitch.foot() && !is_small(roof)) {
            add_straw_layer(kit, straw, pitch, 14, kThatchDepth + 0.1F, [&](float across) {
                return down + 0.012F * sine(across * 23.0F + down * 9.0F) + 0.01F * sine(across * 7.0F);
            });
        }
    }
    for (const float end : pitch.is_hip() ? std::vector<float>{} : free_ends(roof)) {
        kit.ball(straw * 0.9F, pitch.point(end, 1.0F) + kUp * (kThatchDepth - kThatchRoll * 1.15F),
                 glm::vec3(0.85F, 1.15F, 0.85F) * kThatchRoll, 6);
    }
}

}  // namespace

glm::vec3 Pitch::point(float across, float down) const {
    constexpr float kSag = 0.015F;  // As a share of the length.
    const glm::vec2 ends = roof->ends_at(down);
    const float reach = roof->half() * down;
    const glm::vec2 plan = is_hip() ? glm::vec2(mix(-reach, reach, across), out.z * ends.y)
                                    : glm::vec2(out.x * reach, mix(ends.x, ends.y, across));
    const float slack = std::max(1 - square(plan.y / roof->end()), 0.0F);
    return raised(plan, roof->height_at(down) - kSag * roof->length * slack * (1 - down));
}

Kit::Corner Pitch::corner(float across, float down, float lift) const {
    const glm::vec3 at = point(across, down);
    const float fall = (roof->height_at(down - 0.01F) - roof->height_at(down + 0.01F)) / 0.02F;
    const float run = is_hip() ? roof->hip_run / roof->hip : roof->half();
    return {at + kUp * lift,
            out * fall + kUp * run,
            {is_hip() ? at.x : at.z, down * static_cast<float>(courses_of(*roof)) * kCourseLength}};
}

std::vector<Pitch> pitches_of(const Roof& roof) {
    std::vector<Pitch> pitches{{&roof, kAcross}, {&roof, -kAcross}};
    for (const float end : roof.hip > 0.0F ? free_ends(roof) : std::vector<float>{}) {
        pitches.push_back({&roof, kFront * (end * 2 - 1)});
    }
    return pitches;
}

/// What stands in for its courses from afar.
void add_plain_pitch(Kit& kit, const Design& design, const Pitch& pitch) {
    const auto coarse = kit.stand_in();
    const glm::ivec2 cells = is_small(*pitch.roof) ? glm::ivec2(1, 1) : glm::ivec2(pitch.is_hip() ? 1 : 2, 4);
    add_skin(kit, design.roofing() * 0.95F, pitch, cells, {0.0F, pitch.foot()}, [](float, float) { return 0.0F; });
    if (!is_small(*pitch.roof)) {
        add_underside(kit, design.timber() * 1.2F, pitch);
    }
}

void add_courses(Kit& kit, const Design& design, const Roof& roof) {
    const Paint tiles = design.roofing();
    const Paint caps =
        design.covering == Roofing::shingles ? design.timber().as(Finish::plain) * 1.2F : tiles.as(Finish::plain);
    for (const Pitch& pitch : pitches_of(roof)) {
        add_plain_pitch(kit, design, pitch);
        for (const float end : pitch.is_hip() || roof.hip == 1.0F ? std::vector<float>{} : free_ends(roof)) {
            add_bargeboard(kit, design, pitch, end);
        }
        const auto fine = kit.details();
        add_stepped_courses(kit, tiles, pitch);
        add_underside(kit, design.timber().as(Finish::planks) * 1.2F, pitch);
        for (const float edge : pitch.is_hip() && !is_small(roof) ? std::vector{0.0F, 1.0F} : std::vector<float>{}) {
            add_ridge_tiles(kit, caps, [&](float along) { return pitch.point(edge, along * roof.hip) + kUp * 0.05F; });
        }
        for (const float across :
             spread(pitch.is_hip() || is_small(roof) ? 0 : count_in(roof.length, 0.7F), 0.06F, 0.94F)) {
            kit.beam(design.timber(), pitch.point(across, 0.84F) - kUp * 0.15F,
                     pitch.point(across, 0.99F) - kUp * 0.14F, {0.1F, 0.11F}, kFront, 0.0F);
        }
    }
    const Pitch side{&roof, kAcross};
    for (const float end : roof.role == Roof::Role::spire ? std::vector{1.0F} : free_ends(roof)) {
        add_finial(kit, design, roof, side.point(end, 0.0F));
    }
    const auto fine = kit.details();
    if (roof.role != Roof::Role::spire) {
        add_ridge_tiles(kit, caps, [&](float along) { return side.point(along, 0.0F); });
    }
}

void add_thatch(Kit& kit, const Design& design, const Roof& roof) {
    for (const Pitch& pitch : pitches_of(roof)) {
        add_thatch_pitch(kit, design, pitch);
    }
}

void add_eyebrow(Kit& kit, const Design& design, const Roof& dormer) {
    constexpr float kHalfWidth = 1.6F;
    constexpr float kSwell = 1.4F;
    const auto frame = kit.at({.at = {0.0F, -1.0F + kThatchDepth - 0.08F, dormer.length / 2}});
    const auto brow = [](float along) {
        const float x = along * 2 - 1;
        return glm::vec3(x * kHalfWidth, kSwell * square(1 - x * x), 0.0F);
    };
    const Paint straw = design.roofing();
    kit.sheet(straw, {10, 2},
              [&](float u, float v) {
                  const glm::vec3 front = brow(1 - u) + kFront * 0.2F;
                  return glm::mix(front + glm::vec3(0.0F, 0.6F, -(front.y + 0.8F) * dormer.valley_run - 0.3F), front,
                                  v);
              },
              {kHalfWidth * 2.4F, 1.8F});
    add_roll(kit, straw, 10, kFront, [&](float along) { return brow(along) + kFront * 0.2F; });
    std::vector<glm::vec2> wall{{0.0F, -0.2F}};
    for (const float along : spread(7, 0.1F, 0.9F)) {
        wall.push_back(glm::vec2(brow(along)) - glm::vec2(0.0F, 0.25F));
    }
    add_shape(kit, Paint(Finish::plaster, design.scheme.wall).shaded(0.8F), wall, {});
    add_window(kit, design, Walling::half_timber, {.sill = 0.18F, .size = {0.8F, 0.62F}, .lit = design.lit_attic},
               false);
}

}  // namespace wildseed::town::buildings
