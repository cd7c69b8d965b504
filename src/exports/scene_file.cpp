#include "exports/scene_file.hpp"

#include "core/hash.hpp"
#include "formats/gltf_writer.hpp"

namespace wildseed {

Result<ExportedFiles> scene_file(GltfScene scene, const ExportJob& job) {
    for (GltfMaterial& material : scene.materials) {
        const std::vector<std::uint8_t>& pixels = material.colour.pixels;
        if (!pixels.empty()) {
            material.name += fmt::format("_{:08x}", Hasher{}.add_all(pixels).add(material.glow).value() >> 32U);
        }
    }
    return job.only(encode_glb(scene));
}

}  // namespace wildseed
