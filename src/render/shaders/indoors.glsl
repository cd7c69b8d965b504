// The lamps of an interior, their shadows, and its air. Places here are the interior's own, not the frame's.
#include "common.glsl"

const float BARE_LAMP = 0., SHADED_LAMP = 1., WINDOW_LAMP = 2.;  // Mirrors InteriorLamp::Kind.
const vec3 MOON = vec3(.55, 1.9, 3.8);
const vec3 EYE_LIGHT = vec3(1., .82, .64);  // From the viewer, so it needs no shadows; it shows what is at hand.
const float AT_HAND = .34;                  // Only the player's arms, and what they hold, come so near.
const vec2 MOON_SLANT = vec2(.16, .78);     // Aside and up, for each metre towards a window.

// Mirrors LampPass::Block.
struct IndoorLamp {
    vec3 at;     float reach;
    vec3 colour; float core;
    vec2 inward; float kind; float haze;
};

layout(std140, binding = 4) uniform Indoors {
    vec3 eye;           float per_tile;
    vec3 haze;          float clarity;  // 1 takes all haze away.
    ivec2 mask_corner;  vec2 per_extent;
    int figure_count;   int glow_count;  int shaft_count;
    vec4 figures[MOST_FIGURE_SHADOWS];  // The feet, and from there to the tip of the shadow.
    vec4 glows[MOST_GLOWS];             // A lamp's number, and its strength.
    vec4 shafts[MOST_GLOWS];
    IndoorLamp lamps[64];
} indoors;

layout(binding = 28) uniform sampler2DShadow lamp_shadow_map;
layout(binding = 29) uniform usampler2D lamp_mask_map;  // A bit for each lamp that reaches a tile.
layout(binding = 30) uniform sampler2D ambient_map;

vec3 from_frame(vec3 p) { return p + vec3(indoors.eye.x, 0, indoors.eye.z); }

// Through a place on the screen, one metre deep.
vec3 ray_through(vec2 uv) {
    vec2 aside = (uv - .5) * view.size / view.focal_length;
    return view.forward + view.right * aside.x + view.up * aside.y;
}

float metres_deep(float depth) { return INDOOR_NEAR / max(depth, 1e-4); }

float fog_at(float range) { return (1. - exp(-range * .017 - square(range * range / square(INDOOR_SIGHT * .8)))) * (1. - indoors.clarity); }

vec3 ambient_at(vec3 p) { return textureLod(ambient_map, p.xz * indoors.per_extent, 0.).rgb; }

uvec2 lamps_at(vec3 p) {
    return texelFetch(lamp_mask_map, clamp(ivec2(floor(p.xz * indoors.per_tile)) - indoors.mask_corner, 0, MASK_TILES - 1), 0).xy;
}

int take_lamp(inout uvec2 mask) {
    bool low = mask.x != 0u;
    int lamp = low ? findLSB(mask.x) : findLSB(mask.y) + 32;
    mask &= mask - uvec2(low, !low);
    return lamp & 63;
}

// Where a way from a lamp lies in the atlas, in which each lamp has the six faces of a cube; see indoor_shadow.glsl.
vec3 in_atlas(int lamp, vec3 d) {
    vec3 a = abs(d);
    float major = max(a.x, max(a.y, a.z));
    vec4 q = a.x == major ? vec4(d.yzx, 0) : a.y == major ? vec4(d.zxy, 2) : vec4(d, 4);
    vec2 face = vec2(float(lamp % ATLAS_COLUMNS * 6) + q.w + step(q.z, 0.), lamp / ATLAS_COLUMNS);
    vec2 uv = vec2(-sign(q.z) * q.x, q.y) / major * (.5 * FACE_SHARE) + .5;
    return vec3((face + uv) / vec2(ATLAS_COLUMNS * 6, 64 / ATLAS_COLUMNS), LAMP_NEAR / max(major * .985 - .02, LAMP_NEAR));
}

float lamp_shadow(int lamp, vec3 d) { return textureLod(lamp_shadow_map, in_atlas(lamp, d), 0.); }

float falloff(IndoorLamp lamp, float far2) { return square(saturate(1. - far2 / square(lamp.reach))) / (far2 + lamp.core); }

// `rise` is that of the way to the lamp.
float cone(IndoorLamp lamp, float rise) {
    return lamp.kind == SHADED_LAMP ? mix(.27, .62, ramp(-.3, .1, rise)) + 1.7 * ramp(.66, .86, rise) : 1.;
}

// Where the moonlight that reaches a point came through the window's wall (across and up), and how far back that is.
vec3 through_pane(IndoorLamp lamp, vec3 p) {
    vec2 off = p.xz - lamp.at.xz;
    float depth = dot(off, lamp.inward) + PANE_STAND_OFF;
    return vec3(vec2(dot(off, vec2(lamp.inward.y, -lamp.inward.x)), p.y) + MOON_SLANT * depth, depth);
}

float pane_light(vec3 at) {
    float soft = .008 + at.z * .009;
    float inside = min(PANE_HALF_WIDTH - length(vec2(at.x, max(at.y - PANE_SPRING, 0.))), at.y - PANE_SILL);
    float off_bars = min(abs(at.x), min(abs(at.y - PANE_TRANSOM), abs(at.y - PANE_SPRING))) - .035;
    return ramp(-soft, soft, min(inside, off_bars)) * ramp(.05, .2, at.z);
}

vec3 to_moon(IndoorLamp lamp) {
    vec2 level = vec2(lamp.inward.y, -lamp.inward.x) * MOON_SLANT.x - lamp.inward;
    return vec3(level.x, MOON_SLANT.y, level.y) * inversesqrt(1. + dot(MOON_SLANT, MOON_SLANT));
}

// The light of all lamps at a point in the air, and the way that most of it comes from.
struct Bath {
    vec3 light;
    vec3 towards;
};

Bath bathe(vec3 p) {
    Bath bath = Bath(vec3(0), vec3(0));
    for (uvec2 mask = lamps_at(p); mask != uvec2(0);) {
        int i = take_lamp(mask);
        IndoorLamp lamp = indoors.lamps[i];
        vec3 to = lamp.at - p, l = normalize(to + 1e-5), c = lamp.colour * falloff(lamp, dot(to, to)) * cone(lamp, l.y);
        if (lamp.kind == WINDOW_LAMP) c += MOON * .2 * lamp.haze * pane_light(through_pane(lamp, p));
        c *= lamp_shadow(i, -to + 1e-4);
        bath.light += c, bath.towards += l * luma(c);
    }
    return bath;
}
