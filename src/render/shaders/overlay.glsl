// One instance for each rounded box, glyph or picture, in pixels from the top left.
const float BOX = 0.0, HOLLOW = 1.0, GLYPH = 2.0, PICTURE = 3.0;

VARYING vec2 v_offset;  // From the quad's corner.
VARYING vec4 v_colour;
flat VARYING vec3 v_shape;    // Its size and kind.
flat VARYING vec4 v_details;  // A box's radius, line, blur and sweep; a glyph's corner in the atlas; a picture's part.

#ifdef STAGE_VERTEX
layout(location = 0) in vec4 a_box;
layout(location = 1) in vec4 a_colour;
layout(location = 2) in vec4 a_foot;
layout(location = 3) in vec4 a_details;
layout(location = 4) in vec4 a_kind;  // y: its turn.
layout(location = 0) uniform vec2 u_screen;

void main() {
    vec2 corner = vec2(gl_VertexID >> 1, gl_VertexID & 1);
    float margin = a_kind.x == BOX ? a_details.z + (a_kind.y != 0.0 ? 1.0 : 0.0) : 0.0;
    v_shape = vec3(a_box.zw, a_kind.x);
    v_offset = corner * (a_box.zw + 2.0 * margin) - margin;
    v_colour = mix(a_colour, a_foot, corner.y);
    v_details = a_details;
    vec2 from_middle = v_offset - a_box.zw * 0.5;
    if (a_kind.y != 0.0) from_middle = mat2(cos(a_kind.y), sin(a_kind.y), -sin(a_kind.y), cos(a_kind.y)) * from_middle;
    vec2 place = (a_box.xy + a_box.zw * 0.5 + from_middle) / u_screen;
    gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}
#endif

#ifdef STAGE_FRAGMENT
layout(binding = 30) uniform sampler2D u_atlas;
layout(binding = 31) uniform sampler2D u_picture;
layout(location = 0) out vec4 o_colour;

float box_coverage() {
    vec2 from_middle = v_offset - v_shape.xy * 0.5, outside = abs(from_middle) - v_shape.xy * 0.5 + v_details.x;
    float depth = v_details.x - length(max(outside, 0.0)) - min(max(outside.x, outside.y), 0.0);
    if (v_shape.z == HOLLOW) return 1.0 - smoothstep(-v_details.z, v_details.z, depth);
    float coverage = smoothstep(-v_details.z - 0.5, v_details.z + 0.5, depth);
    if (v_details.y > 0.0) coverage *= clamp(v_details.y - depth + 0.5, 0.0, 1.0);
    if (v_details.w < 1.0) {
        float around = atan(-from_middle.x, from_middle.y) / 6.2831853 + 0.5;
        coverage *= clamp((v_details.w - around) * 6.2831853 * length(from_middle), 0.0, 1.0);
    }
    return coverage;
}

void main() {
    vec4 tint = vec4(v_colour.rgb, 1.0) * v_colour.a;
    if (v_shape.z == PICTURE) {
        vec2 span = (v_details.zw - v_details.xy) / v_shape.xy;
        float level = log2(span.x * float(textureSize(u_picture, 0).x)) - 0.3;
        o_colour = tint * textureLod(u_picture, v_details.xy + v_offset * span, level);
    } else if (v_shape.z == GLYPH) {
        o_colour = tint * textureLod(u_atlas, (v_details.xy + v_offset) / vec2(textureSize(u_atlas, 0)), 0.0).r;
    } else {
        o_colour = tint * box_coverage();
    }
}
#endif
