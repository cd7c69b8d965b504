#include "game/story/places.hpp"

#include "core/bearing.hpp"
#include "core/text.hpp"
#include "game/towns/gazetteer.hpp"
#include "game/towns/settlements.hpp"
#include "game/towns/waystones.hpp"
#include "gen/town/buildings/building_profile.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed {
namespace {

constexpr std::array<std::string_view, 3> kChapterStems{"door", "front", "memory"};
constexpr std::array<std::string_view, 3> kLandmarkRoles{"warden", "well", "waystone"};
constexpr double kSettlementSearch = 3000.0;

int chapter_in(const std::string& name) {
    return parse_number<int>(name.substr(name.find('-') + 1)).value_or(0);
}

bool is_revealed(const Realm& realm, std::string_view stem, int chapter) {
    return realm.tally(fmt::format("revealed {}-{}", stem, chapter)) > 0;
}

std::optional<glm::dvec3> site_of(const Realm& realm, std::string_view stem, int chapter) {
    const std::vector<ChapterSites>& chapters = realm.gazetteer->chapters();
    if (chapter > std::ssize(chapters)) {
        return std::nullopt;
    }
    const ChapterSites& sites = chapters[chapter - 1];
    if (stem == "door") {
        return sites.door ? std::optional(sites.door->position) : std::nullopt;
    }
    if (stem == "front") {
        return sites.front ? std::optional(sites.front->top) : std::nullopt;
    }
    return sites.memory;
}

/// The one that is the shortest walk from Hearth, or failing that the nearest.
std::optional<town::Settlement> settlement_of_kind(const Realm& realm, std::string_view name) {
    const Atlas& atlas = realm.world->atlas();
    const auto kind = static_cast<town::SettlementKind>(std::ranges::find(town::kSettlementKindNames, name) -
                                                        town::kSettlementKindNames.begin());
    if (kind == town::SettlementKind::hearth) {
        return atlas.hearth();
    }
    const auto first_in = [&](const std::vector<town::Settlement>& settlements) {
        const auto found = std::ranges::find(settlements, kind, &town::Settlement::kind);
        return found != settlements.end() ? std::optional(*found) : std::nullopt;
    };
    const std::optional<town::Settlement> walked_to = first_in(realm.gazetteer->settlements_by_walk());
    return walked_to ? walked_to : first_in(atlas.near(flat(atlas.hearth().centre), kSettlementSearch));
}

bool is_kind_of_settlement(std::string_view name) {
    return std::ranges::count(town::kSettlementKindNames, name) > 0;
}

/// Of one of Hearth's buildings, and past its door, so that a scene does not begin with the camera in the street.
bool is_well_inside(const Realm& realm, std::string_view purpose) {
    constexpr float kPastTheEntrance = 3.2F;
    const town::Settlement& hearth = realm.world->atlas().hearth();
    const std::shared_ptr<const town::Layout> layout = realm.world->atlas().layout(hearth);
    const glm::vec3 waist = glm::vec3(realm.state.player.body.feet - hearth.centre) + kUp * 0.5F;
    const town::Lot* lot = room_at(*layout, waist);
    if (lot == nullptr || lot->role != purpose) {
        return false;
    }
    const glm::vec2 entrance = flat(lot->blueprint.entrance);
    return glm::distance(flat(turned(waist - lot->at, -lot->yaw)), entrance) >
           std::min(kPastTheEntrance, 0.85F * glm::length(entrance));
}

}  // namespace

std::set<std::string> place_names(std::size_t chapters) {
    std::set<std::string> names{"overlook", "bed"};
    names.insert(kLandmarkRoles.begin(), kLandmarkRoles.end());
    names.insert(town::kPurposeNames.begin(), town::kPurposeNames.end());
    names.insert(town::kSettlementKindNames.begin(), town::kSettlementKindNames.end());
    for (std::size_t chapter = 1; chapter <= chapters; ++chapter) {
        for (const std::string_view stem : kChapterStems) {
            names.insert(fmt::format("{}-{}", stem, chapter));
        }
    }
    return names;
}

