#pragma once

#include <functional>
#include <set>
#include <variant>

#include "game/wilds/hands.hpp"
#include "game/wilds/wilds.hpp"

namespace wildseed {

/// A turn of the head, the actions of a tick, or an order.
using Input = std::variant<glm::dvec2, Actions, Order>;

void replay(Wilds& wilds, std::span<const Input> inputs);

/// Plays as a person does: it sees everything, but acts only by `look`, `tick` and `obey`. It throws, saying why, when
/// it cannot do as it is told.
class Bot {
public:
    explicit Bot(Wilds& wilds) : wilds_(&wilds) {}

    void hold(Actions actions, int ticks);
    void wait(int ticks) { hold({}, ticks); }
    void press(Action action);
    void order(std::string_view text);

    /// Puts the crosshair on it.
    void aim_at(glm::dvec3 point);

    /// Round whatever is in the way. False if it gave up.
    bool go_to(glm::dvec2 place, double within);

    /// Straight there, without a jump. False if something stopped it.
    bool step_to(glm::dvec2 place);

    void take_in_hand(std::string_view item);
    void use_at(glm::dvec3 point);

    /// Returns what was built.
    Piece build(Part part, glm::dvec3 aim, int quarter_turns = 0);

    /// Picks the nearest things that bear it until it carries so many.
    void gather(std::string_view item, int count);

    /// Picks the nearest ripe thing that is wanted.
    void pick(const std::function<bool(const Thing&)>& wanted);

    void fell_a_tree();
    void drink();

    /// Swings as the creature comes into reach, until one of them is dead or it has left.
    void fight(EntityId creature);

    [[nodiscard]] int carried(std::string_view item) const;
    [[nodiscard]] glm::dvec3 feet() const { return wilds_->player().body.feet; }
    [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }

private:
    void act(const Input& input);
    void face(glm::dvec2 place);
    [[nodiscard]] glm::dvec2 waypoint(glm::dvec2 place) const;
    [[nodiscard]] Thing nearest(const std::function<bool(const Thing&)>& wanted) const;
    [[nodiscard]] bool come_to_face(const Thing& thing);

    Wilds* wilds_;
    std::vector<Input> inputs_;
    std::set<Cell> given_up_;
};

/// The middle of the nearest dry bay round which, for `reach` metres, the ground rises no more than `rise` and nothing
/// solid stands.
glm::dvec3 level_bay_near(const Realm& realm, glm::dvec2 place, double reach, double rise);

/// The nearest shore that is within a kilometre.
std::optional<glm::dvec2> water_near(const World& world, glm::dvec2 place);

}  // namespace wildseed
