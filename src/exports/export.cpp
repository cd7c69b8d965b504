#include "exports/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "exports/kinds.hpp"
#include "exports/output_path.hpp"

namespace wildseed {
namespace {

constexpr std::string_view kSeedMark = "{}";

Result<> check_request(const Kind& kind, const ExportRequest& request) {
    if (kind.formats.empty()) {
        return fail(ErrorCode::unsupported, "{}: its profile drives export region", kind.name);
    }
    if (std::ranges::count(kind.formats, extension_of(request.out)) == 0) {
        return fail(ErrorCode::unsupported, "{}: {} is exported as {}", request.out, kind.name,
                    fmt::join(kind.formats, " or "));
    }
    for (const auto& [flag, given] : {std::pair{"--samples", request.extent.samples.has_value()},
                                      {"--at", request.extent.at.has_value()},
                                      {"--size", request.extent.size.has_value()}}) {
        if (given && std::ranges::count(kind.flags, flag) == 0) {
            return fail(ErrorCode::bad_value, "{} does not apply to export {}", flag, kind.name);
        }
    }
    if (request.count.value_or(1) > 1 && request.out.find(kSeedMark) == std::string::npos) {
        return fail(ErrorCode::bad_value, "--out {}: with --count, put {} in the name where each seed should go",
                    request.out, kSeedMark);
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

Result<ExportReport> export_all(const Exporter& exporter, const ExportRequest& request,
                                const ExportProgress& progress) {
    std::vector<Result<>> outcomes(request.count.value_or(1));
    ExportReport report;
    std::atomic<bool> stopped = false;
    std::mutex mutex;
    parallel_for(outcomes.size(), [&](std::size_t index) {
        if (stopped) {
            return;
        }
        const Seed seed{request.seed.value + index};
        const std::string path = request.count ? with_seed(request.out, seed) : request.out;
        outcomes[index] = export_one(exporter, seed, path);
        const std::scoped_lock lock(mutex);
        report.files.emplace_back(path);
        const double done = static_cast<double>(report.files.size()) / static_cast<double>(outcomes.size());
        report.cancelled = report.cancelled || (progress && !progress(done));
        stopped = stopped || report.cancelled || !outcomes[index];
    });
    const auto failure = std::ranges::find_if(outcomes, [](const Result<>& outcome) { return !outcome; });
    return failure != outcomes.end() ? Result<ExportReport>(fail(*failure)) : report;
}

}  // namespace

Result<ExportReport> export_files(const ExportRequest& request, const ExportProgress& progress) {
    const auto found = find_kind(request.kind);
    if (!found) {
        return fail(found);
    }
    const Kind& kind = **found;
    return check_request(kind, request)
        .and_then([&] {
            return request.profile ? Result<ProfileText>(*request.profile)
                                   : find_profile(kind.profile_kind, kind.usual_profile);
        })
        .and_then([&](const ProfileText& text) { return kind.exporter(text, request); })
        .and_then([&](const Exporter& exporter) { return export_all(exporter, request, progress); });
}

}  // namespace wildseed
