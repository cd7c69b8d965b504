#include "client/figure_sheet.hpp"

#include "sim/animation/animator.hpp"
#include "sim/animation/clip_player.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed {
namespace {

constexpr Bounds kNothing{glm::vec3(1e9F), glm::vec3(-1e9F)};
constexpr float kMargin = 1.08F;
constexpr float kQuarterTurn = 45.0F;
constexpr float kRunIn = 1.5F;  // Seconds of a loop that are played first, to set hair and cloth swinging.

/// When a frame is taken. A loop's last would only repeat its first.
float moment_of(const FigureSheet& sheet, int frame, float length, bool loops) {
    if (sheet.frames == 1) {
        return sheet.seconds.value_or(loops ? 0.0F : length / 2.0F);
    }
    return sheet.seconds.value_or(length) * static_cast<float>(frame) /
           static_cast<float>(sheet.frames - (loops && !sheet.seconds ? 0 : 1));
}

/// The poses of one figure, frame by frame.
std::vector<FigurePose> perform(const FigureSheet& sheet, const std::shared_ptr<const Figure>& figure) {
    std::vector<FigurePose> poses;
    if (sheet.clip || !figure->rig.is_humanoid()) {
        const Clip still;
        const Clip& clip = sheet.clip ? figure->clips[*sheet.clip] : still;
        for (int frame = 0; frame < sheet.frames; ++frame) {
            poses.push_back(pose_in_clip(*figure, clip, moment_of(sheet, frame, clip.seconds, false)));
        }
        return poses;
    }
    Animator animator(std::make_shared<Puppet>(figure), Seed{});
    animator.face.blinks = false;
    const auto start = [&](bool loops) {
        for (const Motion* motion : sheet.motions) {
            if (motion->loops == loops) {
                const bool alone =
                    animator.mixer[Mixer::Use::body].playing() == &motion_named("idle") && motion->mask != Mask::face;
                (alone ? animator.mixer[Mixer::Use::body] : animator.mixer.play(*motion, 0.0F)).play(*motion, 0.0F);
            }
        }
    };
    Situation situation;
    const auto run = [&](float seconds) {
        const int steps = std::max(1, static_cast<int>(std::round(seconds / Springs::kStep)));
        for (int step = 0; step < steps; ++step) {
            situation.position.z += animator.mixer[Mixer::Use::body].playing()->speed *
                                    animator.puppet().skeleton.stride_scale * seconds / static_cast<float>(steps);
            animator.update(seconds / static_cast<float>(steps), situation);
        }
    };
    animator.mixer.play(motion_named("idle"), 0.0F);
    start(true);
    animator.mixer[Mixer::Use::body].seek(-kRunIn);
    run(kRunIn);
    start(false);
    const Motion& timed = sheet.motions.empty() ? motion_named("idle") : *sheet.motions.back();
    float now = 0.0F;
    for (int frame = 0; frame < sheet.frames; ++frame) {
        const float time = moment_of(sheet, frame, timed.seconds, timed.loops);
        run(time - std::exchange(now, time));
        poses.push_back(animator.pose());
    }
    return poses;
}

Bounds joined(Bounds a, const Bounds& b) {
    return {glm::min(a.low, b.low), glm::max(a.high, b.high)};
}

/// The columns that give cells of that shape the most room.
int best_columns(int cells, glm::ivec2 picture, glm::vec2 shape) {
    const auto zoom = [&](int columns) {
        const glm::vec2 cell = glm::vec2(picture) / glm::vec2(columns, (cells + columns - 1) / columns) / shape;
        return std::min(cell.x, cell.y) * (cells % columns == 0 ? 1.15F : 1.0F);
    };
    int best = 1;
    for (int columns = 2; columns <= cells; ++columns) {
        best = zoom(columns) > zoom(best) ? columns : best;
    }
    return best;
}

struct SheetCell {
    Actor actor;
    Bounds bounds;  ///< As it is turned.
};

std::vector<SheetCell> cells_of(const FigureSheet& sheet, const PortraitOptions& options) {
    std::vector<SheetCell> cells;
    for (const auto& figure : sheet.figures) {
        // Anything but a person is brought to a person's size, and stood on the ground.
        const Bounds rest = bounds_of(*figure, rest_pose(*figure));
        const bool person = figure->rig.is_humanoid();
        const float scale = person ? 1.0F : 1.0F / std::max(rest.radius(), 1e-6F);
        for (const FigurePose& pose : perform(sheet, figure)) {
            for (int side = 0; side < sheet.sides; ++side) {
                const float turn =
                    -options.yaw + static_cast<float>(side) *
                                       (sheet.sides <= 3 ? -kQuarterTurn : -360.0F / static_cast<float>(sheet.sides));
                SheetCell cell{{figure, pose, {}, 180.0F + turn, scale, options.level, false, sheet.subsurface},
                               kNothing};
                for (const glm::vec3 position : posed_positions(*figure, pose)) {
                    const glm::vec3 place = turned(position * scale, turn);
                    cell.bounds = joined(cell.bounds, {place, place});
                }
                cells.push_back(std::move(cell));
            }
        }
    }
    return cells;
}

}  // namespace

