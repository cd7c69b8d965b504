// The light that each actor stands in. It is a tint that is white at noon, so people keep their drawn colours by day.
#include "actors.glsl"
#include "ground.glsl"

layout(local_size_x = 16) in;
layout(location = 0) uniform int count;

#ifdef INDOORS
#include "indoors.glsl"

void main() {
    int id = int(gl_GlobalInvocationID.x);
    if (id >= count) return;
    Actor actor = actor_at(id);
    vec3 p = from_frame(actor.origin + turned(actor.middle, actor.facing)), lamps = vec3(0), towards = vec3(0);
    // Several places, so that a figure passes softly out of a shadow.
    for (int i = 0; i < 6; i++) {
        Bath bath = bathe(p + vec3(cos(i * 2.4) * .22, i * .12 - .2, sin(i * 2.4) * .22) * min(actor.radius, 1.));
        lamps += bath.light / 6., towards += bath.towards / 6.;
    }
    // However dark the corner, what stands in it keeps enough light to be read.
    float range = distance(p, indoors.eye);
    vec3 fill = vec3(.15, .165, .25) + ambient_at(p) * .8 + EYE_LIGHT * .5 / (range * range + 1.5);
    lamps = mix(lamps, vec3(luma(lamps)), .25);
    vec3 lit = fill * 1.25 + lamps * .75, shaded = fill + lamps * .16;
    float excess = max(1., max(lit.r, max(lit.g, lit.b)) / 1.02);

    vec3 level = normalize(vec3(towards.x, 0, towards.z) + normalize(indoors.eye - p + 1e-4) * vec3(1, 0, 1) * (.04 + .35 * length(towards)) + 1e-5);
    // The player's own arms are lit from the side, as from the front they would look flat.
    if (range < AT_HAND) level = normalize(cross(view.right, UP) * .2 - view.right);
    float rise = clamp(towards.y / (length(towards) + 1e-3), .25, .58), fog = fog_at(range);
    lights[id] = ActorLight(unturned(level * sqrt(1. - rise * rise) + UP * rise, actor.facing), saturate(.45 + luma(lamps) * 2.),
                            vec4(lit / excess, 0), vec4(shaded / sqrt(excess), 0), vec4(1. - fog), vec4(indoors.haze * fog, 0));
}
#else
const vec3 NOON_LIGHT = HEX(0xfff2d6) * 1.02, NOON_SKY = HEX(0x8fb4e6) * .8;

void main() {
    int id = int(gl_GlobalInvocationID.x);
    if (id >= count) return;
    Actor actor = actor_at(id);
    vec3 p = actor.origin + turned(actor.middle, actor.facing), to_sun = sky.light_direction;
    float radius = actor.radius, sun = 0.;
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
    vec3 lamps = min((lamplight(p) + street_light(p) * roofless(p)) * .6, .8);
    vec3 shaded = fill * mix(.8, 1., sun);

    // Faces are drawn to be lit from the side; a sun overhead would only show the tops of heads.
    float rise = clamp(to_sun.y, .25, .58);
    vec3 level = normalize(vec3(to_sun.x, 0, to_sun.z) + 1e-4);
    Air air = air_before(p);
    lights[id] = ActorLight(unturned(level * sqrt(1. - rise * rise) + UP * rise, actor.facing), sun * saturate(luma(key) * 6.),
                            vec4(max(mix(shaded, lit, sun), shaded) + lamps, 0), vec4(shaded + lamps, 0), vec4(air.kept, 0), vec4(air.added, 0));
}
#endif
