#pragma once

#include "cli/json_output.hpp"
#include "game/wilds/realm.hpp"

namespace wildseed::cli {

/// With the metres within which it is listed.
using AddWithin =
    std::function<void(const std::string& what, glm::dvec3 position, const OrderedJson& more, double reach)>;

/// The keys dialogue, trade, credits, quests, gifts and town.
OrderedJson describe_story(const Realm& realm);

/// People, settlements, waystones, coffers and memories.
void list_settlements(const Realm& realm, const AddWithin& add);

}  // namespace wildseed::cli
