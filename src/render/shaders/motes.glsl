// Blended sprites: petals by day and fireflies by night; with the FALLS variant, waterfalls; with HALO, lamps' glow.
#include "ground.glsl"
#include "lighting.glsl"

layout(location = 0) uniform vec4 falls[16];  // Lip, length.

VARYING vec2 corner;
flat VARYING vec4 colour;
flat VARYING float firefly;

#ifdef STAGE_VERTEX
vec3 mote(int index) {
    // Motes fill a box that repeats for ever, so they stay put as the viewer walks through them.
    const float BOX = 64.;
    vec4 r = random4(ivec2(index, 0), 3), s = random4(ivec2(index, 1), 3);
    float t = frame.time;
    firefly = float(index & 1);
    vec2 drift = firefly > 0. ? sin(t * (.2 + .3 * s.xy) + s.zw * TAU) * 1.5 : vec2(1, .75) * t + sin(t * (1. + s.xy) + s.zw * TAU) * .3;
    vec2 ground = mod(r.xy * BOX + drift - anchored(vec2(0)), BOX) - BOX * .5;
    float fall = fract(r.z - t * .05), lift = firefly > 0. ? .3 + r.z * r.z * 2.6 + .25 * sin(t * .6 + s.x * 9.) : fall * 6.;
    vec3 p = vec3(ground.x, max(height_at(ground), 0.) + lift, ground.y);

    float range = distance(p, view.eye), shown = ramp(0., .1, (firefly > 0. ? sky.fireflies : sky.petals) - r.w) * ramp(BOX * .5, BOX * .4, range);
    float angle = r.w * 40. + t * (1. + s.x);
    vec2 offset = corner * (.07 + range * .0055);
    colour = vec4(HEX(0xe0ff78) * (.2 + s.y) * ramp(-.6, .6, sin(t * (.7 + s.z) + s.w * TAU)), 0);
    if (firefly == 0.) {
        offset = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * (corner * vec2(1, .45 + .25 * sin(angle * 2.3))) * .026 * ramp(1., .9, fall);
        colour = vec4(HEX(0xffc4d4) * (sky.ambient + sky.light * (.35 + .4 * s.y)), 1);
    }
    return p + (view.right * offset.x + view.up * offset.y) * shown * ramp(.4, 1.2, range) * roofless(p);
}

void main() {
    int index = gl_VertexID >> 2;
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;
#if defined FALLS
    vec3 lip = falls[index].xyz, facing = towards_viewer(lip);
    vec3 p = lip + (UP * (corner.y - 1.) * .5 + normalize(vec3(facing.z + 1e-5, 0, -facing.x)) * corner.x * .07) * falls[index].w;
    colour = vec4(mix(sky.cloud_lit, sky.horizon, .4), 1) * ramp(5000., 3000., length(lip.xz) * (7000. / VIEW_DISTANCE)) * through_weather(length(lip.xz));
    firefly = 0.;
#elif defined HALO
    vec4 lamp = frame.lamp_places[index];
    float range = distance(lamp.xyz, view.eye);
    vec3 p = lamp.xyz + towards_viewer(lamp.xyz) * lamp.w * 1.6 + (view.right * corner.x + view.up * (corner.y * .75 + .22)) * lamp.w * 2.6;
    colour = vec4(frame.lamp_colours[index].rgb * .11 * ramp(lamp.w * 2., lamp.w * 5., range) * air_before(lamp.xyz).kept, 0);
    firefly = 0.;
#else
    vec3 p = mote(index);
#endif
    place(p);
}

#else
void main() {
    float radius = length(corner);
#if defined FALLS
    float across = corner.x / mix(1., .28, corner.y * .5 + .5);
    float streak = textureLod(noise_map, vec2(across * .12, corner.y * .1 + frame.time * .02), 0.).b;
    out_colour = colour * ramp(1., .3, abs(across)) * ramp(-1., .7, corner.y) * saturate(streak * 3. - .7);
#elif defined HALO
    out_colour = colour * square(ramp(1., 0., radius));
#else
    out_colour = colour * (firefly > 0. ? exp(-radius * radius * 45.) * 6. + ramp(1., 0., radius) * .16 : ramp(1., .8, radius));
#endif
}
#endif
