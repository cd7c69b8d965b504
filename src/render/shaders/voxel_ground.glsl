// The flat ground: source1 is its paint and source2 its scars, each with a texel for each voxel.
#include "voxel_common.glsl"

VARYING vec2 place;

#ifdef STAGE_VERTEX
void main() {
    // Far past the map, whose paint is mirrored there.
    place = frame.eye.xz + (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.) * frame.range * 4.;
    gl_Position = frame.to_clip * vec4(place.x, 0, place.y, 1);
}

#else
void main() {
    // Texels keep square edges however near they are, each smoothed over one pixel.
    vec2 uv = on_map(place), texels = vec2(textureSize(source1, 0)), t = uv * texels, width = fwidth(t);
    vec2 edge = floor(t + .5), sharp = (edge + clamp((t - edge) / min(width * .8, 1.), -.5, .5)) / texels;
    vec4 scars = textureLod(source2, sharp, 0.);
    vec3 paint = textureLod(source1, sharp, DETAIL > 0 ? log2(max(width.x, width.y)) - .8 : 0.).rgb;
#if DETAIL > 0
    vec4 shade = vec4(0);
    for (int i = 0; i < 4; i++) shade += .25 * textureLod(source0, uv + (vec2(i & 1, i >> 1) - .5) * 1.1 * frame.map_scale / frame.shadow_texels, 0.);
#else
    vec4 shade = textureLod(source0, uv, 0.);
#endif
    float on_field = step(max(abs(uv.x - .5), abs(uv.y - .5)), .499), open = 1. - shade.g * .7 * on_field;
    shade *= on_field;
    scars *= on_field;
    vec3 light = SKYLIGHT * open + direct_light(vec3(0, 1, 0)) * (1. - shade.b) * mix(open, 1., .45) + FIRELIGHT * shade.a;
    vec3 c = to_linear(paint * (1. - scars.a) + scars.rgb) * light * (1. - shade.g * .25) * .85;
    out_colour = on_film(mix(c, HAZE, haze(vec3(place.x, 0, place.y))), defocus_at_row(gl_FragCoord.y * frame.pixel.y));
}
#endif
