#include "formats/figure/reading/linked_files.hpp"

#include <tiny_gltf.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "formats/figure/reading/limits.hpp"

namespace wildseed::reading {
namespace {

std::string percent_decoded(std::string_view uri) {
    std::string text;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        const bool escape = uri[i] == '%' && i + 2 < uri.size();
        if (const auto code = escape ? parse_number<unsigned char>(uri.substr(i + 1, 2), 16) : std::nullopt) {
            text += static_cast<char>(*code);
            i += 2;
        } else {
            text += uri[i];
        }
    }
    return text;
}

bool names_a_file(const JsonPlace& uri) {
    if (!uri.text().starts_with("data:")) {
        return static_cast<bool>(uri);
    }
    constexpr std::size_t kLongestHeader = 64;
    if (!tinygltf::IsDataURI(std::string(uri.text().substr(0, kLongestHeader)))) {
        refuse(ErrorCode::unsupported, uri.name(), "expected base64 data of a buffer, a PNG or a JPEG");
    }
    return false;
}

std::string read_linked(const JsonPlace& uri, const std::filesystem::path& folder, Allowance& bytes) {
    const std::string name = percent_decoded(uri.text());
    const bool has_scheme = uri.text().find(':') < uri.text().find('/');
    if (name.empty() || name.front() == '/' || has_scheme || name.find('\0') != std::string::npos) {
        refuse(ErrorCode::unsupported, uri.name(), "\"{}\" is not a relative path; only local files are read",
               short_name(uri.text()));
    }
    Result<std::string> content = read_regular_file(folder / name, kMostFileBytes);
    if (!content) {
        refuse(content.error().code, uri.name(), "{}", content.error().message);
    }
    if (content->empty()) {
        refuse(ErrorCode::bad_value, uri.name(), "{} is empty", name);
    }
    bytes.spend(content->size(), uri.name());
    return std::move(*content);
}

}  // namespace

Result<std::string> read_regular_file(const std::filesystem::path& path, std::size_t most_bytes) {
    std::error_code ignored;
    if (std::filesystem::is_other(path, ignored)) {
        return fail(ErrorCode::io, "{}: not a regular file", path.string());
    }
    return read_file(path, most_bytes);
}

std::deque<std::string> read_linked_files(const JsonPlace& root, const std::filesystem::path& folder) {
    Allowance bytes("bytes in linked files", kMostFileBytes);
    std::deque<std::string> files;
    for (const JsonPlace& buffer : root["buffers"].elements()) {
        if (names_a_file(buffer["uri"])) {
            std::string& content = files.emplace_back(read_linked(buffer["uri"], folder, bytes));
            const auto length = static_cast<std::size_t>(buffer["byteLength"].whole(1, kMostFileBytes));
            if (content.size() < length) {
                refuse(ErrorCode::out_of_range, buffer.name(), "it needs {} bytes, but {} has {}", length,
                       buffer["uri"].text(), content.size());
            }
            content.resize(length);  // glTF allows a longer file, but tinygltf does not.
        }
    }
    for (const JsonPlace& image : root["images"].elements()) {
        if (names_a_file(image["uri"])) {
            files.push_back(read_linked(image["uri"], folder, bytes));
        }
    }
    return files;
}

}  // namespace wildseed::reading
