#pragma once

#include <cstdint>
#include <optional>

#include "core/math.hpp"
#include "core/random.hpp"
#include "sim/debris/debris_tuning.hpp"
#include "sim/tick.hpp"

// What cubes and pieces have in common.
namespace wildseed {

struct DebrisKick {
    glm::vec3 velocity;
    glm::vec3 spin;
};

/// What a blast adds to the motion of a thing `size` across; nothing if it is out of reach.
inline std::optional<DebrisKick> kick_of(const DebrisBlast& blast, glm::vec3 position, float size, Rng& rng) {
    const glm::vec3 away = position - blast.centre;
    if (!(glm::dot(away, away) < square(blast.radius))) {
        return std::nullopt;
    }
    const float distance = glm::length(away);
    const float speed = blast.speed * (1.0F - distance / blast.radius) * rng.range(0.7F, 1.15F);
    const glm::vec3 way = away / std::max(distance, 1e-6F) * 0.6F + kUp * 0.8F + rng.direction() * 0.15F;
    return DebrisKick{way * speed, rng.direction() * std::min(0.6F * speed / size, 18.0F)};
}

/// The share of its size that is left to a thing that lasts `seconds`. At 0 it is gone.
inline float share_left(std::uint32_t age_ticks, float seconds, float fade_seconds) {
    const float left = seconds - static_cast<float>(age_ticks) * static_cast<float>(kTickSeconds);
    return saturate(left / std::max(fade_seconds, 1e-6F));
}

}  // namespace wildseed
