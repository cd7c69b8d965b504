// What all the passes over figures share. Each actor has a record, then its skin matrices, then its morph weights.
#include "lighting.glsl"

// Mirrors ActorRecord in figure_pass.cpp.
struct Actor {
    vec3 origin;   float line;      // Metres: the width of an outline.
    vec2 facing;   int first_matrix; int first_weight;
    vec3 iris;     float subsurface;
    vec3 middle;   float radius;
    vec4 flash;
    vec3 eye_glow; float dissolved;
    mat4 to_tile;                   // From its own space to its tile of the map of its own shadows.
    vec4 tile;                      // That tile's corner and side, and its radius in metres; all 0 without one.
    vec4 guards[12];                // Each end and its radius, in its own space.
};

// Found once a frame for each actor, so that a whole figure passes softly from sun into shade.
struct ActorLight {
    vec3 direction; float sun;      // In its own space.
    vec4 lit;
    vec4 shaded;
    vec4 kept;
    vec4 added;
};

layout(std430, binding = 4) readonly buffer Actors { Actor actors[]; };
layout(std430, binding = 5) readonly buffer Poses { vec4 poses[]; };
#ifdef STAGE_COMPUTE
layout(std430, binding = 7) writeonly buffer Lights { ActorLight lights[]; };
#else
layout(std430, binding = 7) readonly buffer Lights { ActorLight lights[]; };
#endif

// `facing` is the cosine and sine of a turn about +Y.
vec3 turned(vec3 p, vec2 facing) { return vec3(facing.x * p.x + facing.y * p.z, p.y, facing.x * p.z - facing.y * p.x); }
vec3 unturned(vec3 p, vec2 facing) { return turned(p, facing * vec2(1, -1)); }
