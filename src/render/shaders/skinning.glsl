// The vertex stage of every pass over figures: morphs, skin and guards. All that it hands on is in the actor's own space.
#include "actors.glsl"

// Mirrors MaterialBlock in figure_store.cpp.
layout(std140, binding = 3) uniform Material {
    vec4 colour;
    vec3 glow;            float cut_off;      // Below 0 if it is opaque.
    vec3 shade;           float shift;
    vec3 matcap;          float toony;
    vec3 rim;             float rim_power;
    vec3 outline_colour;  float outline_lighting;
    vec4 uv_turn;
    vec2 uv_offset;       float metal;  float roughness;
    vec3 uv_motion;       float shift_scale;
    float rim_lift;       float rim_lighting;  float world_outline;  float screen_outline;
    int shading;          int blended;         int bumpy;            int padding;
} material;

layout(binding = 16) uniform sampler2D colour_map;
layout(binding = 17) uniform sampler2D glow_map;
layout(binding = 18) uniform sampler2D shade_map;
layout(binding = 19) uniform sampler2D matcap_map;
layout(binding = 20) uniform sampler2D metal_map;
layout(binding = 21) uniform sampler2D normal_map;
layout(binding = 22) uniform sampler2D shift_map;
layout(binding = 23) uniform sampler2D outline_map;
layout(binding = 24) uniform sampler2D motion_map;
layout(binding = 25) uniform sampler2DShadow own_shadow_map;

vec2 material_uv(vec2 uv) { return mat2(material.uv_turn) * uv + material.uv_offset; }

// Alpha 2 tells the tone curve to leave a pixel alone.
float drawn_alpha() { return 2. - view.mirrored; }

#ifdef STAGE_VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec3 in_hull;
layout(location = 3) in vec3 in_strand;
layout(location = 4) in vec4 in_colour;
layout(location = 5) in vec3 in_trim;
layout(location = 6) in vec4 in_uv;
layout(location = 7) in vec4 in_weights;
layout(location = 8) in vec4 in_style;    // Outline, shade, thinness, clearance.
layout(location = 9) in ivec4 in_bindings;
layout(location = 10) in ivec4 in_kinds;  // Paint, weave, border, guarded.
layout(location = 11) in ivec2 in_deltas;
layout(location = 0) uniform int first_actor;

// Two for each: a move with its morph's number, and a change of normal.
layout(binding = 35) uniform usamplerBuffer deltas;

struct Skinned {
    int index;
    Actor actor;
    vec3 position;
    vec3 normal;
    mat3x4 skin;
};

#include "figure/guarding.glsl"

Skinned skinned() {
    int index = first_actor + gl_InstanceID;
    Skinned v = Skinned(index, actor_at(index), in_position, in_normal, mat3x4(0));
    for (int i = in_deltas.x; i < in_deltas.y; i++) {
        vec4 delta = row_of(deltas, 2 * i);
        int morph = int(delta.w);
        float weight = row_of(poses, v.actor.first_weight + morph / 4)[morph % 4];
        v.position += delta.xyz * weight;
        v.normal += row_of(deltas, 2 * i + 1).xyz * weight;
    }
    int k = 0;
    do {
        int at = v.actor.first_matrix + 3 * in_bindings[k];
        v.skin += mat3x4(row_of(poses, at), row_of(poses, at + 1), row_of(poses, at + 2)) * in_weights[k];
    } while (++k < 4 && in_weights[k] > 0.);
    v.position = vec4(v.position, 1) * v.skin;
    if (in_kinds.w != 0) {
        for (int i = in_kinds.w == 1 ? 0 : 4; i < (in_kinds.w == 1 ? 4 : 6); i++) {
            v.position = kept_out(v.position, in_style.w, guard_end(index, 2 * i), guard_end(index, 2 * i + 1));
        }
    }
    return v;
}

vec3 skin_direction(Skinned v, vec3 direction) { return vec4(direction, 0) * v.skin; }

// Normals go by the cofactors, which stay right when a joint is scaled unevenly or mirrored.
vec3 skin_normal(Skinned v) {
    mat3 m = mat3(v.skin);
    return normalize(v.normal * mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * sign(determinant(m)) + 1e-20);
}

vec3 to_viewer(Skinned v) {
    return unturned(view.eye - v.actor.origin, v.actor.facing) - v.position;
}

// The origin is projected apart, or its size would round away the half millimetres between the layers of a face.
void place_local(Actor actor, vec3 p) {
    vec3 origin = actor.origin, offset = turned(p, actor.facing);
    gl_Position = view.to_clip * vec4(origin, 1) + view.to_clip * vec4(offset, 0);
    gl_ClipDistance[0] = view.mirrored > 0. ? origin.y + offset.y + .05 : 1.;
    gl_PointSize = 3.;
}
#endif
