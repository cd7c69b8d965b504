// Impostors on low quality: lit once for each tree, and blended from shade to sun by pixel. The POINT variant draws a
// tree as one point, which spares three vertices in four.
#include "billboard.glsl"

#ifdef POINT
flat VARYING vec4 to_uv;  // From window coordinates: scale, offset.
#else
VARYING vec2 uv;
#endif
flat VARYING vec4 pick;   // The view's corner, layer, mip level.
flat VARYING vec4 shade;  // w: fade.
flat VARYING vec3 sunlit;
flat VARYING vec3 depths;
flat VARYING vec3 towards_light;
#ifdef EFFECTS
flat VARYING vec3 snow;
#endif

#ifdef STAGE_VERTEX
void main() {
#ifdef POINT
    Billboard board = billboard(gl_VertexID);
    place(board.middle);
    float pixels = 2. * board.radius * view.focal_length / max(gl_Position.w, 1.);
    vec2 centre = (gl_Position.xy / gl_Position.w * .5 + .5) * view.size, kept_in = clamp(centre, vec2(.5), view.size - .5);
    // A point is dropped whole once its centre leaves the view, so one that still overlaps it is held at the edge.
    bool seen = gl_Position.w > 1. && board.radius > 0. && all(lessThan(abs(kept_in - centre), vec2(pixels * .5)));
    gl_Position.xy = (seen ? kept_in / view.size * 2. - 1. : vec2(9)) * abs(gl_Position.w);
    gl_PointSize = pixels;
    vec2 scale = vec2(1, view.mirrored > 0. ? -1 : 1) / max(pixels, .01);
    to_uv = vec4(scale, .5 - centre * scale);
#else
    Billboard board = billboard(gl_VertexID >> 2);
    float pixels = 2. * board.radius * view.focal_length / distance(board.middle, view.eye);
    uv = place_corner(board);
#endif
    pick = vec4(view_cell(board.pick.xy), board.pick.z, round(mip_level(pixels)));
    towards_light = sky.light_direction * mat3(board.right, board.up, board.facing);

    vec4 albedo = leaf_colour(board.tree.model, board.tree.tone);
    vec3 glow = self_light(glow_of(board.tree.model), UP, .5, .6) * .6;
    Air air = air_before(board.middle);
#ifdef EFFECTS
    snow = lit_snow(.6) * .9 * air.kept + air.added;
#ifndef POINT
    glow += by_fire(albedo.rgb) * firelight(board.middle, board.facing * .5) * 1.5;
#endif
#endif
    vec3 dim = foliage(board.facing, board.facing, albedo, .5, .62, 0.) + glow * .5;
    depths = dim * vec3(.5, .42, .42) * air.kept + air.added;
    shade = vec4(dim * air.kept + air.added, board.tree.fade);
    sunlit = (foliage(board.facing, sky.light_direction, albedo, .5, .8, distant_shadow(board.middle) * .85) + glow) * air.kept + air.added;
}

#else
void main() {
#ifdef POINT
    vec2 uv = clamp(gl_FragCoord.xy * to_uv.xy + to_uv.zw, .01, .99);
#endif
    vec4 texel = textureLod(impostor_map, vec3((pick.xy + uv) / VIEWS, pick.z), pick.w);
    if (texel.a < .37) discard;
#ifndef POINT
    cross_fade(shade.w);
#endif
    texel.rgb /= texel.a;
    float lit = saturate(dot(vec3(texel.xy * 2. - 1., .6), towards_light) * 1.3 + .15) * saturate(texel.b * 2.2 - .4);
    out_colour = vec4(mix(mix(depths, shade.rgb, texel.b * 1.4), sunlit, lit), 1);
#ifdef EFFECTS
    out_colour.rgb = mix(out_colour.rgb, snow, snow_on_leaves(vec3(texel.y * 2. - .9), .5, texel.b));
#endif
}
#endif
