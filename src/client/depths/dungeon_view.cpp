#include "client/depths/dungeon_view.hpp"

#include "client/depths/piece_mesher.hpp"
#include "core/random.hpp"
#include "gen/props/finishes.hpp"
#include "render/indoors/indoor_renderer.hpp"
#include "render/picture.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kUploadBytesPerFrame = 96'000;  // A frame starts on no further piece after so many.
constexpr int kDustReach = 3;                         // Tiles.
constexpr int kDustPerTile = 3;

/// Specks that hang in the air round the camera, each in a tile of its own.
void add_dust(const SightGrid& grid, const Camera& camera, double seconds, std::vector<Sprite>& sprites) {
    constexpr int kAcross = 2 * kDustReach + 1;
    constexpr std::array<glm::vec3, 3> kColours{{{1.0F, 0.68F, 0.28F}, {0.36F, 0.75F, 1.0F}, {0.36F, 0.75F, 1.0F}}};
    const glm::vec3 eye = camera.position;
    const auto time = static_cast<float>(std::fmod(seconds * 0.12, kTau));
    for (int i = 0; i < kAcross * kAcross; ++i) {
        const glm::ivec2 tile = grid.tile_at(flat(eye)) + glm::ivec2(i % kAcross, i / kAcross) - kDustReach;
        Rng rng(Seed{}.at(tile.x, tile.y));
        for (int speck = 0; speck < kDustPerTile && grid.is_open(tile); ++speck) {
            const glm::vec3 phase{rng.range(0.0F, kTau), rng.range(0.0F, kTau), rng.range(0.0F, kTau)};
            const glm::vec2 place =
                (glm::vec2(tile) + 0.5F + 0.45F * glm::vec2(sine(time + phase.x), sine(time + phase.z))) * grid.side();
            const glm::vec3 at{place.x, 1.7F + 1.2F * sine(time + phase.y), place.y};
            const float range = glm::distance(at, eye);
            const float shown = ramp(kDustReach * grid.side(), 3.0F, range) * ramp(0.6F, 1.6F, range) *
                                (0.6F + 0.4F * sine(time * 11.0F + phase.x * 5.0F));
            sprites.push_back({.position = at,
                               .colour = {kColours[speck] * 2.5F, shown},
                               .radius = 0.012F,
                               .shape = Sprite::Shape::spark});
        }
    }
}

}  // namespace

struct DungeonView::Parts {
    std::unique_ptr<IndoorRenderer> renderer;
    std::shared_ptr<const Dungeon> dungeon;
    std::vector<std::optional<InteriorPlan::Door>> doors;
    std::vector<std::optional<InteriorPlan::Coffer>> coffers;
    std::unique_ptr<PieceMesher> mesher;

    void begin_meshing(const Camera& camera) const {
        if (mesher) {
            mesher->begin(renderer->interior().fittings, flat(camera.position));
        }
    }

    void prepare(const Moment& moment, bool afresh) const {
        Scene scene{.camera = moment.camera,
                    .seconds = moment.seconds,
                    .actors = moment.actors,
                    .fixtures = moment.fixtures,
                    .lamps = moment.lamps,
                    .sprites = moment.sprites};
        add_dust(renderer->interior().grid, moment.camera, moment.seconds, scene.sprites);
        renderer->prepare(std::move(scene), afresh);
    }
};

Result<std::unique_ptr<DungeonView>> DungeonView::create(Quality quality, glm::ivec2 size) {
    auto renderer =
        IndoorRenderer::create(quality, make_finishes(quality == Quality::low ? kFinishSize / 2 : kFinishSize), size);
    if (!renderer) {
        return fail(renderer);
    }
    return std::unique_ptr<DungeonView>(new DungeonView(std::make_unique<Parts>(Parts{std::move(*renderer)})));
}

DungeonView::DungeonView(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

DungeonView::~DungeonView() = default;

void DungeonView::enter(std::shared_ptr<const Dungeon> dungeon) {
    InteriorPlan plan = plan_interior(*dungeon);
    parts_->mesher = std::make_unique<PieceMesher>(std::move(plan.pieces), dungeon->seed);
    parts_->dungeon = std::move(dungeon);
    parts_->doors = std::move(plan.doors);
    parts_->coffers = std::move(plan.coffers);
    parts_->renderer->enter(std::move(plan.interior));
}

void DungeonView::set_door(std::size_t doorway, float openness) {
    const auto door = doorway < parts_->doors.size() ? parts_->doors[doorway] : std::nullopt;
    if (door) {
        IndoorRenderer& renderer = *parts_->renderer;
        const Doorway& edge = parts_->dungeon->doorways[doorway];
        renderer.refit(door->fitting, renderer.interior().fittings[door->fitting].piece,
                       door->yaw_at(std::clamp(openness, -1.0F, 1.0F)));
        renderer.set_shut(edge.tile, edge.inward, openness == 0.0F);
    }
}

void DungeonView::set_opened(std::size_t furnishing) {
    const auto coffer = furnishing < parts_->coffers.size() ? parts_->coffers[furnishing] : std::nullopt;
    if (coffer) {
        IndoorRenderer& renderer = *parts_->renderer;
        renderer.refit(coffer->fitting, coffer->opened_piece, renderer.interior().fittings[coffer->fitting].yaw);
    }
}

void DungeonView::resize(glm::ivec2 size) {
    parts_->renderer->resize(size);
}

void DungeonView::furnish(const Camera& camera) {
    parts_->begin_meshing(camera);
    for (std::size_t bytes = 0; bytes < kUploadBytesPerFrame && parts_->mesher;) {
        const std::optional<PieceMesher::Made> made = parts_->mesher->take();
        if (!made) {
            break;
        }
        parts_->renderer->add_piece(made->piece, made->packed);
        bytes += made->packed.bytes();
    }
}

void DungeonView::look(const Moment& moment) {
    parts_->prepare(moment, false);
}

void DungeonView::settle(const Moment& moment) {
    parts_->begin_meshing(moment.camera);
    while (parts_->mesher && !parts_->renderer->is_whole_round(moment.camera)) {
        if (const std::optional<PieceMesher::Made> made = parts_->mesher->take_or_make()) {
            parts_->renderer->add_piece(made->piece, made->packed);
        }
    }
    parts_->prepare(moment, true);
}

void DungeonView::draw() {
    parts_->renderer->draw();
}

FrameReport DungeonView::draw_measured() {
    FrameReport report;
    parts_->renderer->draw(&report);
    return report;
}

void DungeonView::present(glm::ivec2 window_size) {
    present_target(parts_->renderer->picture(), window_size);
}

unsigned DungeonView::picture_texture() const {
    return parts_->renderer->picture().colour.id();
}

Image DungeonView::read_picture() const {
    return read_target(parts_->renderer->picture(), 3);
}

int DungeonView::meshes_pending() const {
    return parts_->mesher ? parts_->mesher->pending() : 0;
}

}  // namespace wildseed
