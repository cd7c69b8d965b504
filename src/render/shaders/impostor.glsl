// Far trees: one quad each, showing the nearest captured view and lit as foliage. The DEPTH variant is for shadow maps.
#include "foliage.glsl"

layout(location = 0) uniform bool far_forest;  // Then an instance's `fade` is the distance at which it has vanished.

const vec2 VIEWS = vec2(IMPOSTOR_COLUMNS, IMPOSTOR_ROWS);

VARYING vec2 uv;
flat VARYING vec4 pick;  // Column and row, with fractions; layer; fade.
#ifndef DEPTH
flat VARYING vec4 albedo;
flat VARYING vec4 bark;  // w: light left after distant shadows.
flat VARYING vec4 centre;
flat VARYING vec3 glow;
flat VARYING vec3 kept;
flat VARYING vec3 added;
#endif

vec3 right_of(vec3 facing) { return normalize(vec3(facing.z + 1e-5, 0, -facing.x)); }

#ifdef STAGE_VERTEX
void main() {
    Instance tree = fetch_instance(gl_VertexID >> 2);
    float range = length(tree.position.xz);
    if (far_forest) {
        // As the forest thins with distance, trees shrink away one by one and the rest grow to fill the gaps.
        tree.scale *= ramp(1., .9, range / tree.fade) * (1. + (DETAIL > 0 ? .8 : 1.1) * ramp(THINNING_FROM, THINNING_FROM * 5., range));
        tree.scale *= step(frame.near_reach - .05, range);
        tree.fade = 1.;
    }
    vec4 bounds = material(tree.model, BOUNDS_IMPOSTOR_LAYER);  // Centre's height, radius, widest reach from the axis.
    vec3 middle = tree.position + UP * bounds.x * tree.scale, facing = towards_viewer(middle), right = right_of(facing);
    float radius = bounds.y * tree.scale;

    // The quad is cropped to the tree's width.
    vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.) * vec2(bounds.z / bounds.y, 1);
    float elevation = asin(clamp(facing.y, 0., 1.));
    vec3 p = middle + (right * corner.x + cross(facing, right) * corner.y) * radius;
    p.xz += WIND * (corner.y + 1.) * .09 * sin(frame.time * .9 + tree.yaw * 5.) * min(tree.scale, 1.);
    uv = corner * .5 + .5;
    pick = vec4((atan(facing.x, facing.z + 1e-6) - tree.yaw) / TAU * VIEWS.x, degrees(elevation) / IMPOSTOR_STEP, bounds.w, tree.fade);
    place(p);

#ifndef DEPTH
    Air air = air_before(middle);
    albedo = leaf_colour(tree.model, tree.tone);
    bark = vec4(material(tree.model, BARK_CARD_LAYER).rgb, distant_shadow(middle));
    centre = vec4(middle, radius);
    glow = glow_of(tree.model);
    kept = air.kept;
    added = air.added;
#endif
}

#else
void main() {
    // Near the boundary between two views, pixels are shared between them.
    vec2 cell = floor(pick.xy + .5 + (dither() - .5) * .14);
    cell = vec2(mod(cell.x, VIEWS.x), min(cell.y, VIEWS.y - 1.));
    vec4 texel = textureGrad(impostor_map, vec3((cell + uv) / VIEWS, pick.z), dFdx(uv) / VIEWS, dFdy(uv) / VIEWS);
#ifdef DEPTH
    if (texel.a < .5) discard;
#else
    float alpha = cutout(texel.a * 1.15);
    cross_fade(pick.w);
    texel.rgb /= max(texel.a, .01);
    vec2 bent = texel.xy * 2. - 1.;
    vec3 facing = towards_viewer(centre.xyz), right = right_of(facing), up = cross(facing, right);
    vec3 n = normalize(right * bent.x + up * bent.y + facing * sqrt(max(1. - dot(bent, bent), .02)) * .8);
    float open = saturate((texel.b - .1) / .9), sun = bark.w * ramp(.1, .55, open);
#if DETAIL > 0
    vec3 p = centre.xyz + (right * (uv.x * 2. - 1.) + up * (uv.y * 2. - 1.)) * centre.w;
    sun *= cast_shadow(p + (sky.light_direction * .8 + n * .2) * centre.w, false);
#endif
    vec3 crown = foliage(facing, n, albedo, .5, open, sun) + self_light(glow, n, .5, open) * .7;
    vec3 trunk = bark.rgb * (sky.ambient * .7 + luma(sky.ambient) * .4 + sky.light * .2 * bark.w);
    out_colour = vec4(mix(trunk, crown, ramp(.02, .1, texel.b)) * kept + added, alpha);
#endif
}
#endif
