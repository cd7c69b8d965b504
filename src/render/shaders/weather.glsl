// What rain and snow do to the things that they fall on.
#include "lighting.glsl"

const vec3 FRESH_SNOW = vec3(.86, .89, .95);

// Wet things are darker and richer.
vec3 wetted(vec3 albedo, float wet) { return albedo * mix(vec3(1), .46 + .3 * albedo / (max(max(albedo.r, albedo.g), albedo.b) + 1e-4), wet); }

// How much snow lies on a surface that faces `up` (-1 to 1). `ragged` is noise round 0.5.
float snow_cover(float up, float ragged) { return ramp(0., .22, up + (ragged - .5) * .8 - mix(1.4, .32, sky.snow)) * min(sky.snow * 4., 1.); }

vec3 lit_snow(float sun) { return FRESH_SNOW * (mix(sky.ambient, vec3(luma(sky.ambient)), .2) * by_hour(1.05, 1.3, 1.75) + sky.light * sun * .6); }

// Rings spreading from raindrops on water. Returns their slope, and the brightness of their crests.
vec3 rain_rings(vec2 q, float range) {
    vec3 sum = vec3(0);
    float blur = range * 3. / view.focal_length;
    for (int layer = 0; layer < 2 + DETAIL; layer++) {
        vec2 at = mod(q, 256.) * (1. + .375 * layer) + layer * .37;
        ivec2 cell = ivec2(floor(at));
        float life = frame.time * 1.25 + random4(cell, layer + 20).x, age = fract(life);
        vec4 r = random4(cell, int(life) * 3 + layer);
        vec2 from = fract(at) - .36 - .28 * r.xy;
        float radius = length(from) + 1e-4, off = radius - sqrt(age) * (.2 + .13 * r.z), width = .022 + blur;
        float crest = (ramp(width, 0., abs(off)) + .5 * ramp(width, 0., abs(off + .09))) * (1. - age) * step(r.w, sky.rain);
        sum += vec3(from / radius, 1) * crest * .035 / (.013 + width);
    }
    return sum * ramp(45., 15., range);
}
