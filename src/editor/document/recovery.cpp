#include "editor/document/recovery.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdlib>
#include <optional>

#include "core/files.hpp"
#include "formats/vox/vox_scene.hpp"

namespace wildseed::editor {
namespace {

namespace fs = std::filesystem;

/// -1 if another process holds it.
int lock_folder(const fs::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        close(descriptor);
        return -1;
    }
    return descriptor;
}

fs::path copy_path(const fs::path& folder, std::size_t index) {
    return folder / fmt::format("{}.autosave", index);
}

// The parts are joined by the one character that only the last can hold.
std::string pack(const Autosave& copy) {
    return copy.source + '\0' + copy.seed + '\0' + copy.toml;
}

std::optional<Autosave> unpack(const std::string& text) {
    const std::size_t first = text.find('\0');
    const std::size_t last = text.find('\0', first + 1);
    if (last == std::string::npos) {
        return std::nullopt;
    }
    return Autosave{text.substr(0, first), text.substr(first + 1, last - first - 1), text.substr(last + 1)};
}

}  // namespace

Recovery::~Recovery() {
    std::error_code ignored;
    fs::remove(own_.path, ignored);  // Only if it is empty.
    claimed_.push_back(own_);
    for (const Folder& folder : claimed_) {
        if (folder.lock >= 0) {
            close(folder.lock);
        }
    }
}

std::vector<Autosave> Recovery::claim_orphans() {
    std::vector<Autosave> found;
    std::error_code error;
    for (fs::directory_iterator entry(root_, error); !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        const int lock = lock_folder(entry->path());
        if (lock < 0) {
            continue;
        }
        claimed_.push_back({entry->path(), lock});
        for (std::size_t i = 0; const auto text = read_file(copy_path(entry->path(), i), 2 * kMostVoxBytes); ++i) {
            if (auto copy = unpack(*text)) {
                found.push_back(std::move(*copy));
            }
        }
    }
    return found;
}

Result<> Recovery::make_own_folder() {
    std::error_code error;
    fs::create_directories(root_, error);
    std::string pattern = root_ / "XXXXXX";
    if (!error && mkdtemp(pattern.data()) == nullptr) {
        error.assign(errno, std::generic_category());
    }
    if (error) {
        return fail(ErrorCode::io, "{}: cannot write: {}", root_.string(), error.message());
    }
    own_ = {pattern, lock_folder(pattern)};
    return {};
}

Result<> Recovery::store(std::span<const Autosave> unsaved) {
    if (own_.path.empty() && !unsaved.empty()) {
        if (auto made = make_own_folder(); !made) {
            return made;
        }
    }
    std::error_code ignored;
    stored_.resize(std::max(stored_.size(), unsaved.size()));
    for (std::size_t i = 0; i < unsaved.size(); ++i) {
        if (stored_[i] != unsaved[i]) {
            const std::string text = pack(unsaved[i]);
            if (auto written = write_file(copy_path(own_.path, i), std::as_bytes(std::span{text})); !written) {
                return written;
            }
            stored_[i] = unsaved[i];
        }
    }
    for (; stored_.size() > unsaved.size(); stored_.pop_back()) {
        fs::remove(copy_path(own_.path, stored_.size() - 1), ignored);
    }
    for (const Folder& folder : std::exchange(claimed_, {})) {
        fs::remove_all(folder.path, ignored);
        close(folder.lock);
    }
    return {};
}

}  // namespace wildseed::editor
