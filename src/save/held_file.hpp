#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "core/result.hpp"

namespace wildseed::save {

constexpr std::size_t kMostSaveBytes = std::size_t{256} << 20U;

/// An open file, closed in the end.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

/// A file that no other game can hold at the same time. It is never written in place: each version is written beside
/// it, locked and flushed, and only then takes its name. So whatever has the name is whole, and locked.
class HeldFile {
public:
    [[nodiscard]] static Result<HeldFile> hold(const std::filesystem::path& path);

    /// Never replaces a file.
    [[nodiscard]] static Result<HeldFile> create(const std::filesystem::path& path, std::string_view bytes);

    [[nodiscard]] Result<std::string> read() const;
    [[nodiscard]] Result<> replace(std::string_view bytes);
    [[nodiscard]] Result<> replace_previous(std::string_view bytes) const;

    /// Gives the file as it now is a second, unused name, which is returned.
    [[nodiscard]] Result<std::filesystem::path> keep_as_damaged() const;

    /// Absolute, and through any links.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    HeldFile(std::filesystem::path path, Descriptor file) : path_(std::move(path)), file_(std::move(file)) {}

    std::filesystem::path path_;
    Descriptor file_;
};

std::filesystem::path previous_of(const std::filesystem::path& path);

/// True of a broken link too.
bool is_taken(const std::filesystem::path& path);

/// Without holding it. Refuses a pipe, a device or a file over the limit before reading any of it.
[[nodiscard]] Result<std::string> peek_at(const std::filesystem::path& path);

enum class Remains : std::uint8_t { both, only_previous };

/// Moves a file and its previous copy, if there is one, to unused names in the folder `deleted` beside them.
[[nodiscard]] Result<> move_to_deleted(const std::filesystem::path& path, Remains remains);

}  // namespace wildseed::save
