#pragma once

#include "core/result.hpp"
#include "game/rules/item.hpp"

// What walks the Depths, and what each floor is like.
namespace wildseed {

struct DungeonProfile;

struct SleeperKind {
    std::string name;
    std::string title;
    std::string look;
    bool boss = false;
    int from_depth = 1;
    float odds = 1.0F;
    float health = 70.0F;
    float radius = 0.45F;
    float height = 1.8F;
    float walk = 1.5F;
    float run = 4.0F;
    float quickens = 12.0F;
    float sight = 14.0F;
    float damage = 14.0F;
    float reach = 1.25F;
    float attacks_from = 3.6F;
    int wind_up = 32;
    float lunge_speed = 8.0F;
    int lunge = 26;
    int lunges = 1;
    int recovery = 40;
    float foresight = 1.0F;
    float weight = 1.0F;
    std::string calls;
    std::vector<Amount> gives;

    void declare(Fields& f, ItemNames items);
};

struct StoreyPlan {
    std::string name;
    std::string profile;
    std::string set;
    int attackers = 2;
    float harm = 1.0F;
    std::vector<Amount> kit;
    std::vector<Amount> prizes;
    std::vector<Amount> treasure;
    std::vector<Amount> supplies;

    void declare(Fields& f, ItemNames items);

    /// Its profile, with the changes made.
    [[nodiscard]] Result<DungeonProfile> dungeon() const;
};

}  // namespace wildseed
