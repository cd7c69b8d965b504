// Places and lights the grass and flowers in view. Rings of cells fixed to the world, each coarser than the last,
// hand over to one another blade by blade.
#include "ground.glsl"
#include "weather.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(location = 0) uniform ivec2 first_cell[GRASS_RINGS];
layout(location = 4) uniform vec4 rings[GRASS_RINGS];  // The first cell's corner, a cell's size, the reach.

// Mirrors the records that grass.glsl reads.
struct Sprout {
    vec4 root;     // w: height.
    vec4 shape;    // Lean x and z, half width, and for flowers a random number (negative for a floret).
    uvec4 colour;  // At the root and at the tip, as half floats.
};

layout(std430, binding = 0) buffer Commands { uint commands[12]; };  // Two indirect draws, then two counts.
layout(std430, binding = 1) writeonly buffer Blades { Sprout blades[]; };
layout(std430, binding = 2) writeonly buffer Flowers { Sprout flowers[]; };
layout(std430, binding = 3) readonly buffer Plots { int plots[]; };  // Those in view, as bytes: column, row, ring.

uvec4 pack_colours(vec3 root, vec3 tip) {
    return uvec4(packHalf2x16(root.rg), packHalf2x16(vec2(root.b, tip.r)), packHalf2x16(tip.gb), 0);
}

void add_blade(Sprout blade) {
    uint slot = atomicAdd(commands[10], 1u);
    if (slot >= MAX_BLADES) return;
    blades[slot] = blade;
    atomicAdd(commands[0], uint(BLADE_SEGMENTS * 6 - 3));
}

void add_flower(vec4 root, vec4 shape, vec3 colour) {
    uint slot = atomicAdd(commands[11], 1u);
    if (slot >= MAX_FLOWERS) return;
    flowers[slot] = Sprout(root, shape, pack_colours(colour, colour));
    atomicAdd(commands[5], 6u);
}

// Tall grass shades its neighbours; under a low sun, in long streaks.
float tuft_shade(vec2 q, float jitter) {
    float here = noise_at(q, 1.8).r - noise_at(q + sky.light_direction.xz * .65, 1.8).r;
    return mix(mix(.16, 1.1, ramp(-.09, .09, here + jitter * .12)), mix(.5, .98, ramp(-.12, .06, here)), ramp(.25, .5, sky.light_direction.y));
}

vec3 light_petal(vec3 colour, float sun, vec3 fire, Air air, vec3 glow) {
    return (colour * (sky.ambient + luma(sky.ambient) * by_hour(.3, 2., .3) + sky.light * sun * .8 + fire * .6) + glow * sky.night) * air.kept + air.added;
}

// A blade is lit like the ground it stands on, never by its own normal.
vec3 light_blade(vec3 colour, float t, vec3 root, float range, float sun, float open, vec3 lamps) {
    float far = ramp(15., 90., range), back = max(-dot(towards_viewer(root), sky.light_direction), 0.);
    back *= back * back * by_hour(.3, 1., .6);
    colour *= mix(mix(vec3(.55, .68, .66), vec3(1.7, 1.48, 1.25), t), vec3(1), far * .8);
    vec3 fill = skylight() * mix(vec3(.9, 1.05, 1.5) * by_hour(1., 1.5, 1.), vec3(1), saturate(sun)) * mix(.66, 1., open);
    return colour * (fill + lamps + sky.light * sun * (.85 + back * mix(vec3(-.55), vec3(.7, .5, .4), t)));
}

