#pragma once

#include <memory>

#include "core/result.hpp"
#include "game/rules/depths_rules.hpp"
#include "game/rules/living.hpp"
#include "game/rules/part.hpp"

namespace wildseed {

struct Lore;

/// How a part of a base looks and what it costs.
struct Plan {
    Part name = Part::foundation;
    std::string title;
    std::string about;
    PropProfile look;
    std::vector<Amount> needs;

    void declare(Fields& f, ItemNames items);
};

struct Hint {
    enum class Occasion : std::uint8_t { any, unlit, hunted, packless };

    std::string name;
    std::string title;
    std::string text;
    std::string until;
    int count = 1;
    std::string unless;
    Occasion when = Occasion::any;
    bool below = false;

    void declare(Fields& f, ItemNames items);
};

/// One file of content/rules, or all of them together.
struct Rules {
    static constexpr std::string_view kKind = "rules";
    static constexpr std::string_view kSeedItem = "wildseed";

    std::vector<Item> items;
    std::vector<Recipe> recipes;
    std::vector<Plan> plans;
    std::vector<Source> sources;
    std::vector<Beast> beasts;
    std::vector<Hint> hints;
    std::vector<SleeperKind> sleepers;
    std::vector<StoreyPlan> storeys;   ///< From the top.
    std::shared_ptr<const Lore> lore;  ///< People, quests and dialogue.

    void declare(Fields& f, ItemNames known = nullptr);

    /// Every file of that kind: the built-in ones and then a content folder's, each in the order of their names. An
    /// entry replaces an earlier one of the same name.
    [[nodiscard]] static Result<std::shared_ptr<const Rules>> load();

    /// An item that no file defines any more is a plain keepsake, so that a save loses nothing.
    [[nodiscard]] const Item& item(std::string_view name) const;
    [[nodiscard]] const Plan& plan(Part part) const { return plans[static_cast<std::size_t>(part)]; }

    /// A kind that no file defines any more is an ordinary one.
    [[nodiscard]] const SleeperKind& sleeper(std::string_view name) const;

    // Null if there is none.
    [[nodiscard]] const Recipe* recipe(std::string_view name) const;
    [[nodiscard]] const Beast* beast(std::string_view name) const;
    [[nodiscard]] const Source* source_of(std::string_view model) const;
};

}  // namespace wildseed
