#pragma once

#include "gen/character/body/curtain.hpp"
#include "gen/character/body/remap.hpp"
#include "gen/character/body/tailor.hpp"
#include "gen/character/hair/salon.hpp"
#include "gen/character/workbench.hpp"

namespace wildseed::person {

// How softly cloth takes its weights from the skin; see `SkinMap`.
constexpr float kFitted = 0.3F;
constexpr float kDraped = 0.45F;

constexpr glm::vec3 kSteel{0.76F, 0.79F, 0.86F};

struct Dyes {
    glm::vec3 shirt;
    glm::vec3 outer;
    glm::vec3 skirt;
    glm::vec3 trousers;
    glm::vec3 leather;
    glm::vec3 accent;
    glm::vec3 trim;
};

/// What is on so far, for the next garment to go over.
struct Layers {
    float boot_top = 0.0F;
    float leg_ease = 0.004F;
    float sleeve_bulk = 0.0F;  ///< Round the upper arm, beyond a shirt's.
    float chest_ease = 0.0F;
    float waist_ease = 0.0F;
    float skirt_flare = 0.0F;  ///< Of the outermost skirt; 0 without one.
    float skirt_gap = 0.0F;
    float skirt_hem = 1.0F;    ///< The lowest that hangs behind.
    bool tucks_in = false;     ///< The top goes inside it.
    float sleeve_over = 0.0F;  ///< How far down the arm the outer garment's sleeve is going to reach.
    bool collar_over = false;  ///< A scarf or a cape is going to lie round the neck.
    bool cloak_over = false;
    bool caped = false;
    HairRoom hair;
};

Point cloth(glm::vec3 colour, glm::vec3 trim = {}, Weave weave = Weave::plain, Border border = Border::band);

/// Puts garments on a body, from the inside out.
class Dresser {
public:
    /// The skin becomes the first of the bench's pieces.
    Dresser(Workbench& workbench, const Draft& skin);

    /// Takes the piece's weights from the skin of those regions, or with 0 from each point's own.
    void fit(Draft& piece, Regions regions = 0, float softness = kFitted);

    void put_on(Draft piece) { bench.pieces.push_back(std::move(piece)); }

    void wear(Draft piece, Regions regions = 0, float softness = kFitted) {
        fit(piece, regions, softness);
        put_on(std::move(piece));
    }

    /// A small stiff thing, which moves as the skin under its middle does. It is left out from afar.
    void pin(Draft piece, Regions regions = kTorso);

    /// Drops the skin and the cloth, of those regions, that the next garment hides. Nothing can then poke through it.
    void cover(Regions regions, const std::function<bool(const Point&)>& hidden);

    /// A band that lies flat on the torso. The line's rows are the share along it, an angle and a height.
    void strap(const Point& pattern, const Spline& line, float mirror, float half_width, float ease);

    /// The tailor's surface, with its normals.
    [[nodiscard]] Draft sew(const Point& pattern, const Cut& cut) const;

    /// How far wear has eaten into a hem, at a share of the way round it.
    [[nodiscard]] float tatter(float u) const;
    [[nodiscard]] float deepest_tatter() const;

    Workbench& bench;
    const Physique& body;
    const Outfit& outfit;
    Dyes dyes;
    Layers layers;
    Curtain skirt_chains{true};
    Curtain hem_chains{true};

private:
    SkinMap skin_;
};

}  // namespace wildseed::person
