#pragma once

#include "game/rules/item.hpp"
#include "gen/world/world_profile.hpp"

// What the land offers, and what lives on it.
namespace wildseed {

/// Whether a list of biomes, apart by spaces or commas, takes in that one. An empty list takes in all.
bool lists_biome(std::string_view list, std::string_view biome);

/// What a tree, a rock or a wild plant gives.
struct Source {
    enum class Form : std::uint8_t { model, forage };

    Form form = Form::model;
    std::string name;
    std::string title;
    Tool tool = Tool::none;
    float toughness = 0.0F;
    float least_power = 0.0F;
    float regrow = 12.0F;
    bool is_tree = false;
    std::vector<Amount> bears;
    std::vector<Amount> gives;

    std::string biomes;
    Growth growth;
    float radius = 0.0F;
    bool stays = false;
    PropProfile look;
    PropProfile bare;

    void declare(Fields& f, ItemNames items);
};

/// How a kind of creature behaves.
struct Beast {
    enum class Temper : std::uint8_t { shy, fierce, hunter };
    enum class Hours : std::uint8_t { day, night, always };

    std::string name;
    std::string title;
    std::string look;
    Temper temper = Temper::shy;
    bool flies = false;
    Hours hours = Hours::day;
    std::string biomes;
    bool by_water = false;
    float odds = 1.0F;
    int herd = 1;
    float health = 30.0F;
    float radius = 0.4F;
    float height = 1.0F;
    float walk = 0.8F;
    float run = 7.5F;
    float wariness = 10.0F;
    float damage = 0.0F;
    std::vector<Amount> sheds;
    std::vector<Amount> gives;

    void declare(Fields& f, ItemNames items);
};

}  // namespace wildseed
