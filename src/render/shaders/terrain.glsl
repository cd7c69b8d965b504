// The ground. Patches are squares of a lattice fixed to the world. Each is tessellated for its nearest point, and
// vertices that are finer than their own distance needs slide onto the next coarser lattice. Where a vertex ends up
// depends only on where it began, so neighbours of any sizes meet exactly, and detail never pops.
#include "ground.glsl"
#include "weather.glsl"

const int SPACINGS = 8;
layout(location = 0) uniform vec2 lattice_origin;
layout(location = 1) uniform float spacing_reach[SPACINGS];  // How far vertices 2^i metres apart are used.

float detail_distance(vec2 offset) { return length(vec3(offset, frame.eye_altitude)); }

#define GROUND_POINT GroundPoint { vec4 position; vec4 sward; vec4 blend; vec4 kept; vec3 added; vec3 lamps; }

#if defined STAGE_VERTEX
layout(location = 0) in vec3 square_in;  // Corner, size.
out vec3 vertex_square;

void main() { vertex_square = square_in; }

#elif defined STAGE_CONTROL
layout(vertices = 1) out;
in vec3 vertex_square[];
out vec4 patch_square[];  // Corner, size, spacing's index.

void main() {
    vec2 low = lattice_origin + vertex_square[0].xy;
    float size = vertex_square[0].z, nearest = detail_distance(clamp(vec2(0), low, low + size));
    int index = 0;
    for (int i = 0; i < SPACINGS; i++) index += int(nearest >= spacing_reach[i] && float(2 << i) <= size);
    patch_square[gl_InvocationID] = vec4(vertex_square[0], index);

    vec2 middle = low + size * .5;
    bool seen = in_view(vec3(middle.x, height_at(middle), middle.y), size * 1.5 + 30.);
    float segments = seen ? size / float(1 << index) : 0.;
    for (int i = 0; i < 4; i++) gl_TessLevelOuter[i] = segments;
    gl_TessLevelInner[0] = gl_TessLevelInner[1] = segments;
}

#elif defined STAGE_EVALUATION
layout(quads, equal_spacing, cw) in;
in vec4 patch_square[];
out GROUND_POINT point;

void main() {
    vec2 lattice = patch_square[0].xy + round(gl_TessCoord.xy * patch_square[0].z);
    for (int i = int(patch_square[0].w); i < SPACINGS; i++) {
        float slide = saturate((detail_distance(lattice_origin + lattice) / spacing_reach[i] - .72) * 4.);
        float coarser = float(2 << i);
        lattice += (floor(lattice / coarser) * coarser - lattice) * slide;
        if (slide < 1.) break;
    }
    vec2 ground = lattice_origin + lattice;
    float level = ground_level(ground);
    vec3 p = vec3(ground.x, ground_blended(height_map, ground, level).r, ground.y);
    Air air = air_before(p);
    point.position = vec4(p, level);
    point.sward = ground_texel(sward_map, ground, round(level));
    point.blend = ground_texel(blend_map, ground, round(level));
    point.kept = vec4(air.kept, distant_shadow(p));
    point.added = air.added;
    point.lamps = dreamlight(p);
    place(p);
}

#else
in GROUND_POINT point;

const vec3 DIRT = HEX(0xd2b682), SAND = HEX(0xdccca0), DUNE = HEX(0xecc88c), LITTER = HEX(0x76683e);
const vec3 STONE_WARM = HEX(0xaca394), STONE_COOL = HEX(0x767f90), SANDSTONE = HEX(0xd08c5c);

layout(binding = 26) uniform sampler2DArray finish_colours;  // As in prop.glsl.
layout(binding = 27) uniform sampler2DArray finish_slopes;
const float COBBLE = 6.;

// Noise at the scales that the ground's materials use. Low quality makes do with fewer lookups.
struct Grain {
    vec4 broad;
    vec4 patches;
    vec4 clods;
    vec4 grit;
    float tone;
};

Grain sample_grain(vec2 q, float height) {
    Grain grain;
    grain.broad = noise_at(q + height * .7, 150.);
    grain.patches = noise_at(q, 17.);
    grain.clods = noise_at(q, 2.6);
#if DETAIL > 0
    grain.grit = noise_at(q, .45);
    grain.tone = noise_at(q, 130.).b * .4;
#else
    grain.grit = grain.clods.abab;
    grain.tone = grain.broad.b * .4;
#endif
    grain.tone += grain.patches.a * .35 + grain.clods.g * .25;
    return grain;
}

