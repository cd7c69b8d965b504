#include "gen/props/icon.hpp"

#include "gen/props/finishes.hpp"
#include "gen/props/kit.hpp"

namespace wildseed {
namespace {

constexpr int kLeastSamples = 190;  // Across the picture.
constexpr int kIconFinishSize = 128;
constexpr float kOutlineShare = 0.02F;  // Of the picture's width, as are the next two.
constexpr float kMarginShare = 0.045F;
constexpr float kCreaseDepth = 0.045F;  // A jump in depth that earns a line.
constexpr float kNothing = -1e9F;
constexpr glm::vec3 kInk{0.15F, 0.1F, 0.17F};

struct Posed {
    glm::vec3 place;  ///< In samples: right, down, and towards the viewer.
    glm::vec3 normal;
};

struct IconSample {
    float depth = kNothing;
    std::uint32_t triangle = 0;  ///< Its first index.
    glm::vec2 weights{0.0F};
};

std::vector<Posed> pose_for_icon(const Prop& prop, int side) {
    const IconPose& pose = prop.icon;
    const glm::vec3 girth{pose.girth, 1.0F, pose.girth};
    const glm::vec3 pitch = props::dial(pose.pitch);
    const glm::vec3 roll = props::dial(pose.roll);
    const auto turn = [&](glm::vec3 v) {
        v = turned(v, pose.yaw);
        v = {v.x, v.y * pitch.x - v.z * pitch.y, v.y * pitch.y + v.z * pitch.x};
        return glm::vec3(v.x * roll.x - v.y * roll.y, v.x * roll.y + v.y * roll.x, v.z);
    };
    std::vector<Posed> posed;
    glm::vec3 low(-kNothing);
    glm::vec3 high(kNothing);
    for (const PropVertex& vertex : prop.fine.vertices) {
        posed.push_back(
            {turn(vertex.position * girth),
             props::direction_of(turn(glm::vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]) / girth))});
        low = glm::min(low, posed.back().place);
        high = glm::max(high, posed.back().place);
    }
    const auto width = static_cast<float>(side);
    const float scale = width * (1.0F - 2.0F * kMarginShare) / std::max({high.x - low.x, high.y - low.y, 1e-6F});
    for (Posed& point : posed) {
        point.place = (point.place - (low + high) * 0.5F) * glm::vec3(scale, -scale, scale) + width * 0.5F;
    }
    return posed;
}

void rasterise_icon(const std::array<glm::vec3, 3>& p, bool two_sided, std::uint32_t triangle, int side,
                    std::vector<IconSample>& samples) {
    const glm::vec3 b = p[1] - p[0];
    const glm::vec3 c = p[2] - p[0];
    const float area = b.x * c.y - b.y * c.x;  // Negative from the front, as y runs down.
    if (std::abs(area) < 1e-6F || (area > 0.0F && !two_sided)) {
        return;
    }
    const glm::ivec2 low = glm::max(glm::ivec2(glm::min(p[0], glm::min(p[1], p[2]))), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(glm::max(p[0], glm::max(p[1], p[2]))), side - 1);
    const glm::vec2 per_x = glm::vec2(c.y, -b.y) / area;
    const glm::vec2 per_y = glm::vec2(-c.x, b.x) / area;
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec2 w =
                per_x * (static_cast<float>(x) + 0.5F - p[0].x) + per_y * (static_cast<float>(y) + 0.5F - p[0].y);
            const float depth = p[0].z + w.x * b.z + w.y * c.z;
            IconSample& sample = samples[static_cast<std::size_t>(y) * side + x];
            if (std::min({w.x, w.y, 1.0F - w.x - w.y}) >= -1e-4F && depth > sample.depth) {
                sample = {depth, triangle, w};
            }
        }
    }
}

glm::vec4 finish_at(Finish finish, glm::vec2 uv) {
    static const std::vector<FinishMaps> kMaps = make_finishes(kIconFinishSize);
    const glm::ivec2 texel = glm::ivec2((uv + 64.0F) * float{kIconFinishSize}) & (kIconFinishSize - 1);
    const std::uint8_t* bytes = kMaps[static_cast<std::size_t>(finish)].colour.at(texel.x, texel.y);
    return glm::vec4(bytes[0], bytes[1], bytes[2], bytes[3]) / 255.0F;
}

/// Three flat tones from violet shade to warm light, and a glint on what is glossy.
glm::vec3 toon_shade(const PropMesh& mesh, const std::vector<Posed>& posed, const IconSample& sample) {
    constexpr glm::vec3 kLight{-0.5F, 0.68F, 0.536F};
    constexpr glm::vec3 kGlint{-0.33F, 0.44F, 0.835F};
    const glm::vec3 weights{1.0F - sample.weights.x - sample.weights.y, sample.weights};
    glm::vec3 normal(0.0F);
    glm::vec4 paint(0.0F);
    glm::vec2 uv(0.0F);
    for (int corner = 0; corner < 3; ++corner) {
        const std::uint32_t index = mesh.indices[sample.triangle + corner];
        const PropVertex& vertex = mesh.vertices[index];
        normal += posed[index].normal * weights[corner];
        paint += glm::vec4(vertex.colour[0], vertex.colour[1], vertex.colour[2], vertex.occlusion) *
                 (weights[corner] / 255.0F);
        uv += vertex.uv * weights[corner];
    }
    const PropVertex& first = mesh.vertices[mesh.indices[sample.triangle]];
    normal = props::direction_of(is_two_sided(first.finish) && normal.z < 0.0F ? -normal : normal);
    const glm::vec4 texel = finish_at(first.finish, uv);
    const glm::vec3 colour = glm::vec3(paint) * glm::vec3(texel);
    const float facing = glm::dot(normal, kLight);
    glm::vec3 light = glm::mix(glm::vec3(0.72F, 0.67F, 0.8F), glm::vec3(1.0F, 0.99F, 0.98F), ramp(0.1F, 0.3F, facing));
    light += glm::vec3(0.15F, 0.14F, 0.08F) * ramp(0.66F, 0.78F, facing) + 0.07F * facing +
             glm::vec3(0.06F, 0.1F, 0.14F) * ramp(-0.2F, -0.55F, facing);
    light *= glm::mix(glm::vec3(0.6F, 0.54F, 0.66F), glm::vec3(1.0F), paint.a);
    const glm::vec3 lit = colour * glm::mix(light, glm::vec3(1.12F), saturate(first.glow * 0.6F));
    // A flat face that happened to catch the glint would be white all over.
    const bool curved = first.normal != mesh.vertices[mesh.indices[sample.triangle + 1]].normal ||
                        first.normal != mesh.vertices[mesh.indices[sample.triangle + 2]].normal;
    const float glint =
        ramp(0.965F, 0.98F, glm::dot(normal, kGlint)) * ramp(0.4F, 0.8F, texel.a) * (curved ? 0.7F : 0.15F);
    return glm::min(glm::mix(lit, glm::vec3(1.0F), glint), 1.0F);
}

