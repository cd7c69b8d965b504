// From the voxel renderer's film to the screen. Variants: BLOOM, LENS.
#include "voxel_common.glsl"

VARYING vec2 uv;

#ifdef STAGE_VERTEX
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.;
    gl_Position = vec4(uv * 2. - 1., .5, 1);
}

#elif defined BLOOM
layout(location = 0) uniform vec2 u_step;  // The spread, in heights of the picture, and whether to keep only fire.

void main() {
    const int TAPS = 12 * max(DETAIL, 1);
    vec3 sum = vec3(0);
    for (int i = 0; i < TAPS; i++) {
        vec3 c = textureLod(source0, uv + spiral(i, TAPS) * u_step.x * frame.size.y * frame.pixel, 0.).rgb;
        sum += c * mix(1., ramp(1.25, 2., c.r), u_step.y);
    }
    out_colour = vec4(sum / TAPS, 1);
}

#else
float blur_pixels(float alpha) { return alpha > MOST_BLUR * 1.1 ? 0. : alpha / MOST_BLUR * frame.blur * frame.size.y; }

void main() {
    vec4 centre = texelFetch(source0, ivec2(gl_FragCoord.xy), 0);
    float radius = blur_pixels(centre.a), rim = ramp(.38, .85, length(uv - vec2(.48, .54)));
#if DETAIL == 0
    // The same taps soften the edges of what is in focus.
    vec3 c = vec3(0);
    for (int i = 0; i < BLUR_TAPS; i++) c += textureLod(source0, uv + (vec2(i & 1, i >> 1) - .5) * max(radius * .8, .22) * frame.pixel, 0.).rgb;
    c *= mix(vec3(1.02, 1., .99), vec3(.87, .86, .91), rim) / BLUR_TAPS;
#else
    vec4 sum = vec4(centre.rgb, 1);
    if (radius > .2) {
        for (int i = 0; i < BLUR_TAPS; i++) {
            vec2 offset = spiral(i, BLUR_TAPS) * radius;
            vec4 tap = textureLod(source0, uv + offset * frame.pixel, 0.);
            sum += vec4(min(tap.rgb, 2.5), 1) * clamp(blur_pixels(tap.a) - length(offset) + 1., 0., 1.);  // What is sharp does not bleed.
        }
    }
    vec3 c = sum.rgb / sum.a + (textureLod(source1, uv, 0.).rgb * .1 + textureLod(source2, uv, 0.).rgb * .2) * vec3(1, .75, .5);
    c = display(c * mix(vec3(1.04, 1.01, .98), vec3(.74, .72, .82), rim));
#endif
    out_colour = vec4(mix(c, c * c * (3. - 2. * c), .16), 1);
}
#endif