// Fallen leaves, one to a cell, in layers that overlap. The biome's own colour tints them.
vec3 fallen_leaves(vec2 q, Grain grain, float range) {
    vec3 tint = mix(vec3(1), point.sward.rgb / GRASS_MID * vec3(1, .8, .6), .25);
    vec3 c = LITTER * (.75 + .5 * grain.clods.a);
    for (int layer = 0; layer < (DETAIL > 0 ? 3 : 1); layer++) {
        vec2 at = mod(q, 256.) * (5. + layer * 2.) + layer * .37 + grain.clods.rg * 6.;
        vec4 r = random4(ivec2(floor(at)), layer);
        vec2 along = normalize(r.xy - .499), from = fract(at) - .5 + (r.zx - .5) * .2;
        vec2 leaf = vec2(dot(from, along), abs(dot(from, vec2(-along.y, along.x)))) / (.28 + .14 * r.w);
        float inside = (1. - leaf.x * leaf.x) * .52 - leaf.y, blur = .04 + range * 14. / view.focal_length;
        vec3 tone = mix(mix(HEX(0x846040), HEX(0xb49c58), r.z), HEX(0x748c48), step(.7, r.w)) * (.8 + .25 * ramp(0., .2, leaf.y));
        c = mix(c * (1. - .25 * ramp(-.4, 0., inside)), tone, ramp(-blur, blur, inside) * ramp(1.2, .5, blur));
    }
    return greens(mix(c, LITTER * 1.1, ramp(12., 45., range)) * tint);
}

vec3 turf(vec2 q, Grain grain, Shape shape, float range) {
    vec3 c = meadow(point.sward.rgb, grain.tone, shape.forest);
    c *= mix(.62 + .3 * shape.forest, 1., ramp(6., GRASS_REACH * .45, range)) * (.75 + .5 * grain.clods.b);  // Dark between near blades.
    float drift = ramp(.55, .7, grain.patches.r) * ramp(.5, .62, grain.clods.a) * ramp(GRASS_REACH * .37, GRASS_REACH * .8, range);
    c = mix(c, greens(HEX(0xf0f0b0)), drift * (1. - shape.forest) * point.blend.b);  // Flowers, from afar.
    float fallen = litter(shape.forest, grain.patches.b + (grain.clods.b - .5) * .25 + (grain.grit.a - .5) * .2) * ramp(160., 60., range);
    if (fallen > 0.) c = mix(c, fallen_leaves(q, grain, range), fallen);
    return mix(c, greens(FOREST_FLOOR) * .8, max(shape.forest, ramp(1800., 4000., range) * .55) * ramp(500., 2000., range));
}

// Ribs and runnels finer than the height maps hold: noise stretched down the slope, in the nearer two of four
// directions. Returns the way across the slope times their steepness, and how deep in a runnel this is.
vec3 runnels(vec2 q, vec2 slope, float range) {
    const vec2 DOWNHILL[5] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {1, 0}};
    float turn = fract(atan(slope.y, slope.x + 1e-6) / TAU * 2.) * 3.9999, lod = log2(range / view.focal_length * .6);
    vec2 sum = vec2(0);
    for (int i = 0; i < 2; i++) {
        vec2 down = DOWNHILL[int(turn) + i], uv = vec2(dot(q, vec2(-down.y, down.x)) * 20., dot(q, down) * 5.) / WORLD_PERIOD;
        sum += (textureLod(noise_map, uv, lod).ba - .5) * ramp(.25, .75, i == 0 ? 1. - fract(turn) : fract(turn));
    }
    return vec3(vec2(-slope.y, slope.x) * (clamp(sum.x * 14., -1., 1.) * .3 + clamp(sum.y * 10., -1., 1.) * .15), sum.y);
}

// From nearby, a cliff is beds of rough blocks, each tilted its own way, with grass on the ledges. Bends the normal.
vec3 rock_face(vec2 q, float height, Grain grain, float range, inout vec3 n, float rock) {
    vec3 c = mix(STONE_COOL, STONE_WARM, ramp(.35, .65, grain.broad.a)) * .8;
    c = mix(c, SANDSTONE * (.6 + .5 * grain.broad.a), point.blend.r);
#if DETAIL > 0
    float near = ramp(900., 250., range), lod = log2(range / view.focal_length);
    if (rock * near > 0.) {
        vec4 rough = textureLod(noise_map, (q + height * vec2(.75, -.5)) * NOISE_SCALE(5.), lod + 3.5);
        float size = height + grain.broad.r * 200. > 380. ? 2. : 1.;  // Mountains are built of larger blocks.
        float bed = (height * .3 + grain.patches.r * 2.2 + (rough.b - .5) * .55) / size;
        vec2 block = q * .25 / square(size) + (rough.ba - .5) * .45 + random4(ivec2(floor(bed), 0), 2).xy + height * vec2(.03, -.02);
        vec4 r = random4(ivec2(floor(mod(block, 1024.))), int(floor(bed)) + 64);
        vec2 joint = .5 - abs(fract(block) - .5);
        float up = fract(bed), blur = range / view.focal_length * .4, crisp = ramp(.25, .03, blur);
        float crack = max(ramp(.02 + blur, 0., min(joint.x, joint.y)) * .6 * r.w, ramp(.05 + .14 * r.z + blur, 0., up));
        float ledge = ramp(.8, .86 + blur, up + (r.z - .5) * .35 + (rough.a - .5) * .6);
        r = mix(vec4(.5), r, mix(.4, 1., ramp(160., 30., range / size)));
        n = normalize(n + ((r.xyz - .5) * .7 + UP * ledge * .8) * near * rock);
        c *= mix(vec3(1), mix(vec3(.8, .84, .95), vec3(1.35, 1.25, 1.1), r.y) * (.7 + .6 * ramp(.35, .65, rough.a)) * (1. - .55 * crack * crisp), near);
        float green = ledge * ramp(.49, .53, rough.b * .6 + grain.patches.g * .4) * ramp(450., 300., height) * (1. - point.blend.r);
        c = mix(c, mix(greens(point.sward.rgb) * .75, SNOW * .8, point.blend.g), green * near);
    }
#endif
    return c;
}

