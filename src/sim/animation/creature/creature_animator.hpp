#pragma once

#include <memory>

#include "core/figure/pose.hpp"
#include "core/seed.hpp"
#include "sim/animation/creature/bearing.hpp"

namespace wildseed {

/// Brings one creature to life. The figure must come from `make_creature`.
class CreatureAnimator {
public:
    CreatureAnimator(const Figure& figure, Seed seed);
    CreatureAnimator(const std::shared_ptr<const Figure>& figure, Seed seed) : CreatureAnimator(*figure, seed) {}

    /// `seconds` may be long. The first update takes up its demeanour with no fade.
    void update(float seconds, const CreatureSituation& situation);

    [[nodiscard]] const FigurePose& pose() const { return pose_; }
    [[nodiscard]] const beast::Build& build() const { return build_; }
    [[nodiscard]] const beast::Bearing& bearing() const { return bearing_; }
    [[nodiscard]] const beast::Footfalls& footfalls() const { return footfalls_; }

    /// Beats a second.
    [[nodiscard]] float wing_cadence() const;

    bool fidgets = true;  ///< It blinks, glances about, and flicks its ears and tail.

private:
    void follow(float seconds, const CreatureSituation& situation);
    [[nodiscard]] beast::Carriage carriage(const CreatureSituation& situation) const;
    [[nodiscard]] float share(Demeanour demeanour) const { return shares_[static_cast<int>(demeanour)]; }

    beast::Build build_;
    Seed seed_;
    float grazing_;
    beast::Footfalls footfalls_;
    std::optional<Demeanour> demeanour_;
    std::array<float, kDemeanours> shares_{};  ///< They add up to 1.
    std::array<float, kDemeanours> since_{};
    double clock_;
    float wingbeat_ = 0.0F;
    float yaw_ = 0.0F;
    float turning_ = 0.0F;       ///< Radians a second, to its left.
    glm::vec3 attention_{0.0F};  ///< Radians left and down to what it looks at, and how much it does.
    glm::vec3 land_{0.0F};       ///< The ground's rise to its left, its height, and its rise ahead.
    beast::Bearing bearing_;
    FigurePose pose_;
};

}  // namespace wildseed
