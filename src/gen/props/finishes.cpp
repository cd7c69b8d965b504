#include "gen/props/finishes.hpp"

#include "core/hash.hpp"
#include "core/math.hpp"
#include "core/parallel.hpp"

namespace wildseed {
namespace {

/// Three numbers from 0 to 1 for each cell of a lattice.
glm::vec3 lots_of(int x, int y) {
    const std::uint64_t bits = scramble(static_cast<std::uint64_t>(x + 999) * kGoldenStep + (y + 777));
    return glm::vec3(static_cast<int>(bits & 1023U), static_cast<int>((bits >> 10U) & 1023U),
                     static_cast<int>((bits >> 20U) & 1023U)) /
           1023.0F;
}

float fraction(float x) {
    return x - static_cast<float>(static_cast<int>(x + 64.0F) - 64);
}

/// 1 below `edge`, 0 above.
float below_edge(float x, float edge, float soft) {
    return ramp(edge + soft, edge - soft, x);
}

/// How far inside a rounded box a point lies.
float inside_box(glm::vec2 p, glm::vec2 half, float radius) {
    p = glm::abs(p) - half + radius;
    return radius - glm::length(glm::max(p, 0.0F)) - std::min(std::max(p.x, p.y), 0.0F);
}

/// Smooth noise that wraps after so many cells, at every texel.
std::vector<float> wrapping_noise(int size, glm::ivec2 cells, int stream) {
    const auto side = static_cast<std::size_t>(size);
    const auto locate = [&](int texel, int count) {
        return std::pair(texel * count / size,
                         ramp(0.0F, static_cast<float>(size), static_cast<float>(texel * count % size)));
    };
    std::vector<float> rows(side * cells.y);
    for (int x = 0; x < size; ++x) {
        const auto [cell, share] = locate(x, cells.x);
        for (int row = 0; row < cells.y; ++row) {
            rows[row * side + x] =
                mix(lots_of(cell, row + stream).x, lots_of((cell + 1) % cells.x, row + stream).x, share);
        }
    }
    std::vector<float> noise(side * side);
    for (int y = 0; y < size; ++y) {
        const auto [row, share] = locate(y, cells.y);
        const std::size_t next = (row + 1) % cells.y;
        for (std::size_t x = 0; x < side; ++x) {
            noise[y * side + x] = mix(rows[row * side + x], rows[next * side + x], share);
        }
    }
    return noise;
}

/// The noises that all finishes share, at one texel.
struct Grain {
    float broad;
    float fine;
    float dabs;  ///< Flat brush patches.
    float streaks;
    float wood;
    glm::vec2 wobble;
};

std::vector<Grain> make_grain(int size) {
    constexpr std::array<glm::ivec2, 8> kCells{
        {{4, 4}, {9, 9}, {24, 24}, {56, 56}, {110, 5}, {12, 2}, {14, 14}, {14, 14}}};
    std::array<std::vector<float>, kCells.size()> noise;
    parallel_for(kCells.size(),
                 [&](std::size_t i) { noise[i] = wrapping_noise(size, kCells[i], static_cast<int>(i) * 64); });
    std::vector<Grain> grain(noise[0].size());
    for (std::size_t i = 0; i < grain.size(); ++i) {
        const float broad = mix(noise[0][i], noise[1][i], 0.4F);
        const float fine = mix(noise[2][i], noise[3][i], 0.4F);
        const float dabs =
            (ramp(0.42F, 0.5F, mix(broad, fine, 0.3F)) + ramp(0.58F, 0.62F, mix(broad, fine, 0.4F))) * 0.5F;
        const float wood = (ramp(0.55F, 1.0F, fraction(noise[5][i] * 5.0F)) + noise[4][i]) * 0.5F;
        grain[i] = {broad, fine, dabs, noise[4][i], wood, {noise[6][i] - 0.5F, noise[7][i] - 0.5F}};
    }
    return grain;
}

struct Block {
    float inside;  ///< Distance from its edge.
    glm::vec3 lots;
    glm::vec2 place;  ///< From its middle.

