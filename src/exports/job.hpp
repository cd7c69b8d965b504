#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "exports/export.hpp"

namespace wildseed {

using Bytes = std::vector<std::byte>;

struct ExportedFile {
    std::filesystem::path path;
    Bytes bytes;
};

/// The file that was asked for, then those that go with it.
using ExportedFiles = std::vector<ExportedFile>;

/// The making of one seed's files.
struct ExportJob {
    const ExportRequest& request;
    Seed seed;
    std::filesystem::path path;
    std::string format;  ///< The path's extension, in lower case.

    /// Adds to the share of this job that is done. Returns false once the export is cancelled or has failed.
    std::function<bool(double)> advance;

    /// Calls `body(i)` for each i below `count`, in parallel, as so large a share of the job. Fails if it had to stop.
    [[nodiscard]] Result<> in_steps(std::size_t count, double share,
                                    const std::function<void(std::size_t)>& body) const;

    /// For a job that makes just the one file.
    [[nodiscard]] Result<ExportedFiles> only(Result<Bytes> bytes) const;
};

}  // namespace wildseed
