// What every shader shares. The EFFECTS variant of a shader adds weather and fires; see effects_program.hpp.
// Positions are relative to the camera in x and z; y is the true height.
#include "ramp.glsl"

// Mirrors Atmosphere in scene.hpp.
layout(std140, binding = 0) uniform Atmosphere {
    vec3 light_direction; float fog;
    vec3 light;           float mist;
    vec3 ambient;         float exposure;
    vec3 bounce;          float bloom;
    vec3 zenith;          float rays;
    vec3 mid_sky;         float cloud_shadow;
    vec3 horizon;         float contrast;
    vec3 glow;            float greens_pull;
    vec3 greens_tint;     float day;
    vec3 haze;            float dusk;
    vec3 cloud_lit;       float night;
    vec3 cloud_shade;     float woods;
    vec3 deep;            float aurora;
    vec3 shallow;         float star_turn;
    vec3 sun_direction;   float petals;
    vec3 moon_direction;  float fireflies;
    float overcast; float rain; float snow; float gale;
    float murk;     float pall; vec2 padding;
} sky;

// Mirrors FrameBlock in uniforms.hpp.
layout(std140, binding = 1) uniform Frame {
    mat4 cascades[4];
    vec4 ground_reach[8];
    vec4 lamp_places[8];
    vec4 lamp_colours[8];
    vec2 eye_metres;    // The camera's place within the world period: whole metres,
    vec2 eye_fraction;  // and the rest.
    vec2 canopy_centre;
    vec2 footprint_corner;
    float time;
    float eye_height;
    float eye_altitude;  // Above the ground.
    float near_reach;    // Far trees are hidden closer than this.
    int lamp_count;
    int great_lamps;  // They come first.
} frame;

// Mirrors ViewBlock in uniforms.hpp.
layout(std140, binding = 2) uniform View {
    mat4 to_clip;
    mat4 clip_to_direction;
    vec4 planes[4];
    vec3 eye;      float mirrored;
    vec3 right;    float orthographic;
    vec3 up;       float multisampled;
    vec3 forward;  float focal_length;  // In pixels.
    vec2 size;
} view;

// Mirrors Unit in uniforms.hpp.
layout(binding = 0) uniform sampler2D noise_map;
layout(binding = 1) uniform sampler2DArray height_map;
layout(binding = 2) uniform sampler2DArray shape_map;
layout(binding = 3) uniform sampler2DArray sward_map;
layout(binding = 4) uniform sampler2DArray blend_map;
layout(binding = 5) uniform sampler2D canopy_map;
layout(binding = 6) uniform sampler2D horizon_map;
layout(binding = 7) uniform sampler2DArrayShadow shadow_map;
layout(binding = 8) uniform sampler2DArray card_map;
layout(binding = 9) uniform sampler2DArray impostor_map;
layout(binding = 10) uniform sampler2D material_map;
layout(binding = 11) uniform sampler2DArray cloud_map;
layout(binding = 12) uniform usamplerBuffer records;
layout(binding = 13) uniform sampler2D source0;
layout(binding = 14) uniform sampler2D source1;
layout(binding = 15) uniform sampler2D source2;
layout(binding = 31) uniform sampler2D footprint_map;

#ifdef STAGE_FRAGMENT
layout(location = 0) out vec4 out_colour;
#endif

#define HEX(c) pow(vec3((c) >> 16, ((c) >> 8) & 255, (c) & 255) / 255., vec3(2.2))
const float TAU = 6.2831853;
const vec3 UP = vec3(0, 1, 0);
const vec2 WIND = vec2(.8, .6);

float square(float x) { return x * x; }
float luma(vec3 c) { return dot(c, vec3(.25, .65, .1)); }

float by_hour(float day, float dusk, float night) { return day * sky.day + dusk * sky.dusk + night * sky.night; }

uint scramble(uint x) {
    x = (x ^ x >> 15) * 0x2c1b3c6du;
    x = (x ^ x >> 12) * 0x297a2d39u;
    return x ^ x >> 15;
}

vec4 random4(ivec2 cell, int stream) {
    uint a = scramble(uint(cell.x) * 0x9e3779b9u + scramble(uint(cell.y) + uint(stream) * 7919u));
    uint b = scramble(a + 1u);
    return vec4(ivec4(a & 65535u, a >> 16, b & 65535u, b >> 16)) / 65536.;
}

// A place on the ground that stays put as the camera moves. It wraps every WORLD_PERIOD metres.
vec2 anchored(vec2 p) { return p + frame.eye_fraction + frame.eye_metres; }

// The inverse, for places within half a period of the camera.
vec2 unanchored(vec2 q) {
    q -= frame.eye_metres;
    return q - WORLD_PERIOD * round(q / WORLD_PERIOD) - frame.eye_fraction;
}

// Four noises round 0.5: rg smooth, ba rough. The scale is rounded so that the wrap leaves no seam.
#define NOISE_SCALE(wavelength) (round(WORLD_PERIOD / (8. * (wavelength))) / WORLD_PERIOD)
#define noise_at(q, wavelength) texture(noise_map, (q) * NOISE_SCALE(wavelength))

bool in_view(vec3 centre, float radius) {
    vec4 p = vec4(centre, 1);
    return min(min(dot(view.planes[0], p), dot(view.planes[1], p)), min(dot(view.planes[2], p), dot(view.planes[3], p))) > -radius;
}

vec3 towards_viewer(vec3 p) { return view.orthographic > 0. ? -view.forward : normalize(view.eye - p); }

// 1 in plain sight, 0 where the world has faded into the sky.
float within_sight(vec3 p) { return ramp(VIEW_DISTANCE, VIEW_DISTANCE * .88, length(p.xz)); }

// What is built at a place: the height of its roof, and 1 if nothing grows there.
vec2 footprint_at(vec2 p) { return textureLod(footprint_map, (p - frame.footprint_corner) / FOOTPRINT_SPAN, 0.).rg; }

// 0 under a roof.
float roofless(vec3 p) { return step(footprint_at(p.xz).x, p.y); }

#if defined STAGE_VERTEX || defined STAGE_EVALUATION
out gl_PerVertex { vec4 gl_Position; float gl_PointSize; float gl_ClipDistance[1]; };
#ifdef STAGE_VERTEX
invariant gl_Position;  // Leaves are coloured only where their depth equals that of the depth pass.
#endif

void place(vec3 p) {
    gl_Position = view.to_clip * vec4(p, 1);
    gl_ClipDistance[0] = view.mirrored > 0. ? p.y + .05 : 1.;  // llvmpipe obeys this even when clipping is disabled.
}
#endif

#ifdef STAGE_VERTEX
// A triangle that covers the screen; returns its texture coordinates.
vec2 place_full_screen(float depth) {
    vec2 uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.;
    gl_Position = vec4(uv * 2. - 1., depth, 1);
    gl_ClipDistance[0] = 1.;
    return uv;
}
#endif

#ifdef STAGE_FRAGMENT
// Evenly spread over 0..1 in any few pixels.
float dither() { return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(.06711056, .00583715)))); }
#endif
