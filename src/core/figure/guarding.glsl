// How loose cloth is kept out of the limbs. Like paint.glsl, this file is both GLSL and C++.
// NOLINTBEGIN(modernize-*)

// The nearest place on a guard's axis, with its radius there. Each end is a place and a radius.
vec4 axis_near(vec3 p, vec4 from, vec4 to) {
    vec3 along = vec3(to - from);
    return mix(from, to, clamp(dot(p - vec3(from), along) / dot(along, along), 0.F, 1.F));
}

vec3 kept_out(vec3 p, float clearance, vec4 from, vec4 to) {
    vec4 axis = axis_near(p, from, to);
    vec3 apart = p - vec3(axis);
    return p + apart * max((axis.w + clearance) / (length(apart) + 1e-6F) - 1.F, 0.F);
}

// NOLINTEND(modernize-*)
