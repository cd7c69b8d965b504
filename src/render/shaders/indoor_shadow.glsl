// Props as casters of shadow, into one face of a lamp's cube. Faces go +X, -X, +Y, -Y, +Z, -Z.
#ifdef STAGE_VERTEX
layout(location = 0) in vec3 position_in;
layout(location = 5) in float glow_in;
layout(location = 6) in vec4 origin;  // From the lamp; w: scale.
layout(location = 7) in vec4 turn;
layout(location = 0) uniform int face;

void main() {
    vec3 d = origin.xyz + (position_in + 2. * cross(turn.xyz, cross(turn.xyz, position_in) + turn.w * position_in)) * origin.w;
    vec3 q = face < 2 ? d.yzx : face < 4 ? d.zxy : d;
    float side = (face & 1) == 0 ? 1. : -1.;
    // What glows, such as the lamp's own shade, lets its light out.
    gl_Position = glow_in > 0. ? vec4(2, 2, 2, 1) : vec4(vec2(-side * q.x, q.y) * FACE_SHARE, LAMP_NEAR, q.z * side);
}
#else
void main() {}
#endif
