// Sunlight and its shadows, ambient light, the sky's gradient and aerial perspective.
#include "common.glsl"

const float CLOUD_HEIGHT = 2200.;

// The high cloud layer, which is what casts cloud shadows; about 0.5, thicker above that.
float cloud_density(vec2 p) {
    vec2 q = anchored(p) - vec2(8, 6) * frame.time;
    return textureLod(noise_map, q * vec2(2, 3) / WORLD_PERIOD, 0.).b;
}

// Light left after mountains and clouds. It varies slowly, so vertices are enough to sample it at.
float distant_shadow(vec3 p) {
    vec2 horizon = textureLod(horizon_map, anchored(p.xz) / WORLD_PERIOD, 0.).rg;  // Shadow's top, 1 / caster's distance.
    float terrain = ramp(0., 1., .62 + 14. * (p.y - horizon.x) * horizon.y);
    vec2 under = p.xz + sky.light_direction.xz * (CLOUD_HEIGHT - p.y) / max(sky.light_direction.y, .5);
    // They thin out near the viewer, so that the foreground keeps its colour.
    float cloud = ramp(.54, .62, cloud_density(under)) * mix(.15, 1., ramp(200., 700., length(p.xz))) * ramp(700., 350., p.y);
    return terrain * (1. - cloud * sky.cloud_shadow);
}

float cascade_light(vec3 at, int cascade, bool soft) {
    at.z += 1e-4;
    if (!soft || SHADOW_TAPS == 1) return texture(shadow_map, vec4(at.xy, cascade, at.z));
    float lit = 0., spread = (cascade == 0 ? 1.6 : .8) / SHADOW_SIZE;
    for (int i = 0; i < SHADOW_TAPS; i++) {
        vec2 offset = vec2(cos(i * 2.4), sin(i * 2.4)) * sqrt(i + .5);
        lit += texture(shadow_map, vec4(at.xy + offset * spread, cascade, at.z));
    }
    return lit / SHADOW_TAPS;
}

// Light left after trees and rocks. Each cascade fades into the next at its rim.
float cast_shadow(vec3 p, bool soft) {
    vec3 at = vec3(0), next = vec3(0);
    int cascade = CASCADES;
    float inside = 0., next_inside = 0.;
    for (int i = CASCADES - 1; i >= 0; i--) {
        vec3 s = (frame.cascades[i] * vec4(p, 1)).xyz, off = abs(s - .5);
        float depth = saturate((.495 - max(max(off.x, off.y), off.z)) * 16.);
        if (depth > 0.) {
            next = at, next_inside = inside;
            at = s, inside = depth, cascade = i;
        }
    }
    if (cascade == CASCADES) return 1.;
    float lit = cascade_light(at, cascade, soft);
#if SHADOW_TAPS > 1
    if (inside < 1. && next_inside > 0.) return mix(cascade_light(next, cascade + 1, false), lit, inside);
#endif
    return next_inside > 0. ? lit : mix(1., lit, inside);
}

// Gaps that run right through a closed canopy, which thinned casters alone would never leave. `lift` is the height
// above the ground; each gap is a shaft that lands on the same patch at every hour.
float sunfleck(vec3 p, float lift) {
    if (sky.woods <= 0.) return 0.;
    vec2 q = anchored(p.xz - sky.light_direction.xz * lift / max(sky.light_direction.y, .15)) + WIND * .07 * sin(frame.time * 1.1);
    vec4 gaps = textureLod(noise_map, q * NOISE_SCALE(3.6), 0.);
    return ramp(0., .035, gaps.b - mix(.85, .58, sky.woods) - .08 * ramp(.45, .1, sky.light_direction.y)) * ramp(110., 60., length(p.xz));
}

// In the woods, skylight has passed through leaves and is warmer for it.
vec3 skylight() { return mix(sky.ambient, luma(sky.ambient) * vec3(1.22, 1.2, .95), sky.woods * by_hour(.5, .35, 0.)); }

vec3 ambient(vec3 n) { return mix(sky.bounce, skylight(), ramp(-.8, .6, n.y)); }

// Blue skylight alone would turn brown and grey things black, so they get a neutral fill as well.
vec3 fill_light() { return mix(vec3(luma(sky.ambient)), sky.ambient * 1.6, sky.night) * by_hour(.7, 1.1, .7); }

// How much of the light behind a thin thing comes through it to the eye: a leaf, an ear or a finger.
float transmission(vec3 to_eye, vec3 to_light) {
    float behind = saturate(-dot(to_eye, to_light) * 1.1 + .05);
    return behind * behind;
}

float ground_lambert(vec3 n) { return ramp(-.08, min(sky.light_direction.y + .25, .85), dot(n, sky.light_direction)); }

vec3 light_of_lamps(vec3 p, int count) {
    vec3 sum = vec3(0);
    for (int i = 0; i < count; i++) {
        vec3 d = (p - frame.lamp_places[i].xyz) / frame.lamp_places[i].w;
        sum += frame.lamp_colours[i].rgb * exp(-dot(d, d));
    }
    return sum;
}

vec3 lamplight(vec3 p) { return light_of_lamps(p, frame.lamp_count); }

// Only that of giant trees, which varies slowly.
vec3 dreamlight(vec3 p) { return light_of_lamps(p, frame.great_lamps); }

#ifdef INDOORS
vec3 street_light(vec3 p) { return vec3(0); }
#else
layout(binding = 30) uniform sampler2D street_lamp_map;

