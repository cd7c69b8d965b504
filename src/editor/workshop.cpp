#include "editor/workshop.hpp"

#include "client/depths/dungeon_view.hpp"
#include "client/portrait.hpp"
#include "client/world_view.hpp"
#include "platform/graphics_device.hpp"
#include "platform/usage.hpp"
#include "render/settings.hpp"
#include "render/voxel/voxel_renderer.hpp"

namespace wildseed::editor {
namespace {

constexpr int kPreviewThreads = 3;
constexpr glm::ivec2 kFirstSize{64, 64};

}  // namespace

Workshop::Workshop(Quality chosen) : software(is_software_renderer()), workers(kPreviewThreads), quality_(chosen) {}

Workshop::~Workshop() = default;

int Workshop::impostor_size() const {
    return Settings::of(quality_).impostor_size;
}

void Workshop::set_quality(Quality chosen) {
    quality_ = chosen;
    stage_ = nullptr;
    staged_.reset();
    world_view_ = nullptr;
    voxel_renderer_ = nullptr;
    dungeon_view_ = nullptr;
    shown_dungeon_.reset();
    regenerate();
}

Result<Stage*> Workshop::stage(const std::shared_ptr<const Model>& model) {
    if (stage_ && *stage_ == nullptr) {
        stage_ = Stage::create(quality_, kFirstSize);
    }
    if (!stage_) {
        return fail(stage_);
    }
    if (std::exchange(staged_, model) != model && model != nullptr) {
        (*stage_)->set_model(*model);
    }
    return stage_->get();
}

Result<WorldView*> Workshop::world_view(const std::shared_ptr<const World>& world,
                                        const std::shared_ptr<const Models>& models) {
    if (world_view_ && *world_view_ == nullptr) {
        world_view_ = WorldView::create(world, *models, quality_, kFirstSize);
    } else if (world_view_ && (world != shown_world_ || models != shown_models_)) {
        (*world_view_)->replace_world(world, *models, models != shown_models_);
    }
    shown_world_ = world;
    shown_models_ = models;
    if (!world_view_) {
        return fail(world_view_);
    }
    return world_view_->get();
}

Result<VoxelRenderer*> Workshop::voxel_renderer(VoxelLand (*make_land)()) {
    if (voxel_renderer_ && *voxel_renderer_ == nullptr) {
        // Low has no bevels, and without them voxels of one colour run together.
        voxel_renderer_ = VoxelRenderer::create(std::max(quality_, Quality::medium), kFirstSize);
        if (voxel_renderer_) {
            (*voxel_renderer_)->lay_land(make_land());
        }
    }
    return voxel_renderer_.map([](const std::unique_ptr<VoxelRenderer>& renderer) { return renderer.get(); });
}

Result<DungeonView*> Workshop::dungeon_view(const std::shared_ptr<const Dungeon>& dungeon) {
    if (dungeon_view_ && *dungeon_view_ == nullptr) {
        dungeon_view_ = DungeonView::create(quality_, kFirstSize);
    }
    if (!dungeon_view_) {
        return fail(dungeon_view_);
    }
    if (std::exchange(shown_dungeon_, dungeon) != dungeon) {
        (*dungeon_view_)->enter(dungeon);
    }
    return dungeon_view_->get();
}

bool Workshop::edit(Document& document, const Field& fields, std::string label) {
    const Result<> edited = document.edit(fields, std::move(label));
    if (!edited) {
        complain(edited.error());
    } else if (notice.is_error) {
        notice = {};
    }
    return edited.has_value();
}

void Workshop::tell(std::string text) {
    notice = {std::move(text), false, wall_milliseconds()};
}

void Workshop::complain(const Error& error) {
    notice = {error.message, true, wall_milliseconds()};
}

}  // namespace wildseed::editor
