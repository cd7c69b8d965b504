#include "editor/panels/dungeon/dungeon_studio.hpp"

#include <algorithm>

#include "editor/panels/dungeon/floor_view.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/views/plan_view.hpp"
#include "editor/views/splitter.hpp"
#include "editor/workshop.hpp"
#include "exports/floor_plan/plan_picture.hpp"
#include "gen/dungeon/generate.hpp"
#include "gen/world/world.hpp"

namespace wildseed::editor {
namespace {

constexpr Limits<double> kFloorPlanWidths{12.0, 1200.0};
constexpr float kCrampedPlanWidth = 1.15F;  // Leaves room for the bars that float over the plan.

std::string describe_place(const Dungeon& dungeon, glm::vec2 place) {
    const glm::ivec2 tile(glm::floor(place / kTileSide));
    if (dungeon.at(tile) == DungeonTile::wall) {
        return "Click a floor to stand there";
    }
    std::string words = "Hallway";
    if (const int index = dungeon.room_at(tile); index >= 0) {
        const Room& room = dungeon.rooms[index];
        words = fmt::format("{} {}  ·  {} × {}{}", ui::spoken(kThemeNames[static_cast<std::size_t>(room.theme)]),
                            kPurposeNames[static_cast<std::size_t>(room.purpose)], room.size.x, room.size.y,
                            room.locked ? "  ·  past the lock" : "");
    }
    for (const Furnishing& prop : dungeon.furnishings) {
        if (glm::clamp(place, prop.min, prop.max) == place) {
            words += fmt::format("  ·  {}", ui::spoken(box_of(prop.kind).name));
        }
    }
    for (const Spawn& spawn : dungeon.spawns) {
        if (glm::distance(place, spawn.place) < kTileSide / 3.0F) {
            words += fmt::format("  ·  {}", ui::spoken(kSpawnNames[static_cast<std::size_t>(spawn.kind)]));
        }
    }
    return words;
}

void layer_switch(std::string_view caption, bool& shown) {
    if (ui::button(caption, shown ? ui::Look::chosen : ui::Look::quiet)) {
        shown = !shown;
    }
    ImGui::SameLine();
}

/// The game's view of a floor, over its plan.
class DungeonStudio final : public Studio {
public:
    [[nodiscard]] std::vector<std::string> pages() const override {
        return {ui::with_icon(ui::icon::kCube, "Floor"), ui::with_icon(ui::icon::kMap, "Plan")};
    }

    void draw(int page, Document& document, Workshop& workshop) override {
        const std::uint64_t key = workshop.key(document.fingerprint());
        const bool fresh = floor_.update(workshop.workers, key, [&] {
            return [profile = document.profile(), seed = document.seed()](const std::stop_token&) {
                return make_dungeon(profile.as<DungeonProfile>(), seed);
            };
        });
        if (fresh) {
            take_in(*floor_.value());
        }
        const ImRect area = ui::remaining_area();
        if (floor_.value() == nullptr) {
            paint_problem(area, floor_.problem());
        } else if (page == 0) {
            draw_split(
                false, view_share_, [&] { draw_view(document, floor_.is_of(key), workshop); },
                [&] { draw_plan(workshop); });
        } else {
            draw_plan(workshop);
            offer_play(area, document, floor_.is_of(key), workshop);
        }
    }

private:
    /// The views stay where they are unless the walls have moved.
    void take_in(const Dungeon& dungeon) {
        ++floors_made_;
        const std::uint64_t walls = Hasher{}.add_all(dungeon.tiles).value();
        if (std::exchange(walls_, walls) != walls) {
            view_.go_to_start(dungeon);
            frame(dungeon);
        } else {
            view_.stand_at(dungeon, view_.place());
        }
    }

    void frame(const Dungeon& dungeon) {
        const PlanFrame rooms = frame_of_rooms(dungeon, 1);
        plan_.look_at(rooms.corner + rooms.spacing / 2.0F, rooms.spacing * kCrampedPlanWidth);
    }

    void offer_play(const ImRect& area, const Document& document, bool current, Workshop& workshop) const {
        const ui::FloatingBar bar("play", area, {1.0F, 0.0F});
        if (ui::button(ui::with_icon(ui::icon::kPlay, "Play here"), ui::Look::primary,
                       "Fight through this floor, from where you stand. Esc offers the way back.",
                       current && workshop.play_floor != nullptr)) {
            workshop.play_floor(document.profile().toml(), document.seed(), {view_.place(), view_.yaw(), 0.0F});
        }
    }

    void draw_view(const Document& document, bool current, Workshop& workshop) {
        const ImRect area = ui::remaining_area();
        const Dungeon& dungeon = *floor_.value();
        view_.draw(floor_.value(), floors_made_, workshop);
        ui::paint_badge(area, {0.0F, 0.0F},
                        fmt::format("{} rooms  ·  {} props  ·  {} sleepers", dungeon.rooms.size(),
                                    ui::with_commas(dungeon.furnishings.size()),
                                    std::ranges::count(dungeon.spawns, Spawn::Kind::sleeper, &Spawn::kind)));
        offer_play(area, document, current, workshop);
    }

    void draw_plan(Workshop& workshop) {
        const std::shared_ptr<const Dungeon> dungeon = floor_.value();
        const auto painter = [dungeon, layers = layers_](const PlanRegion& region, const std::stop_token&) {
            const PlanFrame frame{region.corner(), static_cast<float>(region.spacing), region.size};
            return Result<Plan>(Plan{region, draw_floor_plan(*dungeon, frame, layers)});
        };
        if (const auto clicked = plan_.draw(Hasher{}.add(floors_made_).add(layers_).value(), painter, workshop)) {
            view_.stand_at(*dungeon, *clicked);
        }
        plan_.paint_camera(view_.place(), view_.yaw());
        const auto spot = plan_.spot();
        ui::paint_badge(plan_.area(), {0.0F, 1.0F}, describe_place(*dungeon, spot ? spot->place : glm::dvec2(-1.0)));
        paint_problem(plan_.area(), floor_.problem());
        const ui::FloatingBar bar("layers", plan_.area(), {0.0F, 0.0F});
        layer_switch("Props", layers_.props);
        layer_switch("Spawns", layers_.spawns);
        layer_switch("Graph", layers_.graph);
        if (ui::button(ui::icon::kFrame, ui::Look::quiet, "Show the whole floor. Drag to pan, scroll to zoom.")) {
            frame(*dungeon);
        }
    }

    Preview<Dungeon> floor_;
    std::uint64_t floors_made_ = 0;
    std::uint64_t walls_ = 0;
    FloorView view_;
    PlanView plan_{kFloorPlanWidths.max, kFloorPlanWidths.min, kFloorPlanWidths.max};
    PlanLayers layers_;
    float view_share_ = 0.5F;
};

}  // namespace

Result<Likeness> dungeon_likeness(const AnyProfile& profile, Seed seed, int side, const std::stop_token& /*stop*/) {
    return make_dungeon(profile.as<DungeonProfile>(), seed).map([&](const Dungeon& dungeon) -> Likeness {
        return draw_floor_plan(dungeon, frame_of_rooms(dungeon, side));
    });
}

std::unique_ptr<Studio> make_dungeon_studio() {
    return std::make_unique<DungeonStudio>();
}

}  // namespace wildseed::editor
