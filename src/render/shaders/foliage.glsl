// The shading of leaves, shared by meshes and impostors.
#include "ground.glsl"
#include "instances.glsl"
#include "weather.glsl"

// The albedo, and how much it shades like blossom.
vec4 leaf_colour(int model, float tone) {
    vec4 dark = material(model, LEAF_DARK_PETAL);
    vec3 c = mix(dark.rgb, material(model, LEAF_MID_MOSS).rgb, saturate(tone / .6));
    c = mix(c, material(model, LEAF_LIGHT_BANDS).rgb, saturate((tone - .6) / .4));
    return vec4(mix(greens(c), c, dark.a), dark.a);
}

// The crown is lit as one soft volume. Each leaf only shifts the terminator, so the edge of the light is leaf-shaped.
vec3 foliage(vec3 to_eye, vec3 n, vec4 colour, float leaf, float open, float sun) {
    vec3 base = colour.rgb;
    float petal = colour.a, facing = dot(n, sky.light_direction) + (leaf - .5) * .42;
    float lit = ramp(-.12, .34, facing) * mix(.3 * open * open, 1., sun), top = ramp(.55, .9, facing) * sun;

    vec3 cool = base * mix(mix(vec3(.56, .9, 1.55), vec3(.9, 1.05, 1.15), sky.woods * .7), vec3(1.15, .8, .88), petal);
    vec3 warm = mix(base, mix(base * vec3(1.85, 1.34, .9), mix(base, vec3(1), .7) * vec3(1, .93, .9), petal), top * .7);
    vec3 fill = ambient(n) * .8 + luma(sky.ambient) * mix(.3, .7, petal);
    float variety = mix(.24 + .4 * sky.woods, .48, petal);  // In deep shade, only this tells one leaf from the next.
    vec3 c = cool * fill * mix(mix(.3 + .15 * sky.woods, .55, petal), 1.35, open) * (1. + .25 * n.y) * (1. + (leaf - .5) * variety);
    c += warm * sky.light * lit * mix(.5, .9, open) * mix(1., .72, petal);

    float through = square(transmission(to_eye, sky.light_direction)) * .5 + .1;
    return c + base * mix(vec3(1.3, 1.15, .4), vec3(1, .85, .8), petal) * sky.light * through * (sun * .8 + .2) * open * (1. - lit) * (.5 + leaf);
}

// Snow lies on the tops of the outer boughs.
float snow_on_leaves(vec3 n, float leaf, float open) { return snow_cover(n.y * ramp(.1, .7, open), leaf) * .9; }

// `lit`, with snow and the light of fires.
vec3 with_effects(vec3 lit, vec3 albedo, vec3 n, float leaf, float open, float sun, vec3 fire) {
    lit += by_fire(albedo) * fire * mix(vec3(.3, .5, .5), vec3(1.5, 1.8, 1), leaf) * mix(.4, 1.3, open);
    return mix(lit, lit_snow(sun) * (.8 + .25 * leaf) + fire * .5, snow_on_leaves(n, leaf, open));
}

// Dream plants shine at night: violet in the depths of the crown, their own glow on top.
vec3 self_light(vec3 glow, vec3 n, float leaf, float open) {
    return mix(glow.bgb * vec3(.2, .12, .45), glow * 1.5, square(saturate(open * .75 + n.y * .3 + (leaf - .5) * .3)));
}

vec3 glow_of(int model) { return material(model, GLOW).rgb * (sky.night + .15 * sky.dusk); }

#ifdef STAGE_FRAGMENT
// A one-pixel edge for alpha-to-coverage, or a plain alpha test without multisampling.
float cutout(float coverage) {
#if DETAIL > 0
    coverage = (coverage - .42) / max(fwidth(coverage), 1e-3) + .5;
    if (coverage < (view.multisampled > 0. ? .1 : .5)) discard;
    return view.multisampled > 0. ? saturate(coverage) : 1.;
#else
    if (coverage < .42) discard;
    return 1.;
#endif
}

// Two levels of detail share the pixels while one replaces the other: one has `fade` = f and the other -f.
void cross_fade(float fade) {
#if SAMPLES > 1
    // Sharing out the samples of each pixel leaves no grain.
    int outgoing = (1 << int(abs(fade) * SAMPLES + dither() * .999)) - 1;
    gl_SampleMask[0] = fade < 0. ? ~outgoing : outgoing;
    if (view.multisampled > 0.) return;
#endif
    if (fade < 1. && (dither() < abs(fade)) == (fade < 0.)) discard;
}
#endif