// Lays a settlement's cobbles over `c`, and returns their share. The trail tells how far it is to an edge or a wall, where
// they are darker, and earth shows between them.
float pave(inout vec3 c, inout vec3 n, vec2 p, float trail, Grain grain) {
    vec2 uv = (p + frame.eye_fraction + mod(frame.eye_metres, 16.)) / 3.2;
    vec3 stone = texture(finish_colours, vec3(uv, COBBLE), -.6).rgb;
    float paved = ramp(-.3, -.38, trail + (grain.clods.b - .5) * .9 + (.8 - stone.r) * 1.1) * ramp(0., -.1, trail);
#if DETAIL > 0
    n = normalize(n + vec3(texture(finish_slopes, vec3(uv, COBBLE), -.6).xy * 2. - 1., 0).xzy * paved);
#endif
    stone *= vec3(.83, .76, .69);
    vec3 worn = mix(vec3(.9, .92, 1), vec3(1.08, 1.02, .94), ramp(.35, .65, grain.patches.b));
    c = mix(c, stone * stone * worn * mix(vec3(.56, .56, .6), vec3(.92), ramp(-.4, -2.2, trail)), paved);
    return paved;
}

void main() {
    vec3 p = point.position.xyz;
    vec2 q = anchored(p.xz);
#if DETAIL > 0
    Shape shape = decode_shape(ground_blended(shape_map, p.xz, ground_level(p.xz)));
#else
    Shape shape = decode_shape(ground_texel(shape_map, p.xz, round(point.position.w)));
#endif
    Grain grain = sample_grain(q, p.y);
    float steepness = length(shape.slope), range = distance(p, view.eye), runnel = 0.;
#if DETAIL > 0
    float eroded = ramp(200., 450., p.y) * ramp(.3, .7, steepness) * ramp(150., 900., range);
    if (eroded > 0.) {
        vec3 ribs = runnels(q, shape.slope, range) * eroded;
        shape.slope += ribs.xy;
        runnel = ribs.z;
    }
#endif
    vec3 n = normalize(vec3(-shape.slope.x, 1, -shape.slope.y));

    vec3 c = turf(q, grain, shape, range);
    float sand = patchy(point.blend.r, grain.patches.b);
    float ripples = sin(dot(q, vec2(26000, 14000) * TAU / WORLD_PERIOD) + grain.clods.r * 22.) * ramp(70., 5., range);
    vec3 dune = DUNE * mix(vec3(.66, .58, .52), vec3(.86, .88, .92), ramp(.38, .62, grain.tone + dot(shape.slope, WIND) * .5));
    c = mix(c, dune * (.92 + .16 * grain.grit.b + .07 * ripples * ramp(.35, .55, grain.patches.g)), sand);
    n.xz += ripples * .12 * sand;
#if DETAIL > 0
    float path = path_at(q, shape.trail);
#else
    float path = ramp(1.15, .45, shape.trail + (grain.clods.b - .5) * 1.1);
#endif
    vec3 dirt = DIRT * (.68 + .3 * ramp(.3, 1., path) + .16 * ramp(.55, .6, grain.grit.b) - .14 * ramp(.45, .4, grain.clods.a));
    c = mix(c, dirt * (1. - .3 * shape.forest), ramp(.15, .55, path) * (1. - sand));
    vec3 beach = mix(SAND, LITTER, ramp(.7, .9, point.sward.a)) * mix(.4, .8, ramp(0., .16, p.y)) * (.8 + .4 * grain.grit.b);
    c = mix(c, beach, ramp(.22, .1, p.y + (grain.patches.b - .5) * .7));
    c = mix(c, sky.shallow * by_hour(1.1, .6, .6) * (.8 + .4 * grain.clods.b), ramp(.02, -.35, p.y));

    float paved = pave(c, n, p.xz, shape.trail, grain);

    float rock = rockiness(steepness + runnel, p.y, grain.broad.b);
    float lying = patchy(point.blend.g * (1. - .6 * paved), grain.patches.b) * (1. - rock) * ramp(0., .3, p.y);
#ifdef EFFECTS
    float exposed = roofless(p), dusted = grain.patches.b * .5 + grain.clods.b * .35 + grain.grit.a * .15;
    float dusting = snow_cover(n.y * mix(.3, .85, open_sky(p.xz, shape.forest)) - path * .25, .5 + (dusted - .5) * 4.);
    lying = max(lying, dusting * .92 * exposed * (1. - rock) * ramp(0., .3, p.y));
#endif
    float snow = max(ramp(700., 735., p.y + (grain.broad.a - .5 - runnel * 1.6) * 480. - (steepness - .9) * 380.) * ramp(330., 480., p.y), lying);
    c = mix(c, rock_face(q, p.y, grain, range, n, rock), rock);
    // Wind carves lying snow into drifts, with a blue lee behind each crest.
    float drift = fract(grain.patches.b * 5. + grain.clods.r * .55), lee = ramp(0., .07, drift) * ramp(.75, .05, drift) * ramp(400., 60., range);
    c = mix(c, SNOW * mix(vec3(1), mix(vec3(.84, .84, .8), vec3(.58, .66, .76), lee) * (.94 + .12 * grain.grit.b - .12 * path), max(lying, ramp(1500., 300., range))), snow);
    n.xz += ((grain.clods.ba - .5) * .6 + WIND * (lee - .3) * .2) * lying;

#ifdef EFFECTS
    float wet = sky.rain * exposed * (1. - snow) * ramp(-.1, .05, p.y);
    c = wetted(c, wet * mix(.6, 1., max(path, rock)));
    c = mix(c, luma(c) * vec3(.95, .92, .98), sky.snow * exposed * .55 * (1. - snow));  // Frost.
#endif

    float crisp = ramp(.12, .55, dot(n, sky.light_direction) + .3 - sky.light_direction.y * .62);
    float lit = mix(ground_lambert(n), crisp, max(max(rock, snow), sand * .7)) * point.kept.a;
    lit *= max(cast_shadow(p + n * (.05 + range * .002), true), sunfleck(p, 0.) * shape.forest);
    // Ambient light varies with facing, so that the shaded side of a mountain keeps its form.
    float facing = dot(n.xz, normalize(sky.light_direction.xz + vec2(-.8, .8)));
    vec3 light = ambient(n) * (1. + .7 * facing * mix(.4, 1., ramp(200., 900., range))) * by_hour(1., 1.25, 1.);
    light += fill_light() * max(max(rock * (1. - snow) * ramp(1400., 300., range), sand * .6), max(path, shape.forest) * .5 * ramp(120., 40., range)) * (1. - lit);
    light = light * mix(.55, 1., open_sky(p.xz, shape.forest)) + sky.light * lit * .85 + point.lamps;
    light += paved * (sky.light * lit * vec3(.38, .15, -.08) + fill_light() * .3 * (1. - lit));  // As the walls round it are lit.
    light += mix(sky.ambient, sky.light, .4) * snow * by_hour(.05, .5, .7) * ramp(-.3, .7, facing);
#ifdef EFFECTS
    vec3 fire = firelight(p, n);
    c = c * light + mix(mix(by_fire(c), c * 1.1, paved), c * .55, snow) * fire;
    c = mix(c, lit_snow(lit) * (1. - lee * vec3(.2, .17, .1)) + fire * .5, dusting * exposed * snow * .7);
    // Puddles stand in the paths, and hold the sky.
    float puddle = ramp(0., .025, grain.clods.b * .7 + grain.clods.r * .3 - mix(.75, .5, wet)) * ramp(.5, .8, path) * ramp(.4, .25, steepness) * wet;
    float grazing = square(1. - saturate(towards_viewer(p).y));
    c = mix(c, sky.horizon * .8 + fire * .3, puddle * (.2 + .45 * grazing) + wet * grazing * (.012 + .07 * max(path, rock)));
#if DETAIL > 0
    if (puddle > 0.) c += (sky.horizon + fire) * rain_rings(q * 2., range * 2.).z * puddle * .25;
#endif
#else
    c *= light;
#endif
    c += night_glow(point.sward.rgb, point.blend.a) * .05 * ramp(.45, .65, grain.patches.g) * (1. - rock);
    out_colour = vec4(max(c * point.kept.rgb + point.added, 0.), within_sight(p));
}
#endif
