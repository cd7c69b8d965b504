// Cards and single leaves. The DEPTH variant cuts out their shapes, for shadow maps and the depth pass; after that
// pass each pixel is shaded only once. Low quality has no depth pass, and lights the vertices instead.
#include "mesh.glsl"

VARYING vec2 uv;
flat VARYING vec3 kind;  // Card layer, or -1 for a single leaf; fade; the single leaf's tone.
#if defined DEPTH
#elif DETAIL == 0
VARYING vec3 dark_leaf;
VARYING vec3 light_leaf;
#else
VARYING vec4 position;  // w: open sky.
VARYING vec3 normal;
flat VARYING vec4 albedo;
flat VARYING vec4 kept;   // w: light left after distant shadows.
flat VARYING vec4 added;  // w: scale.
flat VARYING vec4 glow;   // w: the root's height.
#ifdef EFFECTS
VARYING vec3 fire;
#endif
#endif

// Foliage looks for its shadow a little towards the sun, so that a crown does not speckle itself.
float leaf_shadow(vec3 p, vec3 n, float scale, float lift) {
    float lit = cast_shadow(p + (n * .35 + sky.light_direction * (DETAIL > 0 ? .7 : 3.5)) * min(scale, 1. + scale * .6), true);
    return max(lit, sunfleck(p, lift));
}

#ifdef STAGE_VERTEX
void main() {
    Point point = pose(true);
    int model = point.instance.model;
    uv = uv_in;
    kind = vec3(point.surface == CARD ? material(model, BARK_CARD_LAYER).a : -1., point.instance.fade, details_in.z);
    place(point.position);
#ifndef DEPTH
    vec3 p = point.position, n = normalize(point.normal);
    vec4 colour = leaf_colour(model, vertex_tone(point));
    Air air = air_before(p);
#if DETAIL == 0
    float open = openness(point), sun = distant_shadow(p) * leaf_shadow(p, n, point.instance.scale, p.y - point.instance.position.y);
    vec3 shine = self_light(glow_of(model), n, .5, open), to_eye = towards_viewer(p);
    vec3 dark = foliage(to_eye, n, colour, .1, open, sun), light = foliage(to_eye, n, colour, .9, open, sun);
#ifdef EFFECTS
    vec3 fire = firelight(p, n * .7);
    dark = with_effects(dark, colour.rgb, n, .25, open, sun, fire);
    light = with_effects(light, colour.rgb, n, .75, open, sun, fire);
#endif
    dark_leaf = (dark + shine * .8) * air.kept + air.added;
    light_leaf = (light + shine * 1.2) * air.kept + air.added;
#else
#ifdef EFFECTS
    fire = firelight(p, n * .7);
#endif
    position = vec4(p, openness(point));
    normal = n;
    albedo = colour;
    kept = vec4(air.kept, distant_shadow(p));
    added = vec4(air.added, point.instance.scale);
    glow = vec4(glow_of(model), point.instance.position.y);
#endif
#endif
}

#else
void main() {
    vec2 card = texture(card_map, vec3(uv, kind.x)).rg;
    bool single = kind.x < 0.;
    float leaf = single ? kind.z + .2 * ramp(.14, 0., uv.x) + .12 * (uv.y - .5) : card.r / max(card.g, .01);
#if defined DEPTH || DETAIL == 0
    out_colour = vec4(cutout(single ? 1. : card.g));
    cross_fade(kind.y);
#endif
#if defined DEPTH
#elif DETAIL == 0
    out_colour.rgb = mix(dark_leaf, light_leaf, leaf);
#else
    vec3 p = position.xyz, n = normalize(normal);
    float open = saturate(position.w), sun = kept.w * leaf_shadow(p, n, added.w, p.y - glow.w);
    vec3 c = foliage(towards_viewer(p), n, albedo, leaf, open, sun);
#ifdef EFFECTS
    c = with_effects(c, albedo.rgb, n, leaf, open, sun, fire);
#endif
    c += self_light(glow.rgb, n, leaf, open);
    out_colour = vec4(max(c * kept.rgb + added.rgb, 0.), 1);
#endif
}
#endif
