// The colours of a generated person before any light, in sRGB. This file is both GLSL and C++, so that the game's
// shaders and the exported textures cannot drift apart: it keeps to what the two languages share.
// NOLINTBEGIN(modernize-*)

// These mirror Paint, Weave and Border in vertex.hpp.
const int SKIN = 0, FACE = 1, HAIR = 2, CLOTH = 3, LEATHER = 4, METAL = 5, IMPORTED = 6, EYE = 7, INK = 8, BROW = 9, MOUTH = 10;
const int TWILL = 1, CHECK = 2, STRIPES = 3, RIBS = 4, WAVES = 5, DOTS = 6;
const int DIAMONDS = 1, PLEATS = 2, STITCHES = 3;

struct Painted {
    int paint;
    int weave;
    int border;
    vec3 colour;
    vec3 trim;
    vec4 uv;
    vec4 blur;  // Half of what `uv` changes by across a pixel.
};

float below(float x, float edge, float soft) { return ramp(edge + soft, edge - soft, x); }

float oval(vec2 p, vec2 centre, vec2 radius, float soft) { return below(length((p - centre) / radius), 1.0F, soft); }

// A line that fades, and never breaks up, when it is thinner than a pixel.
float thread(float away, float half_width, float blur) {
    return saturate((half_width - abs(away)) / (2.0F * blur + 1e-6F) + 0.5F) * saturate(half_width / (blur + 1e-6F));
}

// The distance to the middle of the nearest repeat.
float repeat_of(float x, float period) { return (fract(x / period) - 0.5F) * period; }

// Lines that cover a share of each period, and melt into that share from afar.
float lines_of(float x, float period, float share, float blur) {
    return mix(thread(repeat_of(x, period), period * share * 0.5F, blur), share, ramp(0.12F, 0.35F, blur / period));
}

float scatter(float n) { return fract(sine(n * 91.7F) * 437.58F); }

// The iris is the unit circle.
vec3 paint_eyeball(vec2 p, vec3 colour, float weariness, float blur) {
    float r = length(p);
    vec3 deep = colour * colour * 0.3F + vec3(0.04F, 0.02F, 0.08F);
    vec3 glow = min(colour * 1.15F + vec3(0.3F, 0.32F, 0.2F), 1.0F);
    vec3 iris = mix(colour, deep, ramp(-0.45F, 0.65F, p.y - 0.5F * weariness));
    iris = mix(iris, glow, 0.85F * oval(p, vec2(0.0F, -0.66F), vec2(0.62F, 0.34F), 0.45F));
    iris *= 1.0F + 0.09F * sine(arc_tangent(p.y, p.x + 1e-6F) * 19.0F) * ramp(0.35F, 0.7F, r) * ramp(0.1F, 0.03F, blur);
    iris = mix(iris, deep, 0.3F * thread(r - 0.6F, 0.03F, blur + 0.02F));
    iris = mix(iris, deep * 0.6F, oval(p, vec2(0.0F, 0.04F), vec2(0.30F, 0.38F) * (1.0F - 0.5F * weariness), 0.15F + blur));
    iris = mix(iris, deep, ramp(0.8F, 0.95F, r));
    vec3 c = mix(mix(vec3(1.0F, 0.99F, 0.99F), vec3(0.9F, 0.84F, 0.82F), weariness), iris, below(r, 1.0F, 0.025F + blur));
    float gleam = oval(p, vec2(-0.40F, 0.36F), vec2(0.27F, 0.21F), 0.1F + blur * 3.0F) +
                  0.85F * oval(p, vec2(0.46F, -0.40F), vec2(0.12F, 0.09F), 0.15F + blur * 4.0F);
    return mix(c, vec3(1.0F), gleam * (1.0F - weariness));
}

// How deep in the shadow of the upper lid a place on the eye is.
float lid_shadow(float under_lid) { return below(under_lid, 0.0056F, 0.0012F); }

vec3 paint_mouth(Painted s) {
    vec3 c = mix(vec3(0.52F, 0.17F, 0.22F), vec3(0.94F, 0.52F, 0.52F),
                 oval(vec2(s.uv), vec2(0.0F, 1.0F), vec2(0.8F, 0.5F), 0.1F));
    return mix(c, vec3(1.0F, 0.98F, 0.97F), below(s.uv.y, 0.25F, 0.02F) * below(abs(s.uv.x), 0.85F, 0.05F));
}

