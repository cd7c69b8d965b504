#include "client/voxel_exhibit.hpp"

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <limits>

#include "core/voxel/voxel_mesh.hpp"
#include "render/voxel/voxel_renderer.hpp"

namespace wildseed {
namespace {

constexpr float kImportedGrain = 0.015F;
constexpr std::size_t kMostExhibitedQuads = std::size_t{1} << 24U;

// The renderer's shadows are only so fine and reach only so high, so everything is scaled to fill this stand.
constexpr float kStandHeight = 120.0F;
constexpr float kStandWidth = 640.0F;
constexpr double kTableReach = 512.0;
constexpr Colour kTableColour{0x9DB0B4};

constexpr float kLensYaw = -26.0F;
constexpr float kLensAngle = 16.0F;
constexpr float kLeastLensPitch = 14.0F;  // Any lower would show the table's edge, so the exhibits lean back instead.
constexpr float kMostLensPitch = 89.0F;
constexpr float kFrameMargin = 1.06F;
constexpr float kRowSpacing = 1.12F;

/// The corners of the box round each item. Turned any way, they still enclose it.
struct Hull {
    void add(const VoxelSkin& skin, const glm::mat4& matrix) {
        for (int corner = 0; corner < 8; ++corner) {
            const glm::vec3 pick(corner & 1, corner >> 1 & 1, corner >> 2);
            const glm::vec3 point = matrix * glm::vec4(glm::mix(skin.low, skin.high, pick), 1.0F);
            points.push_back(point);
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
    }

    [[nodiscard]] glm::vec3 size() const { return high - low; }
    [[nodiscard]] glm::vec3 foot() const { return {(low.x + high.x) / 2.0F, low.y, (low.z + high.z) / 2.0F}; }

    std::vector<glm::vec3> points;
    glm::vec3 low{std::numeric_limits<float>::max()};
    glm::vec3 high{std::numeric_limits<float>::lowest()};
};

using Items = std::vector<VoxelExhibit::Item>;

Hull hull_round(const Items& items) {
    Hull hull;
    for (const VoxelExhibit::Item& item : items) {
        hull.add(*item.skin, item.matrix);
    }
    return hull;
}

Items transformed(Items items, const glm::mat4& matrix) {
    for (VoxelExhibit::Item& item : items) {
        item.matrix = matrix * item.matrix;
    }
    return items;
}

glm::mat4 turn_matrix(glm::vec3 axis, float degrees) {
    return glm::mat4_cast(rotation_about(axis, std::fmod(degrees, 360.0F) * kRadiansPerDegree));
}

/// Counts clear voxels, and gives each model its skins.
class Glazier {
public:
    VoxelExhibit::Item dress(VoxelModel model, float grain) {
        const std::shared_ptr<const VoxelSkin> whole = VoxelSkin::of(model, grain);
        const std::size_t before = clear_voxels_;
        for (const Voxel& voxel : model.voxels()) {
            // Only one layer is seen through, so a cloud is drawn solid: in a glass case it would vanish.
            const VoxelType& type = model.palette[voxel.type];
            if (const float opacity = opacity_of(type); opacity < 1.0F && type.roughness < 1.0F) {
                opacity_ += opacity;
                ++clear_voxels_;
                model.set(voxel.cell, 0);
            }
        }
        return {whole, clear_voxels_ == before ? whole : VoxelSkin::of(model, grain)};
    }

