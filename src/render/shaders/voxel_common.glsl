// What the voxel renderer's shaders share: the light, the shadow texture and the film.
#include "ramp.glsl"

layout(std140, binding = 20) uniform VoxelFrame {
    mat4 to_clip;
    vec3 eye;
    float range;
    vec3 sun;
    float shadow_texels;
    vec2 map_corner;
    vec2 map_scale;
    float sharp_row;
    float sharp_band;
    float blur;
    float light_count;
    vec2 size;
    vec2 pixel;
    vec4 lights[MOST_LIGHTS];
} frame;

// r: the highest caster along the sun's ray. g: contact shade. b: how dark the shadow is on the ground. a: firelight.
layout(binding = 13) uniform sampler2D source0;
layout(binding = 14) uniform sampler2D source1;
layout(binding = 15) uniform sampler2D source2;

const float SHADOW_HEIGHT = 127.5;
const vec3 SUNLIGHT = vec3(1.22, 1., .66), SKYLIGHT = vec3(.25, .32, .55), BOUNCE = vec3(.44, .33, .32);
const vec3 WALL_FILL = vec3(.27, .25, .2), FIRELIGHT = vec3(2.2, .85, .15), HAZE = vec3(1., .9, .72);

// The film's alpha is at most MOST_BLUR where the lens should blur, and STANDS_OUT on what shows through smoke.
const float MOST_BLUR = .05, STANDS_OUT = .55;

float hash(vec2 p) {
    uvec2 q = uvec2(ivec2(floor(p)) + 8192);
    uint h = q.x * 0x9E3779B1u + q.y * 0x85EBCA77u;
    h = (h ^ h >> 15) * 0x2C1B3C6Du;
    return float(h >> 8) / 16777216.;
}

vec3 to_linear(vec3 c) { return c * c * (.755 + .245 * c); }  // Close to a power of 2.2.
vec3 dusty(vec3 srgb, float dust) { return mix(srgb, vec3(.62, .5, .42) * (.45 + dot(srgb, vec3(.3, .45, .15))), dust); }
vec2 on_map(vec2 place) { return (place - frame.map_corner) * frame.map_scale; }
vec2 along_sun(vec3 p) { return p.xz - frame.sun.xz / frame.sun.y * p.y; }
vec4 map_position(vec2 place) { return vec4(on_map(place) * 2. - 1., .5, 1); }
vec2 spiral(int i, int n) { return sqrt((i + .5) / n) * vec2(cos(i * 2.39996), sin(i * 2.39996)); }

// A caster that is far above shades less.
vec4 shadow_of(float height) {
    return vec4(height / SHADOW_HEIGHT, 0, ramp(.4, 1.6, height) * mix(1., .85, ramp(30., 80., height)), 0);
}

// `at` is a point's place in the shadow texture, and its height.
float sunlight(vec3 at) {
#if DETAIL == 0
    return clamp(1. + (at.z - textureLod(source0, at.xy, 0.).r * SHADOW_HEIGHT) * .5, 0., 1.);
#else
    const int TAPS = DETAIL > 1 ? 4 : 1;
    vec2 texels = vec2(textureSize(source0, 0));
    float lit = 0.;
    for (int i = 0; i < TAPS; i++) {
        vec2 t = at.xy * texels - .5 + (TAPS > 1 ? (vec2(i & 1, i >> 1) - .5) * 1.1 : vec2(0)), f = fract(t);
        vec4 s = 1. - smoothstep(.4, 1.6, textureGather(source0, (floor(t) + 1.) / texels) * SHADOW_HEIGHT - at.z);
        lit += mix(mix(s.w, s.z, f.x), mix(s.x, s.y, f.x), f.y);
    }
    return lit / TAPS;
#endif
}

// Coarser shadows need to be looked up further from the surface.
vec3 shadow_place(vec3 p, vec3 n) {
    p += (n * 1.5 + frame.sun * .8) / frame.shadow_texels;
    return vec3(on_map(along_sun(p)), p.y);
}

vec3 direct_light(vec3 n) { return SUNLIGHT * clamp(dot(n, frame.sun) * .92 + .08, 0., 1.); }

vec3 ambient_light(vec3 p, vec3 n) {
    return mix(BOUNCE, SKYLIGHT, n.y * .5 + .5) + WALL_FILL * max(dot(n, normalize(frame.eye - p)), 0.) * (1. - n.y * n.y);
}

vec3 firelight(vec3 p, vec3 n) {
    float sum = 0.;
    for (int i = 0; i < min(int(frame.light_count), LIGHTS); i++) {
        vec3 way = frame.lights[i].xyz - p;
        float away = length(way), nearness = max(1. - away / frame.lights[i].w, 0.);
        sum += nearness * nearness * (.3 + .7 * max(dot(n, way) / max(away, .01), 0.));
    }
    return FIRELIGHT * min(sum, 1.);
}

float haze(vec3 p) { return .17 * ramp(1.05, 2.2, distance(p, frame.eye) / frame.range); }

float defocus_at_row(float row) {
    return MOST_BLUR * ramp(frame.sharp_band, frame.sharp_band + .3, abs(row - frame.sharp_row));
}

// By the row of the ground beneath, so that a steeple is as sharp as its base.
float defocus(vec3 p) {
    vec4 foot = frame.to_clip * vec4(p.x, 0, p.z, 1);
    return defocus_at_row(foot.y / foot.w * .5 + .5);
}

// Linear up to 0.7, then a soft shoulder: paint stays saturated.
vec3 display(vec3 c) {
#if DETAIL == 0
    vec3 over = max(c - .7, 0.), root = sqrt(min(c, .7) + .36 * over / (.3 + over));
    return root * (1.13 - .13 * root);
#else
    return pow(max(mix(c, 1. - .3 * exp((.7 - c) / .3), step(.7, c)), 0.), vec3(1. / 2.2));
#endif
}

// The cheapest film has eight bits, so it takes the curve at once.
vec4 on_film(vec3 c, float alpha) { return vec4(DETAIL == 0 ? display(c) : c, alpha); }

#ifdef STAGE_FRAGMENT
layout(location = 0) out vec4 out_colour;
#endif
