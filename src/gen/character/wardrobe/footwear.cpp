#include "gen/character/wardrobe/catalogue.hpp"
#include "gen/character/wardrobe/garments.hpp"

namespace wildseed::person::garments {
namespace {

constexpr float kAnkleShoe = 0.105F;

/// Makes the pieces of one boot, each a tube round the leg.
class Cobbler {
public:
    Cobbler(Dresser& dresser, Side side, float top) : dresser_(dresser), side_(side), top_(top) {}

    [[nodiscard]] Draft piece(const Point& pattern, const std::vector<float>& rows, const Easing& easing) const {
        return tube(pattern, 16, rows, [&](Point& point, float u, float height) {
            const Ease ease = easing(height, u * kTau);
            point.position = place(height, u * kTau, ease.distance);
            point.shade = ease.shade;
        });
    }

    [[nodiscard]] Draft piece(const Point& pattern, const std::vector<float>& rows, float ease) const {
        return piece(pattern, rows, [=](float, float) { return Ease{ease}; });
    }

    /// With a peaked top and an arch.
    [[nodiscard]] glm::vec3 place(float height, float angle, float ease) const {
        glm::vec3 point = dresser_.body.leg(side_, height, angle, ease);
        const float peak = top_ > 0.2F ? 0.014F * cosine(angle) * ramp(top_ - 0.12F, top_ - 0.06F, height) : 0.0F;
        point.y += peak + 0.016F * bump(point.z, 0.015F, 0.03F) * ramp(0.03F, 0.0F, height);
        return point;
    }

    void upper(const Point& pattern) const {
        std::vector<float> rows{0.018F, 0.032F, 0.046F, 0.062F, 0.085F, 0.105F};
        if (top_ > 0.2F) {
            rows.insert(rows.end(), {0.125F, 0.15F, 0.19F, mix(0.19F, top_, 0.4F), top_ - 0.04F});
        }
        wear(piece(pattern, rows, [](float height, float angle) {
                 return Ease{0.007F} +
                        fold(height * 140.0F + 2.0F * sine(angle), 0.0025F * bump(height, 0.125F, 0.04F));
             }).thicken(0.005F));
    }

    void sole(glm::vec3 colour) const {
        wear(piece(stuff(Paint::leather, colour), {-0.001F, 0.0F, 0.019F, 0.021F}, [](float height, float) {
            const float welt = height > 0.02F ? 0.004F : 0.0105F;
            return Ease{height < 0.0F ? -0.028F : welt};
        }));
    }

    void strap(float height, float half_width) const {
        wear(piece(stuff(Paint::leather, dresser_.dyes.leather * 0.62F), {height - half_width, height + half_width},
                   0.0115F));
        dresser_.pin(pebble(stuff(Paint::metal, dresser_.dyes.trim), place(height, 0.9F, 0.013F),
                            {{0.008F, half_width + 0.002F, 0.003F}, 0.4F, sign_of(side_) * 0.9F, 8}),
                     region());
    }

    /// A cord across the front of the leg, from one height and angle to another.
    void lace(glm::vec3 colour, glm::vec2 from, glm::vec2 to, float half_width, float ease) const {
        Point pattern = cloth(colour);
        pattern.outline = 0.0F;
        wear(sheet(pattern, 4, {-half_width, half_width}, [&](Point& point, float u, float offset) {
                 const glm::vec2 at = glm::mix(from, to, u);
                 point.position = place(at.x + offset, at.y, ease);
             }).only_nearer_than(kCoarseLevels));
    }