vec3 paint_face(Painted s) {
    vec2 p = vec2(s.uv);
    vec2 m = vec2(abs(p.x), p.y);
    vec3 c = s.colour;
    if (s.uv.z < 0.0F) {
        return c;
    }
    vec3 warm = c * vec3(1.0F, 0.70F, 0.72F);
    float blush = s.trim.x;
    c = mix(c, warm, blush * 0.62F * oval(m, vec2(0.045F, 0.060F), vec2(0.019F, 0.0105F), 0.95F));
    c = mix(c, warm, (0.15F + 0.3F * blush) * oval(m, vec2(0.041F, 0.097F), vec2(0.022F, 0.011F), 0.7F));
    c = mix(c, warm, (0.15F + 0.45F * blush) * oval(p, vec2(0.0F, 0.0285F), vec2(0.008F, 0.003F), 0.8F));
    c *= mix(vec3(1.0F), vec3(0.62F, 0.54F, 0.7F), s.trim.y * oval(m, vec2(0.039F, 0.078F), vec2(0.023F, 0.017F), 0.45F));

    float jawline = 0.021F + 0.04F * ramp(0.012F, 0.075F, m.x);
    c *= mix(vec3(1.0F), vec3(0.9F, 0.89F, 0.92F), s.uv.w * below(p.y, jawline, 0.004F) * ramp(0.0F, 0.012F, s.uv.z));

    vec2 cell = floor(p / 0.006F);
    float lot = cell.x * 0.37F + cell.y * 1.13F;
    float speck = length(fract(p / 0.006F) - 0.16F - 0.68F * vec2(scatter(lot), scatter(lot + 5.0F))) * 0.006F;
    float freckled = s.trim.z * step(0.4F, scatter(lot + 9.0F)) * oval(m, vec2(0.028F, 0.0615F), vec2(0.027F, 0.0075F), 0.3F);
    c *= mix(vec3(1.0F), vec3(0.8F, 0.62F, 0.52F), freckled * thread(speck, 0.0008F, s.blur.x + 0.0002F));

    c = mix(c, c * vec3(0.93F, 0.76F, 0.73F), 0.62F * oval(p, vec2(0.0026F, 0.057F), vec2(0.0022F, 0.0062F), 0.35F));
    return mix(c, c * vec3(0.66F, 0.44F, 0.42F), oval(p, vec2(0.0006F, 0.0528F), vec2(0.0014F, 0.0008F), 0.5F));
}

vec3 paint_weave(Painted s) {
    vec2 p = vec2(s.uv);
    float blur = max(s.blur.x, s.blur.y);
    if (s.weave == TWILL) {
        return s.colour * (1.02F - 0.05F * lines_of(p.x + p.y, 0.006F, 0.4F, blur * 2.0F));
    }
    if (s.weave == CHECK) {
        float bars = lines_of(p.x, 0.034F, 0.36F, s.blur.x) + lines_of(p.y, 0.034F, 0.36F, s.blur.y);
        return mix(s.colour, s.trim, 0.13F * bars);
    }
    if (s.weave == STRIPES) {
        return mix(s.colour, s.trim, 0.5F * lines_of(p.x, 0.021F, 0.34F, s.blur.x));
    }
    if (s.weave == RIBS) {
        return s.colour * (1.02F - 0.1F * lines_of(p.x, 0.009F, 0.3F, s.blur.x));
    }
    if (s.weave == WAVES) {
        float arc = length(vec2(repeat_of(p.x + 0.02F * floor(p.y / 0.02F), 0.04F), fract(p.y / 0.02F) * 0.02F));
        return mix(s.colour, s.trim, 0.13F * lines_of(arc, 0.007F, 0.25F, blur));
    }
    if (s.weave == DOTS) {
        vec2 q = abs(vec2(repeat_of(p.x + 0.035F * floor(p.y / 0.06F), 0.07F), repeat_of(p.y, 0.06F)));
        float petal = length(vec2(max(q.x, q.y) - 0.006F, min(q.x, q.y) * 1.3F));
        return mix(s.colour, s.trim, 0.6F * thread(petal, 0.0042F, blur));
    }
    return s.colour;
}

