#pragma once

#include <set>

#include "game/wilds/realm.hpp"
#include "gen/town/features/feature.hpp"

// The places that quests and scripts can name.
namespace wildseed {

std::set<std::string> place_names(std::size_t chapters);

/// Empty if this world lacks it.
std::optional<glm::dvec3> place_named(const Realm& realm, const std::string& name);

bool is_at(const Realm& realm, const std::string& name);

/// As "a short walk north-east", from the player.
std::string way_to(const Realm& realm, glm::dvec2 place);

/// A chapter's door leads to its own floors, its front has its own opponent and its memory stands there only once it
/// has been revealed. Until then they are like any others.
void reveal(Realm& realm, const std::string& name);

/// The chapter whose revealed door or front that is, from 1; 0 if none. `stem` is "door" or "front".
int chapter_at(const Realm& realm, std::string_view stem, glm::dvec2 place);

/// A piece of the dreamer's garden.
struct Memento {
    int chapter = 0;
    town::Feature feature;
    glm::dvec3 foot{0.0};
    float yaw = 0.0F;
};

std::vector<Memento> mementos_near(const Realm& realm, glm::dvec2 place, double reach);

}  // namespace wildseed
