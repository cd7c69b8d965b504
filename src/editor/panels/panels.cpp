#include <algorithm>

#include "editor/panels/buildings/building_studio.hpp"
#include "editor/panels/creature/creature_studio.hpp"
#include "editor/panels/dungeon/dungeon_studio.hpp"
#include "editor/panels/flora/flora_studio.hpp"
#include "editor/panels/land/land_studio.hpp"
#include "editor/panels/music/music_studio.hpp"
#include "editor/panels/noise/noise_studio.hpp"
#include "editor/panels/panel.hpp"
#include "editor/panels/people/character_studio.hpp"
#include "editor/panels/props/prop_studio.hpp"
#include "editor/panels/towns/town_studio.hpp"
#include "editor/panels/voxel/voxel_studio.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/views/inspector.hpp"
#include "editor/workshop.hpp"
#include "exports/kinds.hpp"

namespace wildseed::editor {
namespace {

class TextStudio final : public Studio {
public:
    [[nodiscard]] std::vector<std::string> pages() const override { return {ui::with_icon(ui::icon::kFile, "Text")}; }

    void draw(int /*page*/, Document& document, Workshop& /*workshop*/) override {
        const ui::Pane pane("text", {}, 0, ui::px(20.0F, 16.0F), true);
        ui::text(document.toml(), ui::kSoftInk);
    }
};

std::vector<Panel> all_panels() {
    std::vector<Panel> all{
        {"tree", "Plants", flora_likeness, make_tree_studio},
        {"rock", "Rocks", flora_likeness, make_rock_studio},
        {"character", "People", character_likeness, make_character_studio},
        {"creature", "Creatures", creature_likeness, make_creature_studio},
        {"prop", "Props", prop_likeness, make_prop_studio},
        {"building", "Buildings", building_likeness, make_building_studio},
        {"town", "Towns", town_likeness, make_town_studio},
        {"voxel", "Voxel toys", voxel_likeness, make_voxel_studio},
        {"terrain", "Terrains", land_likeness, make_terrain_studio},
        {"world", "Worlds", land_likeness, make_world_studio},
        {"dungeon", "Dungeons", dungeon_likeness, make_dungeon_studio},
        {"noise", "Noise", noise_likeness, make_noise_studio},
        {"music", "Music", music_likeness, make_music_studio},
    };
    for (const Kind& kind : kinds()) {
        if (std::ranges::find(all, kind.profile_kind, &Panel::kind) == all.end()) {
            all.push_back({kind.profile_kind, kind.profile_kind, nullptr,
                           []() -> std::unique_ptr<Studio> { return std::make_unique<TextStudio>(); }});
        }
    }
    return all;
}

}  // namespace

void Studio::inspect(int /*page*/, Document& document, Workshop& workshop, Inspector& inspector) {
    inspector.edit(document, workshop);
}

std::span<const Panel> panels() {
    static const std::vector<Panel> kPanels = all_panels();
    return kPanels;
}

const Panel& panel_of(std::string_view kind) {
    return *std::ranges::find(panels(), kind, &Panel::kind);
}

}  // namespace wildseed::editor
