// The vertices of instanced plants and rocks: turned, swayed, and with their cards spread out.
#include "foliage.glsl"

const int BARK = 0, CARD = 1, LEAF = 2, STONE = 3, FLESH = 4;  // Mirrors Surface in model.hpp.

#ifdef STAGE_VERTEX
layout(location = 0) in vec3 position_in;
layout(location = 1) in vec4 normal_in;  // Signed bytes; w is occlusion, which is unsigned.
layout(location = 2) in vec4 axis_in;    // w: surface.
layout(location = 3) in vec2 uv_in;
layout(location = 4) in vec4 details_in;  // Card size, tone, leaf tone, sway.
layout(location = 5) in vec4 place_in;
layout(location = 6) in vec4 look_in;
layout(location = 7) in vec3 lean_in;  // The x, z and w of a quaternion.

struct Point {
    Instance instance;
    vec3 position;
    vec3 normal;
    int surface;
};

// Gusts roll downwind through the forest, and each bough nods on top of them.
vec3 sway(Instance tree, float weight) {
    float t = frame.time * (tree.scale > 3. ? .5 : 1.), wave = dot(place_in.xz, vec2(96, 72)) * TAU / WORLD_PERIOD;
    float gust = .55 + .45 * sin(t * .7 - wave);
    float nod = sin(t * 2.3 + tree.yaw * 7. + dot(position_in, vec3(.9, .5, .7)));
    return (vec3(WIND.x, 0, WIND.y) * gust * .3 + vec3(.04, .055, -.04) * nod * weight) * weight * sqrt(tree.scale) * (1. + 1.8 * sky.gale);
}

mat3 toppled() {
    vec3 q = lean_in, twice = q * 2.;
    float xx = twice.x * q.x, zz = twice.y * q.y, xz = twice.x * q.y, xw = twice.x * q.z, zw = twice.y * q.z;
    return mat3(1. - zz, zw, xz, -zw, 1. - xx - zz, xw, xz, -xw, 1. - xx);
}

// In a world, boughs part round the few metres before the eye, so that a camera that follows someone is never blind.
float parted(Point point, float half_width) {
    vec3 from_eye = point.position - view.eye;
    float aside = distance(from_eye, view.forward * clamp(dot(from_eye, view.forward), 0., 2.7)) - half_width * .7;
    bool parts = frame.near_reach > 0. && view.orthographic + view.mirrored == 0.;
    return parts ? max(ramp(.3, 1.2, aside), ramp(.9, .5, point.position.y - point.instance.position.y)) : 1.;
}

Point pose(bool has_cards) {
    Instance instance = decode_instance(place_in, look_in);
    float c = cos(instance.yaw), s = sin(instance.yaw);
    mat3 turn = toppled() * mat3(c, 0, -s, 0, 1, 0, s, 0, c);
    Point point = Point(instance, instance.position + turn * position_in * instance.scale + sway(instance, details_in.w),
                        turn * normal_in.xyz / 127., int(axis_in.w));
    if (has_cards && point.surface == CARD) {
        // A card faces the eye itself rather than the screen, so it holds still when the head turns.
        vec3 facing = towards_viewer(point.position);
        vec3 across = normalize(cross(turn * axis_in.xyz, facing) + .01), along = cross(facing, across);
        vec2 corner = uv_in * 2. - 1.;
#if DETAIL > 0
        corner += vec2(corner.y, -corner.x) * .07 * details_in.w * sin(frame.time * 3.1 + dot(position_in, vec3(7, 5, 3)));
#endif
        vec3 offset = across * corner.x + along * corner.y;
        // Shadow casters are thinned, so that flecks of sun get through.
        if (view.orthographic > 0. && fract(dot(position_in, vec3(37.1, 17.3, 59.7))) < .3) offset = vec3(0);
        float half_width = details_in.x * 2.55 * instance.scale;
        point.position += offset * half_width * parted(point, half_width);
        point.normal += offset * .2;
    }
    return point;
}

// Under a closed canopy the lowest few metres see little sky.
float openness(Point point) {
    float baked = mod(normal_in.w + .25, 256.) / 255.25;
#if DETAIL > 0
    baked *= mix(mix(.68, 1., open_sky(point.position.xz, 0.)), 1., ramp(1., 9., point.position.y - point.instance.position.y));
#endif
    return baked;
}

float vertex_tone(Point point) { return saturate(point.instance.tone + (details_in.y - .5) * .35); }
#endif