// The lamps of settlements, as seen from above. Alpha tells how high they hang.
vec3 street_light(vec3 p) {
    vec2 uv = (p.xz - frame.footprint_corner) / (2. * FOOTPRINT_SPAN) + .25;
    vec4 pool = textureLod(street_lamp_map, uv, 0.);
    float rise = p.y - pool.a / (pool.r + pool.g + pool.b + 1e-6);
    return pool.rgb / (1. + rise * rise * (rise > 0. ? .22 : .05)) * ramp(.46, .34, max(abs(uv.x - .5), abs(uv.y - .5)));
}
#endif

// Only that of fires and lanterns. A short `n` lets it wrap further round. `outside` is 0 in a room.
vec3 firelight(vec3 p, vec3 n, float outside) {
    vec3 sum = street_light(p + n * .6) * outside;  // A little way out from a surface, it is brighter if it faces the lamp.
    for (int i = frame.great_lamps; i < frame.lamp_count; i++) {
        vec3 to = (frame.lamp_places[i].xyz - p) / frame.lamp_places[i].w;
        float far = dot(to, to) + 1e-4, pool = exp(-far) * (1. - outside * frame.lamp_colours[i].a);
        sum += frame.lamp_colours[i].rgb * pool * (.3 + .9 * square(pool * pool)) * saturate(.55 + .6 * dot(n, to) * inversesqrt(far));
    }
    return sum;
}

vec3 firelight(vec3 p, vec3 n) { return firelight(p, n, 1.); }

// The colour that a thing shows to a fire. The night's teal greens would turn its light lime.
vec3 by_fire(vec3 albedo) { return mix(albedo, luma(albedo) * vec3(1.55, 1.25, .6), .66); }

// The glow surrounds the sun until well after it has set, then the moon.
float towards_glow(vec3 d) { return max(dot(d, sky.night > .5 ? sky.moon_direction : sky.sun_direction), 0.); }

vec3 sky_gradient(vec3 d) {
    float y = max(d.y, 0.), s = towards_glow(d), s6 = s * s * s * s * s * s, s48 = square(square(square(s6)));
    vec3 c = mix(mix(sky.zenith, sky.mid_sky, exp(-y * y * 7.)), sky.horizon, exp(-y * 7.));
    return c + sky.glow * (s6 * .5 * exp(-y * 4.) + s48 * .35 + square(square(square(square(s48)))) * .8);
}

// What the air does to a colour: it becomes colour * kept + added.
struct Air {
    vec3 kept;
    vec3 added;
};

void veil(inout Air air, vec3 colour, vec3 amount) {
    air.kept *= 1. - amount;
    air.added = mix(air.added, colour, amount);
}

vec3 water_murk() { return mix(sky.deep, sky.shallow, .3) * (sky.ambient + sky.light * .45); }

vec3 air_glow(vec3 d) {
    float s = towards_glow(d), s7 = square(s * s * s) * s;
    vec3 glow = sky.glow * (s7 * .36 + square(square(square(s7))) * .3);
#ifdef EFFECTS
    glow += (sky.horizon - sky.haze) * min(sky.pall, 1.) * (clamp(d.y, -.1, .5) * 1.6 - .4);  // Fog is lit from above.
#endif
    return glow;
}

vec3 woods_air(vec3 glow) { return sky.haze * mix(vec3(.7, .9, .8), vec3(.9, 1.02, .6), sky.day) + glow * .8; }

// The usual haze is too thin to hide a rim of the world that has been brought nearer.
float rim_haze(vec3 p) {
    return square(ramp(.25, 1.03, length(p.xz) / VIEW_DISTANCE)) * ramp(7000., 4000., VIEW_DISTANCE) * exp(-sky.murk * 600.);
}

// Blue fades in first, then everything sinks into the horizon's colour. Mist pools low down, and hangs in the woods.
Air air_before(vec3 p) {
    vec3 d = p - view.eye;
    float range = length(d), y = max(p.y + frame.eye_height, 0.) * .5;
    float depth = range * (sky.fog + sky.murk) * exp(-y / 750.) + (.014 + sky.pall) * ramp(10., 90., range);
#ifdef EFFECTS
    // Thick air drifts by in banks, which are larger the further one sees.
    vec2 bank = (anchored(p.xz + p.y * 2.) - vec2(2, 1.5) * frame.time) / WORLD_PERIOD;
    depth *= 1. + (textureLod(noise_map, bank * 60., 0.).r - .5) * min(sky.pall, 1.) * ramp(105., 45., range)
                + (textureLod(noise_map, bank * 4., 0.).g - .5) * min(sky.murk * 1500., 1.3) * ramp(100., 400., range);
#endif
    vec3 glow = air_glow(d / range);

    Air air = Air(vec3(1), vec3(0));
    veil(air, mix(sky.haze, sky.horizon, ramp(.6, 3., depth) * .6) + glow, 1. - exp(-depth * vec3(.85, 1., 1.3)));
    veil(air, mix(sky.haze, sky.horizon, .6) + glow, vec3(.7 - .7 * exp(-range * sky.mist * exp(-y / 45.))));
#if DETAIL > 0
    float banks = ramp(.3, .7, textureLod(noise_map, (anchored(p.xz) + frame.time) * 6. / WORLD_PERIOD, 0.).r);
    veil(air, sky.horizon * .9 + glow, vec3(ramp(230., 600., range) * exp(-max(p.y, 0.) / 16.) * banks * by_hour(0., .16, .5)));
#endif
    veil(air, woods_air(glow), vec3(sky.woods * .3 * ramp(-5., 120., range)));
#if SHORT_SIGHT
    veil(air, sky_gradient(d / range), vec3(rim_haze(p)));
#endif
    if (frame.eye_height < 0.) veil(air, water_murk(), 1. - exp(-range * vec3(.2, .09, .08)));
    return air;
}

// The share of something this far away that shows through the weather.
float through_weather(float range) { return exp(-range * sky.murk - sky.pall); }
