#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "core/any_profile.hpp"
#include "core/voxel/voxel_model.hpp"

namespace wildseed::editor {

constexpr std::string_view kProfileExtension = ".toml";
constexpr std::string_view kVoxelsExtension = ".vox";

/// What a document holds, and its file: a profile, or voxels that have taken the place of a voxel profile's.
struct DocumentContent {
    AnyProfile profile;
    std::shared_ptr<const VoxelModel> voxels;

    /// Read from a .vox scene whose separate or hidden models would be lost if these voxels were written over it.
    bool flattened = false;

    /// Equal for equal content: the profile's TOML, or a hash of the voxels.
    [[nodiscard]] std::string identity() const;

    [[nodiscard]] std::string_view extension() const { return voxels ? kVoxelsExtension : kProfileExtension; }

    /// What its file holds. Fails if that would not open again.
    [[nodiscard]] Result<std::string> bytes(const std::string& origin) const;
};

/// Whether the bytes begin as those of a .vox file do.
bool holds_voxels(std::string_view bytes);

[[nodiscard]] Result<DocumentContent> read_voxel_content(std::string_view bytes, const std::string& origin);

/// As a .glb, or as a .vox.
[[nodiscard]] Result<> export_voxels(const VoxelModel& model, const std::filesystem::path& file);

}  // namespace wildseed::editor
