#include "save/held_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

namespace wildseed::save {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Error> system_fault(std::string_view action) {
    const int cause = errno;
    return fail(cause == ENOENT ? ErrorCode::not_found : ErrorCode::io, "cannot {}: {}", action,
                std::generic_category().message(cause));
}

Result<Descriptor> open_plain_file(const fs::path& path, int flags) {
    std::error_code ignored;
    if (const fs::file_status status = fs::status(path, ignored); fs::exists(status) && !fs::is_regular_file(status)) {
        return fail(ErrorCode::unsupported, "not a Wildseed world: it is {}",
                    fs::is_directory(status) ? "a folder" : "not a plain file");
    }
    Descriptor file(open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666));
    if (file.number() < 0) {
        return system_fault((flags & O_CREAT) != 0 ? "write" : "open");
    }
    return file;
}

bool is_named(const Descriptor& file, const fs::path& path) {
    struct stat held{};
    struct stat named{};
    return fstat(file.number(), &held) == 0 && stat(path.c_str(), &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

Result<Descriptor> open_locked(const fs::path& path, int flags) {
    // Between the opening and the locking, another game's save may have given the name to a new file.
    constexpr int kTries = 8;
    for (int i = 0; i < kTries; ++i) {
        auto file = open_plain_file(path, flags);
        if (!file) {
            return file;
        }
        if (flock(file->number(), LOCK_EX | LOCK_NB) != 0) {
            if (errno != EWOULDBLOCK) {
                return system_fault("lock");
            }
            break;
        }
        if (is_named(*file, path)) {
            return file;
        }
    }
    return fail(ErrorCode::io, "open in another game");
}

Result<std::string> read_whole(const Descriptor& file) {
    struct stat status{};
    if (fstat(file.number(), &status) != 0) {
        return system_fault("read");
    }
    if (std::cmp_greater(status.st_size, kMostSaveBytes)) {
        return fail(ErrorCode::too_large, "larger than the limit of {} MiB for a world", kMostSaveBytes >> 20U);
    }
    std::string bytes(status.st_size, '\0');
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count = pread(file.number(), &bytes[done], bytes.size() - done, static_cast<off_t>(done));
        if (count > 0) {
            done += count;
        } else if (count == 0) {
            bytes.resize(done);
        } else if (errno != EINTR) {
            return system_fault("read");
        }
    }
    return bytes;
}

bool write_whole(const Descriptor& file, std::string_view bytes) {
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on the size of files then fails a write, as a full disk does.
    while (!bytes.empty()) {
        const ssize_t count = write(file.number(), bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(count);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return fsync(file.number()) == 0;
}

bool rename_unless_taken(const fs::path& from, const fs::path& to) {
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) {
        return true;
    }
    // Some network and FUSE file systems cannot do both in one step.
    return (errno == EINVAL || errno == ENOSYS) && !is_taken(to) && std::rename(from.c_str(), to.c_str()) == 0;
}

/// A new name outlasts a power cut only once its folder is flushed.
Result<> flush_folder_of(const fs::path& path) {
    const Descriptor folder(open(path.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    return folder.number() >= 0 && (fsync(folder.number()) == 0 || errno == EINVAL) ? Result<>{}
                                                                                    : system_fault("write");
}

enum class Older : std::uint8_t { replaced, spared };

/// Returns the new file, locked. A world has one name for its drafts, so what a kill leaves is used up by the next.
Result<Descriptor> publish(const fs::path& world, const fs::path& target, std::string_view bytes, Older older) {
    const fs::path draft = world.parent_path() / fmt::format(".{}.unfinished", world.filename().string());
    auto file = open_locked(draft, O_RDWR | O_CREAT | O_NOFOLLOW);
    if (!file) {
        return file;
    }
    if (struct stat status{}; stat(world.c_str(), &status) == 0) {
        fchmod(file->number(), (status.st_mode & ACCESSPERMS) | S_IRUSR | S_IWUSR);
    }
    if (ftruncate(file->number(), 0) != 0 || !write_whole(*file, bytes) ||
        !(older == Older::replaced ? std::rename(draft.c_str(), target.c_str()) == 0
                                   : rename_unless_taken(draft, target))) {
        const auto fault = system_fault("write");
        unlink(draft.c_str());
        return fault;
    }
    return file;
}

fs::path resolved(const fs::path& path) {
    std::error_code error;
    const fs::path whole = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : whole;
}

}  // namespace

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        close(number_);
    }
}

Result<HeldFile> HeldFile::hold(const fs::path& path) {
    const fs::path whole = resolved(path);
    return open_locked(whole, O_RDWR).map([&](Descriptor file) { return HeldFile(whole, std::move(file)); });
}

Result<HeldFile> HeldFile::create(const fs::path& path, std::string_view bytes) {
    const fs::path whole = resolved(path);
    auto file = publish(whole, whole, bytes, Older::spared);
    if (!file) {
        return fail(file);
    }
    return flush_folder_of(whole).map([&] { return HeldFile(whole, std::move(*file)); });
}

Result<std::string> HeldFile::read() const {
    return read_whole(file_);
}

Result<> HeldFile::replace(std::string_view bytes) {
    const bool still_there = is_named(file_, path_);
    if (!still_there && is_taken(path_)) {
        return fail(ErrorCode::io, "cannot write: another file has taken its place");
    }
    return publish(path_, path_, bytes, still_there ? Older::replaced : Older::spared).and_then([&](Descriptor file) {
        file_ = std::move(file);
        return flush_folder_of(path_);
    });
}

Result<> HeldFile::replace_previous(std::string_view bytes) const {
    return publish(path_, previous_of(path_), bytes, Older::replaced).map([](const Descriptor& /*written*/) {});
}

Result<fs::path> HeldFile::keep_as_damaged() const {
    fs::path aside = path_.string() + ".damaged";
    for (int number = 2; is_taken(aside); ++number) {
        aside = fmt::format("{}.damaged-{}", path_.string(), number);
    }
    // A link needs no room, and works on a file that cannot be read; but not every file system has them.
    if (link(path_.c_str(), aside.c_str()) == 0) {
        return aside;
    }
    return read()
        .and_then([&](const std::string& bytes) { return publish(path_, aside, bytes, Older::spared); })
        .map([&](const Descriptor& /*written*/) { return aside; });
}

fs::path previous_of(const fs::path& path) {
    return path.string() + ".previous";
}

bool is_taken(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

Result<std::string> peek_at(const fs::path& path) {
    return open_plain_file(path, O_RDONLY).and_then(read_whole);
}

Result<> move_to_deleted(const fs::path& path, Remains remains) {
    const fs::path bin = path.parent_path() / "deleted";
    if (mkdir(bin.c_str(), ACCESSPERMS) != 0 && errno != EEXIST) {
        return system_fault("make the folder for deleted worlds");
    }
    fs::path target = bin / path.filename();
    for (int number = 2; is_taken(target) || is_taken(previous_of(target)); ++number) {
        target = bin / fmt::format("{} {}{}", path.stem().string(), number, path.extension().string());
    }
    const bool moved = (remains == Remains::only_previous || rename_unless_taken(path, target)) &&
                       (!is_taken(previous_of(path)) || rename_unless_taken(previous_of(path), previous_of(target)));
    return moved ? Result<>{} : system_fault("move it to the deleted worlds");
}

}  // namespace wildseed::save
