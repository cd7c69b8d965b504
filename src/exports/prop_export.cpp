#include "exports/bake/baked_prop.hpp"
#include "exports/exporters.hpp"
#include "exports/scene_file.hpp"
#include "formats/png.hpp"
#include "gen/props/icon.hpp"
#include "gen/props/props.hpp"

namespace wildseed {
namespace {

constexpr int kUsualIconPixels = 128;
constexpr int kMostIconPixels = 1024;

GltfScene scene_of_prop(const PropMesh& mesh, const std::string& name) {
    GltfScene scene{name};
    std::vector<GltfPrimitive> primitives;
    for (bake::PropPart& part : bake::parts_of(mesh)) {
        part.primitive.material = append(scene.materials, bake::material_of(part.finish));
        scene.materials.back().glow = part.glow;
        primitives.push_back(std::move(part.primitive));
    }
    scene.nodes.push_back({name, append(scene.meshes, {name, std::move(primitives)})});
    return scene;
}

}  // namespace

Result<ExportedFiles> export_prop(const PropProfile& profile, const ExportJob& job) {
    const ExportExtent& extent = job.request.extent;
    const Prop prop = make_prop(profile, job.seed);
    if (job.format == ".png") {
        const int pixels = extent.samples.value_or(kUsualIconPixels);
        if (pixels > kMostIconPixels) {
            return fail(ErrorCode::out_of_range, "--samples {}: expected 1 to {} for an icon", pixels, kMostIconPixels);
        }
        return job.only(encode_png(draw_icon(prop, pixels)));
    }
    const std::string name(prop_shape_names()[static_cast<std::size_t>(profile.shape)]);
    return scene_file(scene_of_prop(extent.level.value_or(0) == 0 ? prop.fine : prop.coarse, name), job);
}

}  // namespace wildseed
