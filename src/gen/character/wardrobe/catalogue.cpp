#include "gen/character/wardrobe/catalogue.hpp"

#include "core/random.hpp"
#include "gen/character/wardrobe/garments.hpp"

namespace wildseed {
namespace {

using namespace person::garments;

/// What the seed has to know of a garment. A profile may still name any garment for anybody.
enum class Note : std::uint8_t { none, womens, hat, wraps_neck, on_back };

struct Garment {
    std::string_view name;
    void (*put_on)(person::Dresser&);
    std::array<float, 5> odds;  ///< In each family: adventurer, village, shrine, knight, night.
    Note note = Note::none;
    float sleeve = 0.0F;
};

// clang-format off
const std::array<std::vector<Garment>, kSlotNames.size()> kCatalogue{{
    {{"boots", boots, {3, 1, 0, 1, 0}},
     {"laced-boots", laced_boots, {3, 1.5F, 0.4F, 0, 0}},
     {"greaves", greaves, {0, 0, 0, 4, 0}},
     {"shoes", shoes, {0, 3, 0, 0, 1}},
     {"sandals", sandals, {0, 0, 3, 0, 0}},
     {"slippers", slippers, {0, 0, 0, 0, 3}}},
    {{"trousers", trousers, {2, 1, 0, 3, 0}},
     {"breeches", breeches, {2, 1.5F, 0.3F, 1, 0}},
     {"pleated-skirt", pleated_skirt, {5, 1, 0.6F, 1.5F, 0}, Note::womens},
     {"long-skirt", long_skirt, {0, 6, 0, 0, 1}, Note::womens},
     {"hakama", hakama, {0, 0, 3, 0, 0}},
     {"pyjama-trousers", pyjama_trousers, {0, 0, 0, 0, 2}}},
    {{"shirt", shirt, {4, 2, 0, 3, 0}},
     {"blouse", blouse, {1, 4, 0, 0, 0.6F}, Note::womens},
     {"wrap", wrap, {0, 0, 1, 0, 0}},
     {"jumper", jumper, {1, 1.5F, 0, 1, 0.5F}},
     {"pyjama-top", pyjama_top, {0, 0, 0, 0, 2}}},
    {{"none", nullptr, {0, 0.15F, 1.2F, 0, 2}},
     {"vest", vest, {2, 2.5F, 0.8F, 0, 0}, Note::none, kCapSleeve},
     {"tunic", tunic, {3, 0.8F, 0, 0.6F, 0}, Note::none, kShortSleeve},
     {"jacket", jacket, {1.5F, 1, 0, 0, 0.3F}, Note::none, kLongSleeve},
     {"coat", coat, {2, 0.3F, 0, 0.4F, 0}, Note::none, kLongSleeve},
     {"robe", robe, {0, 0, 1.8F, 0, 2}, Note::none, kLongSleeve},
     {"cuirass", cuirass, {0, 0, 0, 5, 0}, Note::none, kShortSleeve},
     {"apron", apron, {0, 2.5F, 0, 0, 0.3F}}},
    {{"belt", belt, {3, 2, 0, 0, 0}},
     {"sword-belt", sword_belt, {1.5F, 0, 0.4F, 1, 0}},
     {"satchel", satchel, {2, 1, 0, 0, 0}},
     {"sash", sash, {0, 1.5F, 4, 0, 0}},
     {"cord", cord, {0, 1.5F, 0.8F, 0, 1}}},
    {{"none", nullptr, {0.3F, 2, 3, 2, 4}},
     {"scarf", scarf, {3, 1, 0.4F, 1.5F, 1}, Note::wraps_neck},
     {"ribbon", ribbon, {2, 2.5F, 0, 0, 0}, Note::wraps_neck},
     {"capelet", capelet, {2, 0.8F, 0, 0.3F, 0.3F}, Note::wraps_neck},
     {"beads", beads, {0, 0.4F, 1.5F, 0, 0}}},
    {{"none", nullptr, {5, 8, 1, 2, 1}},
     {"cloak", cloak, {1.5F, 0, 0, 2, 0}},
     {"pack", pack, {1.5F, 1, 0, 0, 0}, Note::on_back},
     {"quiver", quiver, {1.2F, 0, 0.2F, 0, 0}, Note::on_back}},
    {{"none", nullptr, {8, 5, 4, 4, 2}},
     {"beret", beret, {1, 1.2F, 0, 0, 0}, Note::hat},
     {"straw-hat", straw_hat, {0, 1.8F, 0.5F, 0, 0}, Note::hat},
     {"pointed-hat", pointed_hat, {1, 0, 0, 0, 0}, Note::hat},
     {"nightcap", nightcap, {0, 0, 0, 0, 2}, Note::hat},
     {"circlet", circlet, {0.4F, 0, 0.4F, 1.2F, 0}},
     {"flower", flower, {0.4F, 1.5F, 2.5F, 0, 0}, Note::womens}},
}};
// clang-format on

const Garment& worn(const Outfit& outfit, Slot slot) {
    const auto index = static_cast<std::size_t>(slot);
    return kCatalogue[index][outfit.garments[index] - 1];
}

bool suits(const Garment& garment, const CharacterProfile& person) {
    using Style = HairTraits::Style;
    switch (garment.note) {
        case Note::womens:
            return person.body.sex == BodyTraits::Sex::female;
        case Note::hat:
            return person.features.horns == Features::Horns::none && person.features.beast == Features::Beast::none;
        case Note::on_back:  // It would lie on long hair, or on the end of a scarf.
            return person.hair.style != Style::flowing && person.hair.style != Style::braid &&
                   person.hair.style != Style::ponytail && worn(person.outfit, Slot::neck).put_on != scarf;
        case Note::wraps_neck:
            return garment.put_on != ribbon || person.body.sex == BodyTraits::Sex::female;
        case Note::none:
            break;
    }
    return garment.put_on != cloak || person.features.beast == Features::Beast::none;
}

}  // namespace

std::span<const std::string_view> garment_names(Slot slot) {
    static const auto kNames = [] {
        std::array<std::vector<std::string_view>, kSlotNames.size()> names;
        for (std::size_t i = 0; i < names.size(); ++i) {
            names[i].emplace_back("any");
            std::ranges::transform(kCatalogue[i], std::back_inserter(names[i]), &Garment::name);
        }
        return names;
    }();
    return kNames[static_cast<std::size_t>(slot)];
}

void fill_slots(CharacterProfile& person, Seed seed) {
    const std::size_t family = static_cast<std::size_t>(person.outfit.family) - 1;
    for (std::size_t slot = 0; slot < kCatalogue.size(); ++slot) {
        int& choice = person.outfit.garments[slot];
        if (choice != Outfit::kAny) {
            continue;
        }
        // Each takes the place of the choice so far with its own share of the odds so far.
        Rng rng(seed.derive(kSlotNames[slot]));
        float total = 0.0F;
        for (int i = 0; i < std::ssize(kCatalogue[slot]); ++i) {
            const Garment& garment = kCatalogue[slot][i];
            const float odds = suits(garment, person) ? garment.odds[family] : 0.0F;
            total += odds;
            choice = rng.unit() * total < odds ? i + 1 : choice;
        }
    }
}

void person::dress(Dresser& dresser, Slot first, Slot last) {
    const Outfit& outfit = dresser.outfit;
    const bool cloaked = worn(outfit, Slot::back).put_on == cloak;
    dresser.layers.cloak_over = cloaked;
    dresser.layers.sleeve_over = worn(outfit, Slot::outer).sleeve;
    dresser.layers.collar_over = cloaked || worn(outfit, Slot::neck).note == Note::wraps_neck;
    for (const Slot slot :
         {Slot::feet, Slot::legs, Slot::top, Slot::outer, Slot::waist, Slot::neck, Slot::back, Slot::head}) {
        // A cloak hangs from a capelet, which takes the place of any other neckwear.
        const auto put_on = slot == Slot::neck && cloaked ? capelet : worn(outfit, slot).put_on;
        if (put_on != nullptr && slot >= first && slot <= last) {
            put_on(dresser);
        }
    }
}

}  // namespace wildseed
