#include "cli/looks.hpp"

#include "exports/people.hpp"
#include "formats/figure/read_figure.hpp"

namespace wildseed::cli {

Result<Looks> load_looks(const GameOptions& options) {
    const std::string name = options.avatar.value_or("human");
    if (!is_figure_file(name)) {
        return load_troupe(name).map([](Troupe troupe) { return Looks(std::move(troupe)); });
    }
    return read_humanoid(name).map(
        [](Figure figure) { return Looks(std::make_shared<const Figure>(std::move(figure))); });
}

}  // namespace wildseed::cli
