#include "exports/export.hpp"

#include "cli/commands.hpp"
#include "exports/kinds.hpp"

namespace wildseed::cli {

Result<> run_export(const ExportOptions& options) {
    ExportRequest request{.kind = options.kind,
                          .overrides = options.overrides,
                          .seed = options.seed.value(),
                          .count = options.count,
                          .extent = {options.samples, options.at, options.size},
                          .out = options.out};
    if (options.profile) {
        const auto text = find_kind(options.kind).and_then([&](const Kind* kind) {
            return find_profile(kind->profile_kind, *options.profile);
        });
        if (!text) {
            return fail(text);
        }
        request.profile = *text;
    }
    return export_files(request).map([](const ExportReport&) {});
}

}  // namespace wildseed::cli
