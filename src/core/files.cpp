#include "core/files.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace wildseed {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::string last_system_error() {
    return std::generic_category().message(errno);
}

bool write_all(std::FILE* file, std::span<const std::byte> bytes) {
    return file != nullptr && (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size()) &&
           std::fflush(file) == 0;
}

/// Where a chain of links ends, whether or not a file is there yet. Of a loop it returns one of the links.
std::filesystem::path follow_links(std::filesystem::path path) {
    constexpr int kMaxLinks = 40;
    std::error_code ignored;
    for (int i = 0; i < kMaxLinks && std::filesystem::is_symlink(path, ignored); ++i) {
        path = path.parent_path() / std::filesystem::read_symlink(path, ignored);
    }
    return path;
}

}  // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) {
        return fail(ErrorCode::not_found, "{}: cannot open: {}", path.string(), last_system_error());
    }
    std::string text;
    std::array<char, 65536> block{};
    while (std::feof(file.get()) == 0) {
        text.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) {
            return fail(ErrorCode::io, "{}: cannot read: {}", path.string(), last_system_error());
        }
        if (text.size() > max_bytes) {
            return fail(ErrorCode::too_large, "{}: larger than the limit of {} bytes", path.string(), max_bytes);
        }
    }
    return text;
}

Result<> write_file(const std::filesystem::path& path, std::span<const std::byte> bytes) {
    const auto refusal = [&] {
        return fail(ErrorCode::io, "{}: cannot write: {}", path.string(), last_system_error());
    };
    std::error_code ignored;
    if (std::filesystem::is_other(path, ignored)) {  // A pipe or a device is written to, never replaced.
        const File device(std::fopen(path.c_str(), "wb"));
        return write_all(device.get(), bytes) ? Result<>{} : refusal();
    }

    const auto target = follow_links(path);
    if (std::filesystem::is_symlink(target, ignored)) {
        errno = ELOOP;
        return refusal();
    }
    const auto older = std::filesystem::status(target, ignored);
    static std::atomic<int> serial = 0;
    const auto draft = target.parent_path() / fmt::format(".wildseed-{}-{}.part", getpid(), serial++);
    const File file(std::fopen(draft.c_str(), "wbx"));
    if (file && std::filesystem::is_regular_file(older)) {
        std::filesystem::permissions(draft, older.permissions(), ignored);
    }
    if (write_all(file.get(), bytes) && fsync(fileno(file.get())) == 0 &&
        std::rename(draft.c_str(), target.c_str()) == 0) {
        return {};
    }
    auto error = refusal();
    std::filesystem::remove(draft, ignored);
    return error;
}

}  // namespace wildseed
