#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/result.hpp"

namespace wildseed::editor {

/// An unsaved document, as `Document::recover` takes it.
struct Autosave {
    std::string source;
    std::string seed;
    std::string toml;  ///< Or the bytes of a .vox file.

    bool operator==(const Autosave&) const = default;
};

/// Keeps copies of unsaved work in a folder of its own under `root`, locked for as long as its process lives. So a
/// folder that can be locked is what a crash left behind, and editors that run side by side leave each other alone.
class Recovery {
public:
    explicit Recovery(std::filesystem::path root) : root_(std::move(root)) {}
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;

    /// Leaves the copies; `store` nothing first to say that none is needed.
    ~Recovery();

    /// What dead editors left. Their folders go once the next `store` has succeeded.
    std::vector<Autosave> claim_orphans();

    /// Makes the copies exactly these, writing only what changed.
    [[nodiscard]] Result<> store(std::span<const Autosave> unsaved);

private:
    struct Folder {
        std::filesystem::path path;
        int lock = -1;
    };

    [[nodiscard]] Result<> make_own_folder();

    std::filesystem::path root_;
    Folder own_;
    std::vector<Folder> claimed_;
    std::vector<Autosave> stored_;
};

}  // namespace wildseed::editor
