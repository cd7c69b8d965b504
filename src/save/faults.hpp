#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/result.hpp"

// Why a file is not played. The parts of this layer give only the cause; `naming` adds the file.
namespace wildseed::save {

inline tl::unexpected<Error> damaged(std::string_view cause) {
    return fail(ErrorCode::syntax, "damaged: {:.300}", cause);
}

inline tl::unexpected<Error> too_new(std::string_view sign) {
    return fail(ErrorCode::unsupported, "saved by a newer version of Wildseed: {:.300}", sign);
}

/// Whether the previous copy may stand in. It may not for a file that is sound, but not ours to read.
inline bool is_damage(const Error& error) {
    return error.code == ErrorCode::syntax || error.code == ErrorCode::io;
}

inline std::string one_line(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; }, '?');
    return text;
}

inline tl::unexpected<Error> naming(const std::filesystem::path& path, const Error& error) {
    return tl::unexpected<Error>({error.code, one_line(fmt::format("{}: {}", path.string(), error.message))});
}

}  // namespace wildseed::save
