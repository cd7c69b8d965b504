#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/any_profile.hpp"
#include "exports/export.hpp"

namespace wildseed {

using Bytes = std::vector<std::byte>;

/// Makes the file of one seed. Any thread may call it.
using Exporter = std::function<Result<Bytes>(Seed)>;

/// A generator, as `list`, `export` and the editor know it.
struct Kind {
    std::string_view name;
    std::string_view profile_kind;  ///< The `kind` of its profiles: its own name, but a region's is "world".
    std::string_view summary;
    std::string_view usual_profile;
    std::vector<std::string_view> formats;  ///< Extensions, with their dots; none if it is only a profile.
    std::vector<std::string_view> flags;    ///< Those of --samples, --at and --size that it takes.

    ProfileType type;

    /// Reads the profile once, for any number of seeds.
    std::function<Result<Exporter>(const ProfileText&, const ExportRequest&)> exporter;
};

std::span<const Kind> kinds();
std::vector<std::string_view> kind_names();
[[nodiscard]] Result<const Kind*> find_kind(std::string_view name);

}  // namespace wildseed
