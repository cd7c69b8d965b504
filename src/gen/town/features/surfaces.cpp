#include "gen/town/features/pieces.hpp"

// The plainest of the shared pieces: skins, tubes, boxes and timbers.
namespace wildseed::town::features {

glm::vec3 bend(glm::vec3 from, glm::vec3 via, glm::vec3 to, float t) {
    return glm::mix(glm::mix(from, via, t), glm::mix(via, to, t), t);
}

float swell(float t, float sharpness) {
    return power(std::abs(sine(t * kPi)), sharpness);
}

void add_skin(Yard& yard, const Paint& paint, glm::ivec2 cells, const Kit::Surface& surface, glm::vec2 metres) {
    if (yard.level > Level::plan && cells.x > 0) {
        yard.kit.sheet(paint, yard.level == Level::fine ? cells : cells * 2, surface, metres);
    }
}

void add_lining(Yard& yard, const Paint& paint, glm::ivec2 cells, const Kit::Surface& surface) {
    add_skin(yard, paint, cells, [&](float u, float v) { return surface(1 - u, v); });
}

void add_sweep(Yard& yard, const Paint& paint, glm::ivec2 cells, const Path& path, float flatten) {
    if (yard.level == Level::plan || cells.x == 0) {
        return;
    }
    const glm::vec3 chord = path(0.6F) - path(0);
    glm::vec3 thin_way = glm::cross(chord, glm::vec3(path(0.25F) - path(0)));
    if (glm::length(thin_way) < 1e-3F * glm::dot(chord, chord)) {
        thin_way = glm::cross(chord, std::abs(direction_of(chord).z) < 0.9F ? kFront : kAcross);
    }
    // The kit asks for five points at each corner, but a row of corners shares a few sections between them.
    struct Section {
        float t = -1.0F;
        glm::vec3 centre, wide, thin;
    };
    std::array<Section, 4> recent{};
    std::size_t made = 0;
    const auto section_at = [&](float t) -> const Section& {
        if (const auto* known = std::ranges::find(recent, t, &Section::t); known != recent.end()) {
            return *known;
        }
        const glm::vec4 knot = path(t);
        const glm::vec3 ahead = direction_of(path(std::min(t + 0.01F, 1.0F)) - path(std::max(t - 0.01F, 0.0F)));
        const glm::vec3 wide = direction_of(glm::cross(ahead, thin_way)) * knot.w;
        return recent[made++ % recent.size()] = {t, knot, wide, glm::cross(ahead, wide) * flatten};
    };
    add_skin(yard, paint, cells,
             [&](float u, float t) {
                 const Section& section = section_at(t);
                 return section.centre + section.wide * cosine(u * kTau) + section.thin * sine(u * kTau);
             },
             {std::max(path(0.5F).w * kTau, 0.25F), glm::length(chord) / 0.6F});
}

void add_cord(Yard& yard, const Paint& paint, glm::vec3 from, glm::vec3 to, float radius) {
    add_sweep(yard, paint, {yard.level == Level::fine ? 4 : 3, 1},
              [&](float t) { return glm::vec4(glm::mix(from, to, t), radius); });
}

void add_circlet(Yard& yard, const Paint& paint, glm::vec3 centre, float radius, float thickness, int steps) {
    add_skin(yard, paint,
             yard.by_level<glm::ivec2>({steps, 4}, {std::max(steps / 2, 7), 3}, {std::max(steps / 4, 6), 2}),
             [&](float u, float v) {
                 const glm::vec3 section = dial(v * 360.0F) * thickness;
                 return centre + dial(u * 360.0F) * (radius + section.x) + kFront * section.y;
             });
}

void add_block(Yard& yard, const Paint& paint, glm::vec3 foot, glm::vec3 size, float bevel) {
    const float sunk = foot.y > 0.0F ? 0.0F : kFooting;
    const glm::vec3 centre = foot + kUp * (size.y - sunk) / 2.0F;
    yard.solid_box(centre, size + kUp * sunk);
    add_box(yard, Level::far, paint, centre, size + kUp * sunk, bevel);
}

void add_post(Yard& yard, const Paint& paint, glm::vec3 foot, glm::vec3 top, float width) {
    const glm::vec3 up = direction_of(top - foot);
    const glm::vec3 sunk = foot.y > 0.0F ? foot : foot - up * kFooting;
    yard.solid_bar(sunk, top - up * width / 2.0F, width * 0.55F);
    if (yard.level == Level::far) {
        add_cord(yard, paint, sunk, top, width * 0.7F);
    } else if (yard.level > Level::far) {
        yard.kit.beam(paint, sunk, top, glm::vec2(width), kFront, width * 0.14F);
    }
}

void add_box(Yard& yard, Level from, const Paint& paint, glm::vec3 centre, glm::vec3 size, float bevel) {
    if (yard.level >= from) {
        yard.kit.box(paint, centre, size, bevel);
    }
}

void add_spar(Yard& yard, Level from, const Paint& paint, glm::vec3 start, glm::vec3 end, float width) {
    if (yard.level == Level::fine) {
        yard.kit.beam(paint, start, end, glm::vec2(width), kFront, width > 0.1F ? 0.02F : 0.0F);
    } else if (yard.level >= from) {
        add_cord(yard, paint, start, end, width * 0.7F);
    }
}

}  // namespace wildseed::town::features
