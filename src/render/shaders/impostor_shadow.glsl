// The shadows of trees that are drawn as impostors.
#include "billboard.glsl"

VARYING vec2 uv;
flat VARYING vec2 layer_level;

#ifdef STAGE_VERTEX
void main() {
    Billboard board = billboard(gl_VertexID >> 2);
    float clip_per_metre = length(vec3(view.to_clip[0].x, view.to_clip[1].x, view.to_clip[2].x));
    layer_level = vec2(board.pick.z, round(mip_level(board.radius * clip_per_metre * SHADOW_SIZE)));
    uv = (view_cell(board.pick.xy) + place_corner(board)) / VIEWS;
}

#else
void main() {
    if (textureLod(impostor_map, vec3(uv, layer_level.x), layer_level.y).a < .5) discard;
}
#endif
