// The sky dome: gradient, stars, aurora, sun, moon, high clouds, cumulus and birds.
#include "overcast.glsl"

const int MAX_CUMULI = 16;
layout(location = 0) uniform int cumulus_count;
layout(location = 1) uniform vec4 cumuli[MAX_CUMULI];  // Bearing, base elevation, half width (degrees); sprite + age.

VARYING vec3 ray;
flat VARYING uint near_cumuli;  // A bit for each that may reach into this tile of the screen.

#ifdef STAGE_VERTEX
const ivec2 TILES = ivec2(10, 6);

vec2 clip_of(vec2 tile) { return tile / vec2(TILES) * 2. - 1.; }
vec3 ray_through(vec2 tile) { return (view.clip_to_direction * vec4(clip_of(tile), 1, 1)).xyz; }

uint cumuli_near(vec2 tile) {
    vec3 middle = normalize(ray_through(tile + .5));
    float furthest = 1.;
    for (int i = 0; i < 4; i++) furthest = min(furthest, dot(middle, normalize(ray_through(tile + vec2(i & 1, i >> 1)))));
    uint bits = 0u;
    for (int i = 0; i < cumulus_count; i++) {
        float half_width = abs(cumuli[i].z), bearing = radians(cumuli[i].x), elevation = radians(cumuli[i].y + half_width * .5);
        vec3 towards = vec3(sin(bearing) * cos(elevation), sin(elevation), -cos(bearing) * cos(elevation));
        bits |= uint(dot(middle, towards) > cos(acos(furthest) + radians(half_width + .5))) << i;
    }
    return bits;
}

void main() {
    int index = gl_VertexID >> 2;
    vec2 tile = vec2(index % TILES.x, index / TILES.x), corner = tile + vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    // Drawn at a finite depth, so that it can blend over the rim of the world.
    gl_Position = vec4(clip_of(corner), NEAR_PLANE / (VIEW_DISTANCE * .45), 1);
    gl_ClipDistance[0] = 1.;
    ray = ray_through(corner);
    near_cumuli = cumuli_near(tile);
}
#else

// Sky textures have no useful derivatives where the bearing wraps, and are magnified anyway.
vec4 sky_noise(vec2 p, float wavelength) { return textureLod(noise_map, p / (8. * wavelength), 0.); }

float stars(vec3 d, float cells, float density, float size, int stream) {
    vec3 a = abs(d);
    int face = a.x > max(a.y, a.z) ? 0 : a.y > a.z ? 1 : 2;
    vec2 p = (face == 0 ? d.yz / d.x : face == 1 ? d.xz / d.y : d.xy / d.z) * cells;
    vec4 r = random4(ivec2(floor(p)), stream + face * 2 + int(d[face] > 0.));
    vec2 offset = (fract(p) - .25 - .5 * r.xy) / cells;
    float radius = max(size, .75 / view.focal_length), twinkle = .82 + .18 * sin(frame.time * (1. + 3. * r.x) + r.y * 40.);
    return step(r.z, density) * (.12 + r.w * r.w * r.w) * exp(-dot(offset, offset) / square(radius)) * twinkle * size / radius;
}

vec3 night_sky(vec3 d, vec2 angle) {
    float c = cos(sky.star_turn), s = sin(sky.star_turn);
    vec3 fixed_stars = vec3(c * d.x - s * d.y, s * d.x + c * d.y, d.z);
    float lane = dot(fixed_stars, normalize(vec3(.25, .6, .75))) + .07, band = exp(-lane * lane * 45.);
    vec4 dust = sky_noise(fixed_stars.xy * 57. + fixed_stars.z * vec2(23, -31), 9.);
    vec3 light = mix(HEX(0x5a48b0), HEX(0x70a0e0), dust.r) * band * ramp(.3, .75, dust.b) * (1. - .8 * ramp(.48, .62, dust.a) * band) * .42;
    light += vec3(.7, .82, 1) * stars(fixed_stars, 110., .07 + band * .45, .0009, 1) * .65;
    light += vec3(1, .95, .9) * stars(fixed_stars, 26., .3, .0011, 11) * 4.;
    light *= ramp(.05, .3, d.y) * ramp(.9972, .97, dot(d, sky.moon_direction));

    for (int i = 0; i < 2; i++) {  // The aurora is a wavy hem with streaks rising from it.
        float up = angle.y - 14. - i * 6. - (sky_noise(vec2(angle.x + frame.time * .15, i * 90. + frame.time * .1), 30.).r - .5) * 18.;
        float streak = sky_noise(vec2(angle.x + up * .15 - frame.time * .1, up * .04 + i * 7. + frame.time * .12), 2.2).b;
        float curtain = ramp(-1., .8, up) * exp(-max(up, 0.) / (1. + streak * 5.)) * streak * ramp(85., 35., abs(angle.x + 35.));
        light += mix(HEX(0x38f0b0), HEX(0x7060f0), ramp(0., 8., up)) * curtain * (.6 - i * .32) * sky.aurora;
    }
    return light;
}

