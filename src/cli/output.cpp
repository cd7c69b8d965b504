#include "cli/output.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "core/files.hpp"
#include "exports/output_path.hpp"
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
