#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/any_profile.hpp"
#include "core/seed.hpp"
#include "editor/document/document_content.hpp"

namespace wildseed::editor {

/// Of the values alone: a comment changes nothing that is generated.
std::uint64_t fingerprint(const Field& fields);

/// How the file stands against what was last read from it or written to it.
enum class DiskState : std::uint8_t { same, changed, broken, missing };

/// A profile being edited: its history, and its tie to a file. It always holds a valid profile.
/// A voxel profile that is sculpted becomes voxels, and its file a .vox.
class Document {
public:
    static constexpr std::size_t kMostSteps = 500;
    static constexpr std::size_t kMostPastCells = std::size_t{1} << 29U;  ///< Of all the voxel models in its history.

    /// `source` is a file, or else KIND/NAME of a profile in the content folder or built in.
    [[nodiscard]] static Result<Document> open(const std::string& source, std::string seed);

    /// Unsaved `bytes` on top of `source`, which may since have gone.
    [[nodiscard]] static Result<Document> recover(const std::string& source, const ProfileText& unsaved,
                                                  std::string seed);

    [[nodiscard]] const AnyProfile& profile() const { return state_.content.profile; }
    [[nodiscard]] const Field& fields() const { return profile().fields(); }
    [[nodiscard]] const std::string& toml() const { return toml_; }
    [[nodiscard]] const DocumentContent& content() const { return state_.content; }

    /// Null unless it has been sculpted, or was read from a .vox file.
    [[nodiscard]] const std::shared_ptr<const VoxelModel>& voxels() const { return state_.content.voxels; }
    [[nodiscard]] const std::string& seed_text() const { return state_.seed; }
    [[nodiscard]] Seed seed() const { return Seed::parse(state_.seed); }

    /// Changes whenever what the generator makes does.
    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

    /// Absolute; empty for a built-in profile.
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const std::string& name() const { return name_; }

    /// What `open` takes to get it again.
    [[nodiscard]] std::string source() const;

    /// Each is one step of history, called `label`. Steps of one label merge until `end_gesture`, as in a drag.
    [[nodiscard]] Result<> edit(const Field& fields, std::string label);
    void replace(AnyProfile profile, std::string label);
    void sculpt(std::shared_ptr<const VoxelModel> voxels, std::string label);
    void reseed(std::string seed);
    void end_gesture() { in_gesture_ = false; }

    /// Empty when there is no such step.
    [[nodiscard]] std::string_view undo_label() const;
    [[nodiscard]] std::string_view redo_label() const;
    void undo();
    void redo();

    [[nodiscard]] const AnyProfile& saved() const { return saved_.profile; }

    /// Whether closing would lose something.
    [[nodiscard]] bool unsaved() const { return edited() || disk_ != DiskState::same; }

    /// Whether it has a file that can hold what it now is, and that would lose nothing else by it.
    [[nodiscard]] bool saves_in_place() const;

    /// Refuses to overwrite what another program wrote to its own file, until `keep_mine`.
    [[nodiscard]] Result<> save_as(const std::filesystem::path& file);

    /// Looks at the file. If it changed, and nothing is unsaved, reloads it as a step of history and returns true.
    bool follow_disk();
    [[nodiscard]] DiskState disk() const { return disk_; }
    [[nodiscard]] const std::string& disk_problem() const { return disk_problem_; }

    /// The two ways out of a clash with the file.
    void take_theirs();
    void keep_mine();

private:
    struct State {
        DocumentContent content;
        std::string seed;
    };

    struct Step {
        State state;
        std::string label;
    };

    Document(const DocumentContent& content, std::string seed);

    [[nodiscard]] bool edited() const { return identity_ != saved_identity_; }
    void set_state(State state);
    void step_to(State state, std::string label);
    void travel(std::vector<Step>& from, std::vector<Step>& to);
    void tie_to(const std::filesystem::path& file, std::string text);
    void note_saved(const DocumentContent& content);
    void forget_distant_past();
    [[nodiscard]] Result<DocumentContent> read_theirs(const ProfileText& text) const;

    State state_;
    std::string toml_;
    std::string identity_;
    std::uint64_t fingerprint_ = 0;
    std::vector<Step> past_;
    std::vector<Step> future_;
    bool in_gesture_ = false;

    std::string name_;
    std::filesystem::path file_;
    DocumentContent saved_;  ///< The last valid content that the file held.
    std::string saved_identity_;
    std::string seen_on_disk_;
    DiskState disk_ = DiskState::same;
    std::string disk_problem_;
};

}  // namespace wildseed::editor
