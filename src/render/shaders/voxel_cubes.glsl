// Loose cubes: only the three faces that the eye sees, or a point in the shadow texture. Variants: SOLID, SHADOW.
#include "voxel_common.glsl"

flat VARYING vec4 colour;

#ifdef STAGE_VERTEX
layout(location = 0) in vec4 a_place;  // And the size.
layout(location = 1) in vec4 a_turn;
layout(location = 2) in vec4 a_colour;  // And the glow.

vec3 turned(vec3 v) { return v + 2. * cross(a_turn.xyz, cross(a_turn.xyz, v) + a_turn.w * v); }

void main() {
    vec3 middle = a_place.xyz;
#ifdef SHADOW
    float texels = a_place.w * 1.2 * frame.shadow_texels;
    colour = shadow_of(middle.y + a_place.w * .5) * vec4(1, 1, min(texels * texels, 1.), 1);
    gl_PointSize = max(texels, 1.);
    gl_Position = map_position(along_sun(middle));
#else
    vec3 axis = vec3(equal(ivec3(gl_VertexID >> 2), ivec3(0, 1, 2))), n = turned(axis);
    n *= sign(dot(n, frame.eye - middle));
    vec2 corner = vec2((gl_VertexID + 1) >> 1 & 1, gl_VertexID >> 1 & 1) - .5;
    vec3 p = middle + (n * .5 + turned(axis.yzx * corner.x + axis.zxy * corner.y)) * a_place.w;
    vec3 above = shadow_place(middle + vec3(0, a_place.w, 0), vec3(0, 1, 0));
    float lit = clamp(1. + (above.z - textureLod(source0, above.xy, 0.).r * SHADOW_HEIGHT) * .5, 0., 1.);
    vec3 light = ambient_light(middle, n) + direct_light(n) * lit + firelight(middle, n);
    // Dust dulls what lies on the ground, so that bright paint means something alive.
    float dust = a_colour.a > 0. ? 0. : .6 * ramp(7., 1.5, middle.y);
    colour = on_film(to_linear(dusty(a_colour.rgb, dust)) * mix(light, vec3(3), a_colour.a), defocus(middle));
    gl_Position = frame.to_clip * vec4(p, 1);
#endif
}

#else
void main() { out_colour = colour; }
#endif
