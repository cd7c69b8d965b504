// Bark, stone and the flesh of mushrooms and cacti. The DEPTH variant is for shadow maps.
#include "mesh.glsl"

#ifndef DEPTH
VARYING vec4 position;  // w: open sky.
VARYING vec4 normal;    // w: light left after distant shadows; on low quality, after all shadows.
VARYING vec3 surface_place;  // Texture coordinates, and the height above the model's origin.
VARYING vec4 accent;         // Bark: lamplight, bands. Stone: its warm colour. Flesh: glow, paleness.
flat VARYING vec4 albedo;    // w: moss.
flat VARYING vec2 kind;      // Surface, fade.
#ifdef EFFECTS
VARYING vec3 kept, added;  // Fog thickens too fast to be even over a trunk's long triangles.
#else
flat VARYING vec3 kept, added;
#endif
#endif

#ifdef STAGE_VERTEX
void main() {
    Point point = pose(false);
    place(point.position);
#ifndef DEPTH
    int model = point.instance.model;
    vec3 p = point.position;
    float moss = material(model, LEAF_MID_MOSS).a;
    surface_place = vec3(uv_in, position_in.y);
    if (point.surface == BARK) {
        albedo = vec4(material(model, BARK_CARD_LAYER).rgb * (.88 + .24 * point.instance.tone), moss);
        accent = vec4(dreamlight(p), material(model, LEAF_LIGHT_BANDS).a);
    } else if (point.surface == STONE) {
        albedo = vec4(material(model, STONE_COOL).rgb, moss);
        accent = material(model, STONE_WARM);
        surface_place.xy = position_in.xz + point.instance.tone * 9.;
    } else {
        albedo = leaf_colour(model, vertex_tone(point));
        accent = vec4(glow_of(model), details_in.z);
    }
    position = vec4(p, openness(point));
    normal = vec4(point.normal, distant_shadow(p));
#if DETAIL == 0
    normal.w *= cast_shadow(p + point.normal * .5, false);
#endif
    Air air = air_before(p);
    kept = air.kept;
    added = air.added;
    kind = vec2(point.surface, point.instance.fade);
#endif
}

#elif defined DEPTH
void main() {}

#else
vec3 bark_colour(vec3 n, vec4 coarse, vec4 fine) {
    float furrows = ramp(.38, .6, coarse.b);
    float cracks = ramp(.03, 0., abs(coarse.a - .5 + (fine.a - .5) * .25));
    vec3 c = albedo.rgb * mix(.7 + .46 * furrows - .22 * cracks, .9 + .14 * furrows, accent.a);
    c = mix(c, HEX(0x3c3838), ramp(.57, .63, fine.a) * accent.a) * (.88 + .24 * fine.b);
    float moss = ramp(1.3, -.4, surface_place.z + (coarse.a - .5) * 4.) * ramp(-.9, .3, n.y);
    return mix(c, greens(GRASS_COOL) * .6, saturate(moss * albedo.a * 1.4));
}

vec3 stone_colour(vec3 n, vec4 coarse, vec4 fine) {
    float lawn = ramp(.9, 1., albedo.a), strata = fine.a;
    vec3 c = mix(albedo.rgb, accent.rgb, ramp(.35, .6, strata * .6 + coarse.b * .4) * .5 + ramp(.2, .7, n.y) * .4 + lawn * .45) * .8;
    c *= (1. - .25 * ramp(.012, 0., abs(strata - .5))) * (.75 + .5 * coarse.a);
    float moss = ramp(.7, 1., n.y + (coarse.b - .5) * 1.6 + albedo.a * .6 - .52 + lawn * .54) * ramp(0., .1, albedo.a);
    return mix(c, greens(mix(HEX(0x648844), GRASS_MID, lawn)), moss);
}

vec3 light_hard(vec3 c, vec3 n, float rim, float sun, float grain, bool stone) {
    float facing = dot(n, sky.light_direction);
    vec3 light = (ambient(n) + fill_light()) * mix(.5, 1.15, saturate(position.w));
    light += sky.light * sun * ramp(0., stone ? 1. : .5, facing + (grain - .5) * .4);
    light += stone ? vec3(0) : accent.rgb * vec3(.35, .5, 1.2) * (.7 + .6 * n.x);
    c *= light * (stone ? 1. + .35 * facing : 1.) * mix(.45, 1., ramp(.05, .2, position.y));  // Wet at the waterline.
    return c + sky.light * .03 * rim * rim * rim * ramp(-.6, .2, facing) * mix(.3, 1., sun);
}

vec3 light_flesh(vec3 n, float rim, float sun) {
    float pale = ramp(.5, 1., accent.a);
    vec3 c = mix(albedo.rgb, vec3(.9, .88, .78), pale) * (.6 + .8 * min(accent.a, .5));
    vec3 light = (ambient(n) + luma(sky.ambient) * .5) * mix(.5, 1.1, saturate(position.w));
    light += sky.light * sun * ramp(-.2, .6, dot(n, sky.light_direction)) * .8;
    return c * light * (1. + .4 * rim * rim) + accent.rgb * (.12 + .5 * pale + .6 * ramp(.1, -.5, n.y) * (.2 + accent.a) + .3 * rim * rim);
}

void main() {
    int surface = int(kind.x);
    bool stone = surface == STONE;
    vec3 at = surface_place;
    vec4 coarse = texture(noise_map, stone ? (at.xy + at.z * vec2(.6, -.5)) * .25 : at.xy * vec2(2, .07));
    vec4 fine = texture(noise_map, stone ? vec2(at.x * .03, at.z * .3 + at.y * .04) : at.xy * vec2(1, .6));
    cross_fade(kind.y);

    vec3 p = position.xyz, n = normalize(normal.xyz);
    float sun = saturate(normal.w), rim = 1. - abs(dot(n, towards_viewer(p)));
#if DETAIL > 0
    sun *= max(cast_shadow(p + n * (.1 + length(p.xz) * .003), true), sunfleck(p, at.z));
#endif
    vec3 hard = stone ? stone_colour(n, coarse, fine) : bark_colour(n, coarse, fine);
#ifdef EFFECTS
    hard = wetted(hard, sky.rain * .8);
#endif
    vec3 c = surface == FLESH ? light_flesh(n, rim, sun) : light_hard(hard, n, rim, sun, coarse.b, stone);
#ifdef EFFECTS
    vec3 fire = firelight(p, n);
    c += mix(by_fire(surface == FLESH ? albedo.rgb : hard), hard, surface == FLESH ? 0. : .5) * fire * 1.3;
    c += sky.horizon * sky.rain * .1 * rim * rim * ramp(0., .8, n.y);
    c = mix(c, lit_snow(sun) + fire * .5, snow_cover(n.y * ramp(.1, .6, position.w) - .15, coarse.b));
#endif
    out_colour = vec4(max(c * kept + added, 0.), 1);
}
#endif
