#include "editor/panels/land/land_studio.hpp"

#include <algorithm>

#include "editor/panels/land/land_map.hpp"
#include "editor/panels/land/land_view.hpp"
#include "editor/panels/land/specimens.hpp"
#include "editor/panels/noise/graph_editor.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/views/inspector.hpp"
#include "editor/views/plan_view.hpp"
#include "editor/views/splitter.hpp"
#include "gen/world/usual_world.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr double kUsualMapWidth = 5000.0;
constexpr Limits<double> kMapWidths{100.0, 30000.0};
constexpr double kTerrainLikenessWidth = 7000.0;
constexpr double kWorldLikenessWidth = 130.0;  // Close enough to tell one mix of trees from another.
constexpr int kNoisePage = 1;

struct GrownWorld {
    std::shared_ptr<const World> world;
    std::uint64_t specimens;
};

std::uint64_t drafts_fingerprint(const Drafts& drafts) {
    Hasher hasher;
    for (const auto& [name, text] : drafts) {
        hasher.add_text(name).add_text(text.toml);
    }
    return hasher.value();
}

std::vector<std::string> names_with_drafts(std::string_view kind, const Drafts& drafts) {
    std::vector<std::string> names = profile_names(kind);
    for (const auto& [reference, text] : drafts) {
        const std::string name = reference.substr(reference.find('/') + 1);
        if (reference == fmt::format("{}/{}", kind, name) && std::ranges::find(names, name) == names.end()) {
            names.push_back(name);
        }
    }
    return names;
}

/// The biomes in sight, and their shares of the dry land.
void paint_legend(const PlanView& map, const std::vector<Biome>& biomes) {
    std::vector<int> counts(biomes.size());
    int dry = 0;
    const Plan& plan = *map.plan();
    constexpr std::size_t kStride = 17;
    for (std::size_t i = 0; i < plan.classes.size(); i += kStride) {
        if (plan.values[i] > kWaterLevel && plan.classes[i] < counts.size()) {
            ++counts[plan.classes[i]];
            ++dry;
        }
    }
    const auto rows = static_cast<float>(std::ranges::count_if(counts, [](int count) { return count > 0; }));
    ImRect line(map.area().Min + px(20.0F, 58.0F), map.area().Min + px(160.0F, 76.0F));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(line.Min - px(10.0F, 6.0F), line.GetTR() + ImVec2(px(10.0F), line.GetHeight() * rows + px(6.0F)),
                       dry > 0 ? ui::kGlass : 0, px(7.0F));
    for (std::size_t i = 0; i < biomes.size(); ++i) {
        if (counts[i] > 0) {
            list.AddCircleFilled(line.Min + px(5.0F, 9.0F), px(5.0F), ui::rgb(biome_key_colour(i).hex));
            ui::paint_text({line.Min + px(17.0F, 0.0F), line.Max - px(34.0F, 0.0F)}, biomes[i].name, ui::kInk,
                           {0.0F, 0.5F}, ui::Font::small);
            ui::paint_text(line, fmt::format("{:.0f}%", 100.0 * counts[i] / dry), ui::kFaintInk, {1.0F, 0.5F},
                           ui::Font::small);
            line.TranslateY(line.GetHeight());
        }
    }
}

/// Of a terrain or a world: the game's view of it, over a map.
class LandStudio : public Studio {
public:
    [[nodiscard]] std::vector<std::string> pages() const override { return {ui::with_icon(ui::icon::kMap, "Land")}; }

    void draw(int /*page*/, Document& document, Workshop& workshop) override {
        grow(document, workshop);
        draw_split(false, view_share_, [&] { draw_view(workshop); }, [&] { draw_map(workshop); });
    }

    void inspect(int /*page*/, Document& document, Workshop& workshop, Inspector& inspector) override {
        inspector.edit(document, workshop,
                       {.suggestions = [&](const Field& field) { return suggestions(field, *workshop.drafts); }});
    }

    [[nodiscard]] std::optional<glm::dvec2> focus() const override { return view_.viewpoint().place; }

protected:
    void grow(const Document& document, Workshop& workshop) {
        const std::uint64_t key = workshop.key(document.fingerprint() ^ drafts_fingerprint(*workshop.drafts));
        const bool fresh = world_.update(workshop.workers, key, [&] {
            return [profile = document.profile(), seed = document.seed(),
                    drafts = workshop.drafts](const std::stop_token&) {
                return world_from(profile, seed, *drafts).map([](const std::shared_ptr<const World>& world) {
                    return GrownWorld{world, specimens_fingerprint(*world)};
                });
            };
        });
        is_current_ = world_.is_of(key);
        if (!fresh) {
            return;
        }
        const World& world = *world_.value()->world;
        ++worlds_grown_;
        if (std::exchange(seed_, world.seed()) != world.seed()) {
            view_.go_to_spawn(world);
            map_.look_at(world.spawn().place, kUsualMapWidth);
        }
    }

