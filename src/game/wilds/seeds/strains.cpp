#include "game/wilds/seeds/strains.hpp"

#include "core/breeding.hpp"
#include "core/text.hpp"
#include "game/wilds/items/inventory.hpp"

namespace wildseed {
namespace {

constexpr float kMutation = 0.3F;
constexpr float kTallest = 30.0F;  // Metres, as the tallest wild firs.
constexpr int kSeedsFromCrossing = 2;
constexpr int kMostOfAFruit = 8;
constexpr std::size_t kLongestFront = 6;

Result<AnyProfile> any_profile_of(const Strain& strain) {
    return AnyProfile::read(ProfileType::of<TreeProfile>(), {strain.name, strain.profile});
}

bool is_vowel(char letter) {
    return std::string_view("aeiouy").find(letter) != std::string_view::npos;
}

/// Only its plain letters, in lower case.
std::string plain_words(std::string_view name) {
    std::string word;
    for (const char letter : lower_case(name)) {
        if (letter >= 'a' && letter <= 'z') {
            word += letter;
        } else if (letter == ' ' && !word.empty()) {
            word += ' ';
        }
    }
    word = trim(word);
    return word.empty() ? "seed" : word;
}

/// What goes between two letters, so that they can be said.
std::string_view joint_of(char last, char first) {
    if (is_vowel(first)) {
        return is_vowel(last) ? "l" : "";
    }
    return last == first || last == 'c' || last == 'p' ? "a" : "";
}

/// A fir's trunk under a willow's crown would tower over the forest.
AnyProfile within_bounds(const AnyProfile& bred, Seed seed) {
    TreeProfile tree = read_profile<TreeProfile>({"bred", bred.toml()}).value_or(TreeProfile{});
    const Model model = grow_model(tree, seed, 0);
    float height = kTallest;
    for (const Vertex& vertex : model.levels[0].vertices) {
        height = std::max(height, vertex.position.y);
    }
    tree.trunk.length *= kTallest / height;
    return AnyProfile::of(tree).value_or(bred);
}

/// Each parent passes on at least one fruit, and what both bear comes more richly.
std::vector<Stack> mix_fruit(const Strain& first, const Strain& second, Rng& rng) {
    std::vector<Stack> mixed;
    const int turn = rng.below(12);
    for (std::size_t i = 0; i < 2 * kMostFruits; ++i) {
        const std::vector<Stack>& bears = (i % 2 == 0 ? first : second).bears;
        if (i / 2 >= bears.size()) {
            continue;
        }
        const Stack& fruit = bears[(i / 2 + turn) % bears.size()];
        if (const auto same = std::ranges::find(mixed, fruit.item, &Stack::item); same != mixed.end()) {
            same->count = std::min(std::max(same->count, fruit.count) + 1, kMostOfAFruit);
        } else if (mixed.size() < kMostFruits) {
            mixed.push_back({fruit.item, std::min(fruit.count + rng.below(2), kMostOfAFruit)});
        }
    }
    return mixed;
}

}  // namespace

Stack seed_of(int strain, int count) {
    return {std::string(Rules::kSeedItem), count, 0, strain};
}

Stack wild_seed(Realm& realm, std::uint32_t specimen) {
    const Specimen& tree = realm.world->specimens()[specimen];
    std::vector<Strain>& strains = realm.state.strains;
    const auto index = static_cast<int>(std::ranges::find(strains, tree.reference, &Strain::wild) - strains.begin());
    if (index == std::ssize(strains)) {
        const Source& source = *realm.rules->source_of(tree.reference);
        const bool titled = source.name == tree.reference && !source.title.empty();
        Strain strain{.name = titled ? source.title : title_of_model(tree.reference),
                      .profile = AnyProfile::of(std::get<TreeProfile>(tree.profile)).value().toml(),
                      .seed = tree.seed,
                      .wild = tree.reference};
        // Its fruit is what it bears first; the rest is whatever else a shake brings down.
        if (const std::vector<Amount>& bears = source.bears; !bears.empty()) {
            strain.bears = {{bears.front().item, bears.front().count + 1}};
        }
        strains.push_back(std::move(strain));
        realm.count("found species");
    }
    return seed_of(index);
}

TreeProfile profile_of(const Strain& strain) {
    return read_profile<TreeProfile>({strain.name, strain.profile}).value_or(TreeProfile{});
}

std::string blend_names(std::string_view first, std::string_view second) {
    std::string front = plain_words(first);
    std::string back = plain_words(second);
    front.resize(std::min(front.find(' '), front.size()));
    back.erase(0, back.rfind(' ') + 1);
    // The front runs to the consonant after its first vowels, and the back from the start of its last syllable.
    auto cut = std::find_if_not(std::ranges::find_if(front, is_vowel), front.end(), is_vowel);
    cut += cut != front.end() ? 1 : 0;
    const auto last_vowels =
        std::find_if(back.rbegin() + (back.size() > 3 && back.back() == 'e' ? 1 : 0), back.rend(), is_vowel);
    auto start = std::find_if_not(last_vowels, back.rend(), is_vowel).base();
    start -= start != back.begin() ? 1 : 0;
    const std::string head = std::string(front.begin(), cut).substr(0, kLongestFront);
    const std::string tail(start, back.end());
    return title_of_model(fmt::format("{}{}{}", head, joint_of(head.back(), tail.front()), tail));
}

Result<Strain> cross_strains(const Strain& first, const Strain& second, Seed seed) {
    const auto child = any_profile_of(first).and_then([&](const AnyProfile& mother) {
        return any_profile_of(second).and_then([&](const AnyProfile& father) { return cross(mother, father, seed); });
    });
    return child.map([&](const AnyProfile& profile) {
        Rng rng(seed.derive("fruit"));
        return Strain{.name = blend_names(first.name, second.name),
                      .profile = within_bounds(mutate(profile, kMutation, seed), seed).toml(),
                      .seed = seed,
                      .bears = mix_fruit(first, second, rng),
                      .parents = fmt::format("{} × {}", first.name, second.name),
                      .generation = std::max(first.generation, second.generation) + 1};
    });
}

Result<> cross_seeds(Realm& realm, int first_slot, int second_slot) {
    WildsState& state = realm.state;
    std::vector<Stack>& slots = state.player.slots;
    const auto strain_in = [&](int slot) { return slot >= 0 && slot < kPackSlots ? slots[slot].strain : kNoStrain; };
    if (strain_in(first_slot) == kNoStrain || strain_in(second_slot) == kNoStrain ||
        strain_in(first_slot) == strain_in(second_slot)) {
        return fail(ErrorCode::bad_value, "Crossing takes two wildseeds of different kinds");
    }
    const Seed seed{realm.dice("crossing", std::ssize(state.strains)).bits()};
    return cross_strains(state.strains[strain_in(first_slot)], state.strains[strain_in(second_slot)], seed)
        .map([&](Strain child) {
            const std::string plain = child.name;
            for (int number = 2; std::ranges::find(state.strains, child.name, &Strain::name) != state.strains.end();
                 ++number) {
                child.name = fmt::format("{} {}", plain, number);
            }
            split_off(slots[first_slot], 1);
            split_off(slots[second_slot], 1);
            state.strains.push_back(std::move(child));
            give(realm, seed_of(static_cast<int>(state.strains.size()) - 1, kSeedsFromCrossing));
            realm.count("crossed");
            realm.tell({Event::Kind::crossed, state.player.body.feet});
        });
}

}  // namespace wildseed
