#include "formats/vox/vox_palette.hpp"

#include <algorithm>
#include <initializer_list>

#include "core/math.hpp"
#include "core/text.hpp"

namespace wildseed {
namespace {

/// Our own key, for the materials that MagicaVoxel would all call diffuse.
constexpr std::string_view kSubstanceKey = "_substance";
constexpr float kClearnessOfCloud = 0.6F;

std::string_view word_at(const VoxDictionary& properties, std::string_view key) {
    const auto found = properties.find(key);
    return found == properties.end() ? std::string_view() : trim(found->second);
}

/// From the first key that has one. Old files say `_weight` where new ones have a key for each material.
float share_at(const VoxDictionary& properties, std::initializer_list<std::string_view> keys, float usual = 0.0F) {
    for (const std::string_view key : keys) {
        if (const auto value = parse_number<float>(word_at(properties, key)); value && std::isfinite(*value)) {
            return saturate(*value);
        }
    }
    return usual;
}

}  // namespace

VoxelPalette default_vox_palette() {
    constexpr std::uint32_t kCubeStep = 0x33;
    VoxelPalette palette(1);
    for (std::uint32_t i = 215; i > 0; --i) {  // The web's colour cube, from white down and without black.
        palette.push_back({{(((i / 36) << 16U) | ((i / 6 % 6) << 8U) | (i % 6)) * kCubeStep}});
    }
    for (const std::uint32_t ramp : {0x110000U, 0x001100U, 0x000011U, 0x111111U}) {
        for (std::uint32_t level = 14; level > 0; --level) {
            if (level % 3 != 0) {  // The cube has the others.
                palette.push_back({{ramp * level}});
            }
        }
    }
    return palette;
}

void apply_vox_material(const VoxDictionary& properties, VoxelType& type) {
    const std::string_view kind = word_at(properties, "_type");
    const float roughness = share_at(properties, {"_rough"}, VoxelType{}.roughness);
    const auto names = voxel_material_names();
    if (kind == "_glass" || (kind == "_blend" && share_at(properties, {"_trans", "_alpha"}) > 0.0F)) {
        type = {type.colour, VoxelMaterial::glass, share_at(properties, {"_trans", "_alpha", "_weight"}), roughness};
    } else if (kind == "_metal" || kind == "_blend") {
        type = {type.colour, VoxelMaterial::metal, share_at(properties, {"_metal", "_weight"}), roughness};
    } else if (kind == "_emit") {
        type = {type.colour, VoxelMaterial::glow, share_at(properties, {"_emit", "_weight"}), roughness};
    } else if (kind == "_media") {
        type = {type.colour, VoxelMaterial::glass, kClearnessOfCloud, 1.0F};
    } else if (const auto name = std::ranges::find(names, word_at(properties, kSubstanceKey)); name != names.end()) {
        type = {type.colour, static_cast<VoxelMaterial>(name - names.begin()), 0.0F, roughness};
    }
}

VoxDictionary vox_material_of(const VoxelType& type) {
    const std::string strength = fmt::format("{}", type.strength);
    VoxDictionary properties;
    switch (type.material) {
        case VoxelMaterial::metal:
            properties = {{"_type", "_metal"}, {"_metal", strength}, {"_weight", strength}};
            break;
        case VoxelMaterial::glass:
            properties = {{"_type", "_glass"}, {"_trans", strength}, {"_alpha", strength}, {"_weight", strength}};
            break;
        case VoxelMaterial::glow:
            properties = {{"_type", "_emit"}, {"_emit", strength}, {"_weight", strength}};
            break;
        default:
            properties = {{"_type", "_diffuse"}};
            properties.emplace(kSubstanceKey, voxel_material_names()[static_cast<std::size_t>(type.material)]);
    }
    properties["_rough"] = fmt::format("{}", type.roughness);
    return properties;
}

}  // namespace wildseed
