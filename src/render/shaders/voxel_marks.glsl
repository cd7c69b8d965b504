// Quads laid on the textures that cover the ground. Variants: MARK scars it, FADE heals it, SHADE darkens or lights it.
#include "voxel_common.glsl"

VARYING vec4 at;  // From -1 to 1 across the quad, and on the ground.
flat VARYING vec4 box;
flat VARYING vec4 details;  // Turn, kind and strength.
flat VARYING vec3 colour;

#ifdef STAGE_VERTEX
layout(location = 0) in vec4 a_box;
layout(location = 1) in vec4 a_details;
layout(location = 2) in vec4 a_colour;

void main() {
    vec2 q = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1., way = vec2(cos(a_details.x), sin(a_details.x));
    at = vec4(q, a_box.xy + mat2(way, -way.y, way.x) * (q * a_box.zw));
    box = a_box;
    details = a_details;
    colour = a_colour.rgb;
    gl_Position = map_position(at.zw);
}

#elif defined MARK
const float CRATER = 0., POND = 1., SCORCH = 2., TREAD = 3.;

// A dark bowl, a pale raised lip and thrown earth. The sun never moves, so the slopes are lit here.
vec4 crater(float r, float rays) {
    vec3 c = mix(vec3(.36, .25, .21), vec3(.56, .41, .29), ramp(.15, .5, r));
    c = mix(c, vec3(.86, .72, .52), ramp(.52, .57, r));
    float slope = r < .56 ? r * 1.8 : -.42 * ramp(.85, .7, r);
    vec3 n = normalize(vec3(normalize(box.xy - at.zw + 1e-4) * slope, 1).xzy);
    c *= pow((SKYLIGHT + direct_light(n)) / (SKYLIGHT + direct_light(vec3(0, 1, 0))), vec3(1. / 2.2));
    if (details.y == POND && r < .34) c = mix(vec3(.27, .42, .52), vec3(.56, .78, .86), ramp(-.28, .05, (at.w - box.y) / box.z));
    return vec4(c, ramp(.9, .68, r + rays * .1 * step(.6, r)));
}

void main() {
    float angle = atan(at.y, at.x), r = length(at.xy), grit = hash(at.zw);
    float rays = sin(angle * 7. + sin(angle * 3.) * 2.) * .5 + sin(angle * 13.) * .5;
    vec4 mark = vec4(colour, 1);
    if (details.y <= POND) mark = crater(r + rays * .018 + (grit - .5) * .05, rays);
    else if (details.y == SCORCH) mark = vec4(.25, .19, .2, floor(ramp(.95, .1, r + rays * .14 * r) * 4. + grit) * .17);
    else if (details.y == TREAD) mark = vec4(.4, .28, .2, at.x > 0. ? .72 : .3);
    out_colour = vec4(mark.rgb, 1) * mark.a * details.z;
}

#elif defined FADE
void main() { out_colour = vec4(details.z); }

#else
const float CONTACT = 0., SMOKE = 1.;

void main() {
    out_colour = vec4(0);
    if (details.y == CONTACT) {
        float corner = min(min(box.z, box.w), 14.);
        vec2 beyond = abs(at.xy) * box.zw - box.zw + corner;
        out_colour.g = details.z * ramp(0., 9., corner - length(max(beyond, 0.)));
    } else if (details.y == SMOKE) {
        out_colour.b = .6 * ramp(1., .6, length(at.xy));
    } else {
        // The strength is the light's height, in radii.
        float away = length(vec3(at.xy, details.z)), nearness = max(1. - away, 0.);
        out_colour.a = nearness * nearness * (.3 + .7 * details.z / max(away, .01));
    }
}
#endif
