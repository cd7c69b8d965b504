// A plain floor that takes shadows, and melts into the sky's gradient.
#include "lighting.glsl"

VARYING vec2 uv;
layout(location = 0) uniform float floor_height;

#ifdef STAGE_VERTEX
void main() { uv = place_full_screen(1e-9); }
#else
void main() {
    vec3 d = normalize((view.clip_to_direction * vec4(uv * 2. - 1., 1, 1)).xyz);
    vec3 air = sky_gradient(normalize(vec3(d.x, max(d.y + .07, 0.) * .9, d.z)));
    float range = (view.eye.y - floor_height) / max(-d.y, 1e-4);
    float sun = cast_shadow(view.eye + d * min(range, 200.), true);
    vec3 light = mix(sky.light, vec3(luma(sky.light)), .3) * ramp(0., .3, sky.light_direction.y);
    vec3 ground = vec3(.95, .88, .8) * (fill_light() * .9 + sky.ambient * .45 + light * sun * .5);
    out_colour = vec4(mix(air, ground, ramp(0., .2, -d.y)), 1);
}
#endif
