#pragma once

#include "client/avatar/looks.hpp"
#include "client/ui/widgets.hpp"
#include "save/world_card.hpp"

namespace wildseed::hud {

/// Who a new world's player will be.
class CharacterMaker {
public:
    explicit CharacterMaker(Seed seed);

    /// Returns true if the player asks for a file of their own.
    bool draw(Ui& ui, Rect body);

    [[nodiscard]] Result<> use_file(const std::filesystem::path& file);

    /// Another pointer after each change.
    [[nodiscard]] const std::shared_ptr<const Figure>& figure() const { return figure_; }

    void fill_in(WorldCard& card) const;

private:
    bool draw_traits(Ui& ui, Rect& body);
    bool draw_dice(Ui& ui, Rect row);
    void remake();

    Rng dice_;
    CharacterProfile person_;
    std::filesystem::path file_;
    std::shared_ptr<const Figure> figure_;
};

}  // namespace wildseed::hud
