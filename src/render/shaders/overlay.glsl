// One instance for each rounded box or glyph, in pixels from the top left.

VARYING vec2 v_offset;  // From the quad's corner.
flat VARYING vec2 v_size;
flat VARYING vec4 v_colour;
flat VARYING vec4 v_source;  // xy: the glyph's corner in the atlas. z: corner radius. w: 1 for a glyph.

#ifdef STAGE_VERTEX
layout(location = 0) in vec4 a_box;
layout(location = 1) in vec4 a_colour;
layout(location = 2) in vec4 a_source;
layout(location = 0) uniform vec2 u_screen;

void main() {
    v_size = a_box.zw;
    v_offset = vec2(gl_VertexID >> 1, gl_VertexID & 1) * v_size;
    v_colour = a_colour;
    v_source = a_source;
    vec2 place = (a_box.xy + v_offset) / u_screen;
    gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}
#endif

#ifdef STAGE_FRAGMENT
layout(binding = 0) uniform sampler2D u_atlas;
layout(location = 0) out vec4 o_colour;

float box_coverage(float radius) {
    vec2 outside = abs(v_offset - v_size * 0.5) - v_size * 0.5 + radius;
    return clamp(0.5 + radius - length(max(outside, 0.0)) - min(max(outside.x, outside.y), 0.0), 0.0, 1.0);
}

void main() {
    float coverage =
        v_source.w > 0.5 ? texelFetch(u_atlas, ivec2(v_source.xy + v_offset), 0).r : box_coverage(v_source.z);
    o_colour = vec4(v_colour.rgb, v_colour.a * coverage);
}
#endif
