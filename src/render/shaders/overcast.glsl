// The sky of foul weather: a deck of cloud, and the thick air under it.
#include "lighting.glsl"

// Rolls of cloud in three layers, each lower and darker than the last, with light along their upper edges.
vec3 with_deck(vec3 c, vec3 d, float to_glow) {
    vec3 glow = sky.glow * (pow(to_glow, 5.) * .45 + pow(to_glow, 40.) * .35);
    float y = max(d.y, 0.);
    for (int layer = 0; layer < 3; layer++) {
        vec2 plane = d.xz / (y + .34 - .05 * layer) * (.15 - .03 * layer), at = plane - WIND * frame.time * 5. * (2. + layer) / WORLD_PERIOD + layer * .31;
        vec4 here = textureLod(noise_map, at, 0.);
        float density = here.b * .7 + here.r * .3;
        vec4 above = textureLod(noise_map, at - plane * .045, 0.);
        float rim = ramp(-.03, .09, density - above.b * .7 - above.r * .3);
        float from = layer == 0 ? mix(.8, .05, sky.overcast) : mix(.85, .43 + .035 * layer, sky.overcast);
        float thick = ramp(0., .16, density - (layer == 0 ? .42 : from));
        vec3 cloud = mix(sky.cloud_lit, sky.cloud_shade, saturate(.12 + .2 * layer + thick * .42 - rim * .25)) + glow * (1. - thick * .6) * (1. - .25 * layer);
        cloud = mix(cloud, sky.horizon + glow, exp(-y * 9.));
        c = mix(c, cloud, ramp(from, from + (layer == 0 ? .12 : .05), density) * min(sky.overcast * 3., layer == 0 ? 1. : .85));
    }
    return c;
}

// Towards the horizon the sky sinks into the colour that far land does. Showers hang there in slanting curtains.
vec3 with_murk(vec3 c, vec3 d, vec2 angle, float to_glow) {
    float y = max(d.y, 0.), curtain = textureLod(noise_map, vec2((angle.x + angle.y * .3) / 180. + frame.time * 8. / WORLD_PERIOD, angle.y * .0006), 0.).b;
    float range = 130. / (y * y * 1.6 + y * .3 + .012) * mix(1., ramp(.25, .75, curtain) * 1.7 + .3, sky.rain * ramp(0., .08, y));
    vec3 glow = air_glow(to_glow), thick = mix(mix(sky.haze, sky.horizon, .6) + glow, woods_air(glow), sky.woods * .3);
    return mix(thick, c, through_weather(range));
}
