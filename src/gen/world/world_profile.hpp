#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"

// Each field's meaning is given where it is declared, in world_profile.cpp.
namespace wildseed {

/// A model that may be scattered, and how often in each habitat.
struct Growth {
    std::string model;
    float scale = 1.0F;
    float variety = 0.25F;
    float woods = 0.0F;
    float open = 0.0F;
    float edge = 0.0F;
    float shore = 0.0F;

    void declare(Fields& fields);
};

struct BiomeGrowth {
    std::string name;
    std::vector<Growth> trees;
    std::vector<Growth> undergrowth;
    float drifting_isles = 0.0F;

    void declare(Fields& fields);
};

struct LandmarkProfile {
    std::string giant = "tree/giant";
    std::string other_giant = "tree/giant-gold";
    std::string isle = "rock/isle";
    std::string standing_stone = "rock/spire";
    std::string accent_tree = "tree/cherry";
    float giant_scale = 7.0F;
    float giant_chance = 0.012F;
    float stone_ring_chance = 0.07F;
    float isle_spacing = 4200.0F;
    float isle_chance = 0.3F;

    void declare(Fields& fields);
};

/// A town profile that may be founded, and where.
struct Settling {
    std::string town;
    std::string biomes;
    float weight = 1.0F;

    void declare(Fields& fields);
};

struct SettlementProfile {
    std::string hearth = "hearth";
    float spacing = 340.0F;
    float chance = 1.0F;
    std::vector<Settling> kinds;

    void declare(Fields& fields);
};

struct WorldProfile {
    static constexpr std::string_view kKind = "world";

    std::string terrain = "wilds";
    int tree_variants = 3;
    float tree_spacing = 6.4F;
    float undergrowth_spacing = 2.5F;
    float stand_size = 60.0F;
    LandmarkProfile landmarks;
    SettlementProfile settlements;
    std::vector<BiomeGrowth> biomes;

    void declare(Fields& fields);
};

}  // namespace wildseed
