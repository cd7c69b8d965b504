// The materials of models from files: glTF's lit and unlit ones, and MToon. Variants: SURFACE, OUTLINE.
#include "skinning.glsl"

const int LIT = 0, UNLIT = 1, TOON = 2;

VARYING Surface {
    vec3 offset, normal;  // In the world's axes.
    vec4 colour;
    vec2 uv;
    flat vec3 origin, light, lit, shaded, kept, added;
} s;

#ifdef STAGE_VERTEX
void main() {
    Skinned v = skinned();
    vec2 facing = v.actor.facing;
    vec3 normal = skin_normal(v);
    s.uv = material_uv(in_uv.xy);
#ifdef OUTLINE
    float width = material.world_outline + material.screen_outline * length(to_viewer(v)) * view.size.y / view.focal_length;
    v.position += normal * width * textureLod(outline_map, s.uv, 0.).g;
#endif
    s.offset = turned(v.position, facing), s.normal = turned(normal, facing), s.colour = in_colour, s.origin = v.actor.origin;
    ActorLight light = light_at(v.index);
    s.light = turned(light.direction, facing), s.lit = light.lit.rgb, s.shaded = light.shaded.rgb, s.kept = light.kept.rgb, s.added = light.added.rgb;
    place_local(v.actor, v.position);
}
#else
vec2 moving_uv() {
    if (material.uv_motion == vec3(0)) return s.uv;
    vec3 moved = material.uv_motion * frame.time * texture(motion_map, s.uv).b;
    return mat2(cos(moved.z), -sin(moved.z), sin(moved.z), cos(moved.z)) * (s.uv - .5) + .5 + moved.xy;
}

// The tangents come from how the texture runs across the screen.
vec3 bumped(vec3 n, vec2 uv) {
    vec3 across = cross(dFdy(s.offset), n), down = cross(n, dFdx(s.offset));
    vec3 t = across * dFdx(uv).x + down * dFdy(uv).x, b = across * dFdx(uv).y + down * dFdy(uv).y;
    vec3 bump = texture(normal_map, uv).xyz * 2. - 1.;
    return normalize((t * bump.x - b * bump.y) * inversesqrt(max(max(dot(t, t), dot(b, b)), 1e-30)) + n * bump.z);
}

vec3 lit_surface(vec3 base, vec3 n, vec3 v, vec2 uv) {
#ifdef INDOORS
    return base * mix(s.shaded, s.lit, ramp(-.15, .8, dot(n, s.light)));
#else
    vec3 p = s.origin + s.offset, l = sky.light_direction;
    vec2 finish = texture(metal_map, uv).gb * vec2(material.roughness, material.metal);
    float rough = max(square(finish.x), .03), sun = cast_shadow(p + n * .05 + l * .03, true) * distant_shadow(p) * max(dot(n, l), 0.);
    vec3 mirror = mix(mix(vec3(.04), base, finish.y), vec3(1), pow(1. - saturate(dot(n, v)), 5.) * (1. - finish.x) * .6);
    vec3 around = ambient(n) * .7 + fill_light() * .6 + lamplight(p) + street_light(p), r = reflect(-v, n);
    vec3 reflected = mix(mix(sky.bounce, mix(sky_gradient(r), vec3(luma(sky.horizon)), .4), ramp(-.1, .1, r.y)), around, finish.x);
    float gleam = square(rough / (square(dot(n, normalize(l + v))) * (rough * rough - 1.) + 1.)) * .25;
    return base * (1. - finish.y) * (around + sky.light * sun * .85) + mirror * (reflected + sky.light * sun * min(gleam, 20.));
#endif
}

vec3 toon_surface(vec3 base, vec3 n, vec3 v, vec2 uv) {
    float facing = dot(n, s.light) + material.shift + texture(shift_map, uv).r * material.shift_scale;
    float lit = saturate((facing + 1. - material.toony) / max(2. - 2. * material.toony, 1e-3));
    vec3 light = mix(s.shaded, s.lit, lit), side = normalize(vec3(v.z, 0, -v.x) + 1e-5);
    vec3 rim = material.matcap * texture(matcap_map, vec2(dot(side, n), -dot(cross(v, side), n)) * .495 + .5).rgb +
               material.rim * pow(saturate(1. - dot(n, v) + material.rim_lift), max(material.rim_power, 1e-3));
    return mix(material.shade * texture(shade_map, uv).rgb, base, lit) * light + rim * mix(vec3(1), light, material.rim_lighting);
}

void main() {
    vec2 uv = moving_uv();
    vec4 base = material.colour * texture(colour_map, uv) * (material.shading == TOON ? vec4(1) : s.colour);
    if (base.a < material.cut_off) discard;
    vec3 n = normalize(s.normal), v = normalize(view.eye - s.origin - s.offset), c;
#ifndef OUTLINE
    if (gl_FrontFacing == (view.mirrored > 0.)) n = -n;  // Mirrored parts were rewound as they were read.
#endif
    if (material.bumpy != 0) n = bumped(n, uv);
    if (material.shading == LIT) c = lit_surface(base.rgb, n, v, uv);
    else if (material.shading == UNLIT) c = base.rgb * s.lit;
    else c = toon_surface(base.rgb, n, v, uv);
#ifdef OUTLINE
    c = material.outline_colour * mix(s.shaded, c, material.outline_lighting);
#else
    c += material.glow * texture(glow_map, uv).rgb;
#endif
    out_colour = vec4(c * s.kept + s.added, material.blended != 0 ? base.a : material.shading == LIT ? 1. : drawn_alpha());
}
#endif
