#pragma once

#include <functional>
#include <memory>
#include <string>

#include "core/content.hpp"
#include "core/model.hpp"
#include "core/quality.hpp"
#include "editor/document/document.hpp"
#include "editor/views/thumbnails.hpp"
#include "editor/workers.hpp"

namespace wildseed {
struct Dungeon;
class DungeonView;
struct Figure;
class Stage;
class VoxelRenderer;
struct VoxelLand;
class World;
class WorldView;
struct Viewpoint;
namespace front {
struct StandIn;
}
}  // namespace wildseed

namespace wildseed::editor {

/// The last thing that the editor had to say, for the status bar.
struct Notice {
    std::string text;
    bool is_error = false;
    double time = 0.0;
};

using Models = std::vector<Model>;

/// What all open documents' views share. Needs a current OpenGL context for all its life.
class Workshop {
public:
    explicit Workshop(Quality chosen);
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    ~Workshop();

    [[nodiscard]] Quality quality() const { return quality_; }
    [[nodiscard]] int impostor_size() const;

    /// Between frames.
    void set_quality(Quality chosen);

    /// Has every preview made again.
    void regenerate() { ++epoch_; }

    /// For a `Preview` of whatever `input` stands for.
    [[nodiscard]] std::uint64_t key(std::uint64_t input) const { return combine_hashes(input, epoch_); }

    /// The renderers, each made when first needed, and showing what is asked. A stage for actors needs no model.
    [[nodiscard]] Result<Stage*> stage(const std::shared_ptr<const Model>& model);
    [[nodiscard]] Result<WorldView*> world_view(const std::shared_ptr<const World>& world,
                                                const std::shared_ptr<const Models>& models);
    [[nodiscard]] Result<VoxelRenderer*> voxel_renderer(VoxelLand (*make_land)());
    [[nodiscard]] Result<DungeonView*> dungeon_view(const std::shared_ptr<const Dungeon>& dungeon);

    /// As `Document::edit`; a refusal goes to the status bar.
    bool edit(Document& document, const Field& fields, std::string label);

    void tell(std::string text);
    void complain(const Error& error);

    const bool software;  ///< There is no GPU, so pictures are dear.
    float hour = 15.0F;
    bool wireframe = false;
    Notice notice;

    /// The open documents that differ from the content.
    std::shared_ptr<const Drafts> drafts = std::make_shared<const Drafts>();

    /// Starts the game once the frame is over.
    std::function<void(std::shared_ptr<const World>, const Viewpoint&)> play;
    std::function<void(std::shared_ptr<const Figure>)> play_as;
    std::function<void(front::StandIn)> play_battle;
    std::function<void(std::string dungeon_toml, Seed, const Viewpoint&)> play_floor;

    /// Asks where to write a file, named by the open document's name and `ending`.
    std::function<void(std::string_view ending, std::function<Result<>(const std::filesystem::path&)> write)>
        ask_for_export;

    /// The .yarn file that people perform; empty for the game's own dialogue.
    std::string script;
    std::function<void()> ask_to_open;

    Workers workers;
    Thumbnails thumbnails;

private:
    Quality quality_;
    std::uint64_t epoch_ = 0;
    Result<std::unique_ptr<Stage>> stage_;
    std::shared_ptr<const Model> staged_;
    Result<std::unique_ptr<WorldView>> world_view_;
    std::shared_ptr<const World> shown_world_;
    std::shared_ptr<const Models> shown_models_;
    Result<std::unique_ptr<VoxelRenderer>> voxel_renderer_;
    Result<std::unique_ptr<DungeonView>> dungeon_view_;
    std::shared_ptr<const Dungeon> shown_dungeon_;
};

}  // namespace wildseed::editor
