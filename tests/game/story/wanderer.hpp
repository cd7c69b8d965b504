#pragma once

#include "game/bot.hpp"
#include "game/story/quest.hpp"
#include "game/towns/streets.hpp"

namespace wildseed {

/// A bot that does what the journal says. It sees everything, but acts only as a player can: by `look`, `tick` and
/// `obey`, and at a front by the one button. It throws, saying why, when it is stuck.
class Wanderer {
public:
    /// `pause` is called at moments of every sort, and may replace the game with one that it has saved and loaded.
    explicit Wanderer(
        Wilds& wilds, std::function<void()> pause = [] {})
        : wilds_(wilds), bot_(wilds), pause_(std::move(pause)) {}

    /// Until it is finished.
    void play_quest(const std::string& name);
    void play_quest(int index);

    /// To the end of any conversation, taking the first reply that begins with one of `wanted`, or else the first.
    void converse(std::initializer_list<std::string_view> wanted = {});

    /// Until the conversation has begun.
    void speak_to(const std::string& id);

    void travel_to(glm::dvec2 place, double within);

private:
    void try_step(int index, const Step& step);
    [[nodiscard]] bool is_interrupted() const;
    void look_after_itself();
    void arm_itself();
    void make_room();
    void go_outside();
    void walk_streets(const town::Settlement& town, const Berth& to, const std::function<bool()>& arrived);
    bool use_if_aimed(glm::dvec3 point, Target::Kind kind, const std::string& person = {});
    void use_thing(glm::dvec3 foot, Target::Kind kind, double within);
    void enter(const std::string& purpose);
    void drink_at_the_well();
    void delve(glm::dvec3 door);
    void command(glm::dvec3 front);
    void breed();

    Wilds& wilds_;
    Bot bot_;
    std::function<void()> pause_;
    std::vector<glm::dvec2> way_in_;  ///< The corners by which it came indoors.
    std::vector<glm::dvec2> snags_;   ///< Where the land looked passable from afar and was not.
};

}  // namespace wildseed
