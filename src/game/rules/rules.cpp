#include "game/rules/rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/content.hpp"
#include "core/profile.hpp"
#include "game/story/lore.hpp"

namespace wildseed {
namespace {

template <class Entry>
const Entry* entry_named(const std::vector<Entry>& entries, std::string_view name) {
    const auto found = std::ranges::find(entries, name, &Entry::name);
    return found != entries.end() ? &*found : nullptr;
}

template <class Entry>
void merge_entries(std::vector<Entry>& all, const std::vector<Entry>& more) {
    for (const Entry& entry : more) {
        if (const auto same = std::ranges::find(all, entry.name, &Entry::name); same != all.end()) {
            *same = entry;
        } else {
            all.push_back(entry);
        }
    }
}

/// Within one file, a second entry of a name would silently take the place of the first.
template <class Entry>
void declare_entries(Fields& f, Fields::Text key, std::vector<Entry>& entries, ItemNames known, Fields::Text help) {
    constexpr std::size_t kMostEntries = 4096;
    const auto declare = [&](std::size_t index, Fields& inner) {
        entries[index].declare(inner, known);
        const auto before = std::span{entries}.first(index);
        inner.require(std::ranges::find(before, entries[index].name, &Entry::name) == before.end(), "name",
                      "an earlier entry of this file has the same name; give this one another");
    };
    f.erased_list(
        key, {entries.size(), kMostEntries, [&](std::size_t size) { entries.assign(size, Entry{}); }, declare}, help);
}

Result<Rules> read_all_rules(ItemNames known) {
    Rules all;
    std::vector<std::string> files = profile_names(Rules::kKind);
    std::ranges::stable_partition(files,
                                  [](const std::string& name) { return content_file(Rules::kKind, name).empty(); });
    for (const std::string& name : files) {
        Rules file;
        const Result<> read = find_profile(Rules::kKind, name).and_then([&](const ProfileText& text) {
            return read_fields(text, Rules::kKind, {}, [&](Fields& f) { file.declare(f, known); });
        });
        if (!read) {
            return fail(read);
        }
        merge_entries(all.items, file.items);
        merge_entries(all.recipes, file.recipes);
        merge_entries(all.plans, file.plans);
        merge_entries(all.sources, file.sources);
        merge_entries(all.beasts, file.beasts);
        merge_entries(all.hints, file.hints);
        merge_entries(all.sleepers, file.sleepers);
        merge_entries(all.storeys, file.storeys);
    }
    return all;
}

}  // namespace

void Plan::declare(Fields& f, ItemNames items) {
    f.choice("name", name, kPartNames, "Which part");
    f.text("title", title, "What players call it");
    f.text("about", about, "A line for the building page");
    f.part("look", look, "Its prop");
    declare_list(f, "needs", needs, items, "What it costs; taking it down gives it back, but for what a fire has burnt",
                 Amount::kMostInList);
}

void Hint::declare(Fields& f, ItemNames /*items*/) {
    declare_name(f, "name", name, "Only needed to replace it from another file");
    f.text("title", title, "A few words");
    f.text("text", text, "A control's name in braces, as {use}, becomes the player's key for it");
    declare_name(f, "until", until, "A tally, such as: got stick, made rope, built wall, drank");
    f.integer("count", count, {1, 100000}, "The hint gives way to the next when the tally reaches this");
    f.text("unless", unless, "A tally that makes the hint needless");
    static constexpr std::array<Fields::Text, 4> kOccasions{"any", "unlit", "hunted", "packless"};
    f.choice("when", when, kOccasions,
             "It is shown only while one is out after dusk with no fire, is being chased, or has lost the pack");
    f.flag("below", below, "It is shown in the Depths, rather than in the Wilds");
}

void Rules::declare(Fields& f, ItemNames known) {
    declare_entries(f, "item", items, known, "What can be carried");
    declare_entries(f, "recipe", recipes, known, "What can be made");
    declare_entries(f, "part", plans, known, "What can be built");
    declare_entries(f, "source", sources, known, "What can be picked or broken");
    declare_entries(f, "creature", beasts, known, "What lives in the Wilds");
    declare_entries(f, "hint", hints, known, "First steps, in order");
    declare_entries(f, "sleeper", sleepers, known, "What walks the Depths");
    declare_entries(f, "floor", storeys, known, "The floors of the Depths, from the top");
}

Result<std::shared_ptr<const Rules>> Rules::load() {
    // Read twice, so that a reference to an item of another file is checked on its own line.
    std::set<std::string> names;
    auto rules = read_all_rules(nullptr).and_then([&](const Rules& first) {
        std::ranges::transform(first.items, std::inserter(names, names.end()), &Item::name);
        return read_all_rules(&names);
    });
    if (!rules) {
        return fail(rules);
    }
    std::ranges::sort(rules->plans, {}, &Plan::name);
    for (std::size_t i = 0; i < kPartNames.size(); ++i) {
        if (i >= rules->plans.size() || rules->plans[i].name != static_cast<Part>(i)) {
            return fail(ErrorCode::bad_value, "rules: no file has a [[part]] named {}", kPartNames[i]);
        }
    }
    if (rules->item(kSeedItem).use != Item::Use::seed) {
        return fail(ErrorCode::bad_value, "rules: no file has an [[item]] named {} whose use is seed", kSeedItem);
    }
    if (rules->storeys.empty()) {
        return fail(ErrorCode::bad_value, "rules: no file has a [[floor]]");
    }
    return Lore::load(*rules).map([&](std::shared_ptr<const Lore> told) {
        rules->lore = std::move(told);
        return std::make_shared<const Rules>(std::move(*rules));
    });
}

const Item& Rules::item(std::string_view name) const {
    static const Item kUnknown{.title = "Keepsake", .about = "It belongs to rules that are not here now."};
    const Item* found = entry_named(items, name);
    return found != nullptr ? *found : kUnknown;
}

const SleeperKind& Rules::sleeper(std::string_view name) const {
    static const SleeperKind kUnknown{.name = "shambler", .title = "Sleepless", .look = "sleepless"};
    const SleeperKind* found = entry_named(sleepers, name);
    return found != nullptr ? *found : kUnknown;
}

const Recipe* Rules::recipe(std::string_view name) const {
    return entry_named(recipes, name);
}

const Beast* Rules::beast(std::string_view name) const {
    return entry_named(beasts, name);
}

const Source* Rules::source_of(std::string_view model) const {
    for (const std::string_view name : {model, model.substr(0, model.find('/'))}) {
        if (const Source* source = entry_named(sources, name);
            source != nullptr && source->form == Source::Form::model) {
            return source;
        }
    }
    return nullptr;
}

}  // namespace wildseed
