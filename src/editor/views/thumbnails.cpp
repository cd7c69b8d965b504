#include "editor/views/thumbnails.hpp"

#include <map>

#include "client/figure_sheet.hpp"
#include "core/image_scaling.hpp"
#include "core/math.hpp"
#include "editor/document/document.hpp"
#include "editor/panels/panel.hpp"
#include "editor/ui/gui.hpp"
#include "editor/ui/texture.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workers.hpp"
#include "platform/usage.hpp"

namespace wildseed::editor {
namespace {

constexpr std::size_t kMostKept = 160;
constexpr int kSideStep = 32;  // Pictures come in few sizes, so that resizing the window remakes few.
constexpr int kLargestSmoothed = 256;
constexpr double kMillisecondsPerFrame = 40.0;
constexpr float kHour = 15.0F;
constexpr float kPitch = -9.0F;
constexpr float kCloseness = 0.98F;  // A model seldom fills its bounding sphere.

struct Thumbnail {
    Job<Likeness> job;
    ui::Texture picture;
    bool failed = false;
    int side = 0;
    int last_shown = 0;
};

}  // namespace

struct Thumbnails::Parts {
    Result<Image> photograph(const Likeness& subject, int side) {
        const bool smooth = side <= kLargestSmoothed;
        const glm::ivec2 size(smooth ? 2 * side : side);
        if (stage && *stage == nullptr) {
            stage = Stage::create(Quality::low, size);
        }
        if (!stage) {
            return fail(stage);
        }
        const auto* actor = std::get_if<Actor>(&subject);
        if (actor != nullptr && !actor->figure->rig.is_humanoid()) {
            (*stage)->draw(
                {.camera = Framing::of_whole(*actor).camera(kPitch, size), .hour = kHour, .actors = {*actor}}, size);
        } else if (actor != nullptr) {
            Framing bust = Framing::of_face(*actor->figure, actor->pose);
            bust = {bust.centre - kUp * bust.size.y * 0.2F, bust.size * 1.5F};
            (*stage)->draw({.camera = bust.camera(0.0F, size), .hour = kHour, .actors = {*actor}}, size);
        } else {
            const auto& model = std::get<Model>(subject);
            const float distance = Stage::framing_distance(model.radius, size) * kCloseness;
            const Camera camera{model.centre - heading(0.0F, kPitch) * distance, 0.0F, kPitch, Stage::kFieldOfView};
            (*stage)->set_model(model, true);
            (*stage)->draw({.camera = camera, .hour = kHour}, size);
        }
        return smooth ? halved((*stage)->read_picture()) : (*stage)->read_picture();
    }

    void finish(Thumbnail& thumbnail, const Result<Likeness>& likeness) {
        const Result<Image> picture = likeness.and_then([&](const Likeness& made) {
            const auto* finished = std::get_if<Image>(&made);
            return finished != nullptr ? *finished : photograph(made, thumbnail.side);
        });
        thumbnail.failed = !picture;
        thumbnail.picture = picture ? ui::Texture(*picture) : ui::Texture();
    }

    Workers workers{1};
    std::map<std::uint64_t, Thumbnail> all;
    Result<std::unique_ptr<Stage>> stage;
};

Thumbnails::Thumbnails() : parts_(std::make_unique<Parts>()) {}

Thumbnails::~Thumbnails() = default;

std::uint64_t Thumbnails::news() const {
    return parts_->workers.finished();
}

void Thumbnails::paint(const ImRect& box, const AnyProfile& profile, Seed seed, float rounding) {
    const int side = (static_cast<int>(box.GetWidth()) / kSideStep + 1) * kSideStep;
    const MakeLikeness make = panel_of(profile.kind()).likeness;
    const auto [entry, added] = parts_->all.try_emplace(seed.at(side).value ^ fingerprint(profile.fields()));
    Thumbnail& thumbnail = entry->second;
    thumbnail.last_shown = ImGui::GetFrameCount();
    if (added && make != nullptr) {
        thumbnail.side = side;
        thumbnail.job = Job<Likeness>(parts_->workers,
                                      [=](const std::stop_token& stop) { return make(profile, seed, side, stop); });
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (thumbnail.picture) {
        list.AddImageRounded(thumbnail.picture.id(), box.Min, box.Max, {0, 0}, {1, 1}, IM_COL32_WHITE, rounding);
        return;
    }
    list.AddRectFilled(box.Min, box.Max, ui::kRaised, rounding);
    const char* settled = thumbnail.failed ? ui::icon::kWarning : ui::icon::kFile;
    ui::paint_text(box, thumbnail.job.pending() ? ui::icon::kMore : settled, ui::kFaintInk, {0.5F, 0.5F});
}

void Thumbnails::develop() {
    const bool crowded = parts_->all.size() > kMostKept;
    std::erase_if(parts_->all, [&](const auto& entry) {
        return entry.second.last_shown < ImGui::GetFrameCount() - 1 && (crowded || entry.second.job.pending());
    });
    if (ImGui::IsAnyMouseDown()) {
        return;
    }
    const double deadline = wall_milliseconds() + kMillisecondsPerFrame;
    for (auto& [key, thumbnail] : parts_->all) {
        if (wall_milliseconds() > deadline) {
            ui::Gui::request_frame();
            return;
        }
        if (const auto likeness = thumbnail.job.take()) {
            parts_->finish(thumbnail, *likeness);
        }
    }
}

}  // namespace wildseed::editor
