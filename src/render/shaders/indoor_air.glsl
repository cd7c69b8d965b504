// What may be coarse: the light that the air scatters and the floor mirrors, and in alpha the ambient occlusion.
// It is noisy in a pattern of 4 by 4 pixels, which the blur after it evens out.
#include "indoors.glsl"

VARYING vec2 uv;

#ifdef STAGE_VERTEX
void main() { uv = place_full_screen(0.); }
#else
layout(binding = 10) uniform sampler2D lit_map;

ivec2 pixel_at(vec2 at) { return ivec2(clamp(at, 0., .9999) * view.size); }
float deep_at(vec2 at) { return metres_deep(texelFetch(source2, pixel_at(at), 0).r); }

float openness(vec2 here, vec3 ray, vec3 n, float jitter) {
    float range = length(ray), blocked = 0.;
    for (int i = 0; i < OCCLUSION_TAPS; i++) {
        float radius = min((i & 1) == 0 ? .3 : .85, range * .2), angle = i * 2.39996 + jitter * TAU;
        vec2 at = here + vec2(cos(angle), sin(angle)) * sqrt((i + fract(jitter * 4.)) / OCCLUSION_TAPS) * radius / range * view.focal_length / view.size;
        at = (vec2(pixel_at(at)) + .5) / view.size;
        vec3 d = ray_through(at) * deep_at(at) - ray;
        float far = length(d) + radius * .02;
        blocked += max(dot(d, n) / far - .17, 0.) * ramp(radius * 2.5, radius, far);
    }
    return saturate(1. - blocked / OCCLUSION_TAPS * 2.6);
}

// Lit air round the eye would only be a veil over the whole picture.
float not_veiling(float range) { return ramp(.4, 3.8, range); }

// Samples are spread evenly by their angle from the lamp, so that they crowd where it is bright.
vec3 glow_of(int i, vec3 d, float range, float jitter) {
    IndoorLamp lamp = indoors.lamps[i];
    vec3 to = lamp.at - indoors.eye;
    float along = dot(to, d), miss = sqrt(max(dot(to, to) - along * along, 0.) + .02), sum = 0.;
    float from = atan(max(-along, -lamp.reach) / miss), until = max(atan(min(range - along, lamp.reach) / miss), from);
    for (int k = 0; k < GLOW_STEPS; k++) {
        float past = miss * tan(mix(from, until, (k + jitter) / GLOW_STEPS)), far2 = miss * miss + past * past;
        vec3 off = d * (along + past) - to, to_apex = vec3(0, .62, 0) - off;
        float beam = lamp.kind == SHADED_LAMP ? ramp(.76, .86, normalize(to_apex).y) * step(.36, to_apex.y) * far2 / (dot(to_apex, to_apex) + .4) : 0.;
        float glow = (lamp.haze * .0016 * exp(-miss * .9) + beam * .006) * saturate(1. - far2 / square(lamp.reach));
        sum += glow * lamp_shadow(i, off + 1e-4) * not_veiling(along + past);
    }
    return lamp.colour * sum / GLOW_STEPS * (until - from) / miss;
}

vec3 shaft_of(int i, vec3 d, float range, float jitter) {
    IndoorLamp lamp = indoors.lamps[i];
    vec3 start = through_pane(lamp, indoors.eye), rate = through_pane(lamp, indoors.eye + d) - start + 1e-6;
    vec3 a = (vec3(-PANE_HALF_WIDTH, PANE_SILL, 0) - start) / rate, b = (vec3(PANE_HALF_WIDTH, PANE_SPRING + PANE_HALF_WIDTH, 4.2) - start) / rate;
    vec3 enters = min(a, b), leaves = max(a, b);
    float from = max(max(enters.x, enters.y), max(enters.z, 0.)), until = max(min(min(leaves.x, leaves.y), min(leaves.z, range)), from), sum = 0.;
    for (int k = 0; k < GLOW_STEPS; k++) {
        float t = min(mix(from, until, (k + jitter) / GLOW_STEPS), range);
        vec3 p = indoors.eye + d * t;
        sum += pane_light(start + rate * t) * ramp(-.6, 1.8, p.y) * lamp_shadow(i, p - lamp.at + 1e-4) * not_veiling(t);
    }
    return MOON * .034 * lamp.haze * sum / GLOW_STEPS * min(until - from, 2.6);
}

// Marches across the picture, so it mirrors only what is in it.
vec3 mirrored(vec3 ray, vec3 n, float gloss, float jitter) {
    vec3 r = reflect(normalize(ray), normalize(n + vec3(0, 2, 0)));
    const float GROWTH = pow(200., 1. / MIRROR_STEPS);
    float t = .07 * pow(GROWTH, jitter);
    vec2 hit = vec2(-1);
    for (int i = gloss > .15 && ray.y + indoors.eye.y < .015 ? 0 : MIRROR_STEPS; i < MIRROR_STEPS; i++, t *= GROWTH) {
        vec3 p = ray + r * t;
        float deep = dot(p, view.forward);
        vec2 at = vec2(dot(p, view.right), dot(p, view.up)) / deep * view.focal_length / view.size + .5;
        float behind = deep - deep_at(at);
        if (behind > 0. && behind < t * (GROWTH - .8) + .1) {
            hit = at;
            break;
        }
    }
    float inside = ramp(1., .85, hit.y) * ramp(.5, .46, abs(hit.x - .5));
    return min(textureLod(lit_map, hit, 0.).rgb, 2.5) * gloss * (.07 + .6 * square(square(1. - r.y))) * inside;
}

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy) & 3, pixel = pixel_at(uv);
    float jitter = (float((cell.x * 4 + cell.y) * 7 & 15) + .5) / 16.;
    vec2 here = (vec2(pixel) + .5) / view.size;
    vec3 ray = ray_through(here) * deep_at(here), d = normalize(ray), n = normalize(texelFetch(source1, pixel, 0).xyz + 1e-5);
    float range = min(length(ray), INDOOR_SIGHT);

    vec3 light = mirrored(ray, n, texelFetch(source0, pixel, 0).a, jitter) * (1. - fog_at(range));
    for (int i = 0; i < indoors.glow_count; i++) light += glow_of(int(indoors.glows[i].x), d, range, jitter) * indoors.glows[i].y;
    for (int i = 0; i < indoors.shaft_count; i++) light += shaft_of(int(indoors.shafts[i].x), d, range, jitter) * indoors.shafts[i].y;
    out_colour = vec4(max(light, 0.), texelFetch(lit_map, pixel, 0).a > 1.5 ? 1. : openness(here, ray, n, jitter));
}
#endif