    [[nodiscard]] float mean_opacity() const {
        return clear_voxels_ == 0 ? 1.0F : static_cast<float>(opacity_ / static_cast<double>(clear_voxels_));
    }

private:
    double opacity_ = 0.0;
    std::size_t clear_voxels_ = 0;
};

/// For a viewer who looks along -Z, `pitch` degrees down.
Items stood_in_rows(std::span<const Items> things, float pitch, float aspect) {
    glm::vec3 room(0.0F);
    for (const Items& thing : things) {
        room = glm::max(room, hull_round(thing).size());
    }
    const float rise = sine(pitch * kRadiansPerDegree);
    const glm::vec2 step =
        kRowSpacing * glm::vec2(room.x, 0.75F * room.z + room.y * std::sqrt(1.0F - square(rise)) / rise);
    const auto count = static_cast<int>(things.size());
    const auto breadth = [&](int across) {
        const int rows = (count + across - 1) / across;
        return std::max(static_cast<float>(across) * step.x / aspect, static_cast<float>(rows) * step.y * rise);
    };
    int across = 1;
    for (int tried = 2; tried <= count; ++tried) {
        across = breadth(tried) < breadth(across) ? tried : across;
    }
    Items all;
    for (int i = 0; i < count; ++i) {
        const glm::vec2 place = glm::vec2(i % across, i / across) * glm::vec2(step.x, std::max(step.y, room.z));
        const glm::vec3 shift = glm::vec3(place.x, 0.0F, place.y) - hull_round(things[i]).foot();
        std::ranges::copy(transformed(things[i], glm::translate(glm::mat4(1.0F), shift)), std::back_inserter(all));
    }
    return all;
}

Items put_on_stand(const Items& items) {
    const Hull hull = hull_round(items);
    const float scale = std::min(kStandHeight / hull.size().y, kStandWidth / glm::length(flat(hull.size())));
    return transformed(items, glm::translate(glm::scale(turn_matrix(kUp, kLensYaw), glm::vec3(scale)), -hull.foot()));
}

VoxelCamera camera_framing(const Hull& hull, float pitch, float aspect) {
    const glm::vec3 forward = heading(kLensYaw, -pitch);
    const glm::vec3 right = heading(kLensYaw - 90.0F);
    const glm::vec3 up = glm::cross(right, forward);
    const float half_angle = kLensAngle / 2.0F * kRadiansPerDegree;
    const glm::vec2 spread = glm::vec2(aspect, 1.0F) * sine(half_angle) / cosine(half_angle) / kFrameMargin;
    const glm::vec3 middle = (hull.low + hull.high) / 2.0F;

    // Each side of the view is a plane that touches the hull, and the eye is where opposite ones meet.
    glm::vec2 low(std::numeric_limits<float>::max());
    glm::vec2 high(std::numeric_limits<float>::lowest());
    for (const glm::vec3 point : hull.points) {
        const glm::vec2 seen(glm::dot(point - middle, right), glm::dot(point - middle, up));
        low = glm::min(low, seen + spread * glm::dot(point - middle, forward));
        high = glm::max(high, seen - spread * glm::dot(point - middle, forward));
    }
    const glm::vec2 ranges = (high - low) / (2.0F * spread);
    return {.target = middle + right * (low.x + high.x) / 2.0F + up * (low.y + high.y) / 2.0F,
            .yaw = kLensYaw,
            .pitch = pitch,
            .range = std::max({ranges.x, ranges.y, glm::length(hull.size())}),
            .field_of_view = kLensAngle,
            .blur = 0.0F};
}

VoxelLand plain_table() {
    VoxelLand land{{glm::dvec2(-kTableReach), glm::dvec2(kTableReach)}, Image::blank(16, 16, 4)};
    const glm::vec4 colour(kTableColour.encoded(), 1.0F);
    for (std::size_t i = 0; i < land.ground.pixels.size(); ++i) {
        land.ground.pixels[i] = to_byte(colour[static_cast<int>(i % 4)]);
    }
    return land;
}

/// The renderer draws only what is opaque, so pictures with the glass and without it are blended.
Image develop(VoxelRenderer& renderer, const Items& items, const VoxelCamera& camera, float glass_opacity) {
    const auto picture_of = [&](auto skin) {
        VoxelScene scene{.camera = camera};
        for (const VoxelExhibit::Item& item : items) {
            if (!(item.*skin)->levels.front().vertices.empty()) {
                scene.movers.push_back({(item.*skin).get(), item.matrix});
            }
        }
        renderer.draw(scene);
        return renderer.read_picture();
    };
    Image picture = picture_of(&VoxelExhibit::Item::skin);
    if (glass_opacity < 1.0F) {
        std::ranges::transform(
            picture_of(&VoxelExhibit::Item::behind_glass).pixels, picture.pixels, picture.pixels.begin(),
            [&](float behind, float glass) { return to_byte(mix(behind, glass, glass_opacity) / 255.0F); });
    }
    return picture;
}

}  // namespace

VoxelExhibit VoxelExhibit::of(const VoxelToy& toy) {
    VoxelExhibit exhibit;
    Glazier glazier;
    for (const VoxelPart& part : toy.parts) {
        exhibit.items.push_back(glazier.dress(part.model, toy.grain));
        exhibit.items.back().matrix = glm::scale(glm::mat4(1.0F), glm::vec3(toy.scale)) * part.matrix();
    }
    exhibit.glass_opacity = glazier.mean_opacity();
    return exhibit;
}

VoxelExhibit VoxelExhibit::of(const VoxLayout& layout) {
    Glazier glazier;
    Items models;
    std::ranges::transform(layout.models, std::back_inserter(models),
                           [&](const VoxelModel& model) { return glazier.dress(model, kImportedGrain); });
    VoxelExhibit exhibit{.glass_opacity = glazier.mean_opacity()};
    for (const VoxLayout::Placing& placing : layout.placings) {
        exhibit.items.push_back(models[placing.model]);
        exhibit.items.back().matrix = glm::translate(glm::mat4(1.0F), placing.position);
    }
    return exhibit;
}

Result<Image> draw_exhibits(std::span<const VoxelExhibit> exhibits, const ExhibitOptions& options) {
    const float pitch = std::clamp(-options.pitch, kLeastLensPitch, kMostLensPitch);
    const glm::mat4 lean = turn_matrix(kUnitX, std::min(-options.pitch - pitch, 0.0F));
    std::vector<Items> things;
    std::size_t quads = 0;
    for (const VoxelExhibit& exhibit : exhibits) {
        for (const VoxelExhibit::Item& item : exhibit.items) {
            quads += item.skin->levels.front().vertices.size() / 4 * static_cast<std::size_t>(options.sides);
        }
        if (quads > kMostExhibitedQuads) {
            return fail(ErrorCode::too_large, "too much to draw; the limit is {} faces", kMostExhibitedQuads);
        }
        for (int side = 0; side < options.sides; ++side) {
            const float yaw = options.yaw + 360.0F * static_cast<float>(side) / static_cast<float>(options.sides);
            things.push_back(transformed(exhibit.items, lean * turn_matrix(kUp, -yaw)));
        }
    }
    const float aspect = static_cast<float>(options.size.x) / static_cast<float>(options.size.y);
    const Items items = put_on_stand(stood_in_rows(things, pitch, aspect));
    return VoxelRenderer::create(options.quality, options.size)
        .map([&](const std::unique_ptr<VoxelRenderer>& renderer) {
            renderer->lay_land(plain_table());
            return develop(*renderer, items, camera_framing(hull_round(items), pitch, aspect),
                           exhibits.front().glass_opacity);
        });
}

}  // namespace wildseed
