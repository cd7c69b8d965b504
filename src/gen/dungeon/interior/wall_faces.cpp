#include "gen/dungeon/interior/builders.hpp"

// A wall is a stack of bands, and a trim covers each join.
namespace wildseed::decor {
namespace {

using namespace props;
using namespace props::house;

constexpr float kFriezeFoot = 3.3F;

/// Draws on one wall, and leaves its opening free.
class WallFace {
public:
    WallFace(Kit& with, const Order& ordered, const Opening& hole)
        : kit(with), order(ordered), style(ordered.style), top(ordered.top()), opening_(hole) {}

    Kit& kit;
    const Order& order;
    const Style& style;
    float top;

    [[nodiscard]] bool is_clear(glm::vec2 point, float margin) const {
        const float from_axis = glm::length(glm::vec2(point.x, std::max(point.y - opening_.spring, 0.0F)));
        return opening_.half_width == 0.0F || point.y + margin < opening_.sill ||
               from_axis > opening_.half_width + opening_.surround + margin;
    }

    /// The stretches of x that are wall at a height.
    [[nodiscard]] std::vector<glm::vec2> runs(float y) const {
        if (is_clear({0.0F, y}, 0.0F)) {
            return {{-1.0F, 1.0F}};
        }
        const float half =
            std::sqrt(square(opening_.half_width + opening_.surround) - square(std::max(y - opening_.spring, 0.0F)));
        return {{-1.0F, -half}, {half, 1.0F}};
    }

    void band(const Paint& paint, float from, float to) const {
        to = std::min(to, top);
        const float shift = paint.finish == Finish::masonry ? static_cast<float>(order.variant) : 0.0F;
        const float half = opening_.half_width;
        const auto patch = [&](glm::vec2 low, glm::vec2 high) {
            if (low.y < high.y) {
                add_wall_patch(kit, paint, low, high, 0.0F, shift);
            }
        };
        if (half == 0.0F || to <= opening_.sill || from >= opening_.spring + half) {
            patch({-1.0F, from}, {1.0F, to});
            return;
        }
        patch({-1.0F, from}, {-half, to});
        patch({half, from}, {1.0F, to});
        patch({-half, from}, {half, opening_.sill});
        for (const float angle : spread(6, 0.0F, 150.0F)) {
            const auto corner = [&](float at, float least) {
                const glm::vec2 point{dial(at).x * half,
                                      std::min(std::max(opening_.spring + dial(at).y * half * 1.04F, least), to)};
                return Kit::Corner{{point, 0.0F}, kFront, point + glm::vec2(shift, 0.0F)};
            };
            kit.face(paint, {corner(angle, from), corner(angle, to), corner(angle + 30, to), corner(angle + 30, from)});
        }
    }

    void trim(const Paint& paint, float y, float height, float depth) const {
        const float low = y - height / 2;
        const float high = y + height / 2;
        const float cut = std::min({0.018F, height * 0.3F, depth * 0.6F});
        for (const glm::vec2 run : runs(y)) {
            {
                const auto far = kit.stand_in();
                add_moulding(kit, paint, run, {{0, low}, {depth, low}, {depth, high}, {0, high}});
            }
            const auto fine = kit.details();
            add_moulding(kit, paint, run,
                         {{0, low},
                          {depth - cut, low},
                          {depth, low + cut},
                          {depth, high - cut},
                          {depth - cut, high},
                          {0, high}});
        }
    }

