#include "gen/creature/creature.hpp"

#include "gen/creature/fitting.hpp"

namespace wildseed {
namespace {

using namespace beast;

constexpr int kCreatureLevels = 3;

/// The parts of the figure. The last two are used only if they glow.
struct Strata {
    Pelt coat;
    Pelt eyes;
    Pelt irises;
    Pelt streaks;
};

Colour tinted(Colour colour, glm::vec3 factor) {
    const glm::uvec3 bytes(glm::round(glm::clamp(colour.encoded() * factor, 0.0F, 1.0F) * 255.0F));
    return {bytes.r << 16U | bytes.g << 8U | bytes.b};
}

CreatureProfile individual_of(CreatureProfile p, Rng rng) {
    const auto stray = [&](float most) { return 1.0F + p.variation * rng.range(-most, most); };
    for (float* trait : {&p.height, &p.body.width, &p.body.haunch, &p.head.muzzle, &p.ears.length, &p.tail.length}) {
        *trait *= stray(0.16F);
    }
    for (float* trait : {&p.body.length, &p.neck.length, &p.head.size}) {
        *trait *= stray(0.07F);
    }
    for (float* trait :
         {&p.pattern.saddle, &p.pattern.belly, &p.pattern.throat, &p.ears.spread, &p.fur.mane, &p.fur.bib}) {
        *trait *= stray(0.35F);
    }
    p.pattern.spots = static_cast<int>(static_cast<float>(p.pattern.spots) * saturate(stray(1.0F)));
    const float light = stray(0.16F);
    const float warmth = stray(0.12F);
    for (Colour* colour : {&p.colours.coat, &p.colours.back, &p.colours.mane, &p.wings.colour}) {
        *colour = tinted(*colour, glm::vec3(mix(1.0F, warmth, 0.3F), 1.0F, 2.0F - warmth) * light);
    }
    return p;
}

std::vector<Shell> shells_of(const CreatureProfile& profile, const Clay& body) {
    // The grid must resolve the shanks and the face, and need be no finer.
    const float finest = std::min(profile.is_bird() ? 1.0F : profile.legs.thickness * 0.6F, profile.head.size * 0.15F);
    const Shell fine = cast_shell(body, std::clamp(finest, 0.012F, 0.028F));
    std::vector<float> detail(fine.points.size());
    std::ranges::transform(fine.points, detail.begin(), [&](glm::vec3 point) { return body.nearest(point).detail; });
    const int half = profile.skin_triangles / 2;
    return thin_shell(fine, detail, {half, half * 3 / 10, std::max(half / 8, profile.is_bird() ? 50 : 130)});
}

Strata dress(const Anatomy& anatomy, const Pelt& skin, int level, Seed seed) {
    const Fitting fitting{anatomy, skin, level};
    const bool glows = anatomy.profile.pattern.glow > 0.0F;
    Strata layers{.coat = skin};
    layers.coat.add(make_mouth(fitting), Side::left);
    const Eye eye = make_eye(fitting);
    for (const Side side : kSides) {
        const auto rng = [&](std::string_view purpose) { return Rng(seed.derive(purpose).at(static_cast<int>(side))); };
        layers.coat.add(make_ear(fitting), side);
        layers.coat.add(make_horn(fitting, Rng(seed.derive("horns")), rng("tines")), side);
        const Locks locks = make_locks(fitting, rng("locks"));
        layers.coat.add(locks.fur, side);
        layers.streaks.add(locks.wisps, side);
        layers.coat.add(make_spots(fitting, rng("spots")), side);
        if (anatomy.profile.is_bird()) {
            layers.coat.add(make_plumage(fitting), side);
        }
        layers.eyes.add(eye.ink, side);
        (glows ? layers.irises : layers.eyes).add(eye.iris, side);
        (glows ? layers.streaks : layers.coat).add(make_streaks(fitting, rng("streaks")), side);
    }
    return layers;
}

void add_level(Figure& figure, FigurePart& part, const Pelt& pelt, int morph, float scale) {
    const auto first = static_cast<std::uint32_t>(figure.vertices.size());
    for (PeltVertex vertex : pelt.vertices) {
        if (vertex.shift != glm::vec3(0.0F)) {
            figure.morphs[morph].deltas.push_back(
                {static_cast<std::uint32_t>(figure.vertices.size()), vertex.shift * scale, vertex.swing});
        }
        vertex.position *= scale;
        figure.vertices.push_back(static_cast<const FigureVertex&>(vertex));
    }
    std::vector<std::uint32_t>& indices = part.levels.emplace_back();
    for (const auto& corners : pelt.triangles) {
        for (const int corner : corners) {
            indices.push_back(first + corner);
        }
    }
}

FigureMaterial glow_of(const char* name, Colour colour, float strength) {
    const glm::vec3 c = colour.encoded();
    return {.name = name,
            .shading = FigureMaterial::Shading::unlit,
            .colour = {0.0F, 0.0F, 0.0F, 1.0F},
            .glow = glm::vec3(power(c.r, 2.2F), power(c.g, 2.2F), power(c.b, 2.2F)) * strength};
}

}  // namespace

Figure make_creature(const CreatureProfile& profile, Seed seed) {
    const Anatomy anatomy(individual_of(profile, Rng(seed.derive("build"))));
    const Clay body = model_body(anatomy, Rng(seed.derive("fleece")));
    Figure figure{.name = "creature",
                  .rig = anatomy.rig(),
                  .parts = {{"coat"}, {"eyes"}},
                  .materials = {{.name = "coat", .shading = FigureMaterial::Shading::painted}},
                  .morphs = {{"blink"}}};
    if (profile.is_bird()) {
        figure.morphs.push_back({"spread"});
    }
    if (profile.pattern.glow > 0.0F) {
        figure.parts.insert(figure.parts.end(), {{"irises", 1}, {"streaks", 2}});
        figure.materials.push_back(glow_of("irises", profile.eyes.colour, profile.pattern.glow * 2.0F));
        figure.materials.push_back(glow_of("streaks", profile.colours.streaks, profile.pattern.glow));
    }
    for (const glm::mat4& rest : figure.rig.rest_matrices()) {
        figure.bindings.push_back({static_cast<int>(figure.bindings.size()), Transform{-glm::vec3(rest[3])}.matrix()});
    }
    const std::vector<Shell> shells = shells_of(anatomy.profile, body);
    for (int level = 0; level < kCreatureLevels; ++level) {
        const Strata layers = dress(anatomy, make_skin(anatomy, body, shells[level], level), level, seed);
        const std::array pelts{&layers.coat, &layers.eyes, &layers.irises, &layers.streaks};
        for (std::size_t part = 0; part < figure.parts.size(); ++part) {
            add_level(figure, figure.parts[part], *pelts[part], part == 0 ? kSpreadMorph : kBlinkMorph,
                      anatomy.profile.height);
        }
    }
    return figure;
}

}  // namespace wildseed
