// Lookups in the ground's nested maps, and the colours that terrain and grass share.
#include "common.glsl"

const vec3 GRASS_COOL = HEX(0x4c9c4c), GRASS_MID = HEX(0x7db83e), GRASS_WARM = HEX(0xaac652);
const vec3 FOREST_FLOOR = HEX(0x3a7a44), SNOW = HEX(0xf6f8ff);

// The finest level that holds p. The fraction fades into the next over the last fifth of a level's reach.
float ground_level(vec2 p) {
    float reach = max(max(abs(p.x), abs(p.y)), frame.eye_altitude * .5) + 1., level = 0.;
    for (int i = 0; i < GROUND_LEVELS - 1; i++) level += saturate(reach * frame.ground_reach[i].y * 5. - 4.);
    return level;
}

vec4 ground_texel(sampler2DArray map, vec2 p, float level) {
    return textureLod(map, vec3((anchored(p) / float(1 << int(level)) + .5) / GROUND_SIZE, level), 0.);
}

vec4 ground_blended(sampler2DArray map, vec2 p, float level) {
    float finer = floor(level);
    vec4 value = ground_texel(map, p, finer);
    if (level > finer) value = mix(value, ground_texel(map, p, finer + 1.), level - finer);
    return value;
}

float height_at(vec2 p) { return ground_blended(height_map, p, ground_level(p)).r; }

struct Shape {
    vec2 slope;
    float forest;
    float trail;  // Metres from the middle of a path.
};

Shape decode_shape(vec4 texel) { return Shape(texel.xy * SHAPE_RANGE, texel.z, texel.w * SHAPE_RANGE); }

// 1 on a footpath.
float path_at(vec2 q, float trail) { return ramp(1.15, .45, trail + (noise_at(q, 1.3).b - .5) * 1.1); }

// The share of the sky that crowns, bushes and rocks leave open.
float open_sky(vec2 p, float forest) {
    vec2 uv = (p - frame.canopy_centre) / (2. * CANOPY_REACH);
    return mix(textureLod(canopy_map, uv + .5, 0.).r, 1. - .6 * forest, ramp(.3, .42, max(abs(uv.x), abs(uv.y))));
}

// Green under an orange sun or a blue moon turns neon, so vegetation is graded by the hour.
vec3 greens(vec3 c) { return mix(c, luma(c) * sky.greens_tint, sky.greens_pull); }

// `sward` is the biome's middle tone; `tone` is noise round 0.5.
vec3 meadow(vec3 sward, float tone, float forest) {
    vec3 c = sward * mix(vec3(1), GRASS_COOL / GRASS_MID, ramp(.48, .36, tone) * ramp(.45, .15, sward.b));
    c += (GRASS_WARM - GRASS_MID) * ramp(.48, .66, tone) * ramp(.5, .15, sward.r);
    return greens(mix(c, sward * vec3(.5, .56, .9), forest * .6));
}

float meadow_tone(vec2 q) { return noise_at(q, 130.).b * .4 + noise_at(q, 17.).a * .35 + noise_at(q, 2.6).g * .25; }

// Bare earth and fallen leaves lie in patches under the trees.
float litter(float forest, float patches) { return ramp(.3, .9, forest) * ramp(.5, .6, patches); }

// Turns a biome's blended share of sand or snow into ragged patches.
float patchy(float share, float ragged) { return ramp(.42, .58, share + (ragged - .5) * 4. * share * (1. - share)); }

// Bare rock shows on steep ground and with height.
float rockiness(float steepness, float height, float ragged) {
    return ramp(.95, 1.1, steepness + (ragged - .5) * .7 + ramp(380., 800., height) * .9 - ramp(450., 300., height) * .12);
}

vec3 night_glow(vec3 sward, float glow) { return sward * sward / luma(sward) * glow * sky.night; }
