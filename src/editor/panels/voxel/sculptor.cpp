#include "editor/panels/voxel/sculptor.hpp"

#include <algorithm>
#include <utility>

#include "core/math.hpp"

namespace wildseed::editor {
namespace {

constexpr glm::ivec3 kGroundNormal{0, 1, 0};
constexpr float kFurthestPlace = 256.0F;  // From where a stroke began. Towards the horizon a ray runs away.
constexpr std::array<const char*, 3> kStrokeLabels{"Add", "Erase", "Paint"};

/// The place in the layer of `through` where the ray meets that layer's side towards `side` times the normal.
std::optional<glm::ivec3> place_on_plane(const SculptRay& ray, const Sculptor::Aim& through, float side) {
    const glm::vec3 normal(through.normal);
    const glm::vec3 point = glm::vec3(through.place) + 0.5F + normal * side / 2.0F;
    const float distance = glm::dot(point - ray.from, normal) / glm::dot(ray.direction, normal);
    const glm::vec3 met = ray.from + ray.direction * distance;
    if (distance > 0.0F && glm::distance(met, point) < kFurthestPlace) {
        return glm::floor(met - normal * side / 2.0F);
    }
    return std::nullopt;
}

std::optional<Sculptor::Aim> voxel_under(const VoxelModel& model, const SculptRay& ray) {
    const auto hit = first_voxel_hit(model, ray.from - glm::fract(model.pivot), ray.direction);
    if (!hit || hit->normal == glm::ivec3(0)) {
        return std::nullopt;
    }
    return Sculptor::Aim{hit->cell - origin_cell(model), hit->normal};
}

std::vector<Voxel> retyped(std::vector<Voxel> voxels, std::uint8_t type) {
    for (Voxel& voxel : voxels) {
        voxel.type = type;
    }
    return voxels;
}

/// A grid like the model's, with only those voxels.
VoxelModel marks_of(const VoxelModel& model, std::span<const Voxel> voxels) {
    VoxelModel marks(model.size());
    marks.pivot = model.pivot;
    for (const Voxel& voxel : voxels) {
        marks.set(voxel.cell + origin_cell(model), 1);
    }
    return marks;
}

std::uint8_t commonest_type(const VoxelModel& model) {
    std::array<std::size_t, kMostVoxelTypes + 1> counts{};
    for (const std::uint8_t type : model.cells()) {
        counts[type] += type != 0 ? 1 : 0;
    }
    return static_cast<std::uint8_t>(std::ranges::max_element(counts) - counts.begin());
}

PlaceBox brush_box(glm::ivec3 place, int size) {
    return {place - (size - 1) / 2, place + size / 2};
}

/// A ball about the origin.
std::vector<glm::ivec3> brush_places(int size) {
    const PlaceBox box = brush_box(glm::ivec3(0), size);
    std::vector<glm::ivec3> places = places_in(box);
    std::erase_if(places, [&](glm::ivec3 place) {
        return glm::length(glm::vec3(2 * place - box.low - box.high)) > static_cast<float>(size) - 0.1F;
    });
    return places;
}

}  // namespace

void Sculptor::follow(const std::shared_ptr<const VoxelModel>& model) {
    if (model_ == nullptr) {
        type_ = commonest_type(*model);
    }
    if (model != model_ && (model_ == nullptr || *model != *model_)) {
        stroke_.reset();
        selection_.clear();
        under_selection_.reset();
    }
    model_ = model;
    choose_type(type_);
}

Result<std::string> Sculptor::take_edit() {
    return std::exchange(edit_, std::string());
}

bool Sculptor::commit(Result<VoxelModel> made, std::string label) {
    if (!made) {
        edit_ = fail(made);
    } else if (*made != *model_) {
        model_ = std::make_shared<const VoxelModel>(std::move(*made));
        edit_ = std::move(label);
    }
    return made.has_value();
}

std::optional<Sculptor::Aim> Sculptor::aim(const SculptRay& ray) const {
    const std::optional<Aim> hit = voxel_under(*model_, ray);
    if (tool != SculptTool::add) {
        return hit;
    }
    if (hit) {
        return Aim{hit->place + hit->normal, hit->normal};
    }
    const std::optional<glm::ivec3> ground = place_on_plane(ray, {glm::ivec3(0), kGroundNormal}, -1.0F);
    return ground ? std::optional(Aim{*ground, kGroundNormal}) : std::nullopt;
}

std::optional<Sculptor::Aim> Sculptor::aim_in_stroke(const Stroke& stroke, const SculptRay& ray) const {
    const bool adds = tool == SculptTool::add;
    if (const std::optional<Aim> hit = voxel_under(*stroke.before, ray); hit && tool != SculptTool::select) {
        return Aim{adds ? hit->place + hit->normal : hit->place, hit->normal};
    }
    const std::optional<glm::ivec3> beside = place_on_plane(ray, stroke.start, adds ? -1.0F : 1.0F);
    return beside ? std::optional(Aim{*beside, stroke.start.normal}) : std::nullopt;
}

PlaceBox Sculptor::reach(const Aim& aim) const {
    if (tool > SculptTool::paint || shape == SculptShape::fill) {
        return {aim.place, aim.place};
    }
    if (shape != SculptShape::box) {
        return brush_box(aim.place, brush_size);
    }
    const Aim start = stroke_ ? stroke_->start : aim;
    const glm::ivec3 last = stroke_ ? stroke_->last : aim.place;
    const glm::ivec3 deep = start.place + start.normal * (box_depth - 1) * (tool == SculptTool::add ? 1 : -1);
    return {glm::min(glm::min(start.place, last), deep), glm::max(glm::max(start.place, last), deep)};
}

void Sculptor::press(const SculptRay& ray) {
    const std::optional<Aim> at = aim(ray);
    if (!at) {
        return;
    }
    if (tool == SculptTool::pick) {
        type_ = type_at(*model_, at->place);
    } else if (tool != SculptTool::select) {
        apply(stroke_.emplace(Stroke{model_, *at, at->place, {at->place}}));
    } else if (std::ranges::find(selection_, at->place, &Voxel::cell) != selection_.end()) {
        stroke_ = Stroke{model_, *at, at->place};
    }
}

void Sculptor::drag(const SculptRay& ray) {
    if (!stroke_) {
        return;
    }
    Stroke& stroke = *stroke_;
    const std::optional<Aim> at = aim_in_stroke(stroke, ray);
    if (!at || at->place == stroke.last) {
        return;
    }
    const glm::ivec3 from = std::exchange(stroke.last, at->place);
    if (tool == SculptTool::select) {
        move(at->place - from);
    } else if (shape != SculptShape::fill) {
        // A quick hand skips cells of a surface. Between two surfaces there is only air.
        const bool level = (at->place - from) * at->normal == glm::ivec3(0);
        std::ranges::copy(places_along(level ? from : at->place, at->place), std::back_inserter(stroke.trail));
        apply(stroke);
    }
}

std::vector<glm::ivec3> Sculptor::covered_by(const Stroke& stroke) const {
    if (shape == SculptShape::box) {
        return places_in(reach(stroke.start));
    }
    if (shape == SculptShape::fill) {
        return tool == SculptTool::add ? layer_at(*stroke.before, stroke.start.place, stroke.start.normal)
                                       : patch_at(*stroke.before, stroke.start.place);
    }
    const std::vector<glm::ivec3> ball = brush_places(brush_size);
    std::vector<glm::ivec3> places;
    for (const glm::ivec3 at :
         shape == SculptShape::line ? places_along(stroke.start.place, stroke.last) : stroke.trail) {
        std::ranges::transform(ball, std::back_inserter(places), [&](glm::ivec3 offset) { return at + offset; });
    }
    return places;
}

void Sculptor::apply(const Stroke& stroke) {
    std::vector<glm::ivec3> places = covered_by(stroke);
    for (int axis = 0; axis < 3; ++axis) {
        if (const std::optional<int> sum = mirrors_[axis]) {
            for (std::size_t i = 0, count = places.size(); i < count; ++i) {
                glm::ivec3 image = places[i];
                image[axis] = *sum - image[axis];
                places.push_back(image);
            }
        }
    }
    std::vector<Voxel> voxels;
    for (const glm::ivec3 place : places) {
        if ((type_at(*stroke.before, place) == 0) == (tool == SculptTool::add)) {
            voxels.push_back({place, tool == SculptTool::erase ? std::uint8_t{0} : type_});
        }
    }
    selection_.clear();
    under_selection_.reset();
    commit(with_voxels(*stroke.before, voxels), kStrokeLabels[static_cast<std::size_t>(tool)]);
}

void Sculptor::set_mirror(int axis, bool on) {
    const PlaceBox box = box_round(placed_voxels(*model_)).value_or(PlaceBox{});
    mirrors_[axis] = on ? std::optional(box.low[axis] + box.high[axis]) : std::nullopt;
}

void Sculptor::select(const std::function<bool(const Voxel&)>& wanted, bool keep_selected) {
    const VoxelModel kept = marks_of(*model_, keep_selected ? selection_ : std::vector<Voxel>());
    selection_ = placed_voxels(*model_);
    std::erase_if(selection_, [&](const Voxel& voxel) { return type_at(kept, voxel.cell) == 0 && !wanted(voxel); });
    under_selection_.reset();
}

void Sculptor::select_patch(const SculptRay& ray, bool keep_selected) {
    std::vector<Voxel> patch;
    if (const std::optional<Aim> hit = voxel_under(*model_, ray)) {
        std::ranges::transform(patch_at(*model_, hit->place), std::back_inserter(patch),
                               [](glm::ivec3 place) { return Voxel{place, 1}; });
    }
    const VoxelModel marks = marks_of(*model_, patch);
    select([&](const Voxel& voxel) { return type_at(marks, voxel.cell) != 0; }, keep_selected);
}

void Sculptor::carry(const std::function<glm::ivec3(glm::ivec3, const PlaceBox&)>& moved, std::string label) {
    std::vector<Voxel> voxels = selection_.empty() ? placed_voxels(*model_) : selection_;
    const PlaceBox box = box_round(voxels).value_or(PlaceBox{});
    VoxelModel under =
        under_selection_ ? *under_selection_ : with_voxels(*model_, retyped(voxels, 0)).value_or(*model_);
    under.palette = model_->palette;
    for (Voxel& voxel : voxels) {
        voxel.cell = moved(voxel.cell, box);
    }
    if (commit(with_voxels(under, voxels), std::move(label)) && !selection_.empty()) {
        selection_ = std::move(voxels);
        under_selection_ = std::move(under);
    }
}

void Sculptor::move(glm::ivec3 by) {
    carry([&](glm::ivec3 place,
              const PlaceBox& box) { return place + glm::ivec3(by.x, std::max(by.y, -box.low.y), by.z); },
          "Move");
}

void Sculptor::flip(int axis) {
    carry(
        [&](glm::ivec3 place, const PlaceBox& box) {
            place[axis] = box.low[axis] + box.high[axis] - place[axis];
            return place;
        },
        "Flip");
}

void Sculptor::turn() {
    carry(
        [](glm::ivec3 place, const PlaceBox& box) {
            const int shift = (box.size().x - box.size().z) / 2;  // Rounded towards zero, so four turns come home.
            return glm::ivec3(box.low.x + shift + place.z - box.low.z, place.y,
                              box.low.z - shift + box.high.x - place.x);
        },
        "Turn");
}

void Sculptor::copy_selection() {
    if (const std::optional<PlaceBox> box = box_round(selection_)) {
        under_selection_ = *model_;
        carry([&](glm::ivec3 place, const PlaceBox&) { return place + kGroundNormal * box->size().y; }, "Copy");
    }
}

void Sculptor::paint_selection() {
    selection_ = retyped(selection_, type_);
    commit(with_voxels(*model_, selection_), "Paint");
}

void Sculptor::erase_selection() {
    VoxelModel left =
        under_selection_ ? *under_selection_ : with_voxels(*model_, retyped(selection_, 0)).value_or(*model_);
    left.palette = model_->palette;
    commit(std::move(left), "Erase");
    selection_.clear();
    under_selection_.reset();
}

void Sculptor::choose_type(int type) {
    type_ = static_cast<std::uint8_t>(std::max(std::min(type, static_cast<int>(model_->palette.size()) - 1), 1));
}

void Sculptor::change_type(const VoxelType& changed) {
    VoxelModel model = *model_;
    model.palette[type_] = changed;
    commit(std::move(model), "Change a type");
}

void Sculptor::add_type() {
    VoxelModel model = *model_;
    int entry = static_cast<int>(model.palette.size());
    while (entry > kMostVoxelTypes || (entry > 0 && (entry == type_ || std::ranges::count(model.cells(), entry) > 0))) {
        --entry;
    }
    if (entry == 0) {
        edit_ = fail(ErrorCode::too_large, "all {} types are in use", kMostVoxelTypes);
        return;
    }
    model.palette.resize(std::max<std::size_t>(model.palette.size(), entry + 1));
    model.palette[entry] = model.palette[type_];
    commit(std::move(model), "Add a type");
    choose_type(entry);
}

}  // namespace wildseed::editor
