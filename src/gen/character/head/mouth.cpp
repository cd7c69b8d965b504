#include "gen/character/head/mouth.hpp"

namespace wildseed::person {
namespace {

struct Movement {
    Look look;
    float widening;
    float corners;
    float rise;
    float drop;
    float pout;
};

constexpr auto kMovements = std::to_array<Movement>({
    {Look::smile, 0.005F, 0.0036F, 0.0F, 0.0F, 0.0F},
    {Look::angry, 0.003F, -0.003F, 0.0F, 0.0F, 0.0F},
    {Look::sad, 0.0F, -0.003F, 0.0F, 0.0F, 0.0F},
    {Look::surprised, -0.0022F, -0.002F, 0.004F, 0.0085F, 0.0F},
    {Look::aa, 0.0012F, 0.0F, 0.0012F, 0.0115F, 0.0F},
    {Look::ih, 0.003F, 0.0004F, 0.0012F, 0.0036F, 0.0F},
    {Look::ou, -0.0042F, -0.0005F, 0.0026F, 0.0036F, 0.0035F},
    {Look::ee, 0.0042F, 0.0008F, 0.0022F, 0.0058F, 0.0F},
    {Look::oh, -0.0024F, -0.0015F, 0.004F, 0.009F, 0.002F},
});

constexpr float kJawShare = 0.5F;
constexpr int kHollowRows = 6;

void draw_beard(FaceCanvas& canvas, const Skull& skull, const Mouth& mouth, glm::vec3 colour) {
    const float beard = skull.traits().beard;
    const Point hair = stuff(Paint::ink, colour);
    for (int tuft = -2; tuft <= 2; ++tuft) {
        // Each grows down to the line of the jaw.
        const auto aside = static_cast<float>(std::abs(tuft));
        const float end = 0.0014F + 0.00022F * aside * aside + 0.0006F * aside;
        const float x = std::copysign(std::min(0.0038F * aside, skull.slice(end).x * 0.97F), static_cast<float>(tuft));
        const float length = (0.009F + 0.005F * beard) * (1.0F - 0.2F * aside);
        canvas.stroke(
            hair, {4, 0.0009F}, [&](float u) { return glm::vec2(x, end + length * u); },
            [&](float u) { return 0.0062F * taper(u, 0.35F); });
    }
    for (const float side : {-1.0F, 1.0F}) {
        if (beard >= 0.4F) {
            const glm::vec2 tip = mouth.lip(1.0F, 0.0F) + glm::vec2(0.005F, 0.001F);
            canvas.stroke(
                hair, {8, 0.0009F},
                [&](float u) {
                    return glm::vec2(side * mix(0.0012F, tip.x, u), mix(0.0395F + mouth.rise * 0.6F, tip.y, u * u));
                },
                [&](float u) { return 0.0046F * beard * swell(0.18F + 0.82F * u); });
        }
    }
}

}  // namespace

Mouth::Mouth(const Skull& skull, const Mien& mien)
    : half_width(0.0095F + 0.003F * skull.masculinity() + 0.0017F * skull.traits().mouth),
      corners(0.0005F - 0.0004F * skull.masculinity() - 0.0014F * skull.traits().weariness) {
    for (const Movement& movement : kMovements) {
        const float weight = mien[movement.look];
        half_width += movement.widening * weight;
        corners += movement.corners * weight;
        rise += movement.rise * weight;
        drop += movement.drop * weight;
        pout += movement.pout * weight;
    }
    jaw = drop * kJawShare;
    rise += jaw * 0.4F;  // The stretch of the jaw would drag the upper lip down.
}

glm::vec2 Mouth::lip(float u, float t) const {
    const float x = -cosine(saturate(u) * kPi);
    return {x * half_width + (u - saturate(u)) * 0.01F,
            kMouthHeight + corners * x * x + mix(rise, -drop, t) * sine(saturate(u) * kPi)};
}

glm::vec3 Mouth::carry(glm::vec3 point) const {
    const float hinged = ramp(0.045F, 0.012F, point.y) * ramp(-0.01F, 0.06F, point.z);
    if (pout > 0.0F && point.z > 0.0F) {
        point.z += pout * bump(point.x, 0.0F, 0.013F) * bump(point.y, 0.029F, 0.011F);
    }
    if (point.z > 0.0F) {  // The corners draw back, so that the opening shows from the side.
        point.z -= 0.42F * drop * bump(std::abs(point.x), half_width + 0.002F, 0.009F) * bump(point.y, 0.03F, 0.013F);
    }
    return point - glm::vec3(0.0F, 1.0F, 0.4F) * (jaw * hinged);
}

Draft draw_mouth(const Skull& skull, const Mouth& mouth, const Colouring& colours) {
    const glm::vec3 skin = colours.skin.encoded();
    FaceCanvas canvas(skull);
    canvas.lay(stuff(Paint::mouth, skin), {kMouthSegments, kHollowRows, -0.0002F}, [&](Point& point, float u, float t) {
        point.uv = {-cosine(u * kPi), t, 0.0F, 0.0F};
        return mouth.lip(u, t) + glm::vec2(0.0F, (0.5F - t) * 0.0004F);
    });
    for (Point& point : canvas.draft.points) {
        const float hollow = std::sqrt(saturate(1.0F - square(point.uv.x))) * swell(point.uv.y);
        point.position.z -= (mouth.rise + mouth.drop) * 0.62F * hollow;
    }
    const Point line = stuff(Paint::ink, skin * glm::vec3(0.55F, 0.3F, 0.3F));
    canvas.stroke(
        line, {.segments = 2 * kMouthSegments, .lift = 0.0006F, .fine = false},
        [&](float u) { return mouth.lip(u, 0.0F); },
        [](float u) {
            return 0.0011F * (1.0F - 0.5F * bump(u, 0.5F, 0.08F)) * ramp(0.52F, 0.42F, std::abs(u - 0.5F));
        });
    canvas.stroke(
        line, {2 * kMouthSegments, 0.0005F}, [&](float u) { return mouth.lip(u, 1.0F); },
        [](float) { return 0.0004F; });
    if (const float worn = ramp(0.4F, 1.0F, skull.aged()); worn > 0.0F) {
        for (const float side : {-1.0F, 1.0F}) {
            const float reach = mouth.half_width + 0.0075F;
            canvas.stroke(
                stuff(Paint::ink, skin * glm::vec3(0.88F, 0.72F, 0.68F)), {6, 0.0006F},
                [&](float u) {
                    return glm::vec2(side * mix(reach - 0.005F, reach, u * (2.0F - u)), mix(0.0425F, 0.030F, u));
                },
                [&](float u) { return 0.0007F * swell(u) * worn; });
        }
    }
    if (skull.traits().beard > 0.1F) {
        draw_beard(canvas, skull, mouth, colours.hair_root.encoded() * 0.8F);
    }
    for (Point& point : canvas.draft.points) {
        point.position = mouth.carry(point.position);
    }
    return std::move(canvas.draft);
}

}  // namespace wildseed::person
