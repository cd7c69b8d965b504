#include "exports/bake/baked_person.hpp"
#include "exports/bake/person_cloth.hpp"
#include "exports/exporters.hpp"
#include "exports/scene_file.hpp"
#include "formats/figure/write_figure.hpp"
#include "sim/animation/animator.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed {

Result<ExportedFiles> export_character(const Troupe& troupe, const ExportJob& job) {
    const auto figure =
        std::make_shared<Figure>(bake::bake_person(troupe.person(job.seed), job.request.extent.level.value_or(0)));
    figure->name = "character";
    const auto puppet = std::make_shared<const Puppet>(figure);
    bake::let_out_cloth(*figure, puppet);
    if (job.format == ".vrm") {
        return job.only(encode_figure_vrm(*figure, {fmt::format("Character {}", job.seed.value), "Wildseed"}, 0));
    }
    std::vector<Clip> clips(motions().size());
    return job.in_steps(clips.size(), 0.5F, [&](std::size_t i) { clips[i] = bake_motion(puppet, motions()[i]); })
        .and_then([&] {
            figure->clips = std::move(clips);
            return figure_file(std::move(*figure), 0, job);
        });
}

}  // namespace wildseed
