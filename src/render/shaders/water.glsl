// One sheet of water for every lake, river and sea. The PROBE variant only asks whether any of it shows.
#include "ground.glsl"
#include "weather.glsl"

VARYING vec3 position;

#ifdef STAGE_VERTEX
// A fan of rings round the camera. One huge quad would lose the depth precision that a shore needs.
void main() {
    const int SPOKES = 16;
    int quad = gl_VertexID >> 2, ring = quad / SPOKES + (gl_VertexID & 1), spoke = (quad + (gl_VertexID >> 1 & 1)) % SPOKES;
    float radius = ring == 0 ? 0. : VIEW_DISTANCE * 1.03 / float(1 << 2 * (WATER_RINGS - ring)), angle = TAU * spoke / SPOKES;
    position = vec3(cos(angle), 0, sin(angle)) * radius;
    place(position);
}

#elif defined PROBE
void main() {}

#else
// Three trains of ripples cross, and a swell rolls under them.
vec2 ripples(vec2 q, float range, float breeze) {
    float t = frame.time;
    vec2 slope = (noise_at(q * vec2(1, .5) + vec2(.25, .125) * t, 3.2).gr - .5) * .6;
    slope += (noise_at(q * vec2(1, .5) - vec2(.125, -.0625) * t, .8).rg - .5) * .8;
#if DETAIL > 0
    slope += (noise_at(q * vec2(1, .25) + vec2(.5, 0) * t, 14.).ba - .5) * .35;
#endif
    slope += WIND * .07 * sin(dot(q, vec2(2400, 1800)) * TAU / WORLD_PERIOD - t * 1.6 + slope.x * 5.) * ramp(150., 20., range);
    return slope * (.55 + breeze);
}

// A painted lane of sparkles under the sun or moon. A physical highlight would be a white slab.
vec3 glitter(vec3 v, vec2 ripple, float sun) {
    vec2 bearing = normalize(sky.light_direction.xz);
    float off = dot(normalize(v.xz), vec2(-bearing.y, bearing.x)) / (.035 - v.y * .16);
    float lane = exp(-off * off) * step(0., dot(v.xz, bearing)) * ramp(.75, .3, abs(v.y + sky.light_direction.y));
    float spark = textureLod(noise_map, vec2(off * (.28 - v.y * .5), sqrt(saturate(-v.y)) * 19. - frame.time * .03), 0.).r + ripple.y * .45;
    return (sky.light + luma(sky.light) * .4) * mix(.15, 1., sun) * lane * (ramp(0., .16, spark - .7 + lane * .17) * by_hour(1., 1.3, 2.4) + .1);
}

void main() {
    vec3 p = position, v = -towards_viewer(p);
    vec2 q = anchored(p.xz);
    float depth = max(-height_at(p.xz), 0.), range = distance(p, view.eye);
    vec4 broad = noise_at(q * vec2(1, .5) + frame.time, 38.);
    float breeze = ramp(.48, .62, broad.b);
    vec2 ripple = ripples(q, range, breeze);
#ifdef EFFECTS
    vec3 rings = rain_rings(q, range);
    ripple += rings.xy * .3;
    breeze = max(breeze, sky.rain * .8);
#endif
    Air air = air_before(p);
    if (frame.eye_height < 0.) {
        out_colour = vec4(water_murk() * (1. + 3. * ramp(0., .3, ripple.x) * air.kept), 1) * .6;
        return;
    }

    vec2 uv = gl_FragCoord.xy / view.size + ripple * vec2(.02, .06) * ramp(0., 1.2, depth) / (1. + range * .006);
    vec3 mirror = vec3(0);
    for (int i = -DETAIL; i <= DETAIL; i += max(DETAIL, 1)) {
        mirror += min(textureLod(source0, uv + vec2(0, sign(i) * (.0012 + breeze * .003)), 0.).rgb, by_hour(1.3, 1.3, .55));
    }
    mirror /= DETAIL > 0 ? 3. : 1.;
    mirror = mix(mirror, sky_gradient(normalize(v * vec3(1, -1, 1) + UP * .18)), breeze * .3 * ramp(18., 70., range) * (1. - min(sky.pall, 1.)));

    float grazing = saturate(1. + v.y + dot(ripple, v.xz) * .22 * ramp(0., -.2, v.y));
    float fresnel = .08 + .85 * pow(grazing, by_hour(6., 1.9, 1.9)), sun = distant_shadow(p);
#if DETAIL > 0
    sun *= cast_shadow(p + vec3(ripple.x, 0, ripple.y), false);
#endif
    vec3 light = sky.ambient + sky.light * sun * saturate(sky.light_direction.y + .1) * .8 + lamplight(p);
    vec3 body = mix(sky.shallow, sky.deep, 1. - exp(-depth * .33)) * light * by_hour(1., .6, .6) * (1. + ripple.x * .35);
    vec4 c = mix(vec4(body * air.kept + air.added, 1) * (1. - exp(-depth * 1.1)), vec4(mirror, 1), fresnel);
#ifdef EFFECTS
    c.rgb += glitter(v, ripple, sun) * (1. - sky.overcast) * through_weather(range * 4.);
    c = mix(c, vec4((sky.horizon * 1.3 + lamplight(p) * .5) * air.kept + air.added, 1), saturate(rings.z * .5));
    c.rgb = mix(air.added * c.a, c.rgb, exp(-sky.pall * ramp(10., 90., range) * 1.5));  // Or the mirror would shine through fog.
#else
    c.rgb += glitter(v, ripple, sun);
#endif

    // Wavelets run up the shore, each with a line of foam.
    float wavelet = fract(depth * 3.2 + frame.time * .16 + broad.r * 3.), lap = .02 * sin(frame.time + broad.g * 20.);
    float foam = max(ramp(.07, .03, abs(depth - .05 + lap) + ripple.x * .2), ramp(.14, .04, abs(wavelet - .5) + ripple.y * .4) * ramp(.45, .1, depth));
    out_colour = mix(c, vec4(light * air.kept + air.added, 1), foam * .35) * ramp(0., .03, depth + min(lap, 0.)) * within_sight(p);
#if SHORT_SIGHT
    out_colour.rgb = mix(out_colour.rgb, air.added * out_colour.a, rim_haze(p));
#endif
}
#endif
