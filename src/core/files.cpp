#include "core/files.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <vector>

namespace wildseed {
namespace {

class File {
public:
    explicit File(std::FILE* opened) : file_(opened) {}
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File() {
        if (file_ != nullptr) {
            std::fclose(file_);
        }
    }

    explicit operator bool() const { return file_ != nullptr; }
    [[nodiscard]] std::FILE* get() const { return file_; }

private:
    std::FILE* file_;
};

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

Result<> refusal(const std::filesystem::path& path) {
    return fail(ErrorCode::io, "{}: cannot write: {}", path.string(), last_system_error());
}

/// Files written under hidden names. Those that are not published are removed.
class Staging {
public:
    Staging() = default;
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    ~Staging() {
        for (const Draft& draft : drafts_) {
            std::remove(draft.hidden.c_str());
        }
    }

    Result<> add(const std::filesystem::path& path, std::span<const std::byte> bytes) {
        std::error_code ignored;
        if (std::filesystem::is_other(path, ignored)) {  // A pipe or a device is written to, never replaced.
            const File device(std::fopen(path.c_str(), "wb"));
            return write_all(device.get(), bytes) ? Result<>{} : refusal(path);
        }
        const auto target = follow_links(path);
        const auto older = std::filesystem::symlink_status(target, ignored);
        if (std::filesystem::is_symlink(older) || std::filesystem::is_directory(older)) {
            errno = std::filesystem::is_symlink(older) ? ELOOP : EISDIR;
            return refusal(path);
        }
        static std::atomic<int> serial = 0;
        const auto hidden = target.parent_path() / fmt::format(".wildseed-{}-{}.part", getpid(), serial++);
        const File file(std::fopen(hidden.c_str(), "wbx"));
        if (!file) {
            return refusal(path);
        }
        drafts_.push_back({path, hidden, target});
        if (std::filesystem::is_regular_file(older)) {
            std::filesystem::permissions(hidden, older.permissions(), ignored);
        }
        return write_all(file.get(), bytes) && fsync(fileno(file.get())) == 0 ? Result<>{} : refusal(path);
    }

    /// The first comes last, so that whoever sees it finds the others too.
    Result<> publish() {
        for (; !drafts_.empty(); drafts_.pop_back()) {
            if (std::rename(drafts_.back().hidden.c_str(), drafts_.back().target.c_str()) != 0) {
                return refusal(drafts_.back().path);
            }
        }
        return {};
    }

private:
    struct Draft {
        std::filesystem::path path;
        std::filesystem::path hidden;
        std::filesystem::path target;  ///< Where the links from `path` end.
    };

    std::vector<Draft> drafts_;
};

}  // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) {
        return fail(ErrorCode::not_found, "{}: cannot open: {}", path.string(), last_system_error());
    }
    std::error_code sizeless;  // As a pipe is.
    const std::uintmax_t size = std::filesystem::file_size(path, sizeless);
    const bool overlong = !sizeless && size > max_bytes;
    std::string text;
    text.reserve(sizeless || overlong ? 0 : size);
    std::array<char, 65536> block{};
    while (std::feof(file.get()) == 0) {
        text.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) {
            return fail(ErrorCode::io, "{}: cannot read: {}", path.string(), last_system_error());
        }
        if (overlong || text.size() > max_bytes) {
            return fail(ErrorCode::too_large, "{}: larger than the limit of {} bytes", path.string(), max_bytes);
        }
    }
    return text;
}

Result<> write_file(const std::filesystem::path& path, std::span<const std::byte> bytes) {
    return write_files(std::array{FileContent{path, bytes}});
}

Result<> write_files(std::span<const FileContent> files) {
    Staging staging;
    for (const FileContent& file : files) {
        if (auto added = staging.add(file.path, file.bytes); !added) {
            return added;
        }
    }
    return staging.publish();
}

}  // namespace wildseed
