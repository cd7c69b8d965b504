// The light that each actor stands in. It is a tint that is white at noon, so people keep their drawn colours by day.
#include "actors.glsl"
#include "ground.glsl"

layout(local_size_x = 16) in;
layout(location = 0) uniform int count;

const vec3 NOON_LIGHT = HEX(0xfff2d6) * 1.02, NOON_SKY = HEX(0x8fb4e6) * .8;

void main() {
    int id = int(gl_GlobalInvocationID.x);
    if (id >= count) return;
    vec3 p = actors[id].origin + turned(actors[id].middle, actors[id].facing), to_sun = sky.light_direction;
    float radius = actors[id].radius, sun = 0.;
    // The samples start beyond the figure, which would otherwise shade itself.
    for (int i = 0; i < 8; i++) {
        vec3 at = p + radius * (to_sun * 1.3 + vec3(cos(i * 2.4) * .25, i / 9. - .15, sin(i * 2.4) * .25));
        sun += max(cast_shadow(at, false), sunfleck(at, 2.5 * radius)) / 8.;
    }
    sun *= distant_shadow(p);

    vec3 key = sky.light / NOON_LIGHT, fill = pow(skylight() / NOON_SKY, vec3(.62));
    fill = mix(fill, vec3(luma(fill)), .3) * mix(.72, 1., open_sky(p.xz, sky.woods));
    vec3 lit = fill * .5 + mix(key, vec3(luma(key)), .4) * .5;
    lit /= max(1., max(lit.r, lit.g) / 1.04);
    vec3 lamps = min(lamplight(p) * .6, .8);
    vec3 shaded = fill * mix(.8, 1., sun);

    // Faces are drawn to be lit from the side; a sun overhead would only show the tops of heads.
    float rise = clamp(to_sun.y, .25, .58);
    vec3 level = normalize(vec3(to_sun.x, 0, to_sun.z) + 1e-4);
    Air air = air_before(p);
    lights[id] = ActorLight(unturned(level * sqrt(1. - rise * rise) + UP * rise, actors[id].facing), sun * saturate(luma(key) * 6.),
                            vec4(max(mix(shaded, lit, sun), shaded) + lamps, 0), vec4(shaded + lamps, 0), vec4(air.kept, 0), vec4(air.added, 0));
}
