#include <fmt/format.h>

#include <algorithm>

#include "core/embedded.hpp"
#include "core/files.hpp"
#include "core/profile.hpp"
#include "core/text.hpp"

namespace wildseed {

std::vector<std::string> profile_names(std::string_view kind) {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : embedded_content()) {
        const std::filesystem::path path = file.path;
        if (path.parent_path() == kind) {
            names.push_back(path.stem().string());
        }
    }
    std::ranges::sort(names);
    return names;
}

Result<ProfileText> find_profile(std::string_view kind, std::string_view name_or_path) {
    const auto content = embedded_content();
    const std::string built_in = fmt::format("{}/{}.toml", kind, lower_case(trim(name_or_path)));
    if (const auto file = std::ranges::find(content, built_in, &EmbeddedFile::path); file != content.end()) {
        return ProfileText{"content/" + built_in, std::string(file->text)};
    }

    const std::filesystem::path path = name_or_path;
    std::error_code ignored;
    if (!path.has_extension() && !path.has_parent_path() && !std::filesystem::exists(path, ignored)) {
        return fail(ErrorCode::not_found, "{}: no such file or {} profile; the built-in ones are {}", name_or_path,
                    kind, fmt::join(profile_names(kind), ", "));
    }
    auto toml = read_file(path, kMaxProfileBytes);
    if (!toml) {
        return fail(toml);
    }
    return ProfileText{path.string(), std::move(*toml)};
}

}  // namespace wildseed
