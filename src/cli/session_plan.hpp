#pragma once

#include "cli/commands.hpp"
#include "client/play/session.hpp"

namespace wildseed::cli {

/// What the flags of `play` and `drive` ask for.
inline SessionPlan plan_of(const GameOptions& options, const std::string& usual_seed) {
    const std::string seed = options.seed.text.value_or(usual_seed);
    const std::string name = options.world ? std::filesystem::path(*options.world).stem().string() : "Wildseed";
    return {.file = options.world,
            .card = {.name = name, .seed_text = seed, .seed = Seed::parse(seed), .avatar = options.avatar.value_or("")},
            .start = options.start(),
            .seed_matters = options.seed.text.has_value(),
            .start_matters = options.time || options.difficulty || options.weather};
}

}  // namespace wildseed::cli
