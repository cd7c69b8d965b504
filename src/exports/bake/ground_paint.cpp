#include "exports/bake/ground_paint.hpp"

#include "exports/bake/linear_colour.hpp"

namespace wildseed::bake {
namespace {

struct Palette {
    glm::vec3 grass_cool = linear(Colour{0x4c9c4c});
    glm::vec3 grass_middle = linear(Colour{0x7db83e});
    glm::vec3 grass_warm = linear(Colour{0xaac652});
    glm::vec3 under_trees{0.5F, 0.56F, 0.9F};
    glm::vec3 litter = linear(Colour{0x8c7448});
    glm::vec3 dirt = linear(Colour{0xd2b682});
    glm::vec3 beach = linear(Colour{0xdccca0});
    glm::vec3 dune = linear(Colour{0xecc88c});
    glm::vec3 stone_cool = linear(Colour{0x767f90});
    glm::vec3 stone_warm = linear(Colour{0xaca394});
    glm::vec3 sandstone = linear(Colour{0xd08c5c});
    glm::vec3 snow = linear(Colour{0xf6f8ff}) * 0.9F;
    glm::vec3 shallows = linear(Colour{0x58d6c4});
    glm::vec3 deeps = linear(Colour{0x1685b0});
};
const Palette kPalette;

constexpr float kFarFromTrail = 8.0F;

/// Noise at the scales that the ground's materials use.
struct Grain {
    glm::vec4 broad;
    glm::vec4 patches;
    glm::vec4 clods;
};

/// How strongly each layer is laid over those before it.
struct Layers {
    float dune;
    float path;
    float beach;
    float rock;
    float snow;
};

Grain grain_at(const GroundPainter& painter, const Ground& ground, glm::dvec2 place) {
    return {painter.noise.on_ground(place + ground.height * 0.7, 150.0, painter.spacing),
            painter.noise.on_ground(place, 17.0, painter.spacing),
            painter.noise.on_ground(place, 2.6, painter.spacing)};
}

/// Turns a biome's blended share of sand or snow into ragged patches.
float patchy(float share, float ragged) {
    return ramp(0.42F, 0.58F, share + (ragged - 0.5F) * 4.0F * share * (1.0F - share));
}

Layers layers_of(const GroundPainter& painter, const Ground& ground, const Grain& grain) {
    const float height = ground.height;
    Layers layers{.dune = patchy(ground.sand, grain.patches.b)};
    // A path is too thin for samples far apart, and would break into dashes.
    const float resolved = ramp(4.0F, 2.0F, static_cast<float>(painter.survey_spacing));
    const float trodden = ramp(1.15F, 0.45F, ground.trail + (grain.clods.b - 0.5F) * 1.1F);
    layers.path = ramp(0.15F, 0.55F, trodden) * (1.0F - layers.dune) * resolved;
    layers.beach = ramp(0.22F, 0.1F, height + (grain.patches.b - 0.5F) * 0.7F);
    layers.rock = ramp(0.95F, 1.1F,
                       ground.steepness + (grain.broad.b - 0.5F) * 0.7F + ramp(380.0F, 800.0F, height) * 0.9F -
                           ramp(450.0F, 300.0F, height) * 0.12F);
    const float lying = patchy(ground.snow, grain.patches.b) * (1.0F - layers.rock) * ramp(0.0F, 0.3F, height);
    const float capped =
        ramp(700.0F, 735.0F, height + (grain.broad.a - 0.5F) * 480.0F - (ground.steepness - 0.9F) * 380.0F);
    layers.snow = std::max(capped * ramp(330.0F, 480.0F, height), lying);
    return layers;
}

glm::vec3 turf(const Ground& ground, const Grain& grain, float tone) {
    const glm::vec3 sward = ground.sward;
    const float cool = ramp(0.48F, 0.36F, tone) * ramp(0.45F, 0.15F, sward.b);
    const float warm = ramp(0.48F, 0.66F, tone) * ramp(0.5F, 0.15F, sward.r);
    const glm::vec3 meadow = sward * glm::mix(glm::vec3(1.0F), kPalette.grass_cool / kPalette.grass_middle, cool) +
                             (kPalette.grass_warm - kPalette.grass_middle) * warm;
    const glm::vec3 shaded = glm::mix(meadow, sward * kPalette.under_trees, ground.forest * 0.6F);
    const float fallen =
        ramp(0.3F, 0.9F, ground.forest) * ramp(0.5F, 0.6F, grain.patches.b + (grain.clods.b - 0.5F) * 0.25F);
    return glm::mix(shaded, kPalette.litter, fallen * 0.85F) * (0.65F + 0.5F * grain.clods.b);
}

glm::vec3 rock_face(const GroundPainter& painter, const Ground& ground, const Grain& grain) {
    const glm::vec3 stone = glm::mix(kPalette.stone_cool, kPalette.stone_warm, ramp(0.35F, 0.65F, grain.broad.a));
    const glm::dvec2 across_beds{grain.patches.r * 8.0F, ground.height + grain.patches.g * 6.0F};
    const float beds = painter.noise.on_ground(across_beds, 4.0, painter.spacing).a;
    return glm::mix(stone * 0.8F, kPalette.sandstone * (0.6F + 0.5F * grain.broad.a), ground.sand) *
           (0.55F + 0.9F * beds);
}

}  // namespace

Ground Ground::of(const Terrain& terrain, const Cover& cover, glm::vec2 slope) {
    const float steepness = glm::length(slope);
    return {.sward = linear(cover.sward.colour),
            .height = cover.climate.height,
            .steepness = steepness,
            .forest = cover.forest * terrain.footing(steepness),
            .trail = std::min(cover.trail, kFarFromTrail),
            .grass = cover.sward.grass,
            .sand = cover.sward.sand,
            .snow = cover.sward.snow};
}

Ground Ground::towards(const Ground& other, float amount) const {
    const auto blend = [&](auto part) { return this->*part * (1.0F - amount) + other.*part * amount; };
    return {blend(&Ground::sward), blend(&Ground::height), blend(&Ground::steepness), blend(&Ground::forest),
            blend(&Ground::trail), blend(&Ground::grass),  blend(&Ground::sand),      blend(&Ground::snow)};
}

GroundShares GroundPainter::shares(const Ground& ground, glm::dvec2 place) const {
    const Layers layers = layers_of(*this, ground, grain_at(*this, ground, place));
    float uncovered = 1.0F;
    const auto take = [&](float strength) {
        return std::exchange(uncovered, uncovered * (1.0F - strength)) * strength;
    };
    const float snow = take(layers.snow);
    const float rock = take(layers.rock);
    const float beach = take(layers.beach);
    const float path = take(layers.path);
    const float dune = take(layers.dune);
    const float forest = take(ground.forest);
    return {uncovered, forest, beach + dune, path, rock, snow};
}

glm::vec3 GroundPainter::colour(const Ground& ground, glm::dvec2 place) const {
    const Grain grain = grain_at(*this, ground, place);
    const Layers layers = layers_of(*this, ground, grain);
    const float tone =
        noise.on_ground(place, 130.0, spacing).b * 0.4F + grain.patches.a * 0.35F + grain.clods.g * 0.25F;
    const float speckle = 0.8F + 0.4F * grain.clods.a;
    const glm::vec3 dune = kPalette.dune * mix(0.58F, 0.88F, ramp(0.38F, 0.62F, tone));
    const glm::vec3 dirt = kPalette.dirt * (0.8F - 0.25F * ground.forest) * speckle;
    const glm::vec3 beach = glm::mix(kPalette.beach, kPalette.litter, ramp(0.7F, 0.9F, ground.grass)) *
                            mix(0.4F, 0.8F, ramp(0.0F, 0.16F, ground.height)) * speckle;

    glm::vec3 colour = glm::mix(turf(ground, grain, tone), dune, layers.dune);
    colour = glm::mix(colour, dirt, layers.path);
    colour = glm::mix(colour, beach, layers.beach);
    colour = glm::mix(colour, kPalette.shallows * 0.8F * speckle, ramp(0.02F, -0.35F, ground.height));
    if (layers.rock > 0.0F) {
        colour = glm::mix(colour, rock_face(*this, ground, grain), layers.rock);
    }
    return glm::mix(colour, kPalette.snow * (0.9F + 0.2F * grain.patches.b - 0.12F * layers.path), layers.snow);
}

glm::vec4 water_colour(float depth) {
    const float wet = std::max(depth, 0.0F);
    return {glm::mix(kPalette.deeps, kPalette.shallows * 0.8F, exponential(-wet * 0.33F)),
            (1.0F - 0.8F * exponential(-wet * 1.1F)) * ramp(-1.0F, -0.3F, depth)};
}

}  // namespace wildseed::bake
