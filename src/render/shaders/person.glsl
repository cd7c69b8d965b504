// Generated people. They are shaded in sRGB, as they would be drawn, and then tinted by the world's light.
// Variants: SURFACE; OUTLINE, an inverted hull; BROWS, drawn again so that they show through the fringe.
#include "skinning.glsl"

#define sine sin
#define arc_tangent atan
#include "figure/paint.glsl"

// A multisampled sliver is shaded far outside its triangle; unclamped, it would bloom.
vec3 in_world(vec3 encoded, vec3 tint, vec3 kept, vec3 added) { return pow(clamp(encoded, 0., 1.08), vec3(2.2)) * tint * kept + added; }

#ifdef STAGE_VERTEX
// Below 0 where someone who is dissolving has gone.
float remaining(Actor actor) {
    vec3 p = in_position * 23.;
    float patches = dot(sin(p + 1.7 * sin(p.yzx * .8)), vec3(1. / 6.)) + .5, dissolved = actor.dissolved;
    return dissolved > 0. ? patches + .12 - dissolved * 1.15 : 1.;
}
#endif

#ifdef SURFACE
VARYING Surface {
    vec3 normal, hull, strand, to_eye, colour, trim, in_tile;
    vec4 uv;
    vec3 style;  // Shade, thinness, and what remains.
    flat ivec3 kinds;
    flat vec4 light, lit, shaded, kept, added, tile, iris;
} s;

#ifdef STAGE_VERTEX
void main() {
    Skinned v = skinned();
    s.normal = skin_direction(v, v.normal), s.hull = skin_direction(v, in_hull), s.strand = skin_direction(v, in_strand);
    s.to_eye = to_viewer(v), s.colour = in_colour.rgb, s.trim = in_trim, s.uv = in_uv, s.style = vec3(in_style.yz, remaining(v.actor)), s.kinds = in_kinds.xyz;
    s.tile = v.actor.tile;
    vec3 outwards = normalize(s.hull) * sign(dot(s.hull, s.to_eye) + .3 * length(s.to_eye));
    s.in_tile = (v.actor.to_tile * vec4(v.position + outwards * (.001 + s.tile.w * .004), 1)).xyz;
    s.iris = vec4(v.actor.iris, v.actor.subsurface);
    ActorLight light = light_at(v.index);
    s.light = vec4(light.direction, light.sun), s.lit = light.lit, s.shaded = light.shaded, s.kept = light.kept, s.added = light.added;
    vec4 flash = v.actor.flash;
    s.added.rgb += flash.rgb * flash.a * s.kept.rgb, s.kept.rgb *= 1. - flash.a;
    vec3 eye_glow = v.actor.eye_glow;
    if (in_kinds.x == EYE && eye_glow != vec3(0)) s.iris.w = -1., s.colour = eye_glow;
    place_local(v.actor, v.position);
}
#else
// These shadows come from between the sun and the camera, so they stay thin accents under hair and hems.
float own_light(int paint) {
    if (s.tile.z == 0. || max(abs(s.in_tile.x), abs(s.in_tile.y)) > .99) return 1.;
    float bias = (paint == FACE ? .003 : paint == HAIR ? .007 : .004) + s.tile.w * .004, sum = 0.;
    vec3 at = vec3(s.tile.xy + (s.in_tile.xy * .5 + .5) * s.tile.z, s.in_tile.z + bias / OWN_SHADOW_DEPTH);
    for (int i = 0; i < 4; i++) sum += texture(own_shadow_map, at + vec3(vec2(i & 1, i >> 1) - .5, 0) * 1.4 / OWN_SHADOW_SIZE);
    return ramp(.1, .9, sum / 4.);
}

// Light spreads under skin: it reddens the edge of a shadow, and shines through whatever is thin.
vec3 scattered(vec3 c, vec3 base, float lit, float backlit, float edgeways) {
    vec3 blood = base / max(base.r, 1e-3);
    c = mix(c, base * vec3(1, .72, .62), .42 * 4. * lit * (1. - lit));
    float through = backlit * s.style.y * (.45 + .8 * edgeways);
    return mix(c, vec3(1, .5, .36) * blood * (.4 + .7 * base.r), saturate((1. - lit) * (through * .75 + .12 * s.style.y)));
}

vec3 highlighted(vec3 c, Painted surface, vec3 base, vec3 n, vec3 v, vec3 l, float lit) {
    if (surface.paint == HAIR) {
        vec3 halfway = normalize(v + l * .3 + vec3(0, .55, 0));
        float mask = ramp(.35, .75, dot(n, halfway)) * (.3 + .6 * lit) * below(s.style.x, .3, .1);
        return mix(c, hair_gloss(base), mask * hair_band(surface, dot(normalize(s.strand), halfway)));
    }
    float gleam = dot(n, normalize(l + v));
    if (surface.paint == LEATHER) return c + (base * .3 + .03) * lit * ramp(.92, .95, gleam);
    if (surface.paint != METAL) return c;
    c *= 1. - .16 * thread(reflect(-v, n).y + .25, .22, .05);  // The dark line of a reflected horizon.
    return mix(c, vec3(1, .98, .9), .8 * ramp(.95, .97, gleam));
}