// By day the moon is a pale crescent that the sky shows through.
vec3 with_moon(vec3 c, vec3 d) {
    vec3 right = normalize(cross(sky.moon_direction, UP)), up = cross(right, sky.moon_direction);
    vec2 disc = vec2(dot(d, right), dot(d, up)) / .072;
    float radius = length(disc);
    if (radius > 1. || dot(d, sky.moon_direction) < 0.) return c;
    vec3 n = vec3(disc, sqrt(max(1. - radius * radius, 0.)));
    vec2 sunward = normalize(vec2(dot(sky.sun_direction, right), dot(sky.sun_direction, up)) + 1e-4);
    vec3 lit_from = normalize(mix(vec3(sunward, -.15), vec3(sunward * .55, .8), sky.night));
    float seas = mix(.5, 1., ramp(.4, .58, textureLod(noise_map, disc / (1. + n.z) * .2 + .37, 0.).b));
    vec3 tint = mix(sky.cloud_lit * vec3(.36, .26, .14), HEX(0xe4eeff) * .85, sky.night);
    return c + tint * seas * (.02 + ramp(-.1, .6, dot(n, lit_from))) * ramp(1., .985, radius);
}

vec3 with_high_clouds(vec3 c, vec3 d, float to_glow) {
    vec2 plane = d.xz / (abs(d.y) + .12) - WIND * frame.time * .002, streaked = mat2(.8, .6, -.6, .8) * plane;
    float wisps = sky_noise(streaked * vec2(.35, 1) + sky_noise(plane, 1.).rg * .35, .5).b;
    float fine = sky_noise(streaked * vec2(.5, 1), .07).a - .5;
    float cirrus = ramp(.48, .74, wisps + fine * .22) * ramp(by_hour(.38, .27, .38), .6, sky_noise(plane + 3., 2.).g) * ramp(.04, .25, d.y);
    c = mix(c, sky.cloud_lit * .85 + sky.glow * pow(to_glow, 8.), cirrus * by_hour(.22, .7, .15));
#if DETAIL > 0
    vec2 overhead = d.xz / max(d.y, .1) * max(CLOUD_HEIGHT - frame.eye_height, 300.);
    float density = cloud_density(overhead) + fine * .05, thick = ramp(.57, .72, density);
    float shaded = saturate(.35 * thick + (cloud_density(overhead + normalize(sky.light_direction.xz) * 120.) - density) * 5. + .1);
    vec3 cloud = mix(sky.cloud_lit * .9, sky.cloud_shade, shaded) + sky.glow * pow(to_glow, 8.) * (1. - thick);
    c = mix(c, cloud, ramp(.58, .68, density) * ramp(.38, .62, d.y) * by_hour(.92, .8, .3));
#endif
    return c;
}

