#include "exports/bake/linear_colour.hpp"
#include "exports/exporters.hpp"
#include "exports/scene_file.hpp"
#include "gen/creature/creature.hpp"
#include "sim/animation/creature/creature_clips.hpp"

namespace wildseed {

Result<ExportedFiles> export_creature(const CreatureProfile& profile, const ExportJob& job) {
    Figure figure = make_creature(profile, job.seed);
    figure.clips = bake_creature_clips(figure);
    for (FigureVertex& vertex : figure.vertices) {
        vertex.colour = glm::vec4(bake::linear(glm::vec3(vertex.colour)), 1.0F);
    }
    // Only a lit material can glow in glTF.
    for (FigureMaterial& material : figure.materials) {
        material.shading = FigureMaterial::Shading::lit;
    }
    return figure_file(std::move(figure), job.request.extent.level.value_or(0), job);
}

}  // namespace wildseed
