// Sprites, furthest first. Their colours are premultiplied, so that what shines may also add.
#include "ground.glsl"
#include "lighting.glsl"
#ifdef INDOORS
#include "indoors.glsl"
#endif

// These mirror Sprite::Shape.
const int PUFF = 0, CHIP = 1, LEAF = 2, FEATHER = 3, FLAME = 4, SPARK = 5, STAR = 6, CONFETTI = 7, MOTH = 8, ZED = 9;
const int GLOW = 10, RING = 11, BURST = 12, STREAK = 13, SMEAR = 14;

#ifdef INDOORS
const float TOO_NEAR = .03;  // What is held may smoke or flash close to the eye.
#else
const float TOO_NEAR = .15;
#endif

VARYING vec2 corner;    // Turns with the sprite.
VARYING vec3 standing;  // The same, unturned; metres above the ground.
flat VARYING vec4 shade;   // w: opacity.
flat VARYING vec4 lit;     // w: shape.
flat VARYING vec4 added;   // w: variety.
flat VARYING vec3 towards_light;  // In the picture; z is the radius.

#ifdef STAGE_VERTEX
void main() {
    int record = (gl_VertexID >> 2) * 4;
    vec4 ball = uintBitsToFloat(texelFetch(records, record)), colour = uintBitsToFloat(texelFetch(records, record + 1));
    vec3 look = uintBitsToFloat(texelFetch(records, record + 2)).xyz;  // Turn, shape, variety.
    int shape = int(look.y);
    vec3 centre = ball.xyz, facing = towards_viewer(centre);
    float range = distance(centre, view.eye), radius = max(ball.w, (shape == SPARK ? 2.5 : 1.) * range / view.focal_length);

    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;
    // Flat things tumble, and flames are tall and stay upright.
    float tumble = shape > PUFF && shape < FLAME || shape == CONFETTI ? cos(look.x * 1.7 + look.z * TAU) : 1.;
    if (shape == MOTH) tumble = cos(frame.time * 19. + look.z * 40.);
    vec2 offset = corner * vec2(.25 + .75 * abs(tumble), 1);
    offset = mat2(cos(look.x), sin(look.x), -sin(look.x), cos(look.x)) * offset;
    vec3 up = view.up;
    if (shape == FLAME) offset.y = offset.y * 1.7 + .7, up = normalize(view.up + UP);
    vec3 p = centre + (view.right * offset.x + up * offset.y) * radius;
    if (shape >= STREAK) {
        vec3 stretch = uintBitsToFloat(texelFetch(records, record + 3)).xyz;
        p = centre + stretch * corner.y + normalize(cross(stretch, facing) + 1e-9) * corner.x * radius;
    }
    place(p);

#ifdef INDOORS
    standing = vec3(offset, p.y);
    float fog = fog_at(range);
    Air air = Air(vec3(1. - fog), indoors.haze * fog);
    vec3 dim = colour.rgb, bright = colour.rgb;
    if (shape < FLAME) {
        vec3 lamps = min(bathe(from_frame(centre)).light, 1.5) + EYE_LIGHT / (range * range + 1.5);
        dim *= ambient_at(from_frame(centre)) * 1.5 + .08 + lamps * .3;
        bright = dim * 1.2 + colour.rgb * lamps * .5;
#else
    standing = vec3(offset, p.y - max(height_at(centre.xz), 0.));
    Air air = air_before(centre);
    float sun = distant_shadow(centre) * cast_shadow(centre, false);
    vec3 dim = colour.rgb, bright = colour.rgb;
    if (shape < FLAME) {
        dim *= skylight() * .6 + fill_light() * .9 + dreamlight(centre) + firelight(centre, vec3(0)) * (shape == PUFF ? .5 : 1.2);
        bright = dim * 1.2 + colour.rgb * sky.light * sun * (.6 + .5 * transmission(facing, sky.light_direction));
#endif
        if (shape != PUFF) dim = mix(dim, bright, .35 + .35 * tumble);
    } else {
        air.kept = sqrt(air.kept);  // A light shows further into fog than a thing does.
        air.added *= 1. - air.kept;
        if (shape == CONFETTI) dim *= .7 + .3 * tumble;
    }
    shade = vec4(dim * air.kept, colour.a * ball.w / radius * ramp(TOO_NEAR, 2. * TOO_NEAR + radius, range));
    lit = vec4(bright * air.kept, shape);
    added = vec4(air.added, look.z);
    towards_light = vec3(normalize(vec2(dot(sky.light_direction, view.right), dot(sky.light_direction, view.up) + .3)), radius);
}

#else
// A lobed ball with a lit side, which frays away as it thins.
vec4 puff(vec4 noise) {
    float body = 1. - length(corner) + (noise.r - .5) * .8 + (noise.a - .5) * .3;
    float cover = ramp(.2, .42, body) * ramp(1., .85, length(corner)) * ramp(0., towards_light.z * .5, standing.z);
    float side = ramp(-.2, .15, dot(standing.xy, towards_light.xy) + (noise.g - .5) * 1.1);
    return vec4(mix(shade.rgb, lit.rgb, side) + added.rgb, 1) * cover;
}

// A tongue that licks from side to side, with a hotter tongue inside it and a faint glow round it.
vec4 flame() {
    float up = corner.y * .5 + .5, phase = added.w * 40. - frame.time * 9.;
    float x = corner.x - (sin(up * 6.5 + phase) * .34 + (added.w - .5) * .6) * up * up - sin(up * 13. + phase * 1.6) * .04 * up;
    float along = saturate(up * 1.12 - .1), width = sqrt(along) * (1. - along) * (1. - along * .55) * 1.75;
    float inside = width - abs(x), cover = ramp(0., .07, inside), heart = ramp(.17, .27, inside - along * .25);
    float glow = square(ramp(1., 0., length(corner))) * by_hour(.05, .15, .2);
    vec3 c = mix(shade.rgb, shade.rgb * vec3(1.2, 2.1, 3), heart) + added.rgb;
    return (vec4(c, .92) * cover + vec4(shade.rgb * vec3(1, .7, .5), 0) * glow * (1. - cover)) * ramp(0., .06, standing.z);
}

// A four-pointed star in a soft glow.
vec4 spark() {
    vec2 at = abs(corner);
    float star = ramp(1., .7, sqrt(at.x) + sqrt(at.y)), glow = square(ramp(1., 0., length(corner)));
    return vec4(shade.rgb * (star + glow * .25), star * .7);
}

vec4 leaf() {
    float across = corner.x + .15 * corner.y * corner.y, inside = (1. - corner.y * corner.y) * (.55 - .15 * corner.y) - abs(across);
    return vec4(mix(shade.rgb, lit.rgb, step(0., across) * .6) + added.rgb, 1) * ramp(0., .08, inside);
}

// A splinter with two faces.
vec4 chip() {
    vec2 at = vec2(corner.x + corner.y * (added.w - .5) * .5, corner.y);
    float inside = min(.55 - abs(at.x) - .25 * at.y * added.w, .95 - abs(at.y + at.x * .6) - .3 * abs(at.x));
    return vec4(mix(shade.rgb * .8, lit.rgb, step(at.y * .3, at.x)) + added.rgb, 1) * ramp(0., .08, inside);
}

// A curved quill, with a notch in its vane and down at its foot.
vec4 feather() {
    float across = corner.x + .3 * corner.y * corner.y - .15, barb = corner.y - abs(across) * 1.3;
    float vane = .46 * sqrt(saturate((corner.y + .62) * (1. - corner.y))) * (1. - .55 * ramp(.09, 0., abs(barb - added.w * .6 + .45)));
    float quill = ramp(.05, .02, abs(across)) * step(corner.y, .7);
    vec3 c = mix(shade.rgb, lit.rgb, .35 + step(0., across) * .5) * (1. - .2 * quill) + added.rgb;
    return vec4(c, 1) * max(ramp(0., .08, vane - abs(across)), quill);
}

// Five plump points, with a darker rim.
vec4 star() {
    float angle = abs(mod(atan(corner.x, corner.y) + TAU / 10., TAU / 5.) - TAU / 10.);
    float inside = .4 - length(corner) * (cos(angle) * .42 + sin(angle) * .8);
    return vec4(shade.rgb * mix(vec3(.8, .4, .2), vec3(1), ramp(.06, .1, inside)), 1) * ramp(0., .03, inside);
}

vec4 moth() {
    vec2 at = vec2(abs(corner.x), corner.y);
    float fore = length((at - vec2(.48, .22 + at.x * .25)) / vec2(.48, .36)), hind = length((at - vec2(.3, -.3)) / vec2(.3, .38));
    float wings = ramp(1., .85, min(fore, hind)), body = ramp(1., .7, length(at / vec2(.1, .55)));
    return vec4(shade.rgb * (1. - .5 * max(body, ramp(.35, .25, fore))), .85) * max(wings, body);
}

vec4 zed() {
    float bars = max(abs(abs(corner.y) - .62), abs(corner.x) - .45), slant = max(abs(corner.x - corner.y * .7) * .82, abs(corner.y) - .55);
    return vec4(shade.rgb, .8) * ramp(.17, .1, min(bars, slant));
}

// Spikes of uneven length round a white heart.
vec4 burst() {
    float turn = (atan(corner.y, corner.x) / TAU + .5) * 11., spike = 1. - abs(fract(turn) * 2. - 1.);
    float reach = mix(.34, .55 + .45 * fract(sin(floor(turn) * 12.9 + added.w * 40.) * 437.6), spike * spike), away = length(corner);
    return vec4(mix(shade.rgb, vec3(max(shade.r, shade.b)), ramp(.62, .5, away / reach)), .75) * ramp(reach, reach - .04, away);
}

// Those that are all light, and hide next to nothing.
float gleam(int shape) {
    float away = length(corner), across = 1. - abs(corner.x), along = corner.y * .5 + .5;
    if (shape == GLOW) return square(square(ramp(1.3, 0., away))) * ramp(1., .8, away);
    if (shape == RING) return ramp(1., .96, away) * (ramp(.88, .93, away) + .22 * ramp(.55, .95, away));
    if (shape == STREAK) return ramp(0., .7, across - .6 * (1. - along)) * along * ramp(1., .9, along);
    return across * ramp(1., .97, along) * (.3 * along * along * along + ramp(.86, .95, along) + .25 * ramp(.03, 0., abs(along - .68)));
}

void main() {
    int shape = int(lit.w);
    vec4 c;
#ifdef INDOORS
    vec2 q = corner * 2.6 + added.w * vec2(70, 130);
    if (shape == PUFF) c = puff(.5 + .17 * (sin(q.xyxy * vec4(1, 1.3, 1, 2.3) + 1.7 * sin(q.yxyx * vec4(1.2, .9, 1, 2.1)))));
#else
    if (shape == PUFF) c = puff(textureLod(noise_map, corner * .11 + added.w * vec2(7, 13), 0.));
#endif
    else if (shape == FLAME) c = flame();
    else if (shape == SPARK) c = spark();
    else if (shape == LEAF) c = leaf();
    else if (shape == CHIP) c = chip();
    else if (shape == FEATHER) c = feather();
    else if (shape == STAR) c = star();
    else if (shape == CONFETTI) c = vec4(shade.rgb, 1) * step(abs(corner.x), .6);
    else if (shape == MOTH) c = moth();
    else if (shape == ZED) c = zed();
    else if (shape == BURST) c = burst();
    else c = vec4(shade.rgb, .15) * gleam(shape);
    out_colour = c * shade.a;
}
#endif
