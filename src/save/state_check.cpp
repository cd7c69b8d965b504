#include "save/state_check.hpp"

#include "core/profile.hpp"
#include "game/wilds/exploring.hpp"
#include "game/wilds/seeds/strains.hpp"
#include "game/wilds/state_members.hpp"
#include "save/trail.hpp"
#include "save/world_card.hpp"

namespace wildseed::save {
namespace {

/// Far wider than play ever needs, since a state outside them cannot be saved.
struct StateLimits {
    double whole = 2e9;
    double moment = 1e15;
    double measure = 1e6;
    double place = 0.95 * kWorldLimit;
    double height = 1e5;
    double speed = 1000.0;
    double size = 1000.0;
    double count = 1e6;
    double creatures = 1000.0;
};
constexpr StateLimits kLimits;

/// Of the shortest form only, with no surrogates and nothing past U+10FFFF, as JSON demands.
bool is_utf8(std::string_view text) {
    constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        const auto length = static_cast<std::size_t>(std::countl_one(lead));
        if (length == 1 || length >= kLeast.size() || length > text.size()) {
            return false;
        }
        char32_t code = lead & (0x7fU >> length);
        for (std::size_t i = 1; i < length; ++i) {
            const auto next = static_cast<unsigned char>(text[i]);
            if (std::countl_one(next) != 1) {
                return false;
            }
            code = (code << 6U) | (next & 0x3fU);
        }
        if (code < kLeast[length] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) {
            return false;
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return true;
}

/// Holds every value to the limits of its type, so that a new member is covered too, and some to rules of their own.
class Inspector {
public:
    Inspector(const WildsState& state, std::set<std::uint64_t>& sound_profiles)
        : state_(state), sound_profiles_(sound_profiles) {}

    Inspector& operator()(std::string_view name, const auto& value) {
        visit_at({name}, value);
        return *this;
    }

    template <class T>
    void visit(const T& value) {
        if constexpr (std::is_enum_v<T>) {
            index({}, static_cast<int>(value), names_of(value).size());
        } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
            inspect(value);
        } else if constexpr (std::is_same_v<T, yarn::Value>) {  // A script's numbers may be of any size.
            (*this)("type", value.type)("text", value.text);
            inspect(value);
        } else if constexpr (IsOptional<T>) {
            if (value) {
                visit(*value);
            }
        } else if constexpr (IsPair<T>) {
            visit(value.first);
            visit(value.second);
            inspect(value);
        } else if constexpr (std::ranges::range<T>) {
            std::size_t position = 0;
            for (const auto& element : value) {
                visit_at({.index = position++}, element);
            }
        } else {
            members(value, *this);
            inspect(value);
        }
    }

    [[nodiscard]] const Result<>& status() const { return status_; }

private:
    void visit_at(Trail::Step step, const auto& value) {
        if (status_) {
            trail_.enter(step);
            visit(value);
            trail_.leave();
        }
    }

    void require(bool met, std::string_view member, std::string_view complaint) {
        if (!met && status_) {
            const std::string place = trail_.text();
            status_ = fail(ErrorCode::out_of_range, "{}{}{} {}", place, place.empty() || member.empty() ? "" : ".",
                           member, complaint);
        }
    }

    void range(std::string_view member, auto value, double least, double most) {
        if (const auto number = static_cast<double>(value); std::isnan(number) || number < least || number > most) {
            require(false, member, fmt::format("is {}, expected {} to {}", value, least, most));
        }
    }

    void within(std::string_view member, auto value, double reach) { range(member, value, -reach, reach); }

    void index(std::string_view member, int value, std::size_t count) {
        if (value < 0 || std::cmp_greater_equal(value, count)) {
            require(false, member, fmt::format("is {}, but there are only {}, counted from 0", value, count));
        }
    }

    void length(std::string_view member, const auto& list, std::size_t wanted) {
        if (list.size() != wanted) {
            require(false, member, fmt::format("has {} entries, expected {}", list.size(), wanted));
        }
    }

    void shares(std::initializer_list<std::pair<std::string_view, float>> named) {
        for (const auto& [member, share] : named) {
            range(member, share, -0.01, 2.0);
        }
    }

    void entity(EntityId id) {
        range("id", id, 1.0, static_cast<double>(state_.last_id));
        require(ids_.insert(id).second, "id", "is used twice");
    }

    void strain_or_none(int strain) {
        if (strain != kNoStrain) {
            index("strain", strain, state_.strains.size());
        }
    }

    void inspect(const auto& /*free*/) {}
    void inspect(int value) { within({}, value, kLimits.whole); }
    void inspect(std::int64_t value) { within({}, value, kLimits.moment); }
    void inspect(float value) { within({}, value, kLimits.measure); }
    void inspect(double value) { within({}, value, kWorldLimit); }
    void inspect(const yarn::Value& value) { require(std::isfinite(value.number), "number", "is not finite"); }

    void inspect(const std::string& text) {
        require(text.size() <= kMaxProfileBytes, {}, "is too long");
        require(is_utf8(text), {}, "is not UTF-8");
    }

    void inspect(const glm::dvec3& point) {
        within("x", point.x, kLimits.place);
        within("y", point.y, kLimits.height);
        within("z", point.z, kLimits.place);
    }

    void inspect(const DayClock& clock) { range("seconds", clock.seconds, 0.0, kLimits.moment); }
    void inspect(const Character& body) { range("velocity", glm::length(body.velocity), 0.0, kLimits.speed); }
    void inspect(const Health& health) { range("most", health.most, 0.001, kLimits.measure); }
    void inspect(const Stump& stump) { range("radius", stump.radius, 0.0, kLimits.size); }
    void inspect(const Notch& notch) { shares({{"done", notch.done}}); }
    void inspect(const Creature& creature) { entity(creature.id); }
    void inspect(const Sleeper& sleeper) { entity(sleeper.id); }
    void inspect(const DoorLeaf& door) { within("swung", door.swung, 1.0); }
    void inspect(const MeleeSwing& swing) { range("tick", swing.tick, 0.0, kLimits.count); }

    void inspect(const Errand& errand) { range("count", errand.count, 1.0, kLimits.size); }
    void inspect(const Cue& cue) { range("seconds", cue.seconds, 0.0, kLimits.size); }
    void inspect(const yarn::Cursor& cursor) { range("step", cursor.step, 0.0, kLimits.whole); }

    void inspect(const QuestProgress& progress) {
        range("step", progress.step, 0.0, kLimits.count);
        range("tally_before", progress.tally_before, 0.0, kLimits.whole);
    }

    void inspect(const Speech& speech) {
        for (const Cue& cue : speech.cues) {
            range("a cue's place", cue.at, 0.0, static_cast<double>(speech.text.size()));
        }
    }

    void inspect(const KnownPlace& place) {
        within("waystone", glm::length(place.waystone.value_or(glm::dvec2(0.0))), 1.5 * kLimits.place);
    }

    void inspect(const KnownFront& toys) {
        range("wins", toys.wins, 0.0, kLimits.whole);
        range("losses", toys.losses, 0.0, kLimits.whole);
    }

    void inspect(const Sortie& sortie) {
        range("match.ticks", sortie.match.ticks, 0.0, kLimits.moment);
        require(sortie.match.opponent != front::Opponent::player, "match.opponent", "must be the computer");
        require(!state_.descent, {}, "cannot be made from the Depths");
    }

    void inspect(const Descent& descent) {
        range("chapter", descent.chapter, 0.0, kLimits.count);
        range("last_depth", descent.last_depth, 1.0, kLimits.count);
        range("depth", descent.depth, 1.0, descent.last_depth);
        range("the number of sleepers", descent.storey.sleepers.size(), 0.0, kLimits.creatures);
        within("way_back", glm::length(descent.way_back.value_or(glm::dvec2(0.0))), 2.0 * kLimits.place);
        require(descent.ending == Ending::none || !descent.way_back, "ending", "is only for a run");
    }

    void inspect(const Weather& now) {
        shares({{"cloud", now.cloud}, {"rain", now.rain}, {"snow", now.snow}, {"fog", now.fog}, {"wind", now.wind}});
    }

    void inspect(const Exposure& here) {
        shares({{"woods", here.woods},
                {"snowy", here.snowy},
                {"sandy", here.sandy},
                {"shelter", here.shelter},
                {"fire", here.fire}});
    }

    void inspect(const Stack& stack) {
        require(stack.item.size() <= kLongestSavedText, "item", "is too long");
        range("count", stack.count, 0.0, kLimits.count);
        range("wear", stack.wear, 0.0, kLimits.whole);
        strain_or_none(stack.strain);
    }

    void inspect(const Player& player) {
        length("slots", player.slots, kFirstChestSlot);
        index("selected", player.selected, kHotbarSlots);
        index("quarter_turns", player.quarter_turns, 4);
        range("outfit", player.outfit, 0.0, kLimits.whole);
        within("pitch", player.pitch, 90.0);
        within("origin.x", player.origin.x, kLimits.place);
        within("origin.z", player.origin.y, kLimits.place);
        const bool on_furniture = player.posture == Posture::seated || player.posture == Posture::asleep;
        require(!on_furniture || find_entity(state_.pieces, player.seat) != nullptr, "seat", "is no piece");
    }

    void inspect(const Piece& piece) {
        entity(piece.id);
        length("contents", piece.contents, piece.part == Part::chest ? kChestSlots : 0);
    }

    void inspect(const Drop& drop) {
        entity(drop.id);
        require(!drop.stacks.empty(), "stacks", "is empty");
    }

    void inspect(const Planting& planting) {
        entity(planting.id);
        index("strain", planting.strain, state_.strains.size());
    }

    void inspect(const Topple& topple) {
        strain_or_none(topple.strain);
        range("tree.scale", topple.tree.scale, 0.0, kLimits.size);
        range("length", topple.length, 0.0, kLimits.height);
    }

    void inspect(const Strain& strain) {
        require(strain.name.size() <= kLongestSavedText, "name", "is too long");
        require(strain.bears.size() <= kMostFruits, "bears", "has too many fruits");
        const std::uint64_t hash = Hasher{}.add_text(strain.profile).value();
        if (!status_ || sound_profiles_.contains(hash)) {
            return;
        }
        if (const auto profile = read_profile<TreeProfile>({trail_.text() + ".profile", strain.profile})) {
            sound_profiles_.insert(hash);
        } else {
            status_ = fail(profile);
        }
    }

    void inspect(const KeptGround::value_type& chunk) {
        within("x", chunk.first.x, kWorldLimit / kKeptChunkMetres - 2.0);
        within("z", chunk.first.z, kWorldLimit / kKeptChunkMetres - 2.0);
        length({}, chunk.second, std::size_t{kKeptChunkSide} * kKeptChunkSide);
        for (const float height : chunk.second) {
            within("height", height, kLimits.height / 2.0);
        }
    }

    void inspect(const decltype(WildsState::explored)::value_type& sheet) {
        within("x", sheet.first.x, kWorldLimit / kMapSheet);
        within("z", sheet.first.z, kWorldLimit / kMapSheet);
    }

    void inspect(const WildsState& state) {
        range("ticks", state.ticks, 0.0, kLimits.moment);
        range("last_id", state.last_id, 0.0, kLimits.moment);
        range("the number of creatures", state.creatures.size(), 0.0, kLimits.creatures);
        range("the number of markers", state.markers.size(), 0.0, kMostMarkers);
    }

    const WildsState& state_;
    std::set<std::uint64_t>& sound_profiles_;
    std::set<EntityId> ids_;
    Trail trail_;
    Result<> status_;
};

}  // namespace

Result<> StateCheck::operator()(const WildsState& state) {
    Inspector inspector(state, sound_profiles_);
    inspector.visit(state);
    return inspector.status();
}

Result<> check_topples(const WildsState& state, std::span<const Specimen> specimens) {
    for (std::size_t i = 0; i < state.topples.size(); ++i) {
        const std::uint32_t specimen = state.topples[i].tree.specimen;
        if (specimen >= specimens.size() || (state.topples[i].strain == kNoStrain &&
                                             !std::holds_alternative<TreeProfile>(specimens[specimen].profile))) {
            return fail(ErrorCode::out_of_range, "topples[{}].tree.specimen is {}, which is no tree", i, specimen);
        }
    }
    return {};
}

}  // namespace wildseed::save
