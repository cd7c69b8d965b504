#include "cli/output.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "core/files.hpp"
#include "core/text.hpp"
#include "formats/png.hpp"

namespace wildseed::cli {

void say(std::string_view message) {
    std::string line = fmt::format("wildseed: {}", message);
    std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
    std::fprintf(stderr, "%s\n", line.c_str());
}

Result<> print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        return fail(ErrorCode::io, "standard output: cannot write: {}", std::generic_category().message(errno));
    }
    return {};
}

std::string extension_of(const std::filesystem::path& path) {
    return lower_case(path.extension().string());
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

Result<> check_picture_path(const std::filesystem::path& path) {
    if (extension_of(path) != ".png") {
        return fail(ErrorCode::unsupported, "{}: a picture's name must end in .png", path.string());
    }
    return check_output_path(path);
}

Result<> write_picture(const std::filesystem::path& path, const Image& picture) {
    const Result<std::vector<std::byte>> bytes = encode_png(picture);
    return bytes ? write_file(path, *bytes) : fail(bytes);
}

}  // namespace wildseed::cli
