#include "core/spline.hpp"
#include "gen/creature/fitting.hpp"

namespace wildseed::beast {
namespace {

constexpr float kDecalLift = 0.003F;

/// Lifts a point of the skin clear of it, to be part of a marking.
std::optional<PeltVertex> marked(std::optional<PeltVertex> vertex, const Fitting& fitting, glm::vec3 colour) {
    if (vertex) {
        vertex->position += vertex->hull * kDecalLift * static_cast<float>(1 + fitting.level);
        vertex->outline = 0.0F;
        vertex->dye(colour);
    }
    return vertex;
}

/// A point of a marking on the flank: `at.x` runs along the trunk, and `at.y` is radians down from the spine.
std::optional<PeltVertex> on_flank(const Fitting& fitting, glm::vec2 at, glm::vec3 colour) {
    const Anatomy& a = fitting.anatomy;
    return marked(fitting.skin_from(a.along_trunk(at.x), {sine(at.y), cosine(at.y), 0.0F}, a.ribs * 1.8F), fitting,
                  colour);
}

using Placer = std::function<std::optional<PeltVertex>(glm::vec2)>;

/// A strip that swells and tapers along a curve. It is left out if any of it misses the skin.
void add_stroke(Pelt& pelt, const std::array<glm::vec2, 4>& curve, glm::vec2 width, int segments, const Placer& place) {
    Pelt stroke;
    for (int row = 0; row <= segments; ++row) {
        const float t = static_cast<float>(row) / static_cast<float>(segments);
        const auto point = [&](float share) { return bezier(curve[0], curve[1], curve[2], curve[3], share); };
        const glm::vec2 along = glm::normalize((point(t + 0.01F) - point(t - 0.01F)) / width);
        const glm::vec2 across = glm::vec2(along.y, -along.x) * width * (0.04F + sine(kPi * t * (1.4F - 0.4F * t)));
        const auto left = place(point(t) - across);
        const auto right = place(point(t) + across);
        if (!left || !right) {
            return;
        }
        const int at = stroke.add(*left);
        stroke.add(*right);
        if (row > 0) {
            stroke.triangles.insert(stroke.triangles.end(), {{at - 2, at - 1, at + 1}, {at - 2, at + 1, at}});
        }
    }
    for (auto& [a, b, c] : stroke.triangles) {
        const PeltVertex& first = stroke.vertices[a];
        const glm::vec3 area =
            glm::cross(stroke.vertices[b].position - first.position, stroke.vertices[c].position - first.position);
        if (glm::dot(area, first.hull) < 0.0F) {
            std::swap(b, c);
        }
    }
    pelt.add(stroke, Side::left);
}

/// Winds down the front and outside of one bone of a leg.
void add_leg_streak(const Fitting& fitting, Pelt& pelt, Limb bone) {
    const Anatomy& a = fitting.anatomy;
    const glm::vec3 from = a.at(bone);
    const glm::vec3 to = a.at(static_cast<Limb>(joint_of(bone) + 1));
    const glm::vec3 front = glm::normalize(glm::cross(to - from, kUnitX));
    add_stroke(pelt, {{{0.1F, 0.2F}, {0.4F, -0.2F}, {0.6F, 1.1F}, {1.0F, 1.0F}}}, {0.035F, 0.22F},
               fitting.by_level(7, 4, 0), [&](glm::vec2 at) {
                   return marked(fitting.skin_from(glm::mix(from, to, at.x), kUnitX * cosine(at.y) + front * sine(at.y),
                                                   a.ribs * 0.5F),
                                 fitting, a.profile.colours.streaks.encoded());
               });
}

}  // namespace

Pelt make_spots(const Fitting& fitting, Rng rng) {
    const Anatomy& a = fitting.anatomy;
    const glm::vec2 unit(1.0F / glm::distance(a.breast, a.croup), 1.0F / a.ribs);
    const int corners = fitting.by_level(6, 4, 0);
    Pelt pelt;
    std::vector<glm::vec2> taken;
    for (int i = 0; i < 400 && corners > 0 && std::ssize(taken) < a.profile.pattern.spots; ++i) {
        const glm::vec2 at{rng.range(0.05F, 1.12F), rng.range(0.3F, 1.5F)};
        const float radius = a.ribs * rng.range(0.085F, 0.125F) * (1.15F - at.y * 0.3F);
        if (std::ranges::any_of(taken,
                                [&](glm::vec2 other) { return glm::length((other - at) / unit) < a.ribs * 0.36F; })) {
            continue;
        }
        taken.push_back(at);
        Pelt spot;
        for (const glm::vec2 corner : round_section(corners, 0.8F)) {
            if (const auto vertex = on_flank(fitting, at + corner * unit * radius, a.profile.colours.belly.encoded())) {
                spot.add(*vertex);
            }
        }
        for (int corner = 2; corner < std::ssize(spot.vertices); ++corner) {
            spot.triangles.push_back({0, corner, corner - 1});
        }
        pelt.add(spot, Side::left);
    }
    return pelt;
}

Pelt make_streaks(const Fitting& fitting, Rng rng) {
    const Anatomy& a = fitting.anatomy;
    const int count = a.profile.pattern.streaks;
    const glm::vec3 colour = a.profile.colours.streaks.encoded();
    const glm::vec2 width = glm::vec2(a.ribs / glm::distance(a.breast, a.croup), 1.0F) *
                            (0.06F + 0.025F * static_cast<float>(fitting.level));
    Pelt pelt;
    for (int i = 0; i < count; ++i) {
        const float x = mix(0.0F, 1.08F, (static_cast<float>(i) + rng.range(0.35F, 0.65F)) / static_cast<float>(count));
        const float low = rng.range(1.9F, 2.25F) - 0.5F * bump(x, 0.7F, 0.15F);
        const float sway = rng.range(0.09F, 0.15F);
        add_stroke(pelt, {{{x - sway * 0.5F, 0.5F}, {x + sway, 0.9F}, {x - sway, low - 0.5F}, {x + sway * 0.5F, low}}},
                   width, fitting.by_level(9, 5, 2), [&](glm::vec2 at) { return on_flank(fitting, at, colour); });
    }
    if (count > 0 && fitting.level < 2) {
        const auto on_face = [&](glm::vec2 at) {
            return marked(
                fitting.skin_from(a.skull, a.head_way(heading(180.0F + at.x, at.y)), a.profile.head.size * 2.0F),
                fitting, colour);
        };
        const int segments = fitting.by_level(5, 3, 0);
        add_stroke(pelt, {{{7.0F, 20.0F}, {8.0F, 35.0F}, {14.0F, 48.0F}, {34.0F, 58.0F}}}, glm::vec2(3.2F), segments,
                   on_face);
        add_stroke(pelt, {{{38.0F, -9.0F}, {52.0F, -14.0F}, {66.0F, -10.0F}, {84.0F, 2.0F}}}, glm::vec2(2.8F), segments,
                   on_face);
    }
    for (const Limb upper : {Limb::forearm, Limb::shin}) {
        if (count > 0 && fitting.level < 2 && !a.profile.is_bird()) {
            add_leg_streak(fitting, pelt, upper);
        }
    }
    return pelt;
}

}  // namespace wildseed::beast
