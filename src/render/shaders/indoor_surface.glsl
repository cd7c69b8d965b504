// The fragment stage of prop.glsl indoors. It writes sRGB with gloss, and the normal with glow (or -1 for a leaf, -2
// for metal).
layout(location = 1) out vec4 out_normal;

#ifdef NIGHT
// Linear; it lies beyond any distance, so it slides behind the bars as one walks by.
vec3 night_beyond(vec3 d) {
    vec2 q = vec2(atan(d.x, d.z) * 256. / TAU, d.y / length(d.xz) * 40.);
    vec4 lots = random4(ivec2(floor(q)) & 255, 3);
    float star = ramp(.05 + .07 * lots.z, .03, length(fract(q) - .15 - .7 * lots.xy)) * step(.3, lots.w);
    float bank = sin(q.x * TAU / 32.) * 1.3 + abs(sin(q.x * TAU / 16. + 1.)) * 1.1 + abs(sin(q.x * TAU / 6.4)) * .5;
    vec3 c = mix(vec3(.1, .42, .8), vec3(.02, .05, .34), ramp(-.1, .42, d.y));
    c += star * (1.6 + sin(frame.time * 2. + lots.w * 60.)) * step(bank, q.y);
    return mix(c, vec3(.3, .62, .95), ramp(.15, -.15, q.y - bank) * mix(.15, .6, ramp(-4., 0., q.y - bank)));
}
#endif

void main() {
    int finish = int(style.x);
    vec3 n = normalize(normal.xyz), to_eye = view.eye - position.xyz;
    if (finish == LEAF - 1 && dot(cross(dFdx(position.xyz), dFdy(position.xyz)), n) < 0.) n = -n;  // Cloth, from behind.
    vec4 texel = texture(finish_colours, vec3(uv, finish), -.7);
#if DETAIL > 0
    n = bumped(n, texture(finish_slopes, vec3(uv, finish), -.7).xy * 2. - 1.);
#endif
    vec3 c = texel.rgb * paint.rgb * mix(vec3(.66, .62, .7), vec3(1), saturate(position.w));
    float glow = paint.a + style.y * .5;
#ifdef NIGHT
    if (finish == GLASS) c = pow(night_beyond(normalize(-to_eye)) / 3., vec3(1. / 2.2)), glow = 3.2, n = normalize(to_eye), texel.a = 0.;
#endif
    out_colour = vec4(c, texel.a);
    out_normal = vec4(n, glow > 0. ? glow : finish == LEAF ? -1. : finish == METAL ? -2. : 0.);
}
