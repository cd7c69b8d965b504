// For each place, how high the shadow of distant terrain reaches, and how far away its caster is.
#include "ground.glsl"

#ifdef STAGE_VERTEX
out vec2 uv;
void main() { uv = place_full_screen(0.); }
#else
in vec2 uv;

void main() {
    vec2 p = unanchored(uv * WORLD_PERIOD);
    vec2 shadow = vec2(-1e3, .01);
    for (float t = 80.; t < 5000.; t *= 1.3) {
        vec2 caster = p + sky.light_direction.xz * t;
        if (max(abs(caster.x), abs(caster.y)) > frame.ground_reach[GROUND_LEVELS - 1].x) break;
#if SHORT_SIGHT
        if (length(caster) > VIEW_DISTANCE) break;
#endif
        float top = ground_texel(height_map, caster, GROUND_LEVELS - 1).r - sky.light_direction.y * t;
        if (top > shadow.x) shadow = vec2(top, 1. / t);
    }
    out_colour = vec4(shadow, 0, 0);
}
#endif