void main() {
    int plot = plots[gl_WorkGroupID.x], ring = plot >> 16;
    ivec2 within = ivec2(plot & 255, plot >> 8 & 255) * 8 + ivec2(gl_LocalInvocationID.xy), cell = first_cell[ring] + within;
    vec4 a = random4(cell, ring), b = random4(cell, ring + 9);
    vec2 p = rings[ring].xy + (vec2(within) + a.xy) * rings[ring].z;
    float range = length(vec3(p, frame.eye_altitude)), along = range / rings[ring].w / (.65 + .35 * a.z);
    float presence = ramp(1., .9, along) * (ring > 0 ? ramp(.88, .98, along * RING_RATIO) : 1.);
    if (presence <= 0. ) return;

    float level = ground_level(p);
    vec3 root = vec3(p.x, ground_blended(height_map, p, level).r, p.y);
    if (root.y < -.3 || !in_view(root + UP * .4, .9)) return;
    Shape shape = decode_shape(ground_texel(shape_map, p, floor(level)));
    vec4 sward = ground_texel(sward_map, p, floor(level)), blend = ground_texel(blend_map, p, floor(level));
    if (sward.a <= 0.) return;
#ifdef EFFECTS
    // Blades lean downwind, so they are also kept from where their tips would be.
    vec2 built = footprint_at(p);
    if (built.y + footprint_at(p + WIND * .3).y > 0.) return;
#endif

    vec2 q = anchored(p);
    vec4 patches = noise_at(q, 17.), field = noise_at(q, 6.);
    float tuft = noise_at(q, .9).r, path = path_at(q, shape.trail), shore = root.y + (patches.b - .5) * .7;
    float rank = ramp(.7, .9, sward.a), bare = max(patchy(blend.r, patches.b), patchy(blend.g, patches.b));
    bool reed = shore < .15 + rank * .3 && b.w < (.12 + .3 * rank) * ramp(.58 - .12 * rank, .74, noise_at(q, 1.6).r) * (1. - blend.g);
    bare = max(bare - .12 * ramp(.74, .8, tuft), litter(shape.forest, patches.b) * .72 + shape.forest * .22);
    bare = max(bare, rockiness(length(shape.slope) + .1, root.y, noise_at(q + root.y * .7, 150.).b));
    // Low tufts come up between cobbles, in drifts and along the walls.
    bool weed = shape.trail < -.3 && range < 25. && tuft + (field.r - .5) * .7 + .1 * ramp(-1.6, -.8, shape.trail) > .77;
    path = weed ? .1 : path;
    if (!reed && (path > .1 + b.x * .4 || shore < .06 + .14 * b.x || b.z < bare)) return;

    float tall = (.2 + .2 * ramp(.35, .65, field.g) + .18 * ramp(.5, .7, tuft)) * (.6 + .7 * a.w) * (weed ? .42 : 1. - path * 1.3);
    tall *= (.5 + sward.a) * (1. - .5 * shape.forest) * ramp(GRASS_REACH, GRASS_REACH * .52, range);
    float gust = ramp(.4, .7, noise_at((q - vec2(2, 1.5) * frame.time) * vec2(1, .5), 5.).r);
    vec2 lean = (b.xy - .5) * .9 + (noise_at(q, 1.1).rg - .5) * 2. + WIND * (.2 + gust * .55 + .07 * sin(frame.time * 3. + a.w * 20.));
#ifdef EFFECTS
    lean += WIND * sky.gale * (.15 + gust * .4 + .14 * sin(frame.time * 7. + a.w * 20.));
    float exposed = step(built.x, root.y), snowy = sky.snow * exposed * ramp(.2, .9, open_sky(p, shape.forest));
    tall *= 1. - .45 * snowy;
    presence *= ramp(0., .2, b.z + 1. - snowy * (1.3 + (patches.b - .5) * 2.5));
#endif
    float width = (.008 + range * .0008) * BLADE_WIDTH * presence * mix(.6, 1., ramp(.1, .35, tall));
    vec3 colour = meadow(sward.rgb, meadow_tone(q), shape.forest) * (.9 + .2 * a.z);
    colour *= mix(vec3(1), vec3(.72, .88, .95), ramp(.52, .66, tuft)) * (1. + gust * vec3(.25, .16, .25));
    colour = mix(colour, greens(HEX(0xc0a468)), ramp(.4, .8, max(blend.r, blend.g)));  // Straw, in sand and snow.
    if (reed) tall = (.45 + a.w * .8) * ramp(GRASS_REACH, GRASS_REACH * .7, range), lean *= .55, colour *= .7, width *= .8;

    float sun = ground_lambert(normalize(vec3(-shape.slope.x, 1, -shape.slope.y))) * distant_shadow(root);
    sun *= max(cast_shadow(root + UP * (tall * .6 + range * .002), true), sunfleck(root, 0.)) * tuft_shade(q, a.w - .5);
    Air air = air_before(root);

#ifdef EFFECTS
    colour = wetted(colour, sky.rain * exposed * .4);
    vec3 fire = firelight(root + UP * tall * .7, vec3(lean.x, .5, lean.y) * .5);
#else
    const vec3 fire = vec3(0);
#endif

    // Flowers grow in drifts of one colour, and the blade becomes the stalk.
    float bloom = reed || weed ? 0. : blend.b * (1. - .5 * shape.forest) * FLOWER_SHARE * (1. - sky.snow * .9);
    float fresh = presence * ramp(GRASS_REACH * .6, GRASS_REACH * .45, range);
    if (fresh > 0. && b.w < (.0005 + .028 * ramp(.53, .66, noise_at(q + 40., 7.).r)) * (1. + ring * .6) * bloom) {
        float kind = noise_at(q, 11.).g + (a.z - .5) * .22;
        vec3 petal = kind < .42 ? HEX(0xffd83c) : kind < .57 ? HEX(0xffffff) : kind < .63 ? HEX(0x8c9cff) : HEX(0xff9cc8);
        tall += .12, lean *= .5, width *= .5;
        vec3 glow = HEX(0x80e0ff) * max(b.y - .62 + .4 * blend.a, 0.) * 3.;
        add_flower(vec4(root, tall), vec4(lean, (.024 + range * .0008) * (.7 + .6 * b.x) * fresh, b.y), light_petal(petal, sun, fire, air, glow));
    } else if (range < 45. && path < .01 && b.w > 1. - .009 * ramp(.6, .72, noise_at(q + 11., 3.5).r) * ramp(.42, .55, patches.r) * bloom) {
        // A lupin is a tapering stack of florets.
        tall += .3 + .25 * b.x, lean *= .25, width *= .7;
        vec3 petal = mix(HEX(0x7870f0), HEX(0xd890f0), b.y);
        for (int i = 0; i < 14; i++) {
            vec3 floret = mix(petal + .25, petal * .8, i / 13.);
            add_flower(vec4(root + vec3(cos(i * 2.4), 0, sin(i * 2.4)) * i * .0022, tall - i * .019),
                       vec4(lean, (.011 + i * .0011 + range * .0004) * presence * ramp(45., 38., range), -1),
                       light_petal(floret, sun, fire, air, floret * vec3(.5, 1.1, 1.3)));
        }
    }

    float open = open_sky(p, shape.forest);
    vec3 glow = night_glow(sward.rgb, blend.a) * ramp(.45, .65, patches.g) * (.1 + .8 * square(a.w * a.w));
    vec3 lamps = dreamlight(root);
    vec3 at_root = light_blade(colour, 0., root, range, sun, open, lamps), at_tip = light_blade(colour, 1., root, range, sun, open, lamps) + glow;
#ifdef EFFECTS
    float frost = snowy * (.35 + .55 * a.w);
    at_root = mix(at_root + by_fire(colour) * fire * .6, lit_snow(sun) * .6 + fire * .3, frost * .45);
    at_tip = mix(at_tip + by_fire(colour) * fire * vec3(1, 1.15, 1) * (1.1 + a.w), lit_snow(sun) + fire * .5, frost);
#endif
    add_blade(Sprout(vec4(root, tall), vec4(lean, width, 0), pack_colours(at_root * air.kept + air.added, at_tip * air.kept + air.added)));
}
