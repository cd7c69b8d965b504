#include "client/play/play.hpp"

#include <random>

#include "cli/commands.hpp"
#include "cli/looks.hpp"
#include "cli/output.hpp"
#include "platform/graphics_device.hpp"

namespace wildseed::cli {
namespace {

/// Short enough to tell a friend.
std::string fresh_seed() {
    constexpr unsigned kSeeds = 1'000'000'000;
    return std::to_string(std::random_device{}() % kSeeds);
}

}  // namespace

Result<> run_play(const GameOptions& options) {
    const auto looks = options.check_supported().and_then([&] { return load_looks(options); });
    const auto window = looks.and_then(
        [&](const Looks& /*looks*/) { return Window::open("Wildseed", options.size.value_or(kDefaultPictureSize)); });
    if (!window) {
        return fail(window);
    }
    const std::string seed = options.seed.text.value_or(fresh_seed());
    PlaySettings settings{Seed::parse(seed), seed, options.start(), options.quality.value_or(suggested_quality())};
    settings.looks = *looks;
    if (is_software_renderer() && !options.size) {
        settings.most_pixels = kSoftwarePixels;
    }
    say(fmt::format("seed {}, {} quality on {}", seed, kQualityNames[static_cast<std::size_t>(settings.quality)],
                    renderer_name()));

    return play_in_window(**window, settings).map([&](std::optional<glm::dvec2> place) {
        if (place) {
            say(fmt::format("to come back here: play --seed {} --at {:.1f},{:.1f}", settings.seed.value, place->x,
                            place->y));
        }
    });
}

}  // namespace wildseed::cli
