#pragma once

#include <tiny_gltf.h>

#include <filesystem>
#include <memory>
#include <span>

#include "formats/figure/reading/json_place.hpp"
#include "formats/figure/reading/linked_files.hpp"

namespace wildseed::reading {

enum class Dialect : std::uint8_t { gltf, vrm0, vrm1, vrm_animation };

/// A .gltf or .glb that has passed `check_gltf_rules`, with its buffers loaded and its images still encoded.
class GltfFile {
public:
    GltfFile(std::string_view bytes, const std::filesystem::path& path);
    ~GltfFile();

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const tinygltf::Model& model() const { return model_; }

    /// For materials and extensions, of which tinygltf knows too little.
    [[nodiscard]] JsonPlace root() const { return {json_.get(), ""}; }

    [[nodiscard]] Dialect dialect() const;

    /// Vacant in plain glTF.
    [[nodiscard]] JsonPlace vrm_extension() const;

    [[nodiscard]] std::span<const unsigned char> view_bytes(int view) const;
    [[nodiscard]] std::span<const unsigned char> encoded_image(int image) const;

private:
    std::string name_;
    std::unique_ptr<nlohmann::json> json_;
    tinygltf::Model model_;
};

}  // namespace wildseed::reading
