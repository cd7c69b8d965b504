// The sky of foul weather: a deck of cloud, and the thick air under it.
#include "lighting.glsl"

// A luminous sheet, then rolls of cloud in layers, each lower and darker than the last, with light along their edges.
vec3 with_deck(vec3 c, vec3 d, float to_glow) {
    vec3 glow = sky.glow * (pow(to_glow, 5.) * .45 + pow(to_glow, 40.) * .35);
    float y = max(d.y, 0.), low = exp(-y * 10.);
    vec2 plane = d.xz / (y + .17), drift = WIND * frame.time * 10. / WORLD_PERIOD;
    // Folded noise scallops the edges.
    vec4 fine = textureLod(noise_map, d.xz / (y + .45) * 1.1 - drift * 8., 0.) - .5;
    float billow = (abs(fine.r) * .2 + fine.a * .07) * (1. - low);
    for (int layer = 0; layer < 4; layer++) {
        vec2 at = plane * (.125 - .012 * layer) - drift * (1. + layer) + layer * .31;
        vec4 here = textureLod(noise_map, at, 0.), above = textureLod(noise_map, at - plane * .011, 0.);
        float density = here.b * .55 + here.r * .45, rise = density - above.b * .55 - above.r * .45 + fine.g * .06;
        float depth = density + billow - (layer == 0 ? mix(.78, .1, square(sky.overcast)) : mix(.78, .44 + .035 * layer, sky.overcast));
        float lit = ramp(-.005, .02, rise) * .6 + ramp(.03, .06, rise) * .4;
        float shade = layer == 0 ? ramp(.4, .7, density) * .45 - lit * .1 + .05 : .24 + .17 * layer + ramp(0., .12, depth) * .2 - lit * .2;
        vec3 cloud = mix(sky.cloud_lit, sky.cloud_shade, shade) + glow * (1. - shade);
        c = mix(c, mix(cloud, sky.horizon + glow, low), ramp(0., .015 + .05 * (1. - lit), depth) * min(sky.overcast * 3., layer == 0 ? 1. : .9));
    }
    return c;
}

// Towards the horizon the sky sinks into the colour that far land does. Showers hang there in slanting curtains.
vec3 with_murk(vec3 c, vec3 d, vec2 angle) {
    float y = max(d.y, 0.), curtain = textureLod(noise_map, vec2((angle.x + angle.y * .3) / 180. + frame.time * 8. / WORLD_PERIOD, angle.y * .0006), 0.).b;
    float range = 100. / (y * y * 2.2 + y * .3 + .012) * mix(1., ramp(.25, .75, curtain) * 1.7 + .3, sky.rain * ramp(0., .08, y));
    vec3 glow = air_glow(d), thick = mix(mix(sky.haze, sky.horizon, .6) + glow, woods_air(glow), sky.woods * .3);
    return mix(thick, c, through_weather(range));
}
