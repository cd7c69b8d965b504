#include "cli/figure_shot.hpp"

#include <fmt/format.h>

#include <list>

#include "client/figure_sheet.hpp"
#include "core/text.hpp"
#include "formats/figure/read_figure.hpp"
#include "platform/headless_context.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed::cli {
namespace {

constexpr DayClock kFlatteringHour{14, 0};
constexpr double kUsualPitch = -4.0;
constexpr int kMostPictures = 144;

/// A figure's own clips come before the built-in ones. Those from files are kept in `read`.
Result<> choose_clip(FigureSheet& sheet, const std::string& name, std::list<Motion>& read) {
    const Figure& figure = *sheet.figures.front();
    std::vector<std::string> own;
    for (const Clip& clip : figure.clips) {
        own.push_back(clip.name.empty() ? std::to_string(own.size()) : clip.name);
        if (lower_case(own.back()) == lower_case(trim(name)) || parse_number<std::size_t>(name) == own.size() - 1) {
            sheet.clip = own.size() - 1;
            return {};
        }
    }
    if (!figure.rig.is_humanoid()) {
        return fail(ErrorCode::not_found, "--clip {}: {} is no humanoid, and {}{}", name, figure.name,
                    own.empty() ? "has no clips of its own" : "its own clips are ", fmt::join(own, ", "));
    }
    const auto kept = [&](Motion motion) -> const Motion* { return &read.emplace_back(std::move(motion)); };
    return (is_figure_file(name) ? read_motion(name).map(kept) : find_motion(name)).map([&](const Motion* motion) {
        sheet.motions.push_back(motion);
    });
}

Result<> check(const FigureSheet& sheet, const ShotOptions& options) {
    const Figure& figure = *sheet.figures.front();
    if (options.game.at || options.altitude) {
        return fail(ErrorCode::bad_value, "--at and --altitude apply to land, not to a figure");
    }
    if (options.level.value_or(0) >= kFigureLevels) {
        return fail(ErrorCode::out_of_range, "--level {}: a figure has levels 0 to {}", options.level.value_or(0),
                    kFigureLevels - 1);
    }
    if (std::ssize(sheet.figures) * sheet.frames * sheet.sides > kMostPictures) {
        return fail(ErrorCode::out_of_range, "--count, --frames and --sides ask for more than {} pictures",
                    kMostPictures);
    }
    if (sheet.close_up && figure.rig.human[index_of(Bone::head)] == kNoJoint) {
        return fail(ErrorCode::bad_value, "--face: {} names no head", figure.name);
    }
    if (figure.vertices.empty()) {
        return fail(ErrorCode::not_found, "{}: it holds nothing to draw", figure.name);
    }
    return {};
}

}  // namespace

Result<Image> shoot_figures(std::vector<std::shared_ptr<const Figure>> figures, const ShotOptions& options) {
    const FigureShotOptions& asked = options.figure;
    FigureSheet sheet{.figures = std::move(figures),
                      .seconds = asked.seconds,
                      .frames = asked.frames.value_or(1),
                      .sides = asked.sides.value_or(1),
                      .close_up = asked.face,
                      .subsurface = !asked.no_subsurface};
    std::list<Motion> read;
    Result<> ready = check(sheet, options);
    for (const std::string& name : asked.clips) {
        ready = ready.and_then([&] { return choose_clip(sheet, name, read); });
    }
    if (asked.clips.empty() && sheet.frames > 1 && !sheet.figures.front()->clips.empty()) {
        sheet.clip = 0;
    }
    return ready.and_then(HeadlessContext::create).and_then([&](const auto& /*context*/) {
        return draw_figure_sheet(sheet, {.size = options.game.size.value_or(kDefaultPictureSize),
                                         .quality = options.game.quality.value_or(Quality::high),
                                         .hour = options.game.time.value_or(kFlatteringHour).hour(),
                                         .yaw = static_cast<float>(options.yaw.value_or(0.0)),
                                         .pitch = static_cast<float>(options.pitch.value_or(kUsualPitch)),
                                         .level = options.level.value_or(0)});
    });
}

Result<Image> shoot_people(const Troupe& troupe, const ShotOptions& options) {
    std::vector<std::shared_ptr<const Figure>> people;
    people.reserve(options.figure.count.value_or(1));
    for (int i = 0; i < options.figure.count.value_or(1); ++i) {
        people.push_back(std::make_shared<Figure>(troupe.person({options.game.seed.value().value + i}).figure));
    }
    return shoot_figures(std::move(people), options);
}

Result<Image> shoot_figure_file(const ShotOptions& options) {
    const std::string file = options.file.value_or("");
    return read_figure(file).and_then([&](Figure figure) -> Result<Image> {
        if (figure.vertices.empty() && figure.rig.is_humanoid()) {
            ShotOptions played = options;
            played.figure.clips.insert(played.figure.clips.begin(), file);
            return load_troupe("human", options.overrides).and_then([&](const Troupe& troupe) {
                return shoot_people(troupe, played);
            });
        }
        if (options.figure.count || !options.overrides.empty()) {
            return fail(ErrorCode::bad_value, "--count and --set apply to a profile, not to the model {}", file);
        }
        figure.name = file;
        return shoot_figures({std::make_shared<Figure>(std::move(figure))}, options);
    });
}

}  // namespace wildseed::cli
