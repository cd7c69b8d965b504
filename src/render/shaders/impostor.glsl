// Far trees: one quad each, showing the nearest captured view and lit as foliage.
#include "billboard.glsl"

VARYING vec2 uv;
flat VARYING vec4 pick;  // w: fade.
flat VARYING vec4 albedo;
flat VARYING vec4 trunk;  // w: light left after distant shadows.
flat VARYING vec4 centre;
flat VARYING vec4 glow;  // w: mip level.
flat VARYING vec3 kept;
flat VARYING vec3 added;
#ifdef EFFECTS
flat VARYING vec3 fire;
#endif

#ifdef STAGE_VERTEX
void main() {
    Billboard board = billboard(gl_VertexID >> 2);
    int model = board.tree.model;
    float sun = distant_shadow(board.middle);
    Air air = air_before(board.middle);
    uv = place_corner(board);
    pick = vec4(board.pick, board.tree.fade);
    albedo = leaf_colour(model, board.tree.tone);
    trunk = vec4(trunk_colour(material(model, BARK_CARD_LAYER).rgb, sun), sun);
    centre = vec4(board.middle, board.radius);
    glow = vec4(glow_of(model), mip_level(2. * board.radius * view.focal_length / distance(board.middle, view.eye)));
    kept = air.kept;
    added = air.added;
#ifdef EFFECTS
    fire = far_forest ? vec3(0) : firelight(board.middle, board.facing * .5);
#endif
}

#else
void main() {
    // Near the boundary between two views, pixels are shared between them.
    vec4 texel = textureLod(impostor_map, vec3((view_cell(pick.xy + (dither() - .5) * .14) + uv) / VIEWS, pick.z), glow.w);
    float alpha = cutout(texel.a * 1.15);
    cross_fade(pick.w);
    texel.rgb /= max(texel.a, .01);
    vec2 bent = texel.xy * 2. - 1.;
    vec3 facing = towards_viewer(centre.xyz), right = right_of(facing), up = cross(facing, right);
    vec3 n = normalize(right * bent.x + up * bent.y + facing * sqrt(max(1. - dot(bent, bent), .02)) * .8);
    vec3 p = centre.xyz + (right * (uv.x * 2. - 1.) + up * (uv.y * 2. - 1.)) * centre.w;
    float open = saturate((texel.b - .1) / .9);
    float sun = trunk.w * ramp(.1, .55, open) * cast_shadow(p + (sky.light_direction * .8 + n * .2) * centre.w, false);
    vec3 crown = foliage(facing, n, albedo, .5, open, sun);
#ifdef EFFECTS
    crown = with_effects(crown, albedo.rgb, n, .5, open, sun, fire);
#endif
    crown += self_light(glow.rgb, n, .5, open) * .7;
    out_colour = vec4(mix(trunk.rgb, crown, ramp(.02, .1, texel.b)) * kept + added, alpha);
}
#endif
