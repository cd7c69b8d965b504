#include "exports/job.hpp"

#include <atomic>

#include "core/parallel.hpp"

namespace wildseed {

Result<> ExportJob::in_steps(std::size_t count, double share, const std::function<void(std::size_t)>& body) const {
    std::atomic<bool> stopped = false;
    parallel_for(count, [&](std::size_t index) {
        if (stopped) {
            return;
        }
        body(index);
        if (!advance(share / static_cast<double>(count))) {
            stopped = true;
        }
    });
    if (stopped) {
        return fail(ErrorCode::io, "{}: stopped before it was finished", path.string());
    }
    return {};
}

Result<ExportedFiles> ExportJob::only(Result<Bytes> bytes) const {
    if (!bytes) {
        return fail(bytes.error().code, "{}: {}", path.string(), bytes.error().message);
    }
    ExportedFiles files;
    files.push_back({path, std::move(*bytes)});
    return files;
}

}  // namespace wildseed
