#include "exports/output_path.hpp"

#include "core/text.hpp"

namespace wildseed {

std::string extension_of(const std::filesystem::path& path) {
    return lower_case(path.extension().string());
}

std::string with_seed(std::string name, Seed seed) {
    for (std::size_t at = name.find(kSeedMark); at != std::string::npos; at = name.find(kSeedMark, at)) {
        name.replace(at, kSeedMark.size(), std::to_string(seed.value));
    }
    return name;
}

Result<> check_output_path(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        return fail(ErrorCode::io, "{}: cannot write: it is a folder", path.string());
    }
    if (path.has_parent_path() && !std::filesystem::is_directory(path.parent_path(), ignored)) {
        return fail(ErrorCode::io, "{}: cannot write: there is no folder {}", path.string(),
                    path.parent_path().string());
    }
    return {};
}

}  // namespace wildseed
