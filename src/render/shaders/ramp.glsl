float saturate(float x) { return clamp(x, 0., 1.); }

// A smoothstep that also runs downhill, where GLSL leaves its own undefined.
float ramp(float from, float to, float x) {
    float t = saturate((x - from) / (to - from));
    return t * t * (3. - 2. * t);
}
