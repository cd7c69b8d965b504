#include "render/lamps.hpp"

#include "render/uniforms.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kLampSlots = FrameBlock::kMaxLamps;
constexpr std::size_t kMostGreatLamps = 4;
constexpr std::size_t kSlotsKeptForGreat = 2;
constexpr float kLampFocus = 4.0F;  // Metres ahead of the camera; what is behind it matters less.
constexpr float kSafeLead = 1.5F;   // A lamp that matters this much more than the next in line is not dimmed.

}  // namespace

std::vector<Lamp> choose_lamps(std::vector<Lamp> lamps, const Camera& camera) {
    std::erase_if(lamps, [](const Lamp& lamp) { return lamp.radius <= 0.0F || lamp.colour == glm::vec3(0.0F); });
    const glm::dvec3 focus = camera.position + glm::dvec3(heading(camera.yaw) * kLampFocus);
    const auto weight = [&](const Lamp& lamp) {
        return square(lamp.radius / (lamp.radius + static_cast<float>(glm::distance(lamp.position, focus))));
    };
    std::ranges::stable_sort(lamps, std::greater{}, weight);
    const auto rest = std::ranges::stable_partition(lamps, &Lamp::is_great);
    std::vector<Lamp> small(rest.begin(), rest.end());

    const std::size_t left_for_great = kLampSlots - std::min(small.size(), kLampSlots - kSlotsKeptForGreat);
    lamps.resize(std::min({lamps.size() - small.size(), left_for_great, kMostGreatLamps}));
    if (const std::size_t room = kLampSlots - lamps.size(); small.size() > room) {
        const float next = weight(small[room]);
        const float safe = std::min(weight(small[room - 2]), next * kSafeLead);
        small[room - 1].colour *= safe > next ? ramp(next, safe, weight(small[room - 1])) : 1.0F;
        small.resize(room);
    }
    lamps.insert(lamps.end(), small.begin(), small.end());
    return lamps;
}

}  // namespace wildseed
