#include "cli/figure_shot.hpp"
#include "gen/creature/creature.hpp"
#include "sim/animation/creature/creature_clips.hpp"

namespace wildseed::cli {

Result<Image> shoot_creatures(const CreatureProfile& profile, ShotOptions options) {
    constexpr double kThreeQuarters = -55.0;
    options.yaw = options.yaw.value_or(kThreeQuarters);
    if (options.figure.clips.empty()) {
        options.figure.clips = {"idle"};
    }
    std::vector<std::shared_ptr<const Figure>> creatures;
    for (int i = 0; i < options.figure.count.value_or(1); ++i) {
        Figure figure = make_creature(profile, {options.game.seed.value().value + i});
        figure.clips = bake_creature_clips(figure);
        // A sheet scales each figure to a radius of one, and its outline with it.
        const float radius = bounds_of(figure, rest_pose(figure)).radius();
        for (FigureVertex& vertex : figure.vertices) {
            vertex.outline *= radius;
        }
        creatures.push_back(std::make_shared<Figure>(std::move(figure)));
    }
    return shoot_figures(std::move(creatures), options);
}

}  // namespace wildseed::cli
