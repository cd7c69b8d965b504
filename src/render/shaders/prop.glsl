// Made things. Variants: SURFACE, with or without EFFECTS; DEPTH, for shadows and cover; GHOST, for a preview of what is about to be built.
// With INDOORS, SURFACE only notes what each pixel is made of, for indoor_light.glsl; with NIGHT too, glass shows the night.
#include "weather.glsl"

const int  METAL = 12, GLASS = 13, CLOTH = 14, LEAF = 15;  // As Finish in prop.hpp.

#ifndef DEPTH
VARYING vec4 position;  // w: open sky.
VARYING vec4 normal;    // w: light left after distant shadows.
VARYING vec4 paint;     // sRGB, and glow; for a ghost, its colour and alpha.
#endif
#ifdef SURFACE
VARYING vec2 uv;
VARYING vec4 kept;  // w: light left by the canopy.
VARYING vec3 added;
VARYING vec3 dreamlit;
flat VARYING vec2 style;  // Finish, highlight.
#endif

#ifdef STAGE_VERTEX
layout(location = 0) in vec3 position_in;
layout(location = 1) in vec3 normal_in;
layout(location = 2) in float occlusion_in;
layout(location = 3) in vec2 uv_in;
layout(location = 4) in vec4 colour_in;  // a: finish.
layout(location = 5) in float glow_in;
layout(location = 6) in vec4 origin;  // w: scale.
layout(location = 7) in vec4 turn;
layout(location = 8) in vec4 ghost;
layout(location = 9) in vec4 accents;  // Highlight, glow, how dark its panes are, flutter.

vec3 turned(vec3 v) { return v + 2. * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v); }

void main() {
    vec3 p = origin.xyz + turned(position_in) * origin.w;
    int finish = int(round(colour_in.a * 255.));
#ifndef INDOORS
    float ripple = dot(position_in, vec3(1.9, 2.3, 1.4)) - frame.time * 3.1;
    if (finish == CLOTH) p += vec3(WIND.x, .35, WIND.y) * accents.w * (sin(ripple) + .5 * sin(ripple * 2.3));
#endif
#ifdef GHOST
    p = mix(p, view.eye, .002);  // In front of any part that already stands in its place.
    paint = ghost;
#endif
    place(p);
#ifndef DEPTH
    position = vec4(p, occlusion_in);
#ifdef INDOORS
    normal = vec4(turned(normal_in), 1);
#else
    normal = vec4(turned(normal_in), distant_shadow(p));
#endif
#endif
#ifdef SURFACE
    // A fire that has gone out leaves dark cinders, and a lamp dull glass.
    float spent = saturate(glow_in) * (1. - saturate(accents.y));
    paint = vec4(mix(colour_in.rgb, vec3(luma(colour_in.rgb) * .45), spent * .85), glow_in * accents.y);
    // An unlit window holds the sky.
    float dark = finish == GLASS && glow_in > 0. ? accents.z : 0.;
    paint = mix(paint, vec4(.36, .46, .62, 0), dark);
    uv = uv_in;
    style = vec2(finish, accents.x);
#ifndef INDOORS
    Air air = air_before(p);
    kept = vec4(air.kept, 1. - .25 * sky.woods);
    added = air.added;
    dreamlit = dreamlight(p) * vec3(.35, .5, 1.2);
#endif
#endif
}

#elif defined DEPTH
void main() {}

#elif defined GHOST
void main() {
    vec3 n = normalize(normal.xyz);
    float rim = 1. - abs(dot(n, towards_viewer(position.xyz)));
    float form = .75 + .25 * dot(n, vec3(.48, .8, .36)), pulse = .92 + .08 * sin(frame.time * 4. - position.y * 3.);
    out_colour = vec4(paint.rgb * (form + .7 * rim * rim) * pulse, saturate(paint.a * (.7 + .5 * rim)));
}

#else
layout(binding = 26) uniform sampler2DArray finish_colours;
layout(binding = 27) uniform sampler2DArray finish_slopes;
// Seen from above: all that stands round the camera, and what is near it and no higher than a head.
layout(binding = 28) uniform sampler2DShadow roof_map;
layout(binding = 29) uniform sampler2DShadow contact_map;
layout(location = 0) uniform mat4 to_roofs;
layout(location = 1) uniform mat4 to_contacts;

// Tilts the normal along the directions in which u and v grow.
vec3 bumped(vec3 n, vec2 slope) {
    vec3 dx = dFdx(position.xyz), dy = dFdy(position.xyz);
    vec2 ux = dFdx(uv), uy = dFdy(uv);
    vec3 along_u = normalize(dx * uy.y - dy * ux.y + 1e-14), along_v = normalize(dy * ux.x - dx * uy.x + 1e-14);
    return normalize(n + sign(ux.x * uy.y - ux.y * uy.x) * (along_u * slope.x + along_v * slope.y));
}

#ifdef INDOORS
#include "indoor_surface.glsl"
#else
// 1 under the open sky, 0 in a room.
float uncovered(vec3 p, vec3 n) {
    vec3 at = (to_roofs * vec4(p + n * vec3(.9, .5, .9) + UP * .5, 1)).xyz;
    float outside = ramp(.8, 1., max(abs(at.x), abs(at.y)));
    at.xy = at.xy * .5 + .5;
#if DETAIL > 0
    float open = 0.;
    for (int i = 0; i < 4; i++) open += texture(roof_map, at + vec3(vec2(i & 1, i >> 1) - .5, 0) * .006) * .25;
#else
    float open = texture(roof_map, at);
#endif
    return max(open, outside);
}

