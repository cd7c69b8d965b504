#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "editor/editor.hpp"

namespace wildseed::cli {

Result<> run_edit(const EditOptions& options) {
    return editor::run_editor({.file = options.file,
                               .seed = options.seed.text,
                               .size = options.size,
                               .quality = options.quality,
                               .scale = options.scale,
                               .log = say});
}

}  // namespace wildseed::cli
