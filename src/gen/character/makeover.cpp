#include "gen/character/makeover.hpp"

#include "core/profile.hpp"
#include "gen/character/casting.hpp"

namespace wildseed {

std::vector<std::string> race_names() {
    std::vector<std::string> names = profile_names(CharacterProfile::kKind);
    std::erase_if(
        names, [](const std::string& name) { return name.starts_with("sleepless-") || name.starts_with("hearth-"); });
    return names;
}

std::string_view race_of(const CharacterProfile& person) {
    constexpr std::array<std::string_view, 4> kByComplexion{"human", "elf", "horned", "sleepless"};
    const bool beast =
        person.features.beast != Features::Beast::none && person.colours.complexion == Colouring::Complexion::natural;
    return beast ? "beast" : kByComplexion[static_cast<std::size_t>(person.colours.complexion)];
}

Result<CharacterProfile> randomised(CharacterProfile person, Aspect aspect, Seed seed) {
    return load_profile<CharacterProfile>(race_of(person)).map([&](CharacterProfile race) {
        race.extras = person.extras;
        if (aspect == Aspect::everything) {
            return cast_person(race, seed);
        }
        if (aspect == Aspect::body) {
            race.body.height *= mannequin(person.body.sex).body.height / BodyTraits{}.height;
            race.body.sex = person.body.sex;
        } else {
            race.body = person.body;
        }
        race.features = person.features;
        race.hair = aspect == Aspect::hair ? race.hair : person.hair;
        const CharacterProfile fresh = cast_person(race, seed);
        person.body = fresh.body;
        person.hair = fresh.hair;
        if (aspect == Aspect::face) {
            person.face = fresh.face;
            person.colours.eyes = fresh.colours.eyes;
        } else if (aspect == Aspect::hair) {
            person.colours.hair_root = fresh.colours.hair_root;
            person.colours.hair_tip = fresh.colours.hair_tip;
        } else if (aspect == Aspect::clothes) {
            dress_like(person, fresh);
        }
        return person;
    });
}

Result<CharacterProfile> of_race(const CharacterProfile& person, std::string_view race, Seed seed) {
    return load_profile<CharacterProfile>(race).map([&](CharacterProfile kind) {
        const bool own_clothes =
            kind.outfit.family != Outfit::Family::any || person.outfit.family == Outfit::Family::night;
        kind.body.height *= mannequin(person.body.sex).body.height / BodyTraits{}.height;
        kind.body.sex = person.body.sex;
        kind.hair = person.hair;
        kind.extras = person.extras;
        if (!own_clothes) {
            dress_like(kind, person);
        }
        return cast_person(kind, seed);
    });
}

}  // namespace wildseed
