// Rain; with the FLAKES variant, flakes; with SPLASH, the drops that rain knocks up. They fill nested boxes that repeat
// for ever, so they stay put as the viewer walks through them, and nothing is kept between frames.
#include "ground.glsl"
#include "weather.glsl"

layout(location = 0) uniform float count;  // Its fraction fades the last one in.

VARYING vec2 corner;
flat VARYING vec4 colour;
flat VARYING float age;

#ifdef STAGE_VERTEX
// Brings p into a box that lies mostly ahead of the viewer. `shown` falls to 0 at its faces.
vec3 boxed(vec3 p, vec3 box, out float shown) {
    vec3 middle = view.eye + view.forward * box * .38;
    vec3 offset = fract((p - middle - vec3(anchored(vec2(0)), 0).xzy) / box + .5) - .5, edge = abs(offset);
    shown = ramp(.5, .42, max(max(edge.x, edge.y), edge.z));
    return middle + offset * box;
}

void main() {
    int index = gl_VertexID >> 2;
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;
    vec4 r = random4(ivec2(index, 0), 7), s = random4(ivec2(index, 1), 7);
    vec3 downwind = vec3(WIND.x, 0, WIND.y), box = vec3(8, 6, 8) * float(1 << min(index & 3, 2));
    float t = frame.time, shown;
    age = 0.;

#if defined FLAKES
    vec3 drift = downwind * (.3 + .4 * s.y) * t - UP * (.7 + .6 * s.x) * t;
    drift.xz += sin(t * (.6 + s.zw) + r.wx * 40.) * .28;
    drift += downwind * sky.gale * (r.w * 2. + sin(t * .7) * .5);
    vec3 p = boxed(r.xyz * box + drift, box, shown);
    p += downwind * (view.eye.y - p.y) * sky.gale * .5;
    float range = distance(p, view.eye), size = .008 + .014 * s.w * s.w + range * .0006, drawn = max(size, 1.3 * range / view.focal_length);
    vec3 offset = (view.right * corner.x + view.up * corner.y) * drawn;
    colour = vec4(lit_snow(1.) * by_hour(1.35, 1.35, 1.7) + firelight(p, vec3(0)), .9 * sqrt(size / drawn) * ramp(.3, 1., range));
#elif defined SPLASH
    float life = t * 3.5 + r.x;
    age = fract(life);
    vec3 p = boxed(vec3(random4(ivec2(index, life), 8).xy * 16., 0).xzy, vec3(16), shown);
    p.y = max(height_at(p.xz), 0.) + .02;
    float range = distance(p, view.eye);
    vec3 offset = (view.right * corner.x + UP * (corner.y + 1.) * .6) * (.05 + .04 * s.x);
    colour = vec4(sky.horizon * 1.2 + firelight(p, UP) * .5, .6 * ramp(14., 7., range));
#else
    vec3 slant = downwind * (.1 + .34 * sky.gale + .04 * sin(t * .7) * sky.gale) + vec3(s.z - .5, 0, s.w - .5) * .03;
    vec3 p = boxed(r.xyz * box - UP * fract(t * (8. + 4. * s.x) / box.y) * box.y, box, shown);
    p += slant * (view.eye.y - p.y);
    float range = distance(p, view.eye), width = .0016 + range * .0003, drawn = max(width, .8 * range / view.focal_length);
    vec3 along = UP - slant;
    vec3 offset = along * corner.y * (.16 + .16 * s.y + range * .016) + normalize(cross(along, p - view.eye)) * corner.x * drawn;
    colour = vec4(sky.horizon * by_hour(1.35, 1.35, 1.9) + firelight(p, vec3(0)) * .8, (.25 + .4 * r.w * r.w) * sqrt(width / drawn) * ramp(.4, 1.6, range));
#endif
    colour.a *= shown * saturate(count - index) * roofless(p - UP * .2) * step(0., p.y);
    place(colour.a > .01 ? p + offset : view.eye - view.forward);
}

#else
void main() {
#if defined FLAKES
    float cover = ramp(1., .45, length(corner));
#elif defined SPLASH
    // Four droplets leap out of a crown and fall back.
    vec2 at = vec2(abs(corner.x), corner.y * .5 + .5);
    float leap = 4. * age * (1. - age * .85);
    float cover = ramp(.16, .05, min(distance(at, vec2(.8 * age, .4 * leap)), distance(at, vec2(.3 * age, .7 * leap)))) * (1. - age * age);
#else
    float cover = (1. - corner.x * corner.x) * ramp(1., -.5, corner.y) * ramp(-1., -.8, corner.y);
#endif
    out_colour = vec4(colour.rgb, 1) * colour.a * cover;
}
#endif
