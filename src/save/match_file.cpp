#include "save/match_file.hpp"

#include <charconv>
#include <fstream>

#include "core/text.hpp"

namespace wildseed::front {
namespace {

constexpr std::string_view kMatchHeading = "wildseed-battle";
constexpr std::uint64_t kMatchFormat = 1;
constexpr std::uint64_t kMostPresses = 200'000;  // Two for every tick of the longest battle, and to spare.
constexpr std::uint64_t kMostSmallNumber = 1'000'000'000;
constexpr std::uint64_t kMostSavedTicks = std::uint64_t{1} << 52U;

/// Of the record, so that damage is told from a change of the rules.
std::uint64_t checksum_of(const MatchRecord& record) {
    Hasher hasher;
    hasher.add(record.seed).add(record.round).add(record.opponent).add(record.earlier_ticks).add(record.ticks);
    return hasher.add_all(record.presses).value();
}

std::string text_of(const Match& match) {
    const MatchRecord& record = match.record();
    std::string text =
        fmt::format("{} {}\nseed {}\nround {}\nopponent {}\nearlier-ticks {}\nticks {}\nstate {}\npresses {}\n",
                    kMatchHeading, kMatchFormat, record.seed.value, record.round, ordinal(record.opponent),
                    record.earlier_ticks, record.ticks, match.battle().hash(), record.presses.size());
    for (const Press& press : record.presses) {
        text += fmt::format("{} {}\n", press.tick, press.buttons);
    }
    return text + fmt::format("checksum {}\n", checksum_of(record));
}

/// Reads words in order, and remembers the first that was not as expected.
class MatchWords {
public:
    explicit MatchWords(std::string_view text) : rest_(text) {}

    std::uint64_t number(std::string_view label, std::uint64_t most = UINT64_MAX) {
        const bool labelled = label.empty() || next() == label;
        const std::string_view word = next();
        std::uint64_t value = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
        if (problem.empty() &&
            (!labelled || error != std::errc{} || end != word.data() + word.size() || value > most)) {
            problem = fmt::format("line {}: expected {} from 0 to {}", line_,
                                  label.empty() ? "a number" : fmt::format("\"{}\" and a number", label), most);
        }
        return problem.empty() ? value : 0;
    }

    std::string problem;

private:
    std::string_view next() {
        constexpr std::string_view kBlanks = " \t\r\n";
        const std::size_t start = std::min(rest_.find_first_not_of(kBlanks), rest_.size());
        line_ += std::ranges::count(rest_.substr(0, start), '\n');
        rest_.remove_prefix(start);
        const std::string_view word = rest_.substr(0, rest_.find_first_of(kBlanks));
        rest_.remove_prefix(word.size());
        return word;
    }

    std::string_view rest_;
    std::ptrdiff_t line_ = 1;
};

struct SavedMatch {
    MatchRecord record;
    std::uint64_t state = 0;
};

/// As an editor may have saved it: after a byte order mark and blank lines, and in any case.
std::string plainly(std::string_view text) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    return lower_case(text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
}

Result<SavedMatch> parse_match(std::string_view bytes) {
    const std::string text = plainly(bytes);
    if (!trim(text).starts_with(kMatchHeading)) {
        return fail(ErrorCode::bad_value, "{}",
                    bytes.starts_with("SQLite format")
                        ? "it is a saved world, not a battle; leave out --mode front to open it"
                        : "it is not a saved battle");
    }
    MatchWords words(text);
    if (const std::uint64_t format = words.number(kMatchHeading); format > kMatchFormat) {
        return fail(ErrorCode::unsupported, "its format is {}, from a newer version; this one reads {}", format,
                    kMatchFormat);
    }
    SavedMatch saved;
    MatchRecord& record = saved.record;
    record.seed = {words.number("seed")};
    record.round = static_cast<int>(words.number("round", kMostSmallNumber));
    record.opponent = static_cast<Opponent>(words.number("opponent", ordinal(Opponent::player)));
    record.earlier_ticks = words.number("earlier-ticks", kMostSavedTicks);
    record.ticks = words.number("ticks", kMostSavedTicks);
    saved.state = words.number("state");
    record.presses.resize(words.number("presses", kMostPresses));
    for (Press& press : record.presses) {
        press.tick = static_cast<int>(words.number("", kMostSmallNumber));
        press.buttons = static_cast<int>(words.number("", Press::kLetGo));
    }
    if (words.number("checksum") != checksum_of(record) || !words.problem.empty()) {
        return fail(ErrorCode::syntax, "it is damaged: {}",
                    words.problem.empty() ? "its checksum is wrong" : words.problem);
    }
    return saved;
}

auto blaming(const std::filesystem::path& path) {
    return
        [path](const Error& error) { return Error{error.code, fmt::format("{}: {}", path.string(), error.message)}; };
}

}  // namespace

Result<KeptMatch> KeptMatch::resume(const Plan& plan, const std::filesystem::path& path) {
    auto file = save::HeldFile::hold(path);
    const Result<std::string> text = file.and_then([](const save::HeldFile& held) { return held.read(); });
    const Result<SavedMatch> saved = text.and_then(parse_match);
    if (!saved) {
        return fail(saved);
    }
    if (plan.seed_matters && saved->record.seed != plan.fresh.seed) {
        return fail(ErrorCode::bad_value, "its seed is {}, not {}; leave out --seed to open it",
                    saved->record.seed.value, plan.fresh.seed.value);
    }
    KeptMatch kept{Match(saved->record)};
    if (kept.match.battle().hash() != saved->state) {
        if (const Result<> copied = file->replace_previous(*text); !copied) {
            return fail(copied);
        }
        kept.notice = fmt::format(
            "{}: the rules have changed since it was saved, so the battle has gone another way; "
            "the old file is kept as {}",
            path.string(), save::previous_of(path).string());
    }
    kept.file_ = std::move(*file);
    return kept;
}

Result<KeptMatch> KeptMatch::open(const Plan& plan) {
    if (plan.file && save::is_taken(*plan.file)) {
        return resume(plan, *plan.file).map_error(blaming(*plan.file));
    }
    KeptMatch kept{Match(plan.fresh)};
    if (plan.file) {
        std::error_code ignored;
        create_directories(plan.file->parent_path(), ignored);
        auto file = save::HeldFile::create(*plan.file, text_of(kept.match)).map_error(blaming(*plan.file));
        if (!file) {
            return fail(file);
        }
        kept.file_ = std::move(*file);
    }
    return kept;
}

Result<> KeptMatch::save() {
    return file_ ? file_->replace(text_of(match)).map_error(blaming(file_->path())) : Result<>{};
}

bool is_match_file(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!is_regular_file(path, ignored)) {
        return false;
    }
    std::string start(256, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return trim(plainly(start)).starts_with(kMatchHeading);
}

}  // namespace wildseed::front
