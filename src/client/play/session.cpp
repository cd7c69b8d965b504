#include "client/play/session.hpp"

#include <random>

#include "client/stage/wildlife_view.hpp"
#include "core/profile.hpp"

namespace wildseed {
namespace {

Result<Looks> generated_looks(const WorldCard& card) {
    if (card.character.empty()) {
        return load_looks("human");
    }
    return read_profile<CharacterProfile>({"the saved character", card.character}).map([](CharacterProfile person) {
        person.extras.clear();
        return Looks(Troupe{std::move(person)});
    });
}

/// A world opens even if the file that its player came from has gone.
Looks saved_looks(const WorldCard& card, std::vector<std::string>& notices) {
    const Result<Looks> looks = card.avatar.empty() ? generated_looks(card) : load_looks(card.avatar);
    if (!looks) {
        notices.push_back(fmt::format("{}. You will look like someone else for now.", looks.error().message));
    }
    return looks ? *looks : generated_looks(card).value_or(Looks{});
}

Result<Session> begin_unsaved(const SessionPlan& plan, const std::shared_ptr<const Rules>& rules) {
    return (plan.world ? plan.world : World::create(plan.card.seed))
        .map([&](const std::shared_ptr<const World>& world) {
            return Session{nullptr, plan.card, Wilds(world, rules, plan.start)};
        });
}

Result<Session> begin_saved(const SessionPlan& plan, const std::filesystem::path& file,
                            const std::shared_ptr<const Rules>& rules) {
    std::error_code ignored;
    const bool resumes = plan.must_exist || exists(symlink_status(file, ignored));
    WorldCard card = plan.card;
    if (is_regular_file(std::filesystem::path(card.avatar), ignored)) {
        card.avatar = std::filesystem::absolute(card.avatar, ignored).string();
    }
    auto opened = resumes ? WorldFile::open(file, rules) : WorldFile::create(file, card, rules, plan.start);
    if (!opened) {
        return fail(opened);
    }
    if (plan.seed_matters && opened->card.seed != card.seed) {
        return fail(ErrorCode::bad_value, "{}: its seed is {}, not {}; leave out --seed to open it", file.string(),
                    opened->card.seed_text, card.seed_text);
    }
    if (plan.start.run && !opened->wilds.realm().is_a_run()) {
        return fail(ErrorCode::bad_value, "{}: it is a world of the Wilds, not a run; leave out --mode to open it",
                    file.string());
    }
    const Realm& realm = opened->wilds.realm();
    if (resumes && plan.start.place && (realm.state.sortie || (realm.is_below() && !realm.is_a_run()))) {
        return fail(ErrorCode::bad_value, "{}: its player is {}, which --at would end; leave out --at to open it",
                    file.string(), realm.state.sortie ? "commanding a toy battle" : "on a trip to the Depths");
    }
    if (plan.new_run && opened->wilds.realm().is_a_run()) {
        opened->wilds.restart_run(*plan.new_run);
    }
    Session session{std::move(opened->file), std::move(opened->card), std::move(opened->wilds)};
    if (!opened->notice.empty()) {
        session.notices.push_back(std::move(opened->notice));
    }
    if (resumes && plan.start_matters) {
        session.notices.push_back(fmt::format("{}: it keeps its own time, weather and difficulty", file.string()));
    }
    if (resumes && plan.start.place) {
        session.wilds.travel_to(*plan.start.place);
    }
    return session;
}

}  // namespace

std::string fresh_seed() {
    constexpr unsigned kSeeds = 1'000'000'000;
    return std::to_string(std::random_device{}() % kSeeds);
}

Result<Session> open_session(const SessionPlan& plan) {
    const auto rules = Rules::load();
    if (const Result<> ready = rules.and_then([](const auto& book) { return check_creature_looks(*book); }); !ready) {
        return fail(ready);
    }
    // Before any file is made, so that a slip in its name leaves nothing behind.
    std::optional<Looks> looks = plan.looks;
    if (!looks && !plan.card.avatar.empty()) {
        const Result<Looks> asked = load_looks(plan.card.avatar);
        if (!asked) {
            return fail(asked);
        }
        looks = *asked;
    }
    auto session = plan.file ? begin_saved(plan, *plan.file, *rules) : begin_unsaved(plan, *rules);
    if (session) {
        session->looks = looks ? *looks : saved_looks(session->card, session->notices);
        if (plan.yaw) {
            session->wilds.look(*plan.yaw, 0.0);
        }
    }
    return session;
}

}  // namespace wildseed
