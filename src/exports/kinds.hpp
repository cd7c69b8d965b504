#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/any_profile.hpp"
#include "exports/job.hpp"

namespace wildseed {

/// Makes the files of one seed. Any thread may call it.
using Exporter = std::function<Result<ExportedFiles>(const ExportJob&)>;

/// A generator, as `list`, `export` and the editor know it.
struct Kind {
    std::string_view name;
    std::string_view profile_kind;  ///< The `kind` of its profiles: its own name, but a region's is "world".
    std::string_view summary;
    std::string_view usual_profile;
    std::vector<std::string_view> formats;  ///< Extensions, with their dots; none if it is only a profile.
    std::vector<std::string_view> flags;    ///< Those of `ExportExtent` that it takes, such as "--at".

    ExportExtent usual_extent;  ///< What those are when left out, unless that depends on the others.

    ProfileType type;

    /// Reads the profile once, for any number of seeds.
    std::function<Result<Exporter>(const ProfileText&, const ExportRequest&)> exporter;
};

std::span<const Kind> kinds();
std::vector<std::string_view> kind_names();
[[nodiscard]] Result<const Kind*> find_kind(std::string_view name);

}  // namespace wildseed
