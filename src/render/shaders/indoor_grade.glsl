// From the lit interior to the screen. Variants: EVEN, which blurs the air; GRADE.
#include "common.glsl"

VARYING vec2 uv;

#ifdef STAGE_VERTEX
void main() { uv = place_full_screen(0.); }

#elif defined EVEN
void main() {
    vec2 texel = 1. / vec2(textureSize(source0, 0));
    out_colour = vec4(0);
    for (int i = 0; i < 4; i++) out_colour += textureLod(source0, uv + texel * (vec2(i & 1, i >> 1) * 2. - .5), 0.) * .25;
}

#else
layout(binding = 10) uniform sampler2D air_map;

float depth_at(ivec2 pixel) { return texelFetch(source2, clamp(pixel, ivec2(0), ivec2(view.size) - 1), 0).r; }

// Thin ink on the near side of a jump in depth, to match the outlines of figures.
float ink(ivec2 pixel) {
    float depth = depth_at(pixel);
    float around = min(depth_at(pixel + ivec2(1, 0)) + depth_at(pixel - ivec2(1, 0)), depth_at(pixel + ivec2(0, 1)) + depth_at(pixel - ivec2(0, 1)));
    // A line is a pixel wide, so a small picture gets a fainter one, and only at larger jumps.
    float fineness = min(view.focal_length / 1100., 1.);
    return ramp(.005, .024, (2. - around / max(depth, 1e-6)) * fineness) * mix(.5, 1., fineness);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 seen = texelFetch(source0, pixel, 0), air = textureLod(air_map, uv - .5 / vec2(textureSize(air_map, 0)), 0.);
    float drawn = saturate(seen.a - 1.);  // People keep their own colours: no curve, and little bloom.
    vec3 c = seen.rgb * mix(vec3(1), vec3(.3, .24, .36), (1. - air.a) * saturate(1. - seen.a));
    c *= mix(vec3(1), vec3(.3, .22, .28), ink(pixel) * ramp(.62, .5, seen.a));
    c += air.rgb * (1. - .4 * drawn);

    vec3 bloom = textureLod(source1, uv, 0.).rgb / BLOOM_LEVELS;
    c = mix(c, bloom, .07 * (1. - .7 * drawn)) + max(bloom - .7, 0.) * .2;
    c *= 1.12 - .9 * dot(uv - .5, uv - .5);
    c += max(max(max(c.r, c.g), c.b) - 1., 0.) * .04;  // Very bright colours drift to white.
    c = mix(c, 1. - .45 * exp((.55 - c) / .45), step(.55, c) * (1. - drawn));  // Linear up to 0.55, then a soft shoulder.
    c = pow(max(c, 0.), vec3(1. / 2.2));
    // The curve wins back the contrast that haze and bloom take.
    out_colour = vec4(mix(c, smoothstep(0., 1., c), .28 * (1. - drawn)) + (dither() - .5) / 255., 1);
}
#endif
