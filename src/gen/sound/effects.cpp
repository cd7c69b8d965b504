#include "gen/sound/recipes.hpp"
#include "gen/sound/sounds.hpp"

namespace wildseed {

Sound synthesise(Effect effect, Seed seed) {
    using namespace synth;
    const Seed take = seed.derive("effect").at(static_cast<int>(effect));
    for (const auto recipes : {body_recipes(), combat_recipes(), sleepless_recipes(), work_recipes(),
                               creature_recipes(), signal_recipes(), toy_recipes()}) {
        if (const auto recipe = std::ranges::find(recipes, effect, &Recipe::effect); recipe != recipes.end()) {
            Track track(take, 1.0F + recipe->mistuning * Rng(take.derive("tuning")).range(-1.0F, 1.0F));
            recipe->lay(track);
            return track.finished(recipe->decibels);
        }
    }
    return {};
}

}  // namespace wildseed
