// Instanced plants and rocks. The SHADOW variant writes depth only.
#include "foliage.glsl"

const int BARK = 0, CARD = 1, LEAF = 2, STONE = 3, FLESH = 4;  // Mirrors Surface in model.hpp.

VARYING vec2 uv;
flat VARYING vec4 kind;  // Surface, card layer, fade, scale.
#ifndef SHADOW
centroid VARYING vec4 position;  // w: open sky.
centroid VARYING vec4 normal;    // w: light left after distant shadows; on low quality, after all shadows.
centroid VARYING vec4 albedo;    // Foliage: w is petal. Bark and stone: w is moss.
centroid VARYING vec4 accent;    // Foliage: glow, leaf tone. Bark: lamplight, bands. Stone: its warm colour.
centroid VARYING vec4 kept;      // w: height above the model's origin, unscaled.
centroid VARYING vec3 added;
#endif

bool is_foliage(int surface) { return surface == CARD || surface == LEAF; }

// Foliage looks for its shadow a little towards the sun, so that a crown does not speckle itself.
vec3 shadow_probe(vec3 p, vec3 n, int surface, float scale) {
    return p + (is_foliage(surface) ? n * .35 + sky.light_direction * .7 : n * .14) * min(scale, 1. + scale * .6);
}

#ifdef STAGE_VERTEX
layout(location = 0) in vec3 position_in;
layout(location = 1) in vec4 normal_in;  // Signed bytes; w is occlusion, which is unsigned.
layout(location = 2) in vec4 axis_in;    // w: surface.
layout(location = 3) in vec2 uv_in;
layout(location = 4) in vec4 details_in;  // Card size, tone, leaf tone, sway.
layout(location = 5) in vec4 place_in;
layout(location = 6) in vec4 look_in;

// Gusts roll downwind through the forest, and each bough nods on top of them.
vec3 sway(Instance tree, vec3 local, float weight) {
    float pace = tree.scale > 3. ? .5 : 1., t = frame.time * pace;
    float wave = dot(place_in.xz, vec2(96, 72)) * TAU / WORLD_PERIOD;
    float gust = .55 + .45 * sin(t * .7 - wave) + .22 * sin(t * 1.55 + tree.yaw * 5.);
    float nod = sin(t * 2.3 + tree.yaw * 7. + dot(local, vec3(.9, .5, .7)));
    return (vec3(WIND.x, 0, WIND.y) * gust * .24 + vec3(.04, .055, -.04) * nod * weight) * weight * sqrt(tree.scale);
}

void main() {
    Instance instance = decode_instance(place_in, look_in);
    float c = cos(instance.yaw), s = sin(instance.yaw);
    mat3 turn = mat3(c, 0, -s, 0, 1, 0, s, 0, c);
    vec3 p = instance.position + turn * position_in * instance.scale + sway(instance, position_in, details_in.w);
    vec3 n = turn * normal_in.xyz / 127.;
    int surface = int(axis_in.w);

    if (surface == CARD) {
        // A card faces the eye itself rather than the screen, so it holds still when the head turns.
        vec3 facing = towards_viewer(p), axis = turn * axis_in.xyz / 127.;
        vec3 across = normalize(cross(axis, facing) + 1e-4), along = cross(facing, across);
        vec2 corner = uv_in * 2. - 1.;
        corner += vec2(corner.y, -corner.x) * .07 * details_in.w * sin(frame.time * 3.1 + dot(position_in, vec3(7, 5, 3)));
        vec3 offset = across * corner.x + along * corner.y;
#ifdef SHADOW
        // Casters are thinned, so that flecks of sun get through.
        if (fract(dot(position_in, vec3(37.1, 17.3, 59.7))) < .3) offset = vec3(0);
#endif
        p += offset * details_in.x * 2.55 * instance.scale;
        n += offset * .2;
    }
    vec4 bark = material(instance.model, BARK_CARD_LAYER);
    uv = uv_in;
    kind = vec4(surface, bark.a, instance.fade, instance.scale);
    place(p);

#ifndef SHADOW
    albedo = leaf_colour(instance.model, saturate(instance.tone + (details_in.y - .5) * .35));
    accent = vec4(glow_of(instance.model), details_in.z);
    if (surface == BARK) {
        albedo = vec4(bark.rgb * (.88 + .24 * instance.tone), material(instance.model, LEAF_MID_MOSS).a);
        accent = vec4(lamplight(p), material(instance.model, LEAF_LIGHT_BANDS).a);
    } else if (surface == STONE) {
        albedo = vec4(material(instance.model, STONE_COOL).rgb, material(instance.model, LEAF_MID_MOSS).a);
        accent = material(instance.model, STONE_WARM);
        uv = position_in.xz + instance.tone * 9.;
    }
    // Under a closed canopy the lowest few metres see little sky.
    float shelter = mix(mix(.6, 1., open_sky(p.xz, 0.)), 1., ramp(1., 9., p.y - instance.position.y));
    position = vec4(p, mod(normal_in.w + .25, 256.) / 255.25 * shelter);
    normal = vec4(n, distant_shadow(p));
#if DETAIL == 0
    normal.w *= cast_shadow(shadow_probe(p, n, surface, instance.scale), false);
#endif
    Air air = air_before(p);
    kept = vec4(air.kept, position_in.y);
    added = air.added;
#endif
}