    /// Its own value and warmth.
    [[nodiscard]] glm::vec3 tone(float value, float hue) const {
        return (1.0F - value * lots.x) * (1.0F + hue * (lots.z - 0.5F) * glm::vec3(1.0F, 0.1F, -1.0F));
    }
    [[nodiscard]] float tilt() const { return glm::dot(place, glm::vec2(lots) - 0.5F); }
};

/// `lots_of` for the few cells that courses have.
glm::vec3 block_lots(int column, int row) {
    static const auto kLots = [] {
        std::array<glm::vec3, 256> lots{};
        for (int i = 0; i < std::ssize(lots); ++i) {
            lots[i] = lots_of(i % 16, i / 16);
        }
        return lots;
    }();
    return kLots[row * 16 + column];
}

/// Courses of blocks of uneven length.
template <int Columns, int Rows>
Block block_at(glm::vec2 uv, float stagger, float uneven, float rounding) {
    const glm::vec2 count(Columns, Rows);
    const int row = static_cast<int>((uv.y + 1.0F) * count.y) % Rows;
    const float x = (uv.x + 2.0F) * count.x + static_cast<float>(row) * stagger + uneven * block_lots(15, row).x * 3.0F;
    const auto joint = [&](int i) {
        return static_cast<float>(i) + (block_lots(i % Columns, row).y - 0.5F) * uneven + 0.5F;
    };
    int column = static_cast<int>(x);
    column -= x < joint(column) ? 1 : 0;
    const float from = joint(column);
    const float to = joint(column + 1);
    const glm::vec2 place = glm::vec2(x - (from + to) / 2.0F, fraction(uv.y * count.y) - 0.5F) / count;
    return {inside_box(place, glm::vec2(to - from, 1.0F) / count / 2.0F, rounding),
            block_lots(column % Columns, 14 - row), place};
}

struct Swatch {
    glm::vec3 colour;
    float height;  ///< In repeats.
    float gloss;
};

Swatch plain_at(glm::vec2 /*uv*/, const Grain& g) {
    return {glm::vec3(0.96F + 0.04F * g.dabs), 0.0F, 0.1F};
}

Swatch plaster_at(glm::vec2 /*uv*/, const Grain& g) {
    return {glm::mix(glm::vec3(0.95F, 0.93F, 0.9F), glm::vec3(1.0F), g.dabs), g.dabs * 0.0004F + g.fine * 0.0004F,
            0.0F};
}

Swatch laid_stone(const Block& block, const Grain& g, glm::vec3 joint, float gloss) {
    const glm::vec3 stone = block.tone(0.2F, 0.13F) * (0.93F + 0.05F * g.dabs + 0.03F * g.fine) *
                            (1.0F + 0.07F * below_edge(block.inside, 0.012F, 0.004F));
    return {glm::mix(stone, joint, below_edge(block.inside, 0.0035F, 0.002F)),
            ramp(0.0F, 0.016F, block.inside) * 0.005F + block.tilt() * 0.14F + g.fine * 0.0012F, gloss};
}

Swatch masonry_at(glm::vec2 uv, const Grain& g) {
    return laid_stone(block_at<5, 9>(uv + g.wobble * 0.012F, 0.0F, 0.7F, 0.018F), g, {0.66F, 0.62F, 0.6F}, 0.0F);
}

Swatch cobble_at(glm::vec2 uv, const Grain& g) {
    const glm::vec3 joint =
        glm::mix(glm::vec3(0.62F, 0.56F, 0.52F), glm::vec3(0.5F, 0.62F, 0.34F), ramp(0.45F, 0.6F, g.broad));
    return laid_stone(block_at<8, 11>(uv + g.wobble * 0.024F, 0.0F, 0.7F, 0.03F), g, joint, 0.12F);
}

Swatch wood_at(glm::vec2 /*uv*/, const Grain& g) {
    return {glm::mix(glm::vec3(1.0F), glm::vec3(0.8F, 0.75F, 0.72F), g.wood), g.wood * -0.0003F, 0.25F};
}

Swatch planks_at(glm::vec2 uv, const Grain& g) {
    const Block board = block_at<1, 10>({uv.y, uv.x}, 0.0F, 0.8F, 0.002F);
    return {
        board.tone(0.22F, 0.1F) * wood_at(uv, g).colour * (1.0F - 0.55F * below_edge(board.inside, 0.0018F, 0.0012F)),
        ramp(0.0F, 0.005F, board.inside) * 0.0014F - g.wood * 0.0003F, 0.4F};
}

/// v runs down the slope, and each tile ends in a round tongue.
Swatch roof_tile_at(glm::vec2 uv, const Grain& g) {
    const Block tile = block_at<10, 10>(uv, 0.5F, 0.0F, 0.0F);
    const float across = std::abs(tile.place.x) * 20.0F;
    const float down = tile.place.y * 10.0F;
    const float tongue = 0.5F - down - across * across * across * 0.42F;
    const float gap = std::max(below_edge(tongue, 0.03F, 0.04F), below_edge(1.0F - across, 0.07F, 0.05F));
    return {tile.tone(0.24F, 0.16F) * (0.95F + 0.05F * g.dabs) * mix(0.8F, 1.05F, ramp(-0.5F, 0.2F, down)) *
                glm::mix(glm::vec3(1.0F), glm::vec3(0.55F, 0.5F, 0.58F), gap),
            (1.0F - across * across) * 0.007F * (1.0F - gap), 0.2F};
}

Swatch rock_at(glm::vec2 /*uv*/, const Grain& g) {
    return {glm::mix(glm::vec3(0.86F, 0.87F, 0.9F), glm::vec3(1.0F, 0.99F, 0.96F), g.dabs * 0.8F + g.fine * 0.2F),
            g.dabs * 0.0016F + g.fine * 0.002F, 0.1F};
}

Swatch riveted_at(glm::vec2 uv, const Grain& g) {
    constexpr float kPitch = 1.0F / 14.0F;
    const Block plate = block_at<2, 2>(uv, 0.5F, 0.0F, 0.006F);
    const glm::vec2 off =
        (glm::vec2(fraction(plate.place.x / kPitch + 0.5F), fraction(plate.place.y / kPitch + 0.5F)) - 0.5F) * kPitch;
    const float dome = plate.inside < 0.07F ? std::sqrt(std::max(1.0F - glm::dot(off, off) / 0.00014F, 0.0F)) : 0.0F;
    const float rust =
        ramp(0.55F, 0.8F, g.streaks * 0.4F + g.broad * 0.4F + below_edge(plate.inside, 0.02F, 0.04F) * 0.3F);
    const glm::vec3 colour =
        glm::mix(plate.tone(0.14F, 0.08F) * (0.84F + 0.06F * g.dabs), glm::vec3(1.0F, 0.7F, 0.48F), rust * 0.6F) +
        0.16F * below_edge(plate.inside, 0.008F, 0.003F) + dome * 0.22F;
    return {colour * (1.0F - 0.6F * below_edge(plate.inside, 0.003F, 0.0015F)),
            ramp(0.0F, 0.008F, plate.inside) * 0.004F + dome * 0.007F + g.broad * 0.004F, 0.6F - 0.4F * rust};
}

Swatch glazed_at(glm::vec2 uv, const Grain& /*g*/) {
    const Block tile = block_at<4, 8>(uv, 0.5F, 0.0F, 0.008F);
    const float grout = below_edge(tile.inside, 0.004F, 0.002F);
    return {glm::mix(tile.tone(0.16F, 0.1F), glm::vec3(0.55F, 0.52F, 0.5F), grout),
            ramp(0.0F, 0.016F, tile.inside) * 0.005F + tile.tilt() * 0.06F, 0.9F - grout * 0.9F};
}

Swatch checker_at(glm::vec2 uv, const Grain& g) {
    const glm::vec2 q = glm::vec2(uv.x + uv.y, uv.x - uv.y + 2.0F) * 3.0F;
    const float inside = inside_box({fraction(q.x) - 0.5F, fraction(q.y) - 0.5F}, glm::vec2(0.5F), 0.04F);
    const bool odd = (static_cast<int>(q.x) + static_cast<int>(q.y)) % 2 == 1;
    return {(odd ? glm::vec3(0.24F, 0.38F, 0.44F) : glm::vec3(0.92F, 0.88F, 0.78F)) * (0.92F + 0.06F * g.dabs) *
                (1.0F - 0.4F * below_edge(inside, 0.012F, 0.008F)),
            ramp(0.0F, 0.04F, inside) * 0.001F, 0.9F};
}

/// A gold seedling between pinstripes, in a half drop.
Swatch wallpaper_at(glm::vec2 uv, const Grain& g) {
    const glm::vec2 q{std::abs(fraction(uv.x * 2.0F) - 0.5F),
                      fraction(uv.y * 2.0F + (uv.x < 0.5F ? 0.0F : 0.5F)) - 0.5F};
    const auto leaf = [&](float root, glm::vec2 along, float length, float width) {
        const glm::vec2 p{q.x, q.y - root};
        const float t = saturate(glm::dot(p, along) / length);
        return below_edge(std::abs(p.x * along.y - p.y * along.x), width * 4.0F * t * (1.0F - t) - 0.004F, 0.003F);
    };
    const float sprig = leaf(0.02F, {0.0F, 1.0F}, 0.28F, 0.06F) + leaf(-0.04F, {0.75F, 0.66F}, 0.28F, 0.055F) +
                        leaf(-0.17F, {0.89F, 0.45F}, 0.22F, 0.045F) +
                        below_edge(q.x, 0.008F, 0.003F) * below_edge(std::abs(q.y + 0.12F), 0.17F, 0.01F);
    const glm::vec3 paper =
        glm::mix(glm::vec3(0.33F, 0.55F, 0.54F), glm::vec3(0.28F, 0.47F, 0.5F), below_edge(0.5F - q.x, 0.09F, 0.004F)) *
        (0.92F + 0.08F * g.dabs);
    const float gilt =
        std::min(sprig + 0.6F * below_edge(std::abs(q.x - 0.41F), 0.006F, 0.003F), 1.0F) * (0.5F + 0.35F * g.broad);
    return {glm::mix(paper, glm::vec3(0.8F, 0.76F, 0.54F), gilt), 0.0F, 0.05F};
}

Swatch metal_at(glm::vec2 /*uv*/, const Grain& g) {
    return {glm::mix(glm::vec3(0.9F, 0.88F, 0.86F), glm::vec3(1.0F), g.dabs) * (0.94F + 0.06F * g.streaks),
            g.fine * 0.0006F, 0.7F + 0.25F * g.dabs};
}

Swatch glass_at(glm::vec2 /*uv*/, const Grain& g) {
    return {glm::vec3(0.94F + 0.06F * g.broad), g.broad * 0.004F, 0.9F};
}

Swatch cloth_at(glm::vec2 /*uv*/, const Grain& g) {
    return {glm::vec3(0.95F + 0.04F * g.dabs), g.broad * 0.006F, 0.0F};
}

/// v runs down the slope, along the straw, whose bundles end raggedly.
Swatch thatch_at(glm::vec2 uv, const Grain& g) {
    const float down = fraction(uv.y * 5.0F + g.streaks * 0.7F + g.broad * 0.6F);
    const float pale = saturate(g.streaks * 0.75F + down * 0.4F);
    return {glm::mix(glm::vec3(0.7F, 0.64F, 0.58F), glm::vec3(1.0F), pale) * (0.94F + 0.06F * g.dabs),
            g.streaks * 0.004F + down * 0.002F, 0.0F};
}

template <Swatch (*SwatchAt)(glm::vec2, const Grain&)>
FinishMaps bake_finish(int size, const std::vector<Grain>& grain) {
    FinishMaps maps{Image::blank(size, size, 4), Image::blank(size, size, 2)};
    const auto side = static_cast<std::size_t>(size);
    const auto across = static_cast<float>(size);
    std::vector<float> heights(grain.size());
    std::uint8_t* colour = maps.colour.pixels.data();
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const Swatch swatch = SwatchAt((glm::vec2(x, y) + 0.5F) / across, grain[y * side + x]);
            heights[y * side + x] = swatch.height * across;
            *colour++ = to_byte(swatch.colour.r);
            *colour++ = to_byte(swatch.colour.g);
            *colour++ = to_byte(swatch.colour.b);
            *colour++ = to_byte(swatch.gloss);
        }
    }
    std::uint8_t* slope = maps.slope.pixels.data();
    const auto encode = [](float fall) { return to_byte(0.5F + std::clamp(fall * 0.45F, -0.38F, 0.38F)); };
    for (std::size_t y = 0; y < side; ++y) {
        const float* row = &heights[y * side];
        const float* next = &heights[(y + 1) % side * side];
        for (std::size_t x = 0; x < side; ++x) {
            *slope++ = encode(row[x] - row[x + 1 < side ? x + 1 : 0]);
            *slope++ = encode(row[x] - next[x]);
        }
    }
    return maps;
}

