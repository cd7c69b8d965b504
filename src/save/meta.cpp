#include "save/meta.hpp"

#include <tuple>

#include "core/profile.hpp"
#include "core/text.hpp"
#include "gen/world/world.hpp"
#include "save/faults.hpp"

namespace wildseed::save {
namespace {

using std::chrono::microseconds;
using std::chrono::system_clock;

constexpr auto kLatestPlayed = std::chrono::floor<microseconds>(system_clock::duration::max());

struct MetaReader {
    const Rows& rows;
    std::string_view faulty;

    std::string text(std::string_view name) {
        const auto row = rows.find(name);
        faulty = row != rows.end() ? faulty : name;
        return row != rows.end() ? row->second : "";
    }

    template <class Number>
    Number number(std::string_view name, Number most = std::numeric_limits<Number>::max()) {
        const auto value = parse_number<Number>(text(name));
        if (!value || std::cmp_less(*value, 0) || *value > most) {
            faulty = name;
            return 0;
        }
        return *value;
    }
};

}  // namespace

Result<> check_card(const WorldCard& card) {
    for (const auto& [what, size, most] : {std::tuple{"name", card.name.size(), kLongestSavedText},
                                           {"seed", card.seed_text.size(), kLongestSavedText},
                                           {"avatar", card.avatar.size(), kLongestSavedText},
                                           {"character", card.character.size(), kMaxProfileBytes}}) {
        if (size > most) {
            return fail(ErrorCode::too_large, "the {} is {} bytes long; the limit is {}", what, size, most);
        }
    }
    return {};
}

Rows write_meta(const Meta& meta) {
    return {{"name", meta.card.name},
            {"seed_text", meta.card.seed_text},
            {"seed", std::to_string(meta.card.seed.value)},
            {"character", meta.card.character},
            {"avatar", meta.card.avatar},
            {"generator", std::to_string(meta.generator)},
            {"mended", std::to_string(meta.mended)},
            {"difficulty", std::string(kDifficultyNames[static_cast<std::size_t>(meta.difficulty)])},
            {"day", std::to_string(meta.day)},
            {"ticks", std::to_string(meta.ticks)},
            {"biome", meta.biome},
            {"played",
             std::to_string(std::max(std::chrono::floor<microseconds>(meta.played.time_since_epoch()), {}).count())}};
}

Result<Meta> read_meta(const Rows& rows) {
    MetaReader reader{rows};
    const auto* difficulty = std::ranges::find(kDifficultyNames, reader.text("difficulty"));
    Meta meta{.card = {.name = reader.text("name"),
                       .seed_text = reader.text("seed_text"),
                       .seed = {reader.number<std::uint64_t>("seed")},
                       .character = reader.text("character"),
                       .avatar = reader.text("avatar")},
              .generator = reader.number<int>("generator"),
              .mended = reader.number<std::uint64_t>("mended"),
              .difficulty = static_cast<Difficulty>(difficulty - kDifficultyNames.begin()),
              .day = reader.number<std::int64_t>("day"),
              .ticks = reader.number<std::uint64_t>("ticks"),
              .biome = reader.text("biome").substr(0, kLongestSavedText),
              .played = system_clock::time_point(microseconds(reader.number("played", kLatestPlayed.count())))};
    if (meta.generator > kGeneratorVersion) {
        return too_new(fmt::format("its generator is {}, and this one's is {}", meta.generator, kGeneratorVersion));
    }
    if (!reader.faulty.empty()) {
        return damaged(fmt::format("meta.{} is missing or unreadable", reader.faulty));
    }
    if (difficulty == kDifficultyNames.end()) {
        return too_new("its difficulty is unknown here");
    }
    if (const Result<> fits = check_card(meta.card); !fits) {
        return damaged(fits.error().message);
    }
    return meta;
}

}  // namespace wildseed::save
