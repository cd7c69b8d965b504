#include "client/avatar/looks.hpp"

#include "exports/people.hpp"
#include "formats/figure/read_figure.hpp"
#include "game/rules/wardrobe_slot.hpp"
#include "gen/character/casting.hpp"

namespace wildseed {
namespace {

void put_on(CharacterProfile& person, const Item& item) {
    constexpr std::array kDyes{&Colouring::accent, &Colouring::accent,   &Colouring::outer,
                               &Colouring::accent, &Colouring::trousers, &Colouring::leather};
    person.outfit.garments[static_cast<std::size_t>(slot_of(item.worn))] = item.garment;
    if (item.worn != Wear::head) {  // A hat is dyed as the coat is.
        person.colours.*kDyes[static_cast<std::size_t>(item.worn)] = item.look.colours().main;
    }
}

}  // namespace

Result<Looks> load_looks(const std::string& name) {
    if (!is_figure_file(name)) {
        return load_troupe(name).map([](Troupe troupe) { return Looks(std::move(troupe)); });
    }
    return read_humanoid(name).map(
        [](Figure figure) { return Looks(std::make_shared<const Figure>(std::move(figure))); });
}

std::shared_ptr<const Figure> dressed_figure(const Looks& looks, const Realm& realm, Seed seed) {
    if (const auto* model = std::get_if<std::shared_ptr<const Figure>>(&looks)) {
        return *model;
    }
    const auto& troupe = std::get<Troupe>(looks);
    const Player& player = realm.state.player;
    CharacterProfile person = troupe.profile;
    if (person.outfit.family == Outfit::Family::any) {
        person.outfit.family = Outfit::Family::adventurer;
    }
    if (int& back = person.outfit.garments[static_cast<std::size_t>(Slot::back)]; back == Outfit::kAny) {
        back = kBareBack;
    }
    person = cast_person(person, seed);
    if (player.outfit > 0) {
        person = cast_person(change_clothes(person, seed.at(player.outfit)), seed);
    }
    for (const Stack& worn : std::span{player.slots}.subspan(kPackSlots)) {
        if (const Item& item = realm.rules->item(worn.item); item.use == Item::Use::clothes) {
            put_on(person, item);
        }
    }
    return std::make_shared<const Figure>(make_person(person, seed, troupe.extras).figure);
}

std::uint64_t dress_key(const Player& player) {
    Hasher hasher;
    for (const Stack& worn : std::span{player.slots}.subspan(kPackSlots)) {
        hasher.add_text(worn.item).add('/');
    }
    return hasher.add(player.outfit).value();
}

}  // namespace wildseed