    /// Calls `draw(x)` at so many even places along the wall, where there is wall.
    template <class Draw>
    void repeat(int count, float y, float margin, Draw draw) const {
        const float half_step = 1.0F / static_cast<float>(count);
        for (const float x : spread(count, half_step - 1.0F, 1.0F - half_step)) {
            if (is_clear({x, y}, margin)) {
                draw(x);
            }
        }
    }

private:
    Opening opening_;
};

void add_lozenge(Kit& kit, const Paint& paint, glm::vec3 at, glm::vec2 half) {
    add_shape(kit, paint, {{0, -half.y}, {half.x, 0}, {0, half.y}, {-half.x, 0}}, at);
}

void add_stripes(const WallFace& wall, const Paint& paper) {
    const float until = std::min(kFriezeFoot, wall.top);
    wall.repeat(4, 2.0F, -0.1F, [&](float x) {
        add_wall_patch(wall.kit, paper * 0.84F, {x - 0.11F, 1.1F}, {x + 0.11F, until}, 0.002F);
        const auto fine = wall.kit.details();
        const Paint gilt = paper.tinted(kGilt, 0.6F);
        for (const float side : {-0.12F, 0.12F}) {
            add_wall_patch(wall.kit, gilt, {x + side - 0.006F, 1.1F}, {x + side + 0.006F, until}, 0.003F);
        }
        for (const float y : spread(5, 1.35F, 2.95F)) {
            add_lozenge(wall.kit, gilt, {x, y + 0.05F, 0.004F}, {0.022F, 0.075F});
            for (const float side : kBothSides) {
                const auto leaf = wall.kit.at({.at = {x, y - 0.05F, 0.004F}, .roll = side * 48});
                add_lozenge(wall.kit, gilt, kUp * 0.055F, {0.018F, 0.055F});
            }
        }
    });
}

void add_stars(const WallFace& wall, const Paint& paper) {
    const auto fine = wall.kit.details();
    const Paint gilt = paper.tinted(kGilt, 0.8F);
    bool odd = false;
    for (const float y : spread(7, 1.3F, 3.0F)) {
        odd = !odd;
        bool great = odd;
        wall.repeat(6, y, 0.02F, [&](float x) {
            great = !great;
            const float size = great ? 0.075F : 0.022F;
            add_lozenge(wall.kit, gilt, {x, y, 0.002F}, {size * 0.3F, size});
            add_lozenge(wall.kit, gilt, {x, y, 0.003F}, {size * 0.8F, size * 0.3F});
        });
    }
}

void add_parlour_face(const WallFace& wall) {
    const Style& style = wall.style;
    const Paint dark(Finish::wood, style.low);
    const Paint pale(Finish::wood, style.trim);
    const Paint beams(Finish::wood, style.beams);
    wall.band(dark, 0.0F, 1.1F);
    wall.trim(dark, 0.1F, 0.2F, 0.06F);
    wall.trim(pale, 0.24F, 0.1F, 0.035F);
    wall.trim(pale, 1.02F, 0.12F, 0.035F);
    wall.trim(pale, 1.1F, 0.06F, 0.08F);
    if (wall.is_clear({0.0F, 0.6F}, 0.0F)) {
        for (const float x : spread(3, -0.6F, 0.6F)) {
            add_raised_panel(wall.kit, pale * wall.kit.rng.range(1.04F, 1.16F), {x, 0.625F, 0}, {0.39F, 0.56F}, 0.025F);
        }
        for (const float x : spread(4, -0.9F, 0.9F)) {
            add_raised_panel(wall.kit, pale, {x, 0.625F, 0}, {0.12F, 0.72F}, 0.03F);
        }
    }

    const Paint paper(style.scheme == 0 ? Finish::wallpaper : Finish::plaster, style.middle);
    wall.band(paper, 1.1F, kFriezeFoot);
    if (style.scheme == 1) {
        add_stripes(wall, paper);
    } else if (style.scheme == 2) {
        add_stars(wall, paper);
    }
    wall.trim(beams, wall.top - 0.08F, 0.16F, 0.08F);
    if (!wall.order.hall) {
        const Paint frieze(style.scheme == 0 ? Finish::riveted : Finish::plaster, style.frieze);
        wall.band(frieze, kFriezeFoot, wall.top);
        wall.trim(beams, kFriezeFoot + 0.03F, 0.12F, 0.06F);
    }
}

void add_washhouse_face(const WallFace& wall) {
    const Style& style = wall.style;
    const Paint dado(Finish::glazed, style.low);
    const Paint border(Finish::metal, style.trim);
    wall.band(dado, 0.0F, 1.25F);
    wall.trim(Paint(Finish::metal, style.pillar) * 0.8F, 0.08F, 0.16F, 0.04F);
    wall.trim(border, 1.28F, 0.07F, 0.03F);
    wall.band({Finish::glazed, style.middle}, 1.25F, wall.order.hall ? 2.25F : 2.75F);
    if (wall.order.hall) {
        wall.band({Finish::riveted, style.frieze}, 2.25F, wall.top);
        wall.trim(border, 2.25F, 0.07F, 0.03F);
        return;
    }
    wall.band(dado, 2.75F, 3.0F);
    wall.band({Finish::glazed, style.middle}, 3.0F, kFriezeFoot);
    wall.band({Finish::riveted, style.frieze}, kFriezeFoot, wall.top);
    wall.trim({Finish::metal, style.beams}, kFriezeFoot + 0.03F, 0.12F, 0.06F);
    wall.trim({Finish::metal, style.beams}, wall.top - 0.08F, 0.16F, 0.08F);
    const auto fine = wall.kit.details();
    wall.repeat(8, 2.875F, 0.05F, [&](float x) {
        add_lozenge(wall.kit, {Finish::plain, style.middle}, {x, 2.875F, 0.003F}, {0.085F, 0.085F});
        add_lozenge(wall.kit, {Finish::plain, style.cloth}, {x, 2.875F, 0.005F}, {0.04F, 0.04F});
    });
}

void add_works_face(const WallFace& wall) {
    const Style& style = wall.style;
    const Paint girder(Finish::metal, style.beams);
    wall.band({Finish::riveted, style.low}, 0.0F, 1.0F);
    wall.band({style.scheme == 1 ? Finish::masonry : Finish::riveted, style.middle}, 1.0F, 3.0F);
    wall.band({Finish::riveted, style.frieze}, 3.0F, wall.top);
    wall.trim(kCastIron, 0.09F, 0.18F, 0.05F);
    wall.trim({Finish::plaster, style.cloth}, 1.05F, 0.17F, 0.03F);
    wall.repeat(8, 1.05F, 0.08F, [&](float x) {
        add_shape(wall.kit, {Finish::plaster, style.cloth_trim},
                  {{-0.12F, -0.066F}, {0, -0.066F}, {0.12F, 0.066F}, {0, 0.066F}}, {x, 1.05F, 0.032F});
    });
    wall.trim(girder, wall.top - 0.08F, 0.16F, 0.08F);
    if (!wall.order.hall) {
        wall.trim(girder, 3.05F, 0.2F, 0.06F);
        wall.repeat(7, 3.05F, 0.03F, [&](float x) { add_stud(wall.kit, girder * 1.3F, {x, 3.05F, 0.06F}, 0.028F); });
    }
    if (wall.order.variant == 2) {
        const float high = wall.order.hall ? 2.4F : 2.95F;
        for (const float side : kBothSides) {
            wall.kit.beam(girder, {side * 0.9F, 1.15F, 0.015F}, {-side * 0.9F, high, 0.015F},
                          {0.11F, 0.05F + side * 0.008F});
        }
        const glm::vec3 crossing{0, (1.15F + high) / 2, 0.03F};
        add_raised_panel(wall.kit, girder * 1.1F, crossing, {0.34F, 0.34F}, 0.035F);
        for (const float angle : circle(4, 45.0F)) {
            add_stud(wall.kit, kBrass, crossing + dial(angle) * 0.13F + kFront * 0.035F, 0.026F);
        }
    }
}

void add_undercroft_face(const WallFace& wall) {
    const Style& style = wall.style;
    const Paint dressed(Finish::rock, style.trim);
    const Paint footing(Finish::rock, style.low);
    const Paint stone(Finish::masonry, style.middle);
    wall.band(Paint(Finish::masonry, style.low).fading(stone, {}, kUp * 1.5F), 0.0F, 1.0F);
    wall.band(stone, 1.0F, wall.top);
    wall.trim(footing, 0.16F, 0.32F, 0.07F);
    wall.trim(dressed, 1.0F, 0.11F, 0.06F);
    if (!wall.order.hall) {
        wall.trim(dressed, 3.42F, 0.13F, 0.08F);
        const auto fine = wall.kit.details();
        wall.repeat(6, 3.3F, 0.0F,
                    [&](float x) { add_raised_panel(wall.kit, dressed * 0.92F, {x, 3.3F, 0}, {0.15F, 0.15F}, 0.06F); });
    }
    // Some stones stand out from their courses.
    const auto fine = wall.kit.details();
    for (const float course : spread(4, 4.5F, 7.5F)) {
        const glm::vec2 at{wall.kit.rng.range(-0.6F, 0.6F), course / 3.0F};
        const Paint proud = Paint(Finish::rock, style.middle) * wall.kit.rng.range(0.86F, 1.06F);
        const float length = wall.kit.rng.range(0.35F, 0.6F);
        if (wall.order.variant != 0 && wall.is_clear(at, 0.3F) && wall.kit.rng.chance(0.6F)) {
            wall.kit.box(proud, {at, -0.02F}, {length, 0.3F, 0.11F}, 0.025F);
        }
    }
}

}  // namespace

void add_wall_patch(Kit& kit, const Paint& paint, glm::vec2 low, glm::vec2 high, float z, float shift) {
    const auto corner = [&](float x, float y) { return Kit::Corner{{x, y, z}, props::kFront, {x + shift, y}}; };
    kit.face(paint, {corner(low.x, low.y), corner(high.x, low.y), corner(high.x, high.y), corner(low.x, high.y)});
}

void add_moulding(Kit& kit, const Paint& paint, glm::vec2 run, const std::vector<glm::vec2>& outline) {
    for (std::size_t i = 0; i + 1 < outline.size(); ++i) {
        const glm::vec2 step = outline[i + 1] - outline[i];
        const auto corner = [&](float x, glm::vec2 point) {
            return Kit::Corner{{x, point.y, point.x}, {0, -step.x, step.y}, {point.x + point.y, x}};
        };
        kit.face(paint * (step.x != 0.0F && step.y != 0.0F ? 1.16F : 1.0F),
                 {corner(run.x, outline[i]), corner(run.y, outline[i]), corner(run.y, outline[i + 1]),
                  corner(run.x, outline[i + 1])});
    }
}

void add_wall_face(Kit& kit, const Order& order, const Opening& opening) {
    constexpr std::array kFaces{add_parlour_face, add_washhouse_face, add_works_face, add_undercroft_face};
    kFaces[static_cast<std::size_t>(order.style.theme)](WallFace(kit, order, opening));
}

}  // namespace wildseed::decor
