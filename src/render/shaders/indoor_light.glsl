// Lights what indoor_surface.glsl noted. Alpha says how far the pixel is spared occlusion and ink.
#include "indoors.glsl"

VARYING vec2 uv;

#ifdef STAGE_VERTEX
void main() { uv = place_full_screen(0.); }
#else
float soft_shadow(int lamp, vec3 d, vec2 turn) {
    vec3 at = in_atlas(lamp, d);
#if LAMP_TAPS == 1
    return textureLod(lamp_shadow_map, at, 0.);
#else
    float sum = 0.;
    for (int i = 0; i < LAMP_TAPS; i++) {
        turn = vec2(turn.x * cos(TAU / LAMP_TAPS) - turn.y * sin(TAU / LAMP_TAPS), turn.x * sin(TAU / LAMP_TAPS) + turn.y * cos(TAU / LAMP_TAPS));
        sum += textureLod(lamp_shadow_map, at + vec3(turn / (vec2(ATLAS_COLUMNS * 6, 64 / ATLAS_COLUMNS) * FACE_SIZE), 0), 0.);
    }
    return sum / LAMP_TAPS;
#endif
}

// Each figure has a soft streak on the floor, which points away from the lamps.
float clear_of_figures(vec3 p) {
    float clear = 1.;
    for (int i = 0; i < indoors.figure_count; i++) {
        vec4 figure = indoors.figures[i];
        vec2 off = p.xz - figure.xy;
        float along = saturate(dot(off, figure.zw) / (dot(figure.zw, figure.zw) + 1e-3));
        clear *= 1. - ramp(.46, .12, length(off - figure.zw * along)) * (.8 - .45 * along);
    }
    return mix(clear, 1., ramp(.05, .3, p.y));
}

// Like a cosine to a high power, but cheaper.
float gleam(float cosine, float power) { return square(square(saturate(1. - (1. - cosine) * power * .2))); }

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(source2, pixel, 0).r;
    vec4 surface = texelFetch(source0, pixel, 0), normal = texelFetch(source1, pixel, 0);
    vec3 ray = ray_through(uv) * metres_deep(depth), p = indoors.eye + ray, v = -normalize(ray), n = normalize(normal.xyz + 1e-6);
    float range = length(ray), gloss = square(surface.a), power = 12. + 90. * gloss;
    bool leaf = normal.w == -1., metal = normal.w == -2.;

    // A slow drift from warm to cool hides the tiling.
    float drift = sin(p.x * .9 + sin(p.z * .7 + p.y) * 1.7) * sin(p.z * .8 + p.y * .6 + 1.);
    vec3 albedo = pow(surface.rgb * (1. + drift * vec3(.045, .03, -.01)), vec3(2.2));

    vec3 near = p + n * .03 + v * min(.04, range * .5), direct = vec3(0), shine = vec3(0), moon = vec3(0);
    float angle = dither() * TAU;
    vec2 turn = vec2(cos(angle), sin(angle)) * (LAMP_TAPS > 2 ? 1.3 : .7);
    for (uvec2 mask = depth > 0. ? lamps_at(near) : uvec2(0); mask != uvec2(0);) {
        int i = take_lamp(mask);
        IndoorLamp lamp = indoors.lamps[i];
        vec3 to = lamp.at - p;
        float far2 = dot(to, to) + 1e-6, per_far = inversesqrt(far2);
        vec3 l = to * per_far;
        float lit = soft_shadow(i, n * (.02 + far2 * per_far * (LAMP_TAPS > 1 ? 4. : 2.5) / FACE_SIZE) - to, turn);
        vec3 c = lamp.colour * (falloff(lamp, far2) * cone(lamp, l.y) * lit);
        direct += c * ramp(-.15, .8, dot(n, l) + (leaf ? .25 : 0.));
        shine += c * gleam(dot(n, normalize(l + v)), power) * 2.;
        if (lamp.kind == WINDOW_LAMP) {
            float facing = dot(n, to_moon(lamp));
            moon += MOON * lamp.haze * lit * pane_light(through_pane(lamp, p)) * ramp(-.02, .22, facing) * (.68 + .32 * facing);
        }
    }
    float clear = clear_of_figures(p), facing_eye = dot(n, v);
    vec3 at_hand = EYE_LIGHT * .8 / (range * range + .9);
    direct = direct * clear + at_hand * ramp(-.15, .8, dot(n, normalize(v + view.up * .6 - view.right * .4)));
    shine += at_hand * gleam(dot(n, normalize(v * 2. + view.up * .6 - view.right * .4)), power) * ramp(2., .8, range);

    if (range < AT_HAND) direct *= .85 / (.85 + luma(direct));  // A weapon keeps its colours under any lamp.
    direct *= 1. - .45 * saturate(moon.b * .4);  // Or the lamps would bleach the moon's patches.

    // Shade is coloured, never grey: cooler from above, warmer from below.
    vec3 around = ambient_at(near), shade = around * (1. + n.y * vec3(-.12, .04, .1)) * mix(.6, 1., clear);
    vec3 c = albedo * (shade + direct) + shine * gloss * (metal ? albedo * 3. + .3 : vec3(.7));
    c += moon * clear * mix(albedo, vec3(dot(albedo, vec3(.3))), .7) / (1. + 2.5 * albedo.b);  // Moonlight drains colour, or it would be grey on wood.
    if (metal) {
        vec3 r = reflect(-v, n);
        float aside = dot(r, view.right);
        c += albedo * (vec3(.25, .5, .85) * ramp(.45, .6, -aside) + vec3(.6, .36, .16) * ramp(.55, .75, r.y + aside * .4)) * min(luma(around) * 4., .7);
    }
    // What glows has a hot centre and a coloured rim.
    float glow = max(normal.w, 0.);
    c = c * (1. - .7 * saturate(glow)) + albedo * glow * (.3 + .7 * square(facing_eye) * sqrt(abs(facing_eye)));

    float spared = max(leaf ? .65 : .45 * luma(direct) / (luma(shade + direct) + 1e-4), saturate(glow));
    float fog = fog_at(range) * (1. - .6 * saturate(glow));
    out_colour = depth > 0. ? vec4(mix(c, indoors.haze, fog), spared) : vec4(indoors.haze * (1. - .8 * indoors.clarity), 1);
}
#endif
