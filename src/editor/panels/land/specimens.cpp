#include "editor/panels/land/specimens.hpp"

#include "core/parallel.hpp"
#include "editor/document/document.hpp"
#include "editor/workers.hpp"

namespace wildseed::editor {

std::uint64_t specimens_fingerprint(const World& world) {
    Hasher hasher;
    for (const Specimen& specimen : world.specimens()) {
        FloraProfile profile = specimen.profile;
        const Field fields =
            describe_fields([&](Fields& visitor) { std::visit([&](auto& kind) { kind.declare(visitor); }, profile); });
        hasher.add(specimen.seed.value).add(fingerprint(fields));
    }
    return hasher.value();
}

Result<std::vector<Model>> grow_specimens(const World& world, int impostor_size, const std::stop_token& stop) {
    std::vector<Model> models(world.specimens().size());
    parallel_for(models.size(), [&](std::size_t i) {
        if (!stop.stop_requested()) {
            models[i] = grow_model(world.specimens()[i].profile, world.specimens()[i].seed, impostor_size);
        }
    });
    if (stop.stop_requested()) {
        return cancelled();
    }
    return models;
}

}  // namespace wildseed::editor
