#include "formats/figure/reading/import.hpp"
#include "formats/figure/reading/unity.hpp"

namespace wildseed::reading {
namespace {

constexpr int kUnityBlendedQueue = 3000;

/// The properties of a material of one of Unity's shaders.
class UnityMaterial {
public:
    UnityMaterial(Import& import, const JsonPlace& source) : import_(import), source_(source) {}

    void apply_to(FigureMaterial& material) const {
        const std::string_view shader = source_["shader"].text();
        if (shader == "VRM/MToon") {
            read_common(material);
            read_mtoon(material);
        } else if (shader.starts_with("VRM/Unlit")) {
            read_common(material);
            material.shading = FigureMaterial::Shading::unlit;
            material.alpha = alpha_of(shader.starts_with("VRM/UnlitTransparent"), shader == "VRM/UnlitCutout");
            material.toon.writes_depth = shader == "VRM/UnlitTransparentZWrite";
        } else {
            return;
        }
        const auto queue = static_cast<int>(source_["renderQueue"].whole(-1, 99999, -1));
        material.toon.queue =
            material.alpha == FigureMaterial::Alpha::blended && queue >= 0 ? queue - kUnityBlendedQueue : 0;
    }

private:
    static FigureMaterial::Alpha alpha_of(bool blended, bool cut_out) {
        if (blended) {
            return FigureMaterial::Alpha::blended;
        }
        return cut_out ? FigureMaterial::Alpha::cut_out : FigureMaterial::Alpha::opaque;
    }

    [[nodiscard]] float number(std::string_view key, float fallback = 0.0F) const {
        return source_["floatProperties"][key].number(fallback);
    }

    [[nodiscard]] glm::vec4 colour(std::string_view key, glm::vec3 fallback = glm::vec3(0.0F)) const {
        return unity_colour(source_["vectorProperties"][key], {fallback, 1.0F});
    }

    [[nodiscard]] int texture(std::string_view key) const {
        return read_texture(import_, source_["textureProperties"][key].unless_minus_one());
    }

    void read_common(FigureMaterial& material) const {
        const glm::vec4 uv = source_["vectorProperties"]["_MainTex"].vector(glm::vec4(0.0F, 0.0F, 1.0F, 1.0F));
        material.colour = colour("_Color", glm::vec3(1.0F));
        material.colour_texture = texture("_MainTex");
        material.uv = unity_uv({uv.x, uv.y}, {uv.z, uv.w});
        material.cut_off = number("_Cutoff", 0.5F);
    }

    void read_mtoon(FigureMaterial& material) const {
        const JsonPlace keywords = source_["keywordMap"];
        material.shading = FigureMaterial::Shading::toon;
        material.alpha = alpha_of(keywords["_ALPHABLEND_ON"].flag(), keywords["_ALPHATEST_ON"].flag());
        material.two_sided = number("_CullMode", 2.0F) != 2.0F;  // Unity's 1 shows only the back, which glTF cannot.
        material.glow = colour("_EmissionColor");
        material.glow_texture = texture("_EmissionMap");
        material.normal_texture = texture("_BumpMap");

        Toon toon;
        toon.writes_depth = material.alpha == FigureMaterial::Alpha::blended && number("_ZWrite") == 1.0F;
        toon.shade = colour("_ShadeColor", {0.97F, 0.81F, 0.86F});
        toon.shade_texture = texture("_ShadeTexture");
        // The old ramp is given by its dark end, and the new one by its middle and its width.
        const float dark = number("_ShadeShift");
        const float lit = mix(1.0F, dark, number("_ShadeToony", 0.9F));
        toon.shift = -(dark + lit) / 2.0F;
        toon.toony = saturate(1.0F - (lit - dark) / 2.0F);
        toon.matcap_texture = texture("_SphereAdd");
        toon.rim = colour("_RimColor");
        toon.rim_power = number("_RimFresnelPower", 1.0F);
        toon.rim_lift = number("_RimLift");
        toon.rim_lighting = number("_RimLightingMix");
        toon.outline =
            static_cast<Toon::Outline>(static_cast<int>(std::clamp(number("_OutlineWidthMode"), 0.0F, 2.0F)));
        toon.outline_width = number("_OutlineWidth") / 100.0F;
        toon.outline_texture = texture("_OutlineWidthTexture");
        toon.outline_colour = colour("_OutlineColor");
        toon.outline_lighting = number("_OutlineColorMode") == 1.0F ? number("_OutlineLightingMix", 1.0F) : 0.0F;
        toon.uv_motion = {number("_UvAnimScrollX"), -number("_UvAnimScrollY"), number("_UvAnimRotation") * kTau};
        toon.uv_motion_texture = texture("_UvAnimMaskTexture");
        material.toon = toon;
    }

    Import& import_;
    const JsonPlace& source_;
};

}  // namespace

void read_vrm0_materials(Import& import, const JsonPlace& vrm) {
    for (std::size_t i = 0; i < import.figure.materials.size(); ++i) {
        const JsonPlace source = vrm["materialProperties"].element(i);
        UnityMaterial(import, source).apply_to(import.figure.materials[i]);
    }
}

}  // namespace wildseed::reading