// Less than 1 under and beside furniture, which would otherwise float in the even light of a room.
float clear_of_things(vec3 p, vec3 n) {
#if DETAIL > 0
    vec3 at = (to_contacts * vec4(p + n * vec3(.3, .14, .3) + UP * .06, 1)).xyz;
    float matters = ramp(1., .7, max(abs(at.x), abs(at.y))) * ramp(1., .94, at.z) * ramp(0., .1, at.z), open = 0.;
    at.xy = at.xy * .5 + .5;
    for (int i = 0; i < 6; i++) open += texture(contact_map, at + vec3(cos(i * 2.4), sin(i * 2.4), 0) * sqrt(i + .5) * .0036) / 6.;
    return 1. - (1. - open) * matters * .8;
#else
    return 1.;
#endif
}

// Shade is coloured, never grey: blue from above, warm from below and indoors, violet in corners.
vec3 shade_light(vec3 n, float open, float outdoors) {
    vec3 warm = mix(luma(sky.ambient) * vec3(1.7, 1.22, .95), sky.ambient * 1.3, sky.night);
    vec3 outside = mix(warm, skylight() * 1.15, n.y * .45 + .5) + fill_light() * .42;
    outside += sky.light * vec3(.1, .08, .05) * (1. - .7 * n.y) * saturate(.9 - dot(n.xz, sky.light_direction.xz));  // Off the sunlit ground.
    vec3 inside = (warm * (.74 - .1 * n.y) + sky.ambient * (.4 + .2 * n.y)) * (1. + .3 * dot(n.xz, sky.light_direction.xz));
    return mix(inside, outside, outdoors) * mix(vec3(.3, .24, .36), vec3(1), open);
}

void main() {
    int finish = int(style.x);
    bool leaf = finish == LEAF;
    vec3 p = position.xyz, to_eye = towards_viewer(p);
    vec3 flat_n = normalize(normal.xyz) * (gl_FrontFacing || leaf ? 1. : -1.), n = flat_n;
    vec4 texel = texture(finish_colours, vec3(uv, finish), -.6);
    vec3 c = texel.rgb * paint.rgb;
#if DETAIL > 0
    n = bumped(n, texture(finish_slopes, vec3(uv, finish), -.6).xy * 2. - 1.);
#endif
    c = pow(max(c, 0.), vec3(2.2));

    // The cascades' own bias would swallow the shadow of a timber, so most of it is traded for a step off the face.
    float off = (DETAIL > 0 ? .05 : .11) + length(p.xz) * (DETAIL > 0 ? .004 : .008);
    vec3 probe = p + flat_n * off + sky.light_direction * (leaf ? .12 : -.05);
    float outdoors = uncovered(p, flat_n), facing = dot(n, sky.light_direction);
    float sun = saturate(normal.w) * max(cast_shadow(probe, true), sunfleck(p, 0.) * step(.99, outdoors) * saturate(flat_n.y));
    sun *= ramp(-.02, .22, facing + (leaf ? .2 : 0.)) * (.68 + .32 * max(facing, 0.));

    float gloss = texel.a * texel.a, power = 12. + 90. * gloss, open = saturate(position.w);
    float clear = mix(clear_of_things(p, flat_n), 1., outdoors * .5);
    vec3 shine = sky.light * sun * pow(saturate(dot(n, normalize(sky.light_direction + to_eye))), power);
    vec3 light = shade_light(n, open * clear, outdoors) * kept.w + dreamlit * outdoors;
    light += sky.light * sun * (vec3(1.08, .92, .72) * mix(.7, 1., open) + vec3(.4, .1, 0) * (1. - sun) * sky.day);
#ifdef EFFECTS
    // The map of rooms is coarser than a wall is thick, so a surface in doubt is on the viewer's side.
    float outside = step(1.5, roofless(p + flat_n * .45) + roofless(p + to_eye * .9) + roofless(view.eye));
    vec3 fire = firelight(p, n * 1.3, outside) * mix(.35, 1.3, open * clear);
    light += fire;
    shine += fire * .5 * pow(saturate(dot(n, to_eye)), power * .3);
    c = wetted(c, sky.rain * .6 * outdoors);
    gloss = max(gloss, sky.rain * .45 * outdoors);
#endif

    float rim = 1. - saturate(dot(n, to_eye));
    vec3 lit = c * light + shine * gloss * (finish == METAL ? c * 3. + .3 : vec3(.7));
    lit += mix(sky.horizon, sky.zenith, saturate(reflect(-to_eye, n).y)) * gloss * (.04 + .4 * rim * rim * rim) * open * outdoors;
#ifdef EFFECTS
    float snow = snow_cover(n.y * open * outdoors, texel.g - .35) * step(paint.a, 1.);
    lit = mix(lit, lit_snow(sun) + fire * .5, snow);
#endif
    // What glows has a hot centre and a coloured rim.
    lit = lit * (1. - .7 * saturate(paint.a)) + c * paint.a * (.45 + .55 * square(1. - rim));
    lit += style.y * (c * .3 + vec3(1, .85, .5) * (.03 + .25 * rim * rim)) * mix(1., .4, sky.night);
    out_colour = vec4(max(lit * kept.rgb + added, 0.), 1);
}
#endif
#endif
