// Draws what sow.glsl placed: blades, or with the FLOWER variant, five-petalled heads.
#include "common.glsl"

centroid VARYING vec3 colour;  // Thin blades show black specks under multisampling unless this is centroid.
#ifdef FLOWER
VARYING vec3 petal;  // Place on the head; whether it has a golden heart.
#endif

#ifdef STAGE_VERTEX
void main() {
#ifdef FLOWER
    const int CORNERS = 4;
#else
    const int CORNERS = BLADE_SEGMENTS * 2 + 1;
#endif
    int record = gl_VertexID / CORNERS * 3, corner = gl_VertexID % CORNERS;
    vec4 root = uintBitsToFloat(texelFetch(records, record)), shape = uintBitsToFloat(texelFetch(records, record + 1));
    uvec4 colours = texelFetch(records, record + 2);
    vec2 middle = unpackHalf2x16(colours.y);
    float side = float(corner & 1) * 2. - 1.;

#ifdef FLOWER
    float t = 1.;
    petal = vec3(side, float(corner >> 1) * 2. - 1., step(0., shape.w) * (1. - sky.night));
    vec3 offset = (view.right * petal.x + view.up * (petal.y * (.55 + .35 * abs(shape.w)) - petal.x * shape.x * .6)) * shape.z;
#else
    float t = float(corner >> 1) / BLADE_SEGMENTS;
    vec3 offset = view.right * side * shape.z * (1. - t * t * t);
#endif
    vec2 bend = shape.xy * t * t;
    colour = max(mix(vec3(unpackHalf2x16(colours.x), middle.x), vec3(middle.y, unpackHalf2x16(colours.z)), t), 0.);
    place(root.xyz + vec3(bend.x, t - dot(bend, bend) * .22, bend.y) * root.w + offset);
}

#else
void main() {
    out_colour = vec4(colour, 1);
#ifdef FLOWER
    float radius = length(petal.xy);
    if (radius > .6 + .4 * abs(cos(atan(petal.y, petal.x + 1e-6) * 2.5))) discard;
    if (radius < .27) out_colour.rgb *= mix(vec3(1), vec3(1, .68, .12), petal.z);
#endif
}
#endif
