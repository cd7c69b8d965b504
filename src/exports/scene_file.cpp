#include "exports/scene_file.hpp"

#include "core/hash.hpp"
#include "formats/figure/write_figure.hpp"
#include "formats/gltf_writer.hpp"

namespace wildseed {
namespace {

std::string suffix_of(const Hasher& look) {
    return fmt::format("_{:08x}", look.value() >> 32U);
}

}  // namespace

Result<ExportedFiles> scene_file(GltfScene scene, const ExportJob& job) {
    for (GltfMaterial& material : scene.materials) {
        if (!material.colour.pixels.empty() || material.glow != glm::vec3(0.0F)) {
            material.name += suffix_of(Hasher{}.add_all(material.colour.pixels).add(material.glow));
        }
    }
    return job.only(encode_glb(scene));
}

Result<ExportedFiles> figure_file(Figure figure, int level, const ExportJob& job) {
    for (FigureMaterial& material : figure.materials) {
        Hasher look;
        look.add(material.colour).add(material.glow);
        if (material.colour_texture != kNoTexture) {
            look.add_all(figure.textures[material.colour_texture].image.pixels);
        }
        material.name += suffix_of(look);
    }
    return job.only(encode_figure_glb(figure, level));
}

}  // namespace wildseed