struct FinishRecipe {
    std::string_view name;
    float repeat;
    FinishMaps (*bake)(int, const std::vector<Grain>&);
};

constexpr std::array<FinishRecipe, kFinishCount> kFinishRecipes{{
    {"plain", 1.0F, bake_finish<plain_at>},
    {"plaster", 3.0F, bake_finish<plaster_at>},
    {"masonry", 3.0F, bake_finish<masonry_at>},
    {"wood", 1.2F, bake_finish<wood_at>},
    {"planks", 2.0F, bake_finish<planks_at>},
    {"roof_tile", 3.0F, bake_finish<roof_tile_at>},
    {"cobble", 3.0F, bake_finish<cobble_at>},
    {"rock", 1.4F, bake_finish<rock_at>},
    {"riveted", 2.0F, bake_finish<riveted_at>},
    {"glazed", 1.0F, bake_finish<glazed_at>},
    {"checker", 2.0F, bake_finish<checker_at>},
    {"wallpaper", 1.0F, bake_finish<wallpaper_at>},
    {"metal", 0.6F, bake_finish<metal_at>},
    {"glass", 1.6F, bake_finish<glass_at>},
    {"cloth", 2.0F, bake_finish<cloth_at>},
    {"leaf", 1.0F, bake_finish<plain_at>},
    {"thatch", 2.0F, bake_finish<thatch_at>},
}};

}  // namespace

std::string_view name_of(Finish finish) {
    return kFinishRecipes[static_cast<std::size_t>(finish)].name;
}

float repeat_of(Finish finish) {
    return kFinishRecipes[static_cast<std::size_t>(finish)].repeat;
}

std::vector<FinishMaps> make_finishes(int size) {
    const std::vector<Grain> grain = make_grain(size);
    std::vector<FinishMaps> maps(kFinishRecipes.size());
    parallel_for(maps.size(), [&](std::size_t i) { maps[i] = kFinishRecipes[i].bake(size, grain); });
    return maps;
}

}  // namespace wildseed
