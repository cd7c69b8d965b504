#include "editor/panels/land/land_view.hpp"

#include "editor/ui/gui.hpp"
#include "editor/ui/widgets.hpp"
#include "platform/usage.hpp"

namespace wildseed::editor {
namespace {

constexpr float kSpawnDistance = 150.0F;
constexpr float kSpawnPitch = -11.0F;
constexpr double kEyeClearance = 2.0;
constexpr double kTargetHeight = 12.0;  // Above the ground, and so among the crowns rather than under them.
constexpr double kFlightSeconds = 0.9;
constexpr double kIntakeMilliseconds = 12.0;
constexpr double kLoadingFrameSeconds = 0.08;
constexpr double kMeasureSeconds = 1.0;  // Counting triangles stalls a GPU.

double surface_at(const Terrain& terrain, glm::dvec2 place) {
    return std::max(terrain.height_at(place), kWaterLevel);
}

}  // namespace

LandView::LandView() {
    viewport_.camera.nearest = 4.0F;
    viewport_.camera.furthest = 3000.0F;
}

void LandView::go_to_spawn(const World& world) {
    const Viewpoint spawn = world.spawn();
    flight_.reset();
    viewport_.camera.target = {spawn.place.x, 0.0, spawn.place.y};
    viewport_.camera.yaw = spawn.yaw;
    viewport_.camera.pitch = kSpawnPitch;
    viewport_.camera.distance = kSpawnDistance;
}

void LandView::fly_to(glm::dvec2 place) {
    flight_ = {flat(viewport_.camera.target), place, ImGui::GetTime()};
}

Viewpoint LandView::viewpoint() const {
    return {flight_ ? flight_->to : flat(viewport_.camera.target), viewport_.camera.yaw, 0.0F};
}

Camera LandView::steer(const Terrain& terrain, bool at_once) {
    OrbitCamera& orbit = viewport_.camera;
    glm::dvec2 place = flat(orbit.target);
    if (flight_) {
        const double share = at_once ? 1.0 : (ImGui::GetTime() - flight_->start) / kFlightSeconds;
        place = glm::mix(flight_->from, flight_->to, glm::smoothstep(0.0, 1.0, share));
        flight_ = share < 1.0 ? flight_ : std::nullopt;
    }
    orbit.target = {place.x, surface_at(terrain, place) + std::min<double>(kTargetHeight, orbit.distance / 8.0F),
                    place.y};
    Camera camera = orbit.camera();
    camera.position.y = std::max(camera.position.y, surface_at(terrain, flat(camera.position)) + kEyeClearance);
    return camera;
}

void LandView::take_in_chunks(WorldView& view, const Moment& moment) {
    const double deadline = wall_milliseconds() + kIntakeMilliseconds;
    const int was_pending = pending_;
    int before = 0;
    do {
        before = view.chunks_pending();
        view.update(moment);
        pending_ = view.chunks_pending();
    } while (pending_ > 0 && pending_ < before && wall_milliseconds() < deadline);
    most_pending_ = pending_ > 0 ? std::max(most_pending_, pending_) : 0;
    if (pending_ > 0) {
        ui::Gui::request_frame(kLoadingFrameSeconds);
    }
    const bool arrived = pending_ == 0 && (was_pending > 0 || replacing_);
    arrivals_ += arrived ? 1 : 0;
}

void LandView::render(WorldView& view, const Camera& camera, Workshop& workshop) {
    const Moment moment{camera, workshop.hour, workshop.software ? 0.0 : ImGui::GetTime(), viewport_.level,
                        workshop.wireframe};
    take_in_chunks(view, moment);

    // Half-loaded land is worse to look at than the last picture, unless the user is moving through it.
    const bool steered = viewport_.held() && !viewport_.is_current();
    const bool holds = pending_ > 0 && (replacing_ || workshop.software) && !steered;
    if (const auto size = holds ? std::nullopt : viewport_.due(arrivals_, workshop)) {
        if (std::exchange(picture_size_, *size) != *size) {
            view.resize(*size);
        }
        pending_ == 0 && (workshop.software || replacing_) ? view.settle(moment) : view.update(moment);
        replacing_ = false;
        if (workshop.software || ImGui::GetTime() - measured_at_ > kMeasureSeconds) {
            measured_at_ = ImGui::GetTime();
            triangles_ = 0;
            for (const PassReport& pass : view.draw_measured().passes) {
                triangles_ += pass.triangles;
            }
        } else {
            view.draw();
        }
    }
    if (viewport_.has_picture()) {
        viewport_.show(view.picture_texture());
    }
}

void LandView::draw(const std::shared_ptr<const World>& world, const std::shared_ptr<const Models>& models,
                    std::string_view problem, Workshop& workshop) {
    viewport_.begin();
    std::string status = problem.empty() ? "Growing the trees…" : "";
    if (models != nullptr) {
        const Result<WorldView*> view = workshop.world_view(world, models);
        if (!view) {
            viewport_.end(workshop, view.error().message);
            return;
        }
        if (std::exchange(shown_, world) != world || !viewport_.has_picture()) {
            replacing_ = true;
            picture_size_ = {};
        }
        render(**view, steer(world->terrain(), workshop.software), workshop);
        status = pending_ > 0 ? fmt::format("Raising the land… {}%", 100 - 100 * pending_ / most_pending_)
                              : fmt::format("{} triangles", ui::with_commas(triangles_));
    }
    if (!status.empty()) {
        ui::paint_badge(viewport_.area(), {0.0F, 0.0F}, status);
    }
    if (viewport_.end(workshop, problem) && world != nullptr) {
        go_to_spawn(*world);
    }
}

}  // namespace wildseed::editor
