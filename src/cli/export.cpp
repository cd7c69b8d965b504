#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "cli/commands.hpp"
#include "cli/kinds.hpp"
#include "cli/output.hpp"
#include "core/files.hpp"
#include "core/parallel.hpp"

namespace wildseed::cli {
namespace {

constexpr std::string_view kSeedMark = "{}";

Result<> check_request(const Kind& kind, const ExportOptions& options) {
    if (std::ranges::count(kind.formats, extension_of(options.out)) == 0) {
        return fail(ErrorCode::unsupported, "{}: {} is exported as {}", options.out, kind.name,
                    fmt::join(kind.formats, " or "));
    }
    for (const auto& [flag, given] : {std::pair{"--samples", options.samples.has_value()},
                                      {"--at", options.at.has_value()},
                                      {"--size", options.size.has_value()}}) {
        if (given && std::ranges::count(kind.flags, flag) == 0) {
            return fail(ErrorCode::bad_value, "{} does not apply to export {}", flag, kind.name);
        }
    }
    if (options.count.value_or(1) > 1 && options.out.find(kSeedMark) == std::string::npos) {
        return fail(ErrorCode::bad_value, "--out {}: with --count, put {} in the name where each seed should go",
                    options.out, kSeedMark);
    }
    return {};
}

std::string with_seed(std::string name, Seed seed) {
    for (std::size_t at = name.find(kSeedMark); at != std::string::npos; at = name.find(kSeedMark, at)) {
        name.replace(at, kSeedMark.size(), std::to_string(seed.value));
    }
    return name;
}

Result<> export_one(const Exporter& exporter, Seed seed, const std::string& path) {
    return check_output_path(path).and_then([&] { return exporter(seed); }).and_then([&](const Bytes& bytes) {
        return write_file(path, bytes);
    });
}

Result<> export_all(const Exporter& exporter, const ExportOptions& options) {
    std::vector<Result<>> outcomes(options.count.value_or(1));
    std::atomic<bool> failed = false;
    parallel_for(outcomes.size(), [&](std::size_t index) {
        const Seed seed{options.seed.value().value + index};
        if (!failed) {
            outcomes[index] = export_one(exporter, seed, options.count ? with_seed(options.out, seed) : options.out);
        }
        if (!outcomes[index]) {
            failed = true;
        }
    });
    const auto failure = std::ranges::find_if(outcomes, [](const Result<>& outcome) { return !outcome; });
    return failure != outcomes.end() ? *failure : Result<>{};
}

}  // namespace

Result<> run_export(const ExportOptions& options) {
    const auto found = find_kind(options.kind);
    if (!found) {
        return fail(found);
    }
    const Kind& kind = **found;
    const auto text = check_request(kind, options).and_then([&] {
        return find_profile(kind.name, options.profile.value_or(std::string(kind.usual_profile)));
    });
    if (!text) {
        return fail(text);
    }
    return kind.with_exporter(*text, options, [&](const Exporter& exporter) { return export_all(exporter, options); });
}

}  // namespace wildseed::cli
