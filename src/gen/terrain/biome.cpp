#include "gen/terrain/biome.hpp"

#include <array>

#include "core/math.hpp"

namespace wildseed {

void Biome::declare(Fields& fields) {
    constexpr Limits<float> kClimate{-10.0F, 10.0F};
    constexpr Limits<float> kHeight{-10000.0F, 10000.0F};
    constexpr Limits<float> kShare{0.0F, 1.0F};
    fields.text("name", name, "What the game and the world profile call it.");
    fields.number("min_temperature", from.temperature, kClimate, "Coldest climate it covers.");
    fields.number("max_temperature", to.temperature, kClimate, "Warmest climate it covers.");
    fields.number("min_moisture", from.moisture, kClimate, "Driest climate it covers.");
    fields.number("max_moisture", to.moisture, kClimate, "Wettest climate it covers.");
    fields.number("min_strangeness", from.strangeness, kClimate, "Values far from 0 are rare.");
    fields.number("max_strangeness", to.strangeness, kClimate, "Values far from 0 are rare.");
    fields.number("min_height", from.height, kHeight, "Lowest ground it covers, in metres.");
    fields.number("max_height", to.height, kHeight, "Highest ground it covers, in metres.");
    fields.colour("colour", colour, "The middle tone of its grass.");
    fields.number("woods", sward.woods, {-2.0F, 2.0F},
                  "Added to the woods noise; trees stand where the sum is above 0.");
    fields.number("grass", sward.grass, kShare, "0 is bare, 0.5 a meadow, 1 waist high.");
    fields.number("flowers", sward.flowers, kShare, "How thickly flowers grow.");
    fields.number("sand", sward.sand, kShare, "How much of the ground is sand.");
    fields.number("snow", sward.snow, kShare, "How much of the ground is snow.");
    fields.number("glow", sward.glow, kShare, "How brightly the grass shines at night.");
}

float Biome::strength(const Climate& climate, const Climate& blend) const {
    constexpr std::array kAxes{&Climate::strangeness, &Climate::temperature, &Climate::moisture, &Climate::height};
    float product = 1.0F;
    for (const auto axis : kAxes) {
        const float inside = std::min(climate.*axis - from.*axis, to.*axis - climate.*axis);
        if (inside <= -(blend.*axis)) {
            return 0.0F;
        }
        if (inside < blend.*axis) {
            product *= ramp(-(blend.*axis), blend.*axis, inside);
        }
    }
    return product;
}

Sward blend_swards(std::span<const Biome> biomes, const Climate& climate, const Climate& blend) {
    Sward sum;
    float unpainted = 1.0F;
    for (std::size_t i = biomes.size(); i-- > 0 && unpainted > 0.0F;) {
        const Biome& biome = biomes[i];
        const float share = i == 0 ? unpainted : unpainted * biome.strength(climate, blend);
        if (share > 0.0F) {
            sum.colour += biome.colour.encoded() * share;
            for (const auto part :
                 {&Sward::woods, &Sward::grass, &Sward::flowers, &Sward::sand, &Sward::snow, &Sward::glow}) {
                sum.*part += biome.sward.*part * share;
            }
            unpainted -= share;
        }
    }
    return sum;
}

std::size_t pick_biome(std::span<const Biome> biomes, const Climate& climate, const Climate& blend, float dice) {
    float unpainted = 1.0F;
    for (std::size_t i = biomes.size() - 1; i > 0; --i) {
        unpainted *= 1.0F - biomes[i].strength(climate, blend);
        if (dice >= unpainted) {
            return i;
        }
    }
    return 0;
}

}  // namespace wildseed
