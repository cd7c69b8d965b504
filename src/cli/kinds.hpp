#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "cli/commands.hpp"
#include "core/profile.hpp"

namespace wildseed::cli {

using Bytes = std::vector<std::byte>;

/// Makes the file of one seed. Any thread may call it.
using Exporter = std::function<Result<Bytes>(Seed)>;
using UseExporter = std::function<Result<>(const Exporter&)>;

/// A generator, as `list` and `export` know it.
struct Kind {
    std::string_view name;
    std::string_view summary;
    std::string_view usual_profile;
    std::vector<std::string_view> formats;  ///< Extensions, with their dots.
    std::vector<std::string_view> flags;    ///< Those of --samples, --at and --size that it takes.

    /// Shows a profile's fields to a visitor; with no text, the fields' defaults.
    std::function<Result<>(const ProfileText*, Fields&)> visit;

    /// Reads the profile once, and lends an exporter of it to the last argument.
    std::function<Result<>(const ProfileText&, const ExportOptions&, const UseExporter&)> with_exporter;
};

std::span<const Kind> kinds();
std::vector<std::string_view> kind_names();
[[nodiscard]] Result<const Kind*> find_kind(std::string_view name);

}  // namespace wildseed::cli
