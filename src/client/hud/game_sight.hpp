#pragma once

#include "client/settings/preferences.hpp"
#include "client/ui/icons.hpp"
#include "game/wilds/hands.hpp"

namespace wildseed::hud {

/// What the HUD and the game's menus are drawn from.
struct GameSight {
    const Realm& realm;
    const Preferences& preferences;
    Icons& icons;
    bool pad = false;  ///< Name a gamepad's buttons, not keys.

    [[nodiscard]] const Player& player() const { return realm.state.player; }
    [[nodiscard]] std::string spell(std::string_view text) const { return preferences.bindings.spell(text, pad); }
};

/// An icon in a well, with its count and its wear.
void draw_slot(const Canvas& canvas, const Rect& rect, const Stack& stack, const GameSight& sight, bool chosen);

/// What something costs, as icons in a row with "have/need" beside each. Returns its width.
float draw_needs(const Canvas& canvas, glm::vec2 left, std::span<const Amount> needs, const GameSight& sight);

/// Something that the compass and the map point to.
struct Bearing {
    glm::dvec2 place;
    std::string_view symbol;
    glm::vec4 colour;
    bool urgent = false;    ///< It stays at the compass's end when it is behind.
    bool leads = false;     ///< It is where the followed quest leads.
    std::string name;       ///< For the map.
    float reach = 3000.0F;  ///< Metres within which the compass shows it.
    float arrival = 6.0F;   ///< Metres within which one is there, and it leaves the compass.
    bool has_waystone = false;
};

Bearing bearing_of(const Marker& marker);

/// The followed quest's comes last.
std::vector<Bearing> bearings_of(const Realm& realm);

/// The sign of the followed quest, wherever it is shown.
void draw_quest_pin(const Canvas& canvas, glm::vec2 centre, float size);

std::string distance_text(double metres);

}  // namespace wildseed::hud
