// Figures as casters of shadow. Variants: WORLD, into a cascade; OWN, into the actor's tile.
#include "skinning.glsl"

VARYING vec2 uv;

#ifdef STAGE_VERTEX
void main() {
    Skinned v = skinned();
    uv = material_uv(in_uv.xy);
#ifdef OWN
    gl_Position = v.actor.to_tile * vec4(v.position, 1);
    gl_ClipDistance[0] = 1.;
#else
    place_local(v.actor, v.position);
#endif
}
#else
void main() {
    if (material.cut_off > 0. && texture(colour_map, uv).a * material.colour.a < material.cut_off) discard;
}
#endif
