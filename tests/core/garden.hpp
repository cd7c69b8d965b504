#pragma once

#include <array>
#include <cstdint>

#include "core/fields.hpp"
#include "core/heredity.hpp"

// A profile with a field of every type.
namespace wildseed::garden {

enum class Shape : std::uint8_t { round, tall };
constexpr std::array<std::string_view, 2> kShapeNames{"round", "tall"};

struct Plant {
    std::string name;
    float height = 1.0F;

    void declare(Fields& fields) {
        fields.text("name", name, "What it is");
        fields.number("height", height, {0.0F, 10.0F}, "Metres");
    }

    bool operator==(const Plant&) const = default;
};

struct Bed {
    std::string name;
    Shape shape = Shape::round;
    int rows = 3;
    std::vector<Plant> plants{Plant{"weed"}};

    void declare(Fields& fields) {
        fields.text("name", name, "What it is called");
        fields.choice("shape", shape, kShapeNames, "Its outline");
        if (shape == Shape::tall) {
            fields.integer("rows", rows, {0, 99}, "Rows of plants.");
        }
        fields.list("plants", plants, 4, "What grows in it");
    }

    bool operator==(const Bed&) const = default;
};

struct Garden {
    static constexpr std::string_view kKind = "garden";

    float height = 2.0F;
    float wall = 1.9F;
    double reach = 0.0;
    int budget = 50;
    bool open = false;
    Colour paint{0x72a844};
    std::vector<glm::vec2> path{{0.1F, 0.5F}};
    Bed border;
    std::vector<Bed> beds;

    void declare(Fields& fields) {
        fields.number("height", height, {0.1F, 120.0F}, "Of the hedge");
        fields.number("wall", wall, {-1e9F, 1e9F}, "Of the wall");
        fields.require(wall <= height, "wall", "must not top the hedge");
        fields.part("border", border, "Round the edge");
        fields.number("reach", reach, {-1e18, 1e18}, "How far it goes");
        fields.integer("budget", budget, {1, 1000}, "Coins");
        keep_fixed(fields, {"budget"});
        fields.flag("open", open, "To visitors");
        fields.colour("paint", paint, "Of the gate");
        fields.points("path", path, {1, 3}, {-1.0F, 1.0F}, "The way through");
        fields.list("bed", beds, 3, "The beds");
    }

    bool operator==(const Garden&) const = default;
};

}  // namespace wildseed::garden
