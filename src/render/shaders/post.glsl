// From the linear picture to the screen. Variants: BLUR, SHAFTS, GRADE, SMOOTH.
#include "lighting.glsl"

VARYING vec2 uv;

#ifdef STAGE_VERTEX
void main() { uv = place_full_screen(0.); }

#elif defined BLUR
void main() {
    vec2 texel = 1. / vec2(textureSize(source0, 0));
    vec3 sum = vec3(0);
    for (int i = 0; i < 4; i++) sum += textureLod(source0, uv + texel * (vec2(i & 1, i >> 1) * 2. - 1.), 0.).rgb;
    out_colour = vec4(sum * .25, 1);
}

#elif defined SHAFTS
// source0 is depth, which is 0 on the sky.
float is_sky(vec2 at) { return step(textureLod(source0, at, 0.).r, 0.); }

// How much open sky lies between this pixel and the sun.
float rays(float jitter) {
    vec4 sun = view.to_clip * vec4(sky.light_direction, 0);
    if (sky.rays <= 0. || sun.w < .1) return 0.;
    vec2 target = sun.xy / sun.w * .5 + .5;
    float open = 0.;
    for (int i = 0; i < 24; i++) open += is_sky(mix(uv, target, (i + jitter) / 24.)) / 24.;
    return open * exp(-length((uv - target) * view.size / view.size.y) * 2.6) * (1. - .75 * is_sky(uv)) * sky.rays;
}

// Sunlit air between the trunks.
float beams(float jitter) {
    if (sky.woods <= 0.) return 0.;
    const int STEPS = 20;
    vec3 d = normalize((view.clip_to_direction * vec4(uv * 2. - 1., 1, 1)).xyz);
    float range = min(NEAR_PLANE / max(textureLod(source0, uv, 0.).r, 1e-6) / dot(d, view.forward), 45.), lit = 0.;
    for (int i = 0; i < STEPS; i++) {
        vec3 along = d * range * (i + jitter) / STEPS, p = view.eye + along;
        lit += max(cast_shadow(p, false), sunfleck(p, along.y + frame.eye_altitude)) / STEPS;
    }
    float forward = dot(d, sky.light_direction) * .5 + .5;
    return lit * range / 45. * (.05 + .26 * forward * forward * forward) * sky.woods * distant_shadow(view.eye) * (1. - .8 * is_sky(uv));
}

void main() { out_colour = vec4(sky.glow * rays(dither()) + sky.light * vec3(1, .95, .7) * beams(dither()), 1); }

#elif defined GRADE
void main() {
    vec4 seen = texelFetch(source0, ivec2(gl_FragCoord.xy), 0);
    float drawn = saturate(seen.a - 1.);  // People keep their own colours: no curve, and little bloom.
    vec3 c = mix(seen.rgb, textureLod(source1, uv, 0.).rgb / BLOOM_LEVELS, sky.bloom * (1. - .85 * drawn));
#if DETAIL > 0
    c += textureLod(source2, uv, 0.).rgb * (1. - .7 * drawn);
#endif
    c *= sky.exposure * (1. + .12 * sky.woods) * (1. - .3 * dot(uv - .5, uv - .5));
    c += max(max(max(c.r, c.g), c.b) - 1., 0.) * .1;  // Very bright colours drift to white.
    c = mix(c, 1. - .4 * exp((.6 - c) / .4), step(.6, c) * (1. - drawn));  // Linear up to 0.6, then a soft shoulder.
    c = pow(max(c, 0.), vec3(1. / 2.2));
    out_colour = vec4(mix(c, c * c * (3. - 2. * c), sky.contrast * (1. - drawn)) + (dither() - .5) / 255., 1);
}

#elif defined SMOOTH
// Anti-aliasing without multisampling: blurs along whatever edge the four diagonal neighbours show.
vec3 tap(vec2 pixels) { return textureLod(source0, uv + pixels / view.size, 0.).rgb; }

void main() {
    vec4 around = vec4(luma(tap(vec2(-.5, -.5))), luma(tap(vec2(.5, -.5))), luma(tap(vec2(-.5, .5))), luma(tap(vec2(.5, .5))));
    vec2 edge = vec2(dot(around, vec4(1, 1, -1, -1)), dot(around, vec4(-1, 1, -1, 1)));
    float strength = length(edge);
    edge *= ramp(.02, .1, strength) * .6 / (strength + 1e-4);
    out_colour = vec4((tap(edge) + tap(-edge)) * .5, 1);
}
#endif