    void wear(Draft piece) const { dresser_.wear(std::move(piece), region()); }
    [[nodiscard]] Regions region() const { return side_ == Side::left ? kLeftLeg : kRightLeg; }

private:
    Dresser& dresser_;
    Side side_;
    float top_;
};

void shoe_both(Dresser& dresser, float top, const std::function<void(const Cobbler&)>& make) {
    dresser.layers.boot_top = top;
    dresser.cover(kLegs, [&](const Point& point) { return point.position.y < (top > 0.2F ? top - 0.03F : 0.1F); });
    for (const Side side : kSides) {
        make(Cobbler(dresser, side, top));
    }
}

float boot_height(const Dresser& dresser) {
    // They end below a long skirt, which a running shin could push them through.
    const int legwear = dresser.outfit.garments[static_cast<std::size_t>(Slot::legs)];
    return garment_names(Slot::legs)[legwear] == "long-skirt" ? 0.245F : 0.37F + 0.04F * dresser.outfit.hem;
}

}  // namespace

void boots(Dresser& dresser) {
    const float top = boot_height(dresser);
    const glm::vec3 leather = dresser.dyes.leather;
    shoe_both(dresser, top, [&](const Cobbler& cobbler) {
        cobbler.upper(stuff(Paint::leather, leather));
        cobbler.sole(leather * 0.45F);
        cobbler.wear(cobbler
                         .piece(cloth(glm::mix(leather, Colour{0xf0dcc0}.encoded(), 0.35F)),
                                {top - 0.062F, top - 0.03F, top},
                                [&](float height, float) { return Ease{0.011F + (top - height) * 0.1F}; })
                         .thicken(0.009F));
        cobbler.strap(0.155F, 0.008F);
        if (top > 0.3F) {
            cobbler.strap(0.215F, 0.008F);
        }
    });
}

void laced_boots(Dresser& dresser) {
    constexpr float kEyelets = 0.034F;
    const float top = boot_height(dresser);
    const glm::vec3 leather = dresser.dyes.leather;
    shoe_both(dresser, top, [&](const Cobbler& cobbler) {
        cobbler.upper(stuff(Paint::leather, leather));
        cobbler.sole(leather * 0.45F);
        cobbler.wear(
            cobbler.piece(stuff(Paint::leather, leather * 0.7F), {top - 0.045F, top - 0.02F}, 0.0095F).thicken(0.008F));
        for (int eyelet = 0; eyelet < static_cast<int>((top - 0.125F) / kEyelets); ++eyelet) {
            const float height = 0.085F + kEyelets * static_cast<float>(eyelet);
            for (const float way : {1.0F, -1.0F}) {
                cobbler.lace(dresser.dyes.trim * 0.9F, {height, -way / 2.0F}, {height + 0.03F, way / 2.0F}, 0.0022F,
                             0.0105F + way * 0.0005F);
            }
        }
    });
}

void greaves(Dresser& dresser) {
    constexpr float kTop = 0.43F;
    const Point steel = stuff(Paint::metal, kSteel, dresser.dyes.trim);
    shoe_both(dresser, kTop, [&](const Cobbler& cobbler) {
        cobbler.upper(stuff(Paint::leather, dresser.dyes.leather * 0.8F));
        cobbler.sole(dresser.dyes.leather * 0.45F);
        cobbler.wear(sheet(steel, 10, steps(0.12F, 0.42F, 7), [&](Point& point, float u, float height) {
                         const float angle = mix(-1.75F, 1.75F, u);
                         point.position = cobbler.place(height, angle, 0.0135F + 0.005F * bump(angle, 0.0F, 0.3F));
                         point.uv.z = height - 0.12F;
                     }).thicken(0.006F));
        for (const float height : {0.034F, 0.06F}) {
            cobbler.wear(sheet(steel, 8, {height - 0.012F, height + 0.002F, height + 0.018F},
                               [&](Point& point, float u, float row) {
                                   point.position =
                                       cobbler.place(row, mix(-1.6F, 1.6F, u), 0.0115F - (row - height) * 0.12F);
                               })
                             .thicken(0.003F));
        }
        // A shell that bends with the leg. A solid one would be half buried, and come out of the cloth as it moved.
        cobbler.wear(sheet(steel, 8, steps(-1.0F, 1.0F, 6), [&](Point& point, float u, float up) {
                         const float aside = u * 2.0F - 1.0F;
                         const float dome = (1.0F - aside * aside) * (1.0F - up * up);
                         point.position =
                             cobbler.place(0.458F + 0.054F * up * (1.0F - 0.35F * aside * aside),
                                           aside * (1.25F - 0.45F * up * up), 0.022F - 0.006F * up + 0.016F * dome);
                     }).thicken(0.006F));
        cobbler.strap(0.34F, 0.008F);
    });
    dresser.layers.leg_ease = 0.02F;
}

void shoes(Dresser& dresser) {
    const glm::vec3 leather = dresser.dyes.leather;
    shoe_both(dresser, kAnkleShoe, [&](const Cobbler& cobbler) {
        cobbler.upper(stuff(Paint::leather, leather * 1.1F));
        cobbler.sole(leather * 0.45F);
        cobbler.strap(0.08F, 0.007F);
        cobbler.wear(cobbler
                         .piece(stuff(Paint::leather, leather * 1.3F), {0.098F, 0.122F},
                                [](float height, float) { return Ease{0.0105F + (0.122F - height) * 0.1F}; })
                         .thicken(0.007F));
    });
}

void sandals(Dresser& dresser) {
    shoe_both(dresser, kAnkleShoe, [&](const Cobbler& cobbler) {
        const Point sock = cloth({0.97F, 0.95F, 0.92F});
        cobbler.upper(sock);
        cobbler.wear(cobbler.piece(sock, {0.1F, 0.125F, 0.14F}, 0.0075F).thicken(0.005F));
        cobbler.sole({0.8F, 0.64F, 0.42F});
        for (const float way : {1.0F, -1.0F}) {
            cobbler.lace(dresser.dyes.accent, {0.05F, 0.0F}, {0.03F, way * 1.5F}, 0.005F, 0.0115F);
        }
    });
}

void slippers(Dresser& dresser) {
    shoe_both(dresser, kAnkleShoe, [&](const Cobbler& cobbler) {
        cobbler.upper(cloth(dresser.dyes.accent));
        cobbler.sole(dresser.dyes.trim * 0.8F);
        cobbler.wear(cobbler.piece(cloth(dresser.dyes.trim), {0.088F, 0.098F, 0.11F, 0.12F}, [](float height, float) {
            return Ease{0.005F + 0.012F * bump(height, 0.104F, 0.014F)};
        }));
        dresser.pin(
            pebble(cloth(dresser.dyes.trim), cobbler.place(0.056F, 0.0F, 0.014F), {glm::vec3(0.016F), 1.0F, 0.0F, 8}),
            cobbler.region());
    });
}

}  // namespace wildseed::person::garments
