// Sprites, furthest first. Their colours are premultiplied, so that what shines may also add.
#include "ground.glsl"
#include "lighting.glsl"

const int PUFF = 0, CHIP = 1, LEAF = 2, FLAME = 3, SPARK = 4;  // Mirrors Sprite::Shape.

VARYING vec2 corner;    // Turns with the sprite.
VARYING vec3 standing;  // The same, unturned; metres above the ground.
flat VARYING vec4 shade;   // w: opacity.
flat VARYING vec4 lit;     // w: shape.
flat VARYING vec4 added;   // w: variety.
flat VARYING vec3 towards_light;  // In the picture; z is the radius.

#ifdef STAGE_VERTEX
void main() {
    int record = (gl_VertexID >> 2) * 3;
    vec4 ball = uintBitsToFloat(texelFetch(records, record)), colour = uintBitsToFloat(texelFetch(records, record + 1));
    vec3 look = uintBitsToFloat(texelFetch(records, record + 2)).xyz;  // Turn, shape, variety.
    int shape = int(look.y);
    vec3 centre = ball.xyz, facing = towards_viewer(centre);
    float range = distance(centre, view.eye), radius = max(ball.w, (shape == SPARK ? 2.5 : 1.) * range / view.focal_length);

    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;
    // Flat things tumble, and flames are tall and stay upright.
    float tumble = shape == CHIP || shape == LEAF ? cos(look.x * 1.7 + look.z * TAU) : 1.;
    vec2 offset = corner * vec2(.25 + .75 * abs(tumble), 1);
    offset = mat2(cos(look.x), sin(look.x), -sin(look.x), cos(look.x)) * offset;
    vec3 up = view.up;
    if (shape == FLAME) offset.y = offset.y * 1.7 + .7, up = normalize(view.up + UP);
    vec3 p = centre + (view.right * offset.x + up * offset.y) * radius;
    standing = vec3(offset, p.y - max(height_at(centre.xz), 0.));
    place(p);

    Air air = air_before(centre);
    float sun = distant_shadow(centre) * cast_shadow(centre, false);
    vec3 dim = colour.rgb, bright = colour.rgb;
    if (shape < FLAME) {
        dim *= skylight() * .6 + fill_light() * .9 + dreamlight(centre) + firelight(centre, vec3(0)) * (shape == PUFF ? .5 : 1.2);
        bright = dim * 1.2 + colour.rgb * sky.light * sun * (.6 + .5 * transmission(facing, sky.light_direction));
        if (shape != PUFF) dim = mix(dim, bright, .35 + .35 * tumble);
    } else {
        air.kept = sqrt(air.kept);  // A light shows further into fog than a thing does.
        air.added *= 1. - air.kept;
    }
    shade = vec4(dim * air.kept, colour.a * ball.w / radius * ramp(.15, .3 + radius, range));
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

void main() {
    int shape = int(lit.w);
    vec4 c;
    if (shape == PUFF) c = puff(textureLod(noise_map, corner * .11 + added.w * vec2(7, 13), 0.));
    else if (shape == FLAME) c = flame();
    else if (shape == SPARK) c = spark();
    else if (shape == LEAF) c = leaf();
    else c = chip();
    out_colour = c * shade.a;
}
#endif