    void draw_map(Workshop& workshop) {
        if (world_.value() == nullptr) {
            paint_problem(ui::remaining_area(), world_.problem());
            return;
        }
        const std::shared_ptr<const World> world = world_.value()->world;
        const auto style = static_cast<MapStyle>(map_style_);
        const auto painter = [world, style](const PlanRegion& region, const std::stop_token& stop) {
            return paint_land(*world, style, region, stop);
        };
        if (const auto clicked = map_.draw(combine_hashes(worlds_grown_, map_style_), painter, workshop)) {
            view_.fly_to(*clicked);
        }
        map_.paint_camera(view_.viewpoint().place, view_.viewpoint().yaw);
        const std::vector<Biome>& biomes = world->terrain().profile().biomes;
        if (style == MapStyle::biomes && map_.plan() != nullptr) {
            paint_legend(map_, biomes);
        }
        std::string caption = "Click to fly there. Drag to pan, scroll to zoom.";
        if (const auto spot = map_.spot()) {
            const float height = map_.plan()->values[spot->pixel];
            const Biome& biome = biomes[std::min<std::size_t>(map_.plan()->classes[spot->pixel], biomes.size() - 1)];
            caption = fmt::format("{}  ·  {:.0f} m  ·  at {:.0f}, {:.0f}", height > kWaterLevel ? biome.name : "water",
                                  height, spot->place.x, spot->place.y);
        }
        ui::paint_badge(map_.area(), {0.0F, 1.0F}, caption);
        const ui::FloatingBar bar("map", map_.area(), {0.0F, 0.0F});
        ui::segments("style", map_style_, std::array<std::string, 3>{"Natural", "Biomes", "Relief"});
        ImGui::SameLine();
        if (ui::button(ui::icon::kFrame, ui::Look::quiet, "Centre on the camera")) {
            map_.look_at(view_.viewpoint().place, kUsualMapWidth);
        }
    }

private:
    [[nodiscard]] std::vector<std::string> suggestions(const Field& field, const Drafts& drafts) const {
        if (field.key == "terrain") {
            return names_with_drafts(TerrainProfile::kKind, drafts);
        }
        std::vector<std::string> names;
        if (field.key != "name") {
            for (const std::string_view kind : {TreeProfile::kKind, RockProfile::kKind}) {
                for (const std::string& name : names_with_drafts(kind, drafts)) {
                    names.push_back(fmt::format("{}/{}", kind, name));
                }
            }
        } else if (world_.value() != nullptr) {
            for (const Biome& biome : world_.value()->world->terrain().profile().biomes) {
                names.push_back(biome.name);
            }
        }
        return names;
    }

    void draw_view(Workshop& workshop) {
        const ImRect area = ui::remaining_area();
        if (const std::shared_ptr<const GrownWorld> grown = world_.value()) {
            const std::uint64_t key = workshop.key(grown->specimens);
            models_.update(workshop.workers, key, [&] {
                return [grown, size = workshop.impostor_size()](const std::stop_token& stop) {
                    return grow_specimens(*grown->world, size, stop);
                };
            });
            if (models_.is_of(key)) {
                shown_world_ = grown->world;
                shown_models_ = models_.value();
            }
        }
        view_.draw(shown_world_, shown_models_, world_.problem().empty() ? models_.problem() : world_.problem(),
                   workshop);
        const ui::FloatingBar bar("play", area, {1.0F, 0.0F});
        if (ui::button(ui::with_icon(ui::icon::kPlay, "Play here"), ui::Look::primary,
                       "Walk this land, with every open profile as it is now. Esc offers the way back.", is_current_)) {
            workshop.play(world_.value()->world, view_.viewpoint());
        }
    }

    Preview<GrownWorld> world_;
    Preview<Models> models_;
    std::shared_ptr<const World> shown_world_;  ///< The latest whose models are grown, and those.
    std::shared_ptr<const Models> shown_models_;
    bool is_current_ = false;
    std::uint64_t worlds_grown_ = 0;
    std::optional<Seed> seed_;
    LandView view_;
    PlanView map_{kUsualMapWidth, kMapWidths.min, kMapWidths.max};
    int map_style_ = 0;
    float view_share_ = 0.55F;
};

class TerrainStudio final : public LandStudio {
public:
    [[nodiscard]] std::vector<std::string> pages() const override {
        return {ui::with_icon(ui::icon::kMap, "Land"), ui::with_icon(ui::icon::kGraph, "Noise")};
    }

    void draw(int page, Document& document, Workshop& workshop) override {
        if (page != kNoisePage) {
            LandStudio::draw(page, document, workshop);
            return;
        }
        grow(document, workshop);
        const AnyProfile profile = document.profile();
        draw_split(
            false, map_share_, [&] { draw_map(workshop); },
            [&] {
                graph_.draw(document, profile.as<TerrainProfile>().noise, document.seed().derive("land"), workshop);
            });
    }

    void inspect(int page, Document& document, Workshop& workshop, Inspector& inspector) override {
        if (page == kNoisePage) {
            graph_.inspect(document, workshop, inspector);
        } else {
            inspector.edit(document, workshop, {.hides = [](const Field& field) { return field.key == "noise"; }});
        }
    }

private:
    GraphEditor graph_{"noise"};
    float map_share_ = 0.38F;
};

}  // namespace

Result<Likeness> land_likeness(const AnyProfile& profile, Seed seed, int side, const std::stop_token& stop) {
    const double width = profile.kind() == WorldProfile::kKind ? kWorldLikenessWidth : kTerrainLikenessWidth;
    return world_from(profile, seed, {})
        .and_then([&](const std::shared_ptr<const World>& world) {
            return paint_land(*world, MapStyle::natural, {world->spawn().place, width / side, glm::ivec2(side)}, stop);
        })
        .map([](Plan plan) -> Likeness { return std::move(plan.image); });
}

std::unique_ptr<Studio> make_terrain_studio() {
    return std::make_unique<TerrainStudio>();
}

std::unique_ptr<Studio> make_world_studio() {
    return std::make_unique<LandStudio>();
}

}  // namespace wildseed::editor