Framing Framing::of_face(const Figure& figure, const FigurePose& pose) {
    // Ours are framed by what the morphs move, so that no hat or hair changes the size. Others, by the whole head.
    std::vector<bool> moved(figure.vertices.size());
    for (const Morph& morph : figure.morphs) {
        for (const MorphDelta& delta : morph.deltas) {
            moved[delta.vertex] = true;
        }
    }
    const std::vector<glm::vec3> positions = posed_positions(figure, pose);
    Bounds face = kNothing;
    Bounds head = kNothing;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        if (figure.bindings[figure.vertices[i].bindings[0]].joint == figure.rig.human[index_of(Bone::head)]) {
            head = joined(head, {positions[i], positions[i]});
            face = moved[i] ? joined(face, {positions[i], positions[i]}) : face;
        }
    }
    head = head.low.y < head.high.y ? head : bounds_of(figure, pose);
    const bool painted = figure.materials.front().shading == FigureMaterial::Shading::painted;
    const float size = painted ? (face.high.y - face.low.y) * 3.2F : (head.high.y - head.low.y) * 1.3F;
    return {painted ? face.centre() + kUp * size * 0.1F : head.centre(), {size * 0.85F, size}};
}

Framing Framing::of_whole(const Actor& actor) {
    Bounds all = kNothing;
    for (const glm::vec3 position : posed_positions(*actor.figure, actor.pose)) {
        const glm::vec3 place = turned(position * actor.scale, actor.yaw - 180.0F);
        all = joined(all, {place, place});
    }
    return {all.centre(), glm::vec2(all.high - all.low) * kMargin * kMargin};
}

Actor standing_actor(const std::shared_ptr<const Figure>& figure) {
    return {figure, perform({}, figure).front()};
}

float Framing::distance(glm::ivec2 picture) const {
    const float height = std::max(size.y, size.x * static_cast<float>(picture.y) / static_cast<float>(picture.x));
    return height / 2.0F / std::tan(kLens * kRadiansPerDegree / 2.0F);
}

Camera Framing::camera(float pitch, glm::ivec2 picture) const {
    return {centre - heading(0.0F, pitch) * distance(picture), 0.0F, pitch, kLens};
}

Result<Image> draw_figure_sheet(const FigureSheet& sheet, const PortraitOptions& options) {
    std::vector<SheetCell> cells = cells_of(sheet, options);
    Bounds all = cells.front().bounds;
    for (const SheetCell& cell : cells) {
        all = joined(all, cell.bounds);
    }
    const float lift = sheet.figures.front()->rig.is_humanoid() ? 0.0F : 0.02F - all.low.y;
    const glm::vec3 extent = all.high - all.low;
    const float pitch = options.pitch * kRadiansPerDegree;
    const float nearer = 1.0F + 0.14F * extent.z / std::max(extent.x, extent.y);  // What is in front looks larger.
    const Framing whole{
        all.centre() + kUp * lift,
        glm::vec2(extent.x, extent.y * cosine(pitch) + extent.z * std::abs(sine(pitch))) * kMargin * nearer};
    const auto count = static_cast<int>(cells.size());
    const int columns = best_columns(count, options.size, sheet.close_up ? glm::vec2(0.85F, 1.0F) : whole.size);
    const glm::ivec2 grid(columns, (count + columns - 1) / columns);
    const glm::ivec2 size = (options.size + grid - 1) / grid;
    return Stage::create(options.quality, size).map([&](const std::unique_ptr<Stage>& stage) {
        Image picture = Image::blank(options.size.x, options.size.y, 3);
        std::ranges::fill(picture.pixels, 232);
        for (int i = 0; i < count; ++i) {
            Actor& actor = cells[i].actor;
            actor.position.y = lift;
            Framing framing = sheet.close_up ? Framing::of_face(*actor.figure, actor.pose) : whole;
            framing.centre = sheet.close_up ? turned(framing.centre, actor.yaw - 180.0F) : framing.centre;
            const double seconds = sheet.frames > 1 ? sheet.seconds.value_or(1.0F) *
                                                          static_cast<float>(i / sheet.sides % sheet.frames) /
                                                          static_cast<float>(sheet.frames - 1)
                                                    : sheet.seconds.value_or(0.0F);
            stage->draw({.camera = framing.camera(options.pitch, size),
                         .hour = options.hour,
                         .seconds = seconds,
                         .actors = {actor}},
                        size);
            const Image cell = stage->read_picture();
            const glm::ivec2 corner = glm::ivec2(i % columns, i / columns) * options.size / grid;
            const glm::ivec2 shown = glm::min(size, options.size - corner);
            for (int y = 0; y < shown.y; ++y) {
                std::copy_n(cell.at(0, y), 3 * shown.x, picture.at(corner.x, corner.y + y));
            }
        }
        return picture;
    });
}

}  // namespace wildseed
