// Seen from above, each plant and rock darkens a soft disc of ground.
#include "instances.glsl"

VARYING vec2 offset;

#ifdef STAGE_VERTEX
void main() {
    Instance instance = fetch_instance(gl_VertexID >> 2);
    float radius = material(instance.model, BOUNDS_IMPOSTOR_LAYER).z * instance.scale * 1.1 + .6;
    offset = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;
    gl_Position = vec4((instance.position.xz + offset * radius - frame.canopy_centre) / CANOPY_REACH, 0, 1);
    gl_ClipDistance[0] = 1.;
}
#else
void main() { out_colour = vec4(mix(.6, 1., ramp(0., 1., length(offset)))); }
#endif
