#include "exports/export.hpp"

#include <csignal>

#include "cli/commands.hpp"
#include "cli/progress_bar.hpp"
#include "exports/kinds.hpp"

namespace wildseed::cli {

Result<> run_export(const ExportOptions& options) {
    ExportRequest request{.kind = options.kind,
                          .overrides = options.overrides,
                          .seed = options.seed.value(),
                          .count = options.count,
                          .extent = options.extent,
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
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on the size of files then fails a write, as a full disk does.
    ProgressBar bar;
    const auto show = [&](double done) {
        bar.show(done);
        return true;
    };
    return export_files(request, show).map([](const ExportReport&) {});
}

}  // namespace wildseed::cli
