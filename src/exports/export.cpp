#include "exports/export.hpp"

#include <algorithm>
#include <mutex>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "exports/output_path.hpp"
#include "exports/request_check.hpp"

namespace wildseed {
namespace {

using Paths = std::vector<std::filesystem::path>;

/// What the jobs of one export share: how far they are, and whether to go on.
class Batch {
public:
    Batch(std::size_t jobs, const ExportProgress& progress) : progress_(progress), shares_(jobs) {}

    bool advance(std::size_t job, double gained) {
        const std::scoped_lock lock(mutex_);
        if (cancelled_ || failure_) {
            return false;
        }
        const double counted = std::min(gained, 1.0 - shares_[job]);
        shares_[job] += counted;
        done_ = std::min(done_ + counted / static_cast<double>(shares_.size()), 1.0);
        cancelled_ = progress_ && !progress_(done_);
        return !cancelled_;
    }

    /// Only the first cause counts: the others are of jobs that were told to stop.
    void give_up(const Error& cause) {
        const std::scoped_lock lock(mutex_);
        if (!cancelled_ && !failure_) {
            failure_ = cause;
        }
    }

    [[nodiscard]] Result<ExportReport> report(const std::vector<Paths>& written) const {
        if (failure_) {
            return tl::unexpected(*failure_);
        }
        ExportReport report;
        for (const Paths& paths : written) {
            report.files.insert(report.files.end(), paths.begin(), paths.end());
            report.cancelled = report.cancelled || paths.empty();
        }
        return report;
    }

private:
    const ExportProgress& progress_;
    std::mutex mutex_;
    std::vector<double> shares_;
    double done_ = 0.0;
    bool cancelled_ = false;
    std::optional<Error> failure_;
};

Result<Paths> run_job(const Exporter& exporter, const ExportJob& job) {
    const auto files = check_output_path(job.path).and_then([&] { return exporter(job); });
    if (!files) {
        return fail(files);
    }
    if (!job.advance(0.0)) {
        return Paths{};
    }
    Paths paths;
    std::vector<FileContent> contents;
    for (const ExportedFile& file : *files) {
        paths.push_back(file.path);
        contents.push_back({file.path, file.bytes});
    }
    return write_files(contents).map([&] { return std::move(paths); });
}

Result<ExportReport> run_jobs(const Exporter& exporter, const ExportRequest& request, const ExportProgress& progress) {
    std::vector<Paths> written(request.count.value_or(1));
    Batch batch(written.size(), progress);
    parallel_for(written.size(), [&](std::size_t index) {
        const Seed seed{request.seed.value + index};
        const ExportJob job{request, seed, request.count ? with_seed(request.out, seed) : request.out,
                            extension_of(request.out), [&](double gained) { return batch.advance(index, gained); }};
        if (!job.advance(0.0)) {
            return;
        }
        if (auto paths = run_job(exporter, job)) {
            written[index] = std::move(*paths);
            job.advance(1.0);
        } else {
            batch.give_up(paths.error());
        }
    });
    return batch.report(written);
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
        .and_then([&](const Exporter& exporter) { return run_jobs(exporter, request, progress); });
}

}  // namespace wildseed
