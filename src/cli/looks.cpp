#include "cli/looks.hpp"

#include "exports/people.hpp"
#include "formats/figure/read_figure.hpp"

namespace wildseed::cli {

Result<Looks> load_looks(const GameOptions& options) {
    const std::string name = options.avatar.value_or("human");
    if (!is_figure_file(name)) {
        return load_troupe(name).map([](Troupe troupe) { return Looks(std::move(troupe)); });
    }
    return read_figure(name).and_then([&](Figure figure) -> Result<Looks> {
        if (!figure.rig.is_humanoid() || figure.vertices.empty()) {
            return fail(ErrorCode::unsupported, "--avatar {}: it has no {}; an avatar is a VRM model", name,
                        figure.vertices.empty() ? "mesh" : "humanoid bones");
        }
        return std::make_shared<const Figure>(std::move(figure));
    });
}

}  // namespace wildseed::cli
