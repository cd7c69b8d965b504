// Instanced voxel skins. Variants: SOLID (and PORTRAIT), SMOKE, FLAME, GLOW, SHADOW.
#include "voxel_common.glsl"

#if defined SHADOW
VARYING float height;
#elif defined SOLID
centroid VARYING vec4 shaded;  // Its colour in the shade, and the film's alpha.
centroid VARYING vec3 sunlit;  // What the sun adds.
VARYING vec3 in_shadows;
centroid VARYING vec3 cell;  // And the grain.
#if DETAIL > 0 || defined PORTRAIT
#define BEVELS
centroid VARYING vec4 rims;
#endif
#else
centroid VARYING vec4 colour;
#endif

#ifdef STAGE_VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_colour;  // And the occlusion.
layout(location = 2) in vec4 a_rims;
layout(location = 3) in vec2 a_cell;
layout(location = 4) in vec4 a_finish;  // Face, grain and glow.
layout(location = 5) in mat3x4 a_rows;
layout(location = 8) in vec4 a_tint;  // And 1 if it stands out, or else minus its dust.

void main() {
    vec3 p = vec4(a_position, 1) * a_rows;
#ifdef SHADOW
    height = p.y;
    gl_Position = map_position(along_sun(p));
#else
    gl_Position = frame.to_clip * vec4(p, 1);
    vec3 axis = vec3(equal(vec3(a_finish.x), vec3(0, 2, 4))) - vec3(equal(vec3(a_finish.x), vec3(1, 3, 5)));
    vec3 n = normalize(vec4(axis, 0) * a_rows), outward = normalize(vec4(a_position, 0) * a_rows);
    float open = a_colour.a;
#endif

#if defined SOLID
    vec3 albedo = to_linear(dusty(a_colour.rgb, max(-a_tint.a, 0.))) * a_tint.rgb * (1. - haze(p));
    shaded.rgb = albedo * (ambient_light(p, n) * open + firelight(p, n) + a_finish.z / 64.) + HAZE * haze(p);
    shaded.a = a_tint.a > 0. ? STANDS_OUT : defocus(p);
    sunlit = albedo * direct_light(n) * mix(open, 1., .45);
    in_shadows = shadow_place(p, n);
    cell = vec3(a_cell, a_finish.y * (4.4 / 255.));
#ifdef BEVELS
    rims = a_rims;
#endif
#elif defined SMOKE
    // A cube's outline, and a ball's light.
    n = normalize(mix(n, outward, .55));
    vec3 light = ambient_light(p, n) * mix(open, 1., .5) + direct_light(n) * .85 + firelight(p, n);
    colour.rgb = a_tint.rgb * (light * .85 + .08) * mix(.72, 1., ramp(-.6, .5, outward.y));
    colour = vec4(mix(colour.rgb, HAZE, haze(p)), 0);
#elif defined FLAME
    // Hot where it faces the eye, and red at its rim.
    float facing = dot(normalize(mix(n, outward, .6)), normalize(frame.eye - p));
    colour = vec4(a_tint.r * .72 + (facing - .74) * .85 - .03, 0, 0, defocus(p));
#elif defined GLOW
    colour = vec4(a_tint.rgb, defocus(p));
#endif
}

#elif defined SHADOW
void main() { out_colour = shadow_of(height); }

#elif defined SOLID
void main() {
#ifdef PORTRAIT
    vec3 c = shaded.rgb + sunlit;
#else
    vec3 c = shaded.rgb * clamp(.64 + .056 * in_shadows.z, .72, 1.) + sunlit * sunlight(in_shadows);
#endif
    c *= 1. + cell.z * (hash(cell.xy) - .5);
#ifdef BEVELS
    // Where a bevel is thinner than a pixel, it is wider and fainter.
    float width = max(.28, max(fwidth(cell.x), fwidth(cell.y)));
    float bevel = ramp(width, 0., min(min(rims.x, rims.y), min(rims.z, rims.w))) * .28 / width;
    c += bevel * (c * .2 + .018);
#endif
#ifdef PORTRAIT
    out_colour = vec4(display(c * 1.15), 1);
#else
    out_colour = on_film(c, shaded.a);
#endif
}

#elif defined FLAME
void main() {
    vec3 c = mix(vec3(.75, .06, .02), vec3(1.5, .3, .02), ramp(0., .35, colour.r));
    c = mix(c, vec3(2.1, .85, .06), ramp(.35, .68, colour.r));
    out_colour = on_film(mix(c, vec3(2.8, 2., .7), ramp(.68, 1., colour.r)), colour.a);
}

#else
void main() { out_colour = on_film(colour.rgb, colour.a); }
#endif