// Sprites of spheres upon spheres. Thin edges glow, and the base is shaved flat and sinks into the haze.
vec3 with_cumuli(vec3 c, vec3 d, vec2 angle, vec3 gradient, float to_glow) {
    vec3 right = normalize(cross(d, UP) + 1e-6), from = sky.night > .5 ? sky.moon_direction : sky.sun_direction;
    vec3 light = vec3(dot(from, right), dot(from, cross(right, d)), -dot(from, d) * .12);
    light = normalize(light + vec3(0, .05, by_hour(0., .06, .06)));
    vec4 fluff = sky_noise(angle - vec2(frame.time * .03, frame.time * .012), 1.5) - .5;
    float backlit = pow(to_glow, 9.);
    if (near_cumuli == 0u) return c;
    uint left = near_cumuli;
    do {  // llvmpipe runs the whole body once more to leave a loop at its top.
        vec4 cumulus = cumuli[findLSB(left) & MAX_CUMULI - 1];
        left &= left - 1u;
        vec2 offset = vec2(mod(angle.x - cumulus.x + 180., 360.) - 180., angle.y - cumulus.y) + fluff.ba * .55;
        vec2 uv = offset / vec2(cumulus.z * 2., abs(cumulus.z)) + vec2(.5, 0);  // A negative width mirrors the sprite.
        vec4 texel = textureLod(cloud_map, vec3(uv, floor(cumulus.w)), max(log2(1e4 / (abs(cumulus.z) * view.focal_length)), 0.));
        vec2 n = (texel.xy * 2. - 1.) / max(texel.a, .05) * vec2(sign(cumulus.z), 1);
        float facing = dot(vec3(n, sqrt(max(1. - dot(n, n), 0.))), light) + fluff.b * .15 - ramp(.2, .03, uv.y) * .35;
        vec3 cloud = mix(sky.cloud_shade * (.95 - n.y * .2 + facing * .3), sky.cloud_lit, ramp(.08, .36, facing) * .55 + ramp(.3, .85, facing) * .45);
        float thin = ramp(1.05, .4, texel.b + fluff.a * .3) * ramp(-.7, .7, dot(n, normalize(light.xy)));
        cloud += ((sky.cloud_lit * .5 + sky.glow * 1.2) * thin + sky.glow * .22) * backlit;
        cloud = mix(cloud, gradient, exp(-max(angle.y, 0.) / 6.) * .9 + .05);
        float cover = ramp(.2, .95, texel.a + fluff.a * .4) * ramp(.04, .13, uv.y + fluff.r * .12) * ramp(.44, .3, abs(uv.x - .5) + fluff.g * .15);
        float dissolved = max(fract(cumulus.w), ramp(.975, .9985, to_glow) * .9);  // The sun and moon burn through.
        c = mix(c, cloud, cover * ramp(0., .5, texel.b + fluff.b * .5 + 1. - dissolved * 2.3) * ramp(1., .8, dissolved) * float(uv == clamp(uv, 0., 1.)));
    } while (left != 0u);
    return c;
}

// A skein crosses the sky now and then.
vec3 with_birds(vec3 c, vec2 angle) {
    vec2 flock = vec2(mod(angle.x + 66. - frame.time * .5 + 90., 180.) - 90., angle.y - 12.);
    if (abs(flock.x) > 6. || abs(flock.y) > 4.) return c;
    for (int i = 0; i < 7; i++) {
        vec4 r = random4(ivec2(i, 4), 5);
        vec2 p = (flock - vec2(i * .8 + r.x * 1.5 - 3., i * .35 + r.y * 1.8 - 2.)) / (.2 + r.z * .14);
        float wing = abs(p.y - abs(p.x) * (.6 + .55 * sin(frame.time * 5. + r.w * TAU)) + p.x * p.x * .6 + p.x * .2);
        c = mix(c, sky.cloud_shade * .5, ramp(.26, .08, wing) * ramp(1.1, .5, abs(p.x)) * sky.dusk);
    }
    return c;
}

void main() {
    vec3 d = normalize(ray), gradient = sky_gradient(d), c = gradient;
    vec2 angle = degrees(vec2(atan(d.x, 1e-7 - d.z), asin(clamp(d.y, -1., 1.))));
    float to_glow = towards_glow(d);
#ifdef NIGHT  // A variant, as a software renderer pays for a branch that it does not take.
    c += night_sky(d, angle) * sky.night * sky.night * (1. - sky.overcast);
#endif
    vec3 disc = mix(sky.light, sky.glow, ramp(.1, 0., sky.sun_direction.y)) * 14.;
    c += disc * ramp(.99978, .99986, dot(d, sky.sun_direction)) * ramp(-.01, .01, d.y);
    c = with_high_clouds(with_moon(c, d), d, to_glow);
#ifdef EFFECTS
    c = with_deck(c, d, to_glow);
#endif
    c = with_cumuli(c, d, angle, gradient, to_glow);
#if DETAIL > 0
    c = mix(with_birds(c, angle), c, sky.overcast);
#endif
#ifdef EFFECTS
    c = with_murk(c, d, angle);
#endif
    if (frame.eye_height < 0.) c = mix(water_murk(), c, ramp(.3, .8, d.y) * exp(frame.eye_height * .15));
    out_colour = vec4(c, 1);
}
#endif
