// What all the passes over figures share. Each actor has a record, then its skin matrices, then its morph weights.
#include "lighting.glsl"

// Mirrors ActorRecord in figure_pass.cpp, less its guards.
struct Actor {
    vec3 origin;   float line;      // Metres: the width of an outline.
    vec2 facing;   int first_matrix; int first_weight;
    vec3 iris;     float subsurface;
    vec3 middle;   float radius;
    vec4 flash;
    vec3 eye_glow; float dissolved;
    mat4 to_tile;                   // From its own space to its tile of the map of its own shadows.
    vec4 tile;                      // That tile's corner and side, and its radius in metres; all 0 without one.
};

// Found once a frame for each actor, so that a whole figure passes softly from sun into shade.
struct ActorLight {
    vec3 direction; float sun;      // In its own space.
    vec4 lit;
    vec4 shaded;
    vec4 kept;
    vec4 added;
};

// Buffer textures, as OpenGL does not promise storage buffers to the vertex stage, and llvmpipe reads them lane by lane.
layout(binding = 32) uniform usamplerBuffer actor_records;
layout(binding = 33) uniform usamplerBuffer poses;
#ifdef STAGE_COMPUTE
layout(std430, binding = 7) writeonly buffer Lights { ActorLight lights[]; };
#else
layout(binding = 34) uniform usamplerBuffer actor_lights;
#endif

#define row_of(buffer_texture, row) uintBitsToFloat(texelFetch(buffer_texture, row))

const int ACTOR_ROWS = 23, FIRST_GUARD_ROW = 11;

vec4 actor_row(int actor, int row) { return row_of(actor_records, actor * ACTOR_ROWS + row); }

Actor actor_at(int i) {
    vec4 origin = actor_row(i, 0), iris = actor_row(i, 2), middle = actor_row(i, 3), eye_glow = actor_row(i, 5);
    uvec4 second = texelFetch(actor_records, i * ACTOR_ROWS + 1);
    return Actor(origin.xyz, origin.w, uintBitsToFloat(second.xy), int(second.z), int(second.w), iris.xyz, iris.w,
                 middle.xyz, middle.w, actor_row(i, 4), eye_glow.xyz, eye_glow.w,
                 mat4(actor_row(i, 6), actor_row(i, 7), actor_row(i, 8), actor_row(i, 9)), actor_row(i, 10));
}

// An end of a guard and its radius, in the actor's own space.
vec4 guard_end(int actor, int end) { return actor_row(actor, FIRST_GUARD_ROW + end); }

#ifndef STAGE_COMPUTE
ActorLight light_at(int actor) {
    int row = actor * 5;
    vec4 first = row_of(actor_lights, row);
    return ActorLight(first.xyz, first.w, row_of(actor_lights, row + 1), row_of(actor_lights, row + 2),
                      row_of(actor_lights, row + 3), row_of(actor_lights, row + 4));
}
#endif

// `facing` is the cosine and sine of a turn about +Y.
vec3 turned(vec3 p, vec2 facing) { return vec3(facing.x * p.x + facing.y * p.z, p.y, facing.x * p.z - facing.y * p.x); }
vec3 unturned(vec3 p, vec2 facing) { return turned(p, facing * vec2(1, -1)); }
