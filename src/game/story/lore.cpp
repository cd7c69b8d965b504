#include "game/story/lore.hpp"

#include <algorithm>
#include <filesystem>

#include "core/content_texts.hpp"
#include "core/text.hpp"
#include "game/rules/rules.hpp"
#include "game/story/places.hpp"
#include "game/story/vocabulary.hpp"

namespace wildseed {
namespace {

template <class Entry>
void replace_or_add(std::vector<Entry>& all, const std::vector<Entry>& more) {
    for (const Entry& entry : more) {
        const auto same = std::ranges::find(all, entry.name, &Entry::name);
        (same != all.end() ? *same : all.emplace_back()) = entry;
    }
}

void merge_story(Lore& all, StoryFile file, const std::string& origin) {
    for (Talk& talk : file.talks) {
        talk.origin = origin;
    }
    all.first_quest = file.first_quest.empty() ? all.first_quest : file.first_quest;
    all.names += " " + file.names;
    replace_or_add(all.people, file.people);
    replace_or_add(all.callings, file.callings);
    replace_or_add(all.hoards, file.hoards);
    all.talks.insert(all.talks.begin(), file.talks.begin(), file.talks.end());
    all.chapters = file.chapters.empty() ? all.chapters : file.chapters;
    all.credits.insert(all.credits.end(), file.credits.begin(), file.credits.end());
}

Result<Lore> read_lore(const StoryNames* names) {
    const auto stories = content_texts(StoryFile::kKind, ".toml");
    const auto quests = content_texts(Quest::kKind, ".toml");
    if (!stories || !quests) {
        return fail(stories ? quests : stories);
    }
    Lore lore;
    for (const ProfileText& text : *stories) {
        StoryFile file;
        if (auto read = read_fields(text, StoryFile::kKind, {}, [&](Fields& f) { file.declare(f, names); }); !read) {
            return fail(read);
        }
        merge_story(lore, std::move(file), text.origin);
    }
    for (const ProfileText& text : *quests) {
        Quest& quest = lore.quests.emplace_back();
        quest.name = lower_case(std::filesystem::path(text.origin).stem().string());
        if (auto read = read_fields(text, Quest::kKind, {}, [&](Fields& f) { quest.declare(f, names); }); !read) {
            return fail(read);
        }
    }
    return lore;
}

StoryNames names_in(const Lore& lore, const Rules& rules) {
    StoryNames names{.foes = {"sleepers"}, .places = place_names(lore.chapters.size())};
    const auto gather = [](const auto& entries, std::set<std::string>& into) {
        for (const auto& entry : entries) {
            into.insert(entry.name);
        }
    };
    gather(rules.items, names.items);
    gather(rules.beasts, names.foes);
    gather(rules.sleepers, names.foes);
    gather(lore.people, names.people);
    gather(lore.callings, names.callings);
    gather(lore.quests, names.quests);
    return names;
}

Result<yarn::Script> compile_dialogue(const Lore& lore, const StoryNames& names) {
    return content_texts("dialogue", ".yarn").and_then([&](std::vector<ProfileText> texts) {
        std::vector<yarn::Source> sources;
        sources.reserve(texts.size());
        for (ProfileText& text : texts) {
            sources.push_back({std::move(text.origin), std::move(text.toml)});
        }
        std::vector<yarn::Condition> conditions;
        conditions.reserve(lore.talks.size());
        for (const Talk& talk : lore.talks) {
            conditions.push_back({fmt::format("{}: when, in the talk of {}", talk.origin, talk.node),
                                  trim(talk.when).empty() ? "true" : talk.when});
        }
        return yarn::Script::compile(sources, story_vocabulary(&names), conditions);
    });
}

}  // namespace

Result<std::shared_ptr<const Lore>> Lore::load(const Rules& rules) {
    // Read twice, so that a reference to something of another file is checked on its own line.
    const Result<Lore> first = read_lore(nullptr);
    if (!first) {
        return fail(first);
    }
    StoryNames names = names_in(*first, rules);
    return compile_dialogue(*first, names).and_then([&](const yarn::Script& script) {
        const std::vector<std::string> nodes = script.nodes();
        names.nodes.insert(nodes.begin(), nodes.end());
        return read_lore(&names).map([&](Lore lore) {
            lore.known = names;
            lore.script = script;
            return std::make_shared<const Lore>(std::move(lore));
        });
    });
}

const Quest* Lore::quest(std::string_view name) const {
    const auto found = std::ranges::find(quests, name, &Quest::name);
    return found != quests.end() ? &*found : nullptr;
}

const Resident* Lore::resident(std::string_view id) const {
    const std::string_view name = id.substr(0, id.find('@'));
    const std::vector<Resident>& among = name == id ? people : callings;
    const auto found = std::ranges::find(among, name, &Resident::name);
    return found != among.end() ? &*found : nullptr;
}

}  // namespace wildseed
