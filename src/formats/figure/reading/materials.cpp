#include "formats/figure/reading/import.hpp"
#include "formats/figure/spellings.hpp"

namespace wildseed::reading {
namespace {

int texture_in(Import& import, const JsonPlace& use) {
    return use ? read_texture(import, use["index"].required().unless_minus_one()) : kNoTexture;
}

Toon read_toon(Import& import, const JsonPlace& source) {
    Toon toon;
    toon.shade = source["shadeColorFactor"].vector(toon.shade);
    toon.shade_texture = texture_in(import, source["shadeMultiplyTexture"]);
    toon.shift = source["shadingShiftFactor"].number(toon.shift);
    toon.shift_texture = texture_in(import, source["shadingShiftTexture"]);
    toon.shift_scale = source["shadingShiftTexture"]["scale"].number(toon.shift_scale);
    toon.toony = saturate(source["shadingToonyFactor"].number(toon.toony));
    toon.matcap = source["matcapFactor"].vector(toon.matcap);
    toon.matcap_texture = texture_in(import, source["matcapTexture"]);
    toon.rim = source["parametricRimColorFactor"].vector(toon.rim);
    toon.rim_power = source["parametricRimFresnelPowerFactor"].number(toon.rim_power);
    toon.rim_lift = source["parametricRimLiftFactor"].number(toon.rim_lift);
    toon.rim_lighting = source["rimLightingMixFactor"].number(toon.rim_lighting);
    toon.outline = static_cast<Toon::Outline>(source["outlineWidthMode"].choice(spelling::kOutlineModes));
    toon.outline_width = source["outlineWidthFactor"].number(toon.outline_width);
    toon.outline_texture = texture_in(import, source["outlineWidthMultiplyTexture"]);
    toon.outline_colour = source["outlineColorFactor"].vector(toon.outline_colour);
    toon.outline_lighting = source["outlineLightingMixFactor"].number(toon.outline_lighting);
    toon.uv_motion = {source["uvAnimationScrollXSpeedFactor"].number(0.0F),
                      source["uvAnimationScrollYSpeedFactor"].number(0.0F),
                      source["uvAnimationRotationSpeedFactor"].number(0.0F)};
    toon.uv_motion_texture = texture_in(import, source["uvAnimationMaskTexture"]);
    toon.writes_depth = source["transparentWithZWrite"].flag();
    toon.queue = static_cast<int>(source["renderQueueOffsetNumber"].whole(-9999, 9999));
    return toon;
}

/// A figure's material has one set of texture coordinates and one transform: those of this texture.
JsonPlace leading_texture(const JsonPlace& material) {
    const JsonPlace surface = material["pbrMetallicRoughness"];
    for (const JsonPlace& use :
         {surface["baseColorTexture"], material["emissiveTexture"],
          material["extensions"]["VRMC_materials_mtoon"]["shadeMultiplyTexture"], material["normalTexture"]}) {
        if (use) {
            return use;
        }
    }
    return surface["metallicRoughnessTexture"];
}

FigureMaterial read_material(Import& import, const JsonPlace& source) {
    const JsonPlace surface = source["pbrMetallicRoughness"];
    const JsonPlace extensions = source["extensions"];
    FigureMaterial material;
    material.name = short_name(source["name"].text());
    material.colour = surface["baseColorFactor"].vector(material.colour);
    material.colour_texture = texture_in(import, surface["baseColorTexture"]);
    material.alpha = static_cast<FigureMaterial::Alpha>(source["alphaMode"].choice(spelling::kAlphaModes));
    material.cut_off = source["alphaCutoff"].number(material.cut_off);
    material.two_sided = source["doubleSided"].flag();
    material.glow = source["emissiveFactor"].vector(material.glow) *
                    extensions["KHR_materials_emissive_strength"]["emissiveStrength"].number(1.0F) *
                    extensions["VRMC_materials_hdr_emissiveMultiplier"]["emissiveMultiplier"].number(1.0F);
    material.glow_texture = texture_in(import, source["emissiveTexture"]);
    material.metal = saturate(surface["metallicFactor"].number(1.0F));
    material.roughness = saturate(surface["roughnessFactor"].number(1.0F));
    material.metal_texture = texture_in(import, surface["metallicRoughnessTexture"]);
    material.normal_texture = texture_in(import, source["normalTexture"]);
    if (const JsonPlace toon = extensions["VRMC_materials_mtoon"]) {
        material.shading = FigureMaterial::Shading::toon;
        material.toon = read_toon(import, toon);
    } else if (extensions["KHR_materials_unlit"]) {
        material.shading = FigureMaterial::Shading::unlit;
    }
    return material;
}

}  // namespace

void read_materials(Import& import) {
    constexpr int kLastUvSet = 255;
    for (const JsonPlace& source : import.file.root()["materials"].elements()) {
        FigureMaterial& material = import.figure.materials.emplace_back(read_material(import, source));
        const JsonPlace use = leading_texture(source);
        const JsonPlace transform = use["extensions"]["KHR_texture_transform"];
        material.uv = {transform["offset"].vector(material.uv.offset), transform["scale"].vector(material.uv.scale),
                       transform["rotation"].number(0.0F)};
        import.uv_sets.push_back(
            static_cast<int>(transform["texCoord"].whole(0, kLastUvSet, use["texCoord"].whole(0, kLastUvSet))));
    }
}

}  // namespace wildseed::reading
