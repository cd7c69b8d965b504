#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "gen/town/buildings/building_profile.hpp"
#include "gen/town/features/feature.hpp"
#include "gen/town/layout.hpp"

// Each field's meaning is given where it is declared, in town_profile.cpp.
namespace wildseed {
namespace town {

struct Style {
    std::string building = "timber";
    std::string biomes;

    void declare(Fields& fields);
};

struct SquareShape {
    float half_width = 10.0F;
    float half_length = 14.0F;
    bool paved = true;

    void declare(Fields& fields);
};

struct StreetShape {
    int lanes = 2;
    float width = 4.6F;
    float approach = 14.0F;
    float bend = 1.2F;
    bool paved = true;

    void declare(Fields& fields);
};

struct Housing {
    int least = 0;
    int most = 0;
    bool in_rows = true;
    float gap = 0.0F;
    float gardens = 0.4F;
    int bunting = 0;

    void declare(Fields& fields);
};

struct House {
    Purpose purpose = Purpose::home;
    int storeys = 0;

    void declare(Fields& fields);
};

struct Piece {
    enum class Zone : std::uint8_t { middle, landmark, square, street, yard };

    std::string features = "well";
    Zone zone = Zone::yard;
    int least = 1;
    int most = 1;
    std::vector<glm::vec2> places;

    [[nodiscard]] std::vector<FeatureKind> kinds() const;
    void declare(Fields& fields);
};

struct Plant {
    std::string model;
    bool low = false;
    int count = 1;
    float scale = 0.8F;
    std::vector<glm::vec2> places;

    void declare(Fields& fields);
};

/// Those between spaces.
std::vector<std::string_view> words_in(std::string_view text);

/// An empty list names every biome.
bool names_biome(std::string_view biomes, std::string_view biome);

}  // namespace town

/// A sort of settlement.
struct TownProfile {
    static constexpr std::string_view kKind = "town";

    town::SettlementKind sort = town::SettlementKind::town;
    float radius = 56.0F;
    float steepest = 0.06F;
    float facing = 0.0F;
    float turn = 180.0F;
    bool squared = false;
    town::SquareShape square;
    town::StreetShape streets;
    town::Housing housing;
    std::vector<town::Style> styles{town::Style{}};
    std::vector<town::House> houses;
    std::vector<town::Piece> pieces;
    std::vector<town::Plant> plants;

    void declare(Fields& fields);
};

}  // namespace wildseed
