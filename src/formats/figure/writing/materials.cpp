#include <algorithm>

#include "core/parallel.hpp"
#include "formats/figure/spellings.hpp"
#include "formats/figure/writing/steps.hpp"
#include "formats/png.hpp"

namespace wildseed::writing {
namespace {

constexpr int kNearest = 9728;
constexpr int kLinear = 9729;
constexpr int kNearestMipmapLinear = 9986;
constexpr int kLinearMipmapLinear = 9987;
constexpr int kFurthestQueue = 9;

Result<> write_textures(GlbDocument& document, const Figure& figure) {
    std::vector<Result<std::vector<std::byte>>> pngs(figure.textures.size());
    parallel_for(pngs.size(), [&](std::size_t i) { pngs[i] = encode_png(figure.textures[i].image); });
    for (std::size_t i = 0; i < pngs.size(); ++i) {
        const FigureTexture& texture = figure.textures[i];
        if (!pngs[i]) {
            return fail(pngs[i].error().code, "{}: texture {}: {}", figure.name, texture.name, pngs[i].error().message);
        }
        const int image = document.add(
            "images", {{"name", texture.name}, {"mimeType", "image/png"}, {"bufferView", document.add_view(*pngs[i])}});
        const int sampler =
            document.add("samplers", {{"magFilter", texture.nearest ? kNearest : kLinear},
                                      {"minFilter", texture.nearest ? kNearestMipmapLinear : kLinearMipmapLinear},
                                      {"wrapS", spelling::of(texture.wrap_u, spelling::kWraps)},
                                      {"wrapT", spelling::of(texture.wrap_v, spelling::kWraps)}});
        document.add("textures", {{"source", image}, {"sampler", sampler}});
    }
    return {};
}

template <int Size>
Json colour_factor(glm::vec<Size, float> colour) {
    return numbers(glm::clamp(colour, 0.0F, 1.0F));
}

class MaterialWriter {
public:
    MaterialWriter(GlbDocument& document, const FigureMaterial& source) : document_(document), source_(source) {}

    [[nodiscard]] Json write(ToonAs toon_as) const {
        const bool lit = source_.shading == FigureMaterial::Shading::lit;
        const bool mtoon = source_.shading == FigureMaterial::Shading::toon && toon_as == ToonAs::mtoon;
        Json material{{"name", source_.name},
                      {"alphaMode", spelling::of(source_.alpha, spelling::kAlphaModes)},
                      {"doubleSided", source_.two_sided}};
        if (source_.alpha == FigureMaterial::Alpha::cut_out) {
            material["alphaCutoff"] = std::max(source_.cut_off, 0.0F);
        }
        Json& surface = material["pbrMetallicRoughness"];
        surface = {{"baseColorFactor", colour_factor(source_.colour)},
                   {"metallicFactor", lit ? saturate(source_.metal) : 0.0F},
                   {"roughnessFactor", saturate(source_.roughness)}};
        use(surface, "baseColorTexture", source_.colour_texture);
        use(surface, "metallicRoughnessTexture", lit ? source_.metal_texture : kNoTexture);
        if (lit || mtoon) {
            use(material, "normalTexture", source_.normal_texture);
            write_glow(material);
        }
        if (mtoon) {  // With no unlit fallback, which Khronos' validator warns of beside any other extension.
            write_toon(document_.extend(material, "VRMC_materials_mtoon"));
        } else if (!lit) {
            document_.extend(material, "KHR_materials_unlit");
        }
        return material;
    }

private:
    void use(Json& owner, const char* key, int texture) const {
        if (texture == kNoTexture) {
            return;
        }
        owner[key]["index"] = texture;
        const UvTransform& uv = source_.uv;
        if (uv.offset != glm::vec2(0.0F) || uv.scale != glm::vec2(1.0F) || uv.rotation != 0.0F) {
            document_.extend(owner[key], "KHR_texture_transform") = {
                {"offset", numbers(uv.offset)}, {"scale", numbers(uv.scale)}, {"rotation", uv.rotation}};
        }
    }

    void write_glow(Json& material) const {
        const float strength = std::max({source_.glow.r, source_.glow.g, source_.glow.b, 1.0F});
        material["emissiveFactor"] = colour_factor(source_.glow / strength);
        if (strength > 1.0F) {
            document_.extend(material, "KHR_materials_emissive_strength")["emissiveStrength"] = strength;
        }
        use(material, "emissiveTexture", source_.glow_texture);
    }

    void write_toon(Json& mtoon) const {
        const Toon& toon = source_.toon;
        const bool blended = source_.alpha == FigureMaterial::Alpha::blended;
        const int earliest = blended && !toon.writes_depth ? -kFurthestQueue : 0;
        const int latest = blended && toon.writes_depth ? kFurthestQueue : 0;
        mtoon = {{"specVersion", "1.0"},
                 {"transparentWithZWrite", toon.writes_depth},
                 {"renderQueueOffsetNumber", std::clamp(toon.queue, earliest, latest)},
                 {"shadeColorFactor", colour_factor(toon.shade)},
                 {"shadingShiftFactor", toon.shift},
                 {"shadingToonyFactor", saturate(toon.toony)},
                 {"matcapFactor", colour_factor(toon.matcap)},
                 {"parametricRimColorFactor", colour_factor(toon.rim)},
                 {"parametricRimFresnelPowerFactor", std::max(toon.rim_power, 0.0F)},
                 {"parametricRimLiftFactor", toon.rim_lift},
                 {"rimLightingMixFactor", saturate(toon.rim_lighting)},
                 {"outlineWidthMode", spelling::of(toon.outline, spelling::kOutlineModes)},
                 {"outlineWidthFactor", std::max(toon.outline_width, 0.0F)},
                 {"outlineColorFactor", colour_factor(toon.outline_colour)},
                 {"outlineLightingMixFactor", saturate(toon.outline_lighting)},
                 {"uvAnimationScrollXSpeedFactor", toon.uv_motion.x},
                 {"uvAnimationScrollYSpeedFactor", toon.uv_motion.y},
                 {"uvAnimationRotationSpeedFactor", toon.uv_motion.z}};
        use(mtoon, "shadeMultiplyTexture", toon.shade_texture);
        use(mtoon, "outlineWidthMultiplyTexture", toon.outline_texture);
        use(mtoon, "uvAnimationMaskTexture", toon.uv_motion_texture);
        if (toon.shift_texture != kNoTexture) {
            use(mtoon, "shadingShiftTexture", toon.shift_texture);
            mtoon["shadingShiftTexture"]["scale"] = toon.shift_scale;
        }
        if (toon.matcap_texture != kNoTexture) {
            mtoon["matcapTexture"]["index"] = toon.matcap_texture;
        }
    }

    GlbDocument& document_;
    const FigureMaterial& source_;
};

}  // namespace

Result<> write_materials(GlbDocument& document, const Figure& figure, ToonAs toon_as) {
    for (const FigureMaterial& material : figure.materials) {
        document.add("materials", MaterialWriter(document, material).write(toon_as));
    }
    return write_textures(document, figure);
}

}  // namespace wildseed::writing
