#include <cstdio>

#include "cli/drive_answer.hpp"
#include "cli/drive_front.hpp"
#include "cli/drive_request.hpp"
#include "cli/session_plan.hpp"
#include "client/play/snapshots.hpp"
#include "core/text.hpp"

namespace wildseed::cli {
namespace {

// Before a shot, the last ticks are followed closely enough for smoke to rise and feet to fall.
constexpr int kWatchedTicks = 300;
constexpr int kTicksPerGlance = 4;

/// Keeps just enough of an overlong line to show that it is one. Empty at the end of the input.
std::optional<std::string> read_line() {
    std::string line;
    int letter = std::getchar();
    if (letter == EOF) {
        return std::nullopt;
    }
    for (; letter != EOF && letter != '\n'; letter = std::getchar()) {
        if (line.size() <= kMostRequestBytes) {
            line.push_back(static_cast<char>(letter));
        }
    }
    return line;
}

bool is_blank(std::string_view line) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    return line.size() <= kMostRequestBytes &&
           trim(line.substr(line.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0)).empty();
}

class Driver {
public:
    Driver(Session session, const GameOptions& options)
        : options_(options), session_(std::move(session)), wilds_(session_.wilds), avatar_(session_.looks, wilds_) {
        for (const std::string& notice : session_.notices) {
            say(notice);
            events_.push_back({Event::Kind::notice, {}, notice});
        }
    }

    Result<OrderedJson> obey(DriveRequest request) {
        if (request.save && !session_.file) {
            return fail(ErrorCode::unsupported, "save: there is no file to save to; start with --world FILE");
        }
        if (wilds_.state().sortie) {
            if (!sortie().is_ended_by(request)) {
                return command_toys(request);
            }
            sortie_->end();
            sortie_.reset();
            request.hold = {};
        }
        if (const Result<> ready = prepare(request); !ready) {
            return fail(ready);
        }
        if (request.menu) {
            menu_ = *request.menu ? std::optional(static_cast<hud::PackMenu::Tab>(**request.menu)) : std::nullopt;
        }
        if (request.look) {
            wilds_.look(request.look->x, request.look->y);
        }
        avatar_.follow(wilds_, 0.0F);
        const int ticks_left = run_ticks(request);
        if (wilds_.state().sortie) {
            return command_toys(
                {.hold = request.hold, .ticks = ticks_left, .save = request.save, .shot = request.shot});
        }
        const Result<> saved = request.save ? session_.save() : Result<>{};
        const Result<> done = saved.and_then([&] { return request.shot ? shoot(*request.shot) : Result<>{}; });
        return done.map([&] {
            OrderedJson answer = describe_game(wilds_, avatar_, std::exchange(events_, {}));
            answer["menu"] =
                menu_ ? OrderedJson(hud::PackMenu::kTabNames[static_cast<std::size_t>(*menu_)]) : OrderedJson();
            return answer;
        });
    }

    [[nodiscard]] Result<> finish() const { return session_.save(); }

private:
    SortieDriver& sortie() {
        if (!sortie_) {
            sortie_ = std::make_unique<SortieDriver>(wilds_, options_);
        }
        return *sortie_;
    }

    Result<OrderedJson> command_toys(const DriveRequest& request) {
        return sortie().obey(request, snapshots_ != nullptr, [&] { return session_.save(); });
    }

    Result<> shoot(const std::string& file) {
        return snapshots_->take(avatar_, menu_).and_then([&](const Image& picture) {
            return write_picture(file, picture);
        });
    }

    /// All that can refuse a request, so that a refused one changes nothing.
    Result<> prepare(const DriveRequest& request) {
        // Put off until the first shot, so that a game without pictures needs no graphics driver.
        if (request.shot && !snapshots_) {
            auto made = Snapshots::create(wilds_, options_.quality, options_.size.value_or(kDefaultPictureSize));
            if (!made) {
                return fail(made);
            }
            snapshots_ = std::move(*made);
            for (int ticks = 0; ticks < kWatchedTicks; ticks += kTicksPerGlance) {
                catch_up(kTicksPerGlance);
            }
        }
        return (request.order ? wilds_.obey(*request.order) : Result<>{}).map_error([](const Error& error) {
            return Error{error.code, "do: " + error.message};
        });
    }

    void catch_up(int ticks) {
        const std::vector<Event> events = wilds_.take_events();
        if (snapshots_) {
            snapshots_->follow(avatar_, events, static_cast<float>(ticks) / kTicksPerSecond);
        }
        std::ranges::copy_if(events, std::back_inserter(events_), [&](const Event& event) {
            return event.kind <= Event::Kind::refusal &&
                   std::ranges::find(events_, event.text, &Event::text) == events_.end();
        });
    }

    /// Returns the ticks that are left when the player takes command of a toy battle.
    int run_ticks(const DriveRequest& request) {
        int unseen = 0;
        int left = request.ticks;
        for (; left > 0 && !wilds_.state().sortie; --left) {
            wilds_.tick(request.hold);
            avatar_.follow(wilds_, 1.0F / kTicksPerSecond);
            if (++unseen >= (left < kWatchedTicks ? kTicksPerGlance : kWatchedTicks)) {
                catch_up(std::exchange(unseen, 0));
            }
        }
        catch_up(unseen);
        wilds_.release_actions();
        return left;
    }

    const GameOptions& options_;
    Session session_;
    Wilds& wilds_;
    Avatar avatar_;
    std::vector<Event> events_;
    std::optional<hud::PackMenu::Tab> menu_;
    std::unique_ptr<Snapshots> snapshots_;
    std::unique_ptr<SortieDriver> sortie_;  ///< After the snapshots, whose OpenGL context it may use.
};

/// Answers each line of the input.
template <class Game>
Result<> serve(Game&& driver) {
    std::size_t number = 0;
    while (const auto line = read_line()) {
        ++number;
        if (is_blank(*line)) {
            continue;
        }
        const auto answer =
            parse_drive_request(*line).and_then([&](const DriveRequest& request) { return driver.obey(request); });
        const Result<> printed = print_json(
            answer ? *answer : OrderedJson{{"error", fmt::format("line {}: {}", number, answer.error().message)}});
        if (!printed) {
            const Result<> saved = driver.finish();
            return fail(saved ? printed : saved);
        }
    }
    return driver.finish();
}

}  // namespace

Result<> run_drive(const GameOptions& options) {
    if (wants_front(options)) {
        return open_match(options, "1").and_then([&](front::KeptMatch kept) {
            return serve(FrontDriver(std::move(kept), options));
        });
    }
    return options.check_supported()
        .and_then([&] { return open_session(plan_of(options, "1")); })
        .and_then([&](Session session) { return serve(Driver(std::move(session), options)); });
}

}  // namespace wildseed::cli
