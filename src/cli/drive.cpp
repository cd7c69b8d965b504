#include <cstdio>

#include "cli/commands.hpp"
#include "cli/drive_request.hpp"
#include "cli/json_output.hpp"
#include "cli/looks.hpp"
#include "client/hud/hud.hpp"
#include "core/text.hpp"
#include "game/wilds/nearby.hpp"
#include "platform/graphics_device.hpp"
#include "platform/headless_context.hpp"

namespace wildseed::cli {
namespace {

constexpr double kNearMetres = 20.0;
constexpr std::size_t kMostNearThings = 8;

/// Keeps just enough of an overlong line to show that it is one. Empty at the end of the input.
std::optional<std::string> read_line() {
    std::string line;
    int letter = std::getchar();
    if (letter == EOF) {
        return std::nullopt;
    }
    for (; letter != EOF && letter != '\n'; letter = std::getchar()) {
        if (line.size() <= kMostRequestBytes) {
            line.push_back(static_cast<char>(letter));
        }
    }
    return line;
}

bool is_blank(std::string_view line) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    return line.size() <= kMostRequestBytes &&
           trim(line.substr(line.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0)).empty();
}

OrderedJson triple(glm::dvec3 vector) {
    return {rounded(vector.x), rounded(vector.y), rounded(vector.z)};
}

OrderedJson describe(const Wilds& wilds, const Avatar& avatar) {
    const Player& player = wilds.player();
    OrderedJson near = OrderedJson::array();
    for (const NearbyThing& thing : things_near(*wilds.world(), player.body.feet, kNearMetres, kMostNearThings)) {
        near.push_back(
            {{"what", thing.reference}, {"position", triple(thing.position)}, {"distance", rounded(thing.distance)}});
    }
    return {{"tick", wilds.ticks()},
            {"position", triple(player.body.feet)},
            {"health", player.health},
            {"hash", fmt::format("{:016x}", wilds.hash())},
            {"look", {rounded(player.yaw), rounded(player.pitch)}},
            {"velocity", triple(player.body.velocity)},
            {"on_ground", player.body.on_ground},
            {"swimming", player.body.swimming},
            {"flying", player.flying},
            {"first_person", player.first_person},
            {"camera", triple(avatar.view(wilds).camera.position)},
            {"clip", avatar.clip()},
            {"outfit", player.outfit},
            {"biome", wilds.world()->terrain().biome_at(flat(player.body.feet))},
            {"time", wilds.clock().text()},
            {"near", near}};
}

class Driver {
public:
    Driver(std::shared_ptr<const World> world, Looks looks, const GameOptions& options)
        : options_(options), wilds_(std::move(world), options.start()), avatar_(std::move(looks), wilds_) {}

    Result<OrderedJson> obey(const DriveRequest& request) {
        if (request.shot) {
            if (const Result<> ready = start_drawing(); !ready) {
                return fail(ready);
            }
        }
        if (request.look) {
            wilds_.look(request.look->x, request.look->y);
            avatar_.follow(wilds_, 0.0F);
        }
        for (int tick = 0; tick < request.ticks; ++tick) {
            wilds_.tick(request.hold);
            avatar_.follow(wilds_, 1.0F / kTicksPerSecond);
            cues_.notice(wilds_, request.hold);
        }
        wilds_.release_actions();
        if (request.shot) {
            if (const Result<> written = write_picture(*request.shot, draw()); !written) {
                return fail(written);
            }
        }
        return describe(wilds_, avatar_);
    }

private:
    [[nodiscard]] glm::ivec2 picture_size() const { return options_.size.value_or(kDefaultPictureSize); }

    /// Put off until the first shot, so that a game without pictures needs no graphics driver.
    Result<> start_drawing() {
        if (view_) {
            return {};
        }
        auto context = HeadlessContext::create();
        if (!context) {
            return fail(context);
        }
        auto hud = Hud::create();
        if (!hud) {
            return fail(hud);
        }
        auto view = WorldView::create(wilds_.world(), options_.quality.value_or(suggested_quality()), picture_size());
        if (!view) {
            return fail(view);
        }
        context_ = std::move(*context);
        hud_ = std::make_unique<Hud>(std::move(*hud));
        view_ = std::move(*view);
        return {};
    }

    Image draw() {
        view_->settle(avatar_.view(wilds_));
        view_->draw();
        hud_->draw(picture_size(), wilds_, {.cues = cues_});
        return view_->read_picture();
    }

    const GameOptions& options_;
    Wilds wilds_;
    Avatar avatar_;
    HudCues cues_;
    std::unique_ptr<HeadlessContext> context_;  ///< Declared first, as it must outlive the next two.
    std::unique_ptr<Hud> hud_;
    std::unique_ptr<WorldView> view_;
};

}  // namespace

Result<> run_drive(const GameOptions& options) {
    const auto looks = options.check_supported().and_then([&] { return load_looks(options); });
    const auto world = looks.and_then([&](const Looks& /*looks*/) { return World::create(options.seed.value()); });
    if (!world) {
        return fail(world);
    }
    Driver driver(*world, *looks, options);
    std::size_t number = 0;
    while (const auto line = read_line()) {
        ++number;
        if (is_blank(*line)) {
            continue;
        }
        const auto answer =
            parse_drive_request(*line).and_then([&](const DriveRequest& request) { return driver.obey(request); });
        const Result<> printed = print_json(
            answer ? *answer : OrderedJson{{"error", fmt::format("line {}: {}", number, answer.error().message)}});
        if (!printed) {
            return fail(printed);
        }
    }
    return {};
}

}  // namespace wildseed::cli
