// The edges of plants' and rocks' triangles.
#include "mesh.glsl"

#ifdef STAGE_VERTEX
void main() { place(pose(true).position); }
#else
void main() { out_colour = vec4(0); }
#endif