void main() {
    Painted surface = Painted(s.kinds.x, s.kinds.y, s.kinds.z, s.colour, s.trim, s.uv, fwidth(s.uv) * .5);
    int paint = surface.paint;
    if (s.style.z < .07) {
        if (s.style.z < 0.) discard;
        out_colour = vec4(1.5, 1.9, 2.4, 1);
        return;
    }
    if (s.iris.w < 0.) {
        float away = length((s.uv.xy - s.iris.xy) * s.iris.z);
        out_colour = vec4(vec3(.012, .008, .02) + s.colour * (below(away, .62, .08) + .12 * below(away, 1., .4)) + s.added.rgb, 1);
        return;
    }
    vec3 base = paint_surface(surface);
    if (paint == IMPORTED) {
        vec4 texel = texture(colour_map, material_uv(s.uv.xy)) * material.colour;
        if (texel.a < material.cut_off) discard;
        base *= pow(texel.rgb, vec3(1. / 2.2));
    } else if (paint == EYE) {
        base = paint_eyeball((s.uv.xy - s.iris.xy) * s.iris.z, s.colour, s.trim.y, surface.blur.x);
        base *= mix(vec3(1), vec3(.72, .70, .84), lid_shadow(s.uv.z));
    }
    if (paint >= EYE) {
        out_colour = vec4(in_world(base, mix(s.shaded.rgb, s.lit.rgb, .5), s.kept.rgb, s.added.rgb), drawn_alpha());
        return;
    }
    bool skin = paint <= FACE;
    vec3 n = normalize(s.normal), v = normalize(s.to_eye), l = s.light.xyz, hull = normalize(s.hull);
    if (paint >= CLOTH && gl_FrontFacing == (view.mirrored > 0.)) n = -l;  // Linings are always in shadow.

    float facing = dot(n, l) - s.style.x * .8, sun = s.light.w;
    float lit = (1. - below(facing, ramp_edge(paint), (skin ? .07 : .035) + .1 * (1. - sun))) * own_light(paint);
    float backlit = transmission(v, l) * sun, edgeways = 1. - abs(dot(hull, v));
    vec3 tint = skin ? mix(shadow_tint(base, paint), vec3(.94, .85, .84), max(backlit, .6 - .6 * sun)) : shadow_tint(base, paint);
    vec3 c = mix(base * tint * (skin ? 1. : mix(.86, 1.03, ramp(-.9, 0., facing))), base * (skin ? 1. : .96 + .1 * facing), lit * mix(.6, 1., sun));
    if (skin) {
        c = mix(c, scattered(c, base, lit, backlit, 1. - abs(dot(n, v))), s.iris.w);
    } else {
        vec3 away = normalize(vec3(-l.x, -.2, -l.z));
        c += base * vec3(.04, .05, .09) * (1. - lit) * ramp(.1, .9, dot(n, away));
        c = highlighted(c, surface, base, n, v, l, lit);
        c = mix(c, min(base * 1.15 + vec3(.2, .13, 0), 1.), backlit * ramp(.55, .7, edgeways) * .85);
    }
    if (paint != FACE) {
        vec3 aside = normalize(v * dot(l, v) - l + 1e-4);
        c += .26 * mix(vec3(.8, .9, 1), base, .4) * ramp(.56, .68, edgeways) * ramp(.1, .6, dot(n, normalize(aside * vec3(1, 0, 1) + UP * .6 - v * .2)));
    }
    float sunlit = max(lit, backlit * max(ramp(.55, .7, edgeways), skin ? s.style.y * s.iris.w : 0.));
    out_colour = vec4(in_world(c, mix(s.shaded.rgb, s.lit.rgb, sunlit), s.kept.rgb, s.added.rgb), drawn_alpha());
}
#endif

#else
VARYING vec4 ink;
VARYING vec3 uv;  // z: what remains.

#ifdef STAGE_VERTEX
void main() {
    Skinned v = skinned();
    ActorLight light = light_at(v.index);
    vec3 hull = skin_direction(v, in_hull), to_eye = normalize(to_viewer(v)), c = in_colour.rgb;
    uv = vec3(material_uv(in_uv.xy), remaining(v.actor));
#ifdef OUTLINE
    if (in_kinds.x == IMPORTED) c *= pow(textureLod(colour_map, uv.xy, 3.).rgb * material.colour.rgb, vec3(1. / 2.2));
    c = outline_colour(c, in_kinds.x);
    ink.a = drawn_alpha();
    // The face's is pushed back, clear of the nose and lips.
    place_local(v.actor, v.position + hull * v.actor.line * in_style.x - to_eye * (in_kinds.x == FACE ? .006 : .0008));
#else
    ink.a = .6 * ramp(.25, .5, dot(hull, to_eye));
    place_local(v.actor, v.position + to_eye * .03);
#endif
    ink.rgb = in_world(c, mix(light.shaded.rgb, light.lit.rgb, .5), light.kept.rgb, light.added.rgb);
}
#else
void main() {
    if (uv.z < .07 || material.cut_off > 0. && texture(colour_map, uv.xy).a * material.colour.a < material.cut_off) discard;
    out_colour = ink;
#ifdef BROWS
    out_colour.a = 1. - pow(saturate(1. - ink.a), 2.2);  // As if blended in sRGB.
#endif
}
#endif
#endif