vec3 paint_cloth(Painted s) {
    vec3 c = paint_weave(s);
    float stitch = thread(abs(s.uv.x) - 0.0028F, 0.0004F, s.blur.x) * lines_of(s.uv.y, 0.007F, 0.6F, s.blur.y);
    c *= 1.0F - 0.22F * (thread(s.uv.x, 0.0005F, s.blur.x) + stitch);

    float edge = min(s.uv.z, s.uv.w);
    float blur = s.uv.z < s.uv.w ? s.blur.z : s.blur.w;
    float band = below(edge, 0.008F, 0.0003F + blur) + thread(edge - 0.0135F, 0.0009F, blur);
    if (s.border == STITCHES) {
        float along = s.uv.z < s.uv.w ? s.uv.x : s.uv.y;
        band = below(edge, 0.004F, 0.0003F + blur) +
               thread(edge - 0.011F, 0.0011F, blur) * lines_of(along, 0.012F, 0.6F, max(s.blur.x, s.blur.y));
    } else if (s.border != 0) {
        float diamond = abs(repeat_of(s.uv.x, 0.034F)) + abs(s.uv.z - 0.032F);
        band += thread(diamond - 0.0075F, 0.002F, s.blur.x + s.blur.z) * step(0.018F, s.uv.w);
    }
    c = mix(c, s.trim, min(band, 1.0F));
    if (s.border == PLEATS) {
        float depth = 0.068F * (0.15F * ramp(0.42F, -0.1F, s.uv.z) + 0.015F);
        c *= mix(vec3(1.0F), vec3(0.72F, 0.72F, 0.82F), thread(repeat_of(s.uv.x + 0.026F + depth, 0.068F), depth, s.blur.x));
    }
    return c;
}

vec3 paint_hair(Painted s) {
    float width = 0.05F * sine(3.14F * ramp(0.35F, 1.0F, s.uv.y)) - 0.012F;
    float strand = thread(s.uv.x - (s.uv.z - 0.5F), max(width, 0.0F), 0.02F + s.blur.x);
    vec3 c = s.colour * (0.97F + 0.06F * s.uv.z);
    return mix(c, c * mix(c, vec3(0.7F), 0.6F),
               0.5F * strand + 0.55F * ramp(0.45F, 1.0F, abs(s.uv.x)) * ramp(0.0F, 0.4F, s.uv.y));
}

// All but the eyes.
vec3 paint_surface(Painted s) {
    if (s.paint == FACE) {
        return paint_face(s);
    }
    if (s.paint == HAIR) {
        return paint_hair(s);
    }
    if (s.paint == MOUTH) {
        return paint_mouth(s);
    }
    return s.paint >= CLOTH && s.paint <= METAL ? paint_cloth(s) : s.colour;
}

// The band of light on hair, broken up by lock and by strand. It lies where `along` is 0.
float hair_band(Painted s, float along) {
    float x = s.uv.x * 1.6F + s.uv.z * 7.0F;
    float tooth = 1.0F - abs(fract(x) * 2.0F - 1.0F);
    float width = (0.028F + 0.075F * tooth * tooth * (0.3F + scatter(floor(x)))) * below(abs(s.uv.x), 0.82F, 0.15F);
    float away = abs(along + (s.uv.z - 0.5F) * 0.07F);
    return 0.22F * below(away, 0.12F, 0.16F) + 0.75F * thread(away, width, 0.006F + s.blur.x * 0.1F);
}

vec3 hair_gloss(vec3 base) { return min(base * 1.22F + vec3(0.2F, 0.19F, 0.18F), 1.0F); }

// Shadows shift hue and gain saturation; they never go grey. One cool tint for all would turn yellow to olive.
vec3 shadow_tint(vec3 base, int paint) {
    if (paint <= FACE) {
        return vec3(0.92F, 0.76F, 0.75F);
    }
    vec3 hue = base / max(max(base.x, base.y), max(base.z, 1e-4F));
    return mix(mix(vec3(0.72F, 0.70F, 0.85F), vec3(0.86F, 0.69F, 0.72F), ramp(0.1F, 0.35F, hue.x - hue.z)), hue * 0.8F, 0.28F);
}

// Where the ramp turns from shadow to light, on the cosine of the angle to the sun.
float ramp_edge(int paint) {
    if (paint == FACE) {
        return -0.02F;
    }
    return paint == HAIR ? 0.3F : 0.28F;
}

vec3 outline_colour(vec3 base, int paint) {
    return paint <= FACE ? base * vec3(0.58F, 0.36F, 0.35F) : base * (base * 0.26F + 0.2F) + vec3(0.03F, 0.01F, 0.05F);
}
// NOLINTEND(modernize-*)