std::optional<glm::dvec3> place_named(const Realm& realm, const std::string& name) {
    const Atlas& atlas = realm.world->atlas();
    if (const int chapter = chapter_in(name); chapter > 0) {
        return site_of(realm, name.substr(0, name.find('-')), chapter);
    }
    if (name == "overlook") {
        const glm::dvec2 place = realm.world->spawn().place;
        return glm::dvec3(place.x, realm.surroundings.ground_height(place), place.y);
    }
    if (name == "bed") {
        const Piece* bed = find_entity(realm.state.pieces, realm.state.player.bed);
        return bed != nullptr ? std::optional(bed->position) : std::nullopt;
    }
    if (is_kind_of_settlement(name)) {
        const auto settlement = is_at(realm, name) ? settlement_round(realm) : settlement_of_kind(realm, name);
        return settlement ? std::optional(settlement->centre) : std::nullopt;
    }
    const std::shared_ptr<const town::Layout> layout = atlas.layout(atlas.hearth());
    const auto lot = std::ranges::find(layout->lots, name, &town::Lot::role);
    return lot != layout->lots.end() ? std::optional(atlas.hearth().centre + glm::dvec3(lot->at)) : std::nullopt;
}

bool is_at(const Realm& realm, const std::string& name) {
    constexpr double kAtAPlace = 16.0;
    const glm::dvec3 feet = realm.state.player.body.feet;
    if (realm.is_below() || (chapter_in(name) > 0 && realm.tally("revealed " + name) == 0)) {
        return false;
    }
    if (is_kind_of_settlement(name)) {
        const std::optional<town::Settlement> here = settlement_round(realm);
        return here && town::kSettlementKindNames[static_cast<std::size_t>(here->kind)] == name &&
               (here->kind == town::SettlementKind::hearth ||
                glm::distance(here->centre, feet) < kAtAPlace + here->radius / 2.0);
    }
    if (std::ranges::count(town::kPurposeNames, name) > 0) {
        return is_well_inside(realm, name);
    }
    const std::optional<glm::dvec3> place = place_named(realm, name);
    return place && glm::distance(*place, feet) < kAtAPlace;
}

std::string way_to(const Realm& realm, glm::dvec2 place) {
    constexpr std::array<std::string_view, 8> kPoints{"north", "north-west", "west", "south-west",
                                                      "south", "south-east", "east", "north-east"};
    const glm::dvec2 here = flat(realm.state.player.body.feet);
    const double distance = glm::distance(here, place);
    const std::string_view point = kPoints[wrap_index(floor_to_int(yaw_towards(here, place) / 45.0F + 0.5F), 8)];
    if (distance < 120.0) {
        return fmt::format("just {} of here", point);
    }
    const std::string_view far = distance < 750.0 ? "a fair walk" : "a long way";
    return fmt::format("{} to the {}", distance < 380.0 ? "a short walk" : far, point);
}

void reveal(Realm& realm, const std::string& name) {
    if (chapter_in(name) <= 0 || realm.tally("revealed " + name) > 0) {
        return;
    }
    realm.count("revealed " + name);
    if (const std::optional<glm::dvec3> place = place_named(realm, name); place && name.starts_with("memory")) {
        for (const Thing& thing : realm.nature.forage(Area::around(flat(*place), 3.0))) {
            realm.state.gone[thing.spot()] = {thing.placement.position};
        }
        realm.surroundings.refresh(flat(*place));
    }
}

int chapter_at(const Realm& realm, std::string_view stem, glm::dvec2 place) {
    // A small world may give two chapters one place, and then it is the later's.
    for (auto chapter = static_cast<int>(realm.lore->chapters.size()); chapter > 0; --chapter) {
        const auto site = is_revealed(realm, stem, chapter) ? site_of(realm, stem, chapter) : std::nullopt;
        if (site && flat(*site) == place) {
            return chapter;
        }
    }
    return 0;
}

std::vector<Memento> mementos_near(const Realm& realm, glm::dvec2 place, double reach) {
    std::vector<Memento> mementos;
    for (int chapter = 1; chapter <= std::ssize(realm.lore->chapters); ++chapter) {
        const auto foot = is_revealed(realm, "memory", chapter) ? site_of(realm, "memory", chapter) : std::nullopt;
        if (foot && glm::distance(flat(*foot), place) < reach) {
            mementos.push_back(
                {chapter,
                 {.kind = realm.lore->chapters[chapter - 1].memory, .seed = realm.world->seed().at(chapter)},
                 *foot,
                 realm.gazetteer->chapters()[chapter - 1].memory_yaw});
        }
    }
    return mementos;
}

}  // namespace wildseed