#elif defined SHADOW
void main() {
    if (texture(card_map, vec3(uv, kind.y)).g < .42 && int(kind.x) == CARD) discard;
}

#else
// Both take noise from `coarse` and `fine`, which main samples outside any branch.
vec3 bark_colour(vec4 coarse, vec4 fine) {
    float furrows = ramp(.38, .6, coarse.b);
    vec3 c = albedo.rgb * mix(.66 + .5 * furrows, .9 + .14 * furrows, accent.a);
    c = mix(c, HEX(0x3c3838), ramp(.57, .63, fine.a) * accent.a);
    c *= .88 + .24 * fine.b;
    float moss = ramp(1.3, -.4, kept.w + (coarse.a - .5) * 4.) * ramp(-.9, .3, normal.y);
    return mix(c, greens(GRASS_COOL) * .6, saturate(moss * albedo.a * 1.4));
}

vec3 stone_colour(vec3 n, vec4 coarse, vec4 fine) {
    float lawn = ramp(.9, 1., albedo.a), strata = fine.a;
    vec3 c = mix(albedo.rgb, accent.rgb, ramp(.35, .6, strata * .6 + coarse.b * .4) * .5 + ramp(.2, .7, n.y) * .4 + lawn * .45) * .8;
    c *= (1. - .25 * ramp(.012, 0., abs(strata - .5))) * (.75 + .5 * coarse.a);
    float moss = ramp(.7, 1., n.y + (coarse.b - .5) * 1.6 * (1. - .6 * lawn) + albedo.a * .6 - .52 + lawn * .3) * ramp(0., .1, albedo.a);
    return mix(c, greens(mix(HEX(0x648844), GRASS_MID, lawn)), moss);
}

vec3 light_solid(vec3 c, vec3 n, vec3 to_eye, float sun, float grain, bool stone) {
    float facing = dot(n, sky.light_direction);
    vec3 fill = mix(vec3(luma(sky.ambient)), sky.ambient * 1.6, sky.night) * by_hour(.6, 1.1, .6);
    vec3 light = (ambient(n) + fill) * mix(.45, 1.1, position.w) + sky.light * sun * ramp(0., stone ? 1. : .5, facing + (grain - .5) * .4);
    light += stone ? vec3(0) : accent.rgb * (.6 + .5 * n.x);
    c *= light * (stone ? 1. + .35 * facing : 1.) * mix(.45, 1., ramp(.05, .2, position.y));  // Wet at the waterline.
    float rim = 1. - abs(dot(n, to_eye));
    return c + sky.light * .03 * rim * rim * rim * ramp(-.6, .2, facing) * mix(.3, 1., sun);
}

vec3 light_flesh(vec3 n, vec3 to_eye, float sun) {
    vec3 c = mix(albedo.rgb, vec3(.9, .88, .78), ramp(.5, 1., accent.a)) * (.6 + .8 * min(accent.a, .5));
    float rim = square(1. - abs(dot(n, to_eye)));
    vec3 light = (ambient(n) + luma(sky.ambient) * .5) * mix(.5, 1.1, position.w) + sky.light * sun * ramp(-.2, .6, dot(n, sky.light_direction)) * .8;
    return c * light * (1. + .4 * rim) + accent.rgb * (.22 + .9 * ramp(.5, 1., accent.a) + .7 * ramp(.1, -.5, n.y) * (.4 + accent.a) + .35 * rim);
}

void main() {
    int surface = int(kind.x);
    bool stone = surface == STONE;
    vec2 card = texture(card_map, vec3(uv, kind.y)).rg;
    vec2 coarse_uv = stone ? (uv + kept.w * vec2(.6, -.5)) * .25 : uv * vec2(2, .07);
    vec2 fine_uv = stone ? vec2(uv.x * .03, kept.w * .3 + uv.y * .04) : uv * vec2(1, .6);
    vec4 coarse = texture(noise_map, coarse_uv), fine = coarse;
#if DETAIL > 0
    fine = texture(noise_map, fine_uv);
#endif
    float alpha = cutout(surface == CARD ? card.g : 1.);
    cross_fade(kind.z);

    vec3 p = position.xyz, n = normalize(normal.xyz), to_eye = towards_viewer(p), c;
    float sun = normal.w;
#if DETAIL > 0
    sun *= cast_shadow(shadow_probe(p, n, surface, kind.w), true);
#endif
    if (is_foliage(surface)) {
        float leaf = surface == CARD ? card.r / max(card.g, .01) : accent.a + .2 * ramp(.14, 0., uv.x) + .12 * (uv.y - .5);
        c = foliage(to_eye, n, albedo, leaf, position.w, sun) + self_light(accent.rgb, n, leaf, position.w);
    } else if (surface == FLESH) {
        c = light_flesh(n, to_eye, sun);
    } else {
        c = light_solid(stone ? stone_colour(n, coarse, fine) : bark_colour(coarse, fine), n, to_eye, sun, coarse.b, stone);
    }
    out_colour = vec4(max(c * kept.rgb + added, 0.), alpha);
}
#endif