/// Colours each sample, premultiplied. A sample just behind an edge is darkened, which draws the inner lines.
std::vector<glm::vec4> paint_samples(const PropMesh& mesh, const std::vector<Posed>& posed,
                                     const std::vector<IconSample>& samples, int side) {
    const auto row = static_cast<std::size_t>(side);
    const std::size_t reach = std::max<std::size_t>(row / 90, 1);
    const float jump = kCreaseDepth * static_cast<float>(side);
    std::vector<glm::vec4> colours(samples.size(), glm::vec4(0.0F));
    for (std::size_t i = reach * row; i + reach * row < samples.size(); ++i) {
        const float depth = samples[i].depth;
        if (depth == kNothing) {
            continue;
        }
        const auto bend = [&](std::size_t step) {
            const auto [far, near] = std::minmax(samples[i - step].depth, samples[i + step].depth);
            return near - depth - std::min(depth - far, jump);
        };
        const float line = ramp(jump * 0.4F, jump, std::max(bend(reach), bend(reach * row)));
        colours[i] = {
            toon_shade(mesh, posed, samples[i]) * glm::mix(glm::vec3(1.0F), glm::vec3(0.5F, 0.42F, 0.5F), line), 1.0F};
    }
    return colours;
}

/// Rings the silhouette in a dark shade of whatever lies nearest.
void outline_samples(std::vector<glm::vec4>& colours, int side) {
    const float radius = kOutlineShare * static_cast<float>(side);
    const int reach = static_cast<int>(radius);
    const std::vector<glm::vec4> inside = colours;
    const auto index = [&](int x, int y) { return static_cast<std::size_t>(y) * side + x; };
    const auto stamp = [&](int x, int y) {
        const glm::vec4 ink{glm::mix(kInk, glm::vec3(inside[index(x, y)]), 0.16F), 1.0F};
        for (int dy = -reach; dy <= reach; ++dy) {
            const auto half = static_cast<int>(std::sqrt(radius * radius - static_cast<float>(dy * dy)));
            for (std::size_t i = index(x - half, y + dy); i <= index(x + half, y + dy); ++i) {
                colours[i] = inside[i].a > 0.0F ? inside[i] : ink;
            }
        }
    };
    for (int y = reach + 1; y < side - reach - 1; ++y) {
        for (int x = reach + 1; x < side - reach - 1; ++x) {
            if (inside[index(x, y)].a > inside[index(x - 1, y)].a * inside[index(x + 1, y)].a *
                                            inside[index(x, y - 1)].a * inside[index(x, y + 1)].a) {
                stamp(x, y);
            }
        }
    }
}

}  // namespace

Image draw_icon(const Prop& prop, int pixels) {
    pixels = std::max(pixels, 1);
    const int factor = std::max((kLeastSamples + pixels - 1) / pixels, 2);
    const int side = pixels * factor;
    const PropMesh& mesh = prop.fine;
    const std::vector<Posed> posed = pose_for_icon(prop, side);
    std::vector<IconSample> samples(static_cast<std::size_t>(side) * side);
    for (std::uint32_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        rasterise_icon(
            {posed[mesh.indices[i]].place, posed[mesh.indices[i + 1]].place, posed[mesh.indices[i + 2]].place},
            is_two_sided(mesh.vertices[mesh.indices[i]].finish), i, side, samples);
    }
    std::vector<glm::vec4> colours = paint_samples(mesh, posed, samples, side);
    outline_samples(colours, side);

    Image icon = Image::blank(pixels, pixels, 4);
    for (int y = 0; y < pixels; ++y) {
        for (int x = 0; x < pixels; ++x) {
            glm::vec4 sum(0.0F);
            for (int i = 0; i < factor * factor; ++i) {
                const int row = y * factor + i / factor;
                const int column = x * factor + i % factor;
                sum += colours[static_cast<std::size_t>(row) * side + column];
            }
            // Clear pixels are inky too, so that filtering leaves no pale fringe.
            const glm::vec3 colour = sum.a > 0.0F ? glm::vec3(sum) / sum.a : kInk;
            std::ranges::copy(std::array{to_byte(colour.r), to_byte(colour.g), to_byte(colour.b),
                                         to_byte(sum.a / static_cast<float>(factor * factor))},
                              icon.at(x, y));
        }
    }
    return icon;
}

}  // namespace wildseed
