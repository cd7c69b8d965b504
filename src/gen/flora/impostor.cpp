#include "gen/flora/impostor.hpp"

#include <algorithm>
#include <vector>

#include "gen/flora/geometry.hpp"
#include "gen/flora/raster.hpp"

namespace wildseed::flora {
namespace {

/// Smaller views are supersampled up to this size. At it, a thin trunk is still a texel or two wide.
constexpr int kLeastSamples = 128;
constexpr int kMaskSize = 32;

/// Where a card is solid, one bit a cell: about as fine as a card appears in a view.
using CardMask = std::array<std::uint32_t, kMaskSize>;

CardMask mask_of(const Image& card) {
    CardMask mask{};
    const int cell = card.width / kMaskSize;
    for (int y = 0; cell > 0 && y < kMaskSize; ++y) {
        for (int x = 0; x < kMaskSize; ++x) {
            int sum = 0;
            for (int i = 0; i < cell * cell; ++i) {
                sum += card.at(x * cell + i % cell, y * cell + i / cell)[1];
            }
            mask[y] |= static_cast<std::uint32_t>(sum * 5 > cell * cell * 255 * 2) << static_cast<unsigned>(x);
        }
    }
    return mask;
}

/// Rasterises one view at a time. A sample packs its depth above its three bytes of colour, so the depth test and the
/// store are one `max`, and the order of drawing does not matter.
class ViewBaker {
public:
    ViewBaker(const Model& model, int size)
        : model_(model),
          mask_(mask_of(model.card)),
          size_(size),
          factor_(std::max(kLeastSamples / size, 1)),
          width_(size * factor_),
          scale_(static_cast<float>(width_) / (2.0F * model.radius)),
          samples_(static_cast<std::size_t>(width_) * width_) {}

    void bake(int column, int row, Image& views) {
        const float azimuth = static_cast<float>(column) * kTau / Impostor::kColumns;
        const float elevation = static_cast<float>(row) * Impostor::kElevationStep * kRadiansPerDegree;
        toward_ = glm::vec3(sine(azimuth), 0.0F, cosine(azimuth)) * cosine(elevation) + kUp * sine(elevation);
        right_ = {cosine(azimuth), 0.0F, -sine(azimuth)};
        up_ = glm::cross(toward_, right_);

        std::ranges::fill(samples_, 0);
        const Mesh& mesh = model_.levels[1];
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const Vertex& first = mesh.vertices[mesh.indices[i]];
            if (first.surface != Surface::card) {
                draw_triangle(first, mesh.vertices[mesh.indices[i + 1]], mesh.vertices[mesh.indices[i + 2]]);
            } else if (first.uv == glm::vec2(0.0F)) {
                draw_card(first);
            }
        }
        resolve(column * size_, row * size_, views);
    }

private:
    [[nodiscard]] glm::vec3 in_view(glm::vec3 v) const {
        return {glm::dot(v, right_), glm::dot(v, up_), glm::dot(v, toward_)};
    }

    /// In samples; z grows towards the viewer.
    [[nodiscard]] glm::vec3 project(glm::vec3 position) const {
        return in_view(position - model_.centre) * scale_ + static_cast<float>(width_) / 2.0F;
    }

    [[nodiscard]] static float shade_of(const Vertex& vertex) {
        const bool hard = vertex.surface == Surface::bark || vertex.surface == Surface::stone;
        return hard ? 0.0F : 0.1F + 0.9F * ratio(vertex.occlusion, 255);
    }

    [[nodiscard]] static std::uint64_t pack(float depth, glm::vec2 normal, float shade) {
        const auto distance = static_cast<std::uint64_t>(static_cast<int>(std::max(depth * 1024.0F, 1.0F)));
        return distance << 24U | std::uint64_t{to_byte(normal.x * 0.5F + 0.5F)} << 16U |
               std::uint64_t{to_byte(normal.y * 0.5F + 0.5F)} << 8U | to_byte(shade);
    }

    std::uint64_t& sample(int x, int y) { return samples_[static_cast<std::size_t>(y) * width_ + x]; }

    void draw_triangle(const Vertex& a, const Vertex& b, const Vertex& c) {
        const std::array corners{project(a.position), project(b.position), project(c.position)};
        const glm::vec3 ab = corners[1] - corners[0];
        const glm::vec3 ac = corners[2] - corners[0];
        if (a.surface != Surface::leaf && ab.x * ac.y < ab.y * ac.x) {
            return;
        }
        const glm::vec3 depths{corners[0].z, corners[1].z, corners[2].z};
        const glm::vec3 shades{shade_of(a), shade_of(b), shade_of(c)};
        const std::array normals{unpack_direction(a.normal), unpack_direction(b.normal), unpack_direction(c.normal)};
        fill_triangle(corners[0], corners[1], corners[2], width_, [&](int x, int y, glm::vec3 weights) {
            const glm::vec3 normal = normals[0] * weights.x + normals[1] * weights.y + normals[2] * weights.z;
            const std::uint64_t drawn =
                pack(glm::dot(depths, weights), in_view(unit(normal)), glm::dot(shades, weights));
            sample(x, y) = std::max(sample(x, y), drawn);
        });
    }

    /// A card faces the viewer, so it has one depth; at this size one normal serves too.
    void draw_card(const Vertex& card) {
        const glm::vec3 centre = project(card.position);
        const float half = static_cast<float>(card.card_size) * 0.01F * scale_;
        const glm::vec3 axis = in_view(unpack_direction(card.axis));
        const glm::vec2 along = glm::vec2(unit({axis.x, axis.y, 0.0F})) * (kMaskSize / 2.0F / half);
        const std::uint64_t drawn = pack(centre.z, in_view(unpack_direction(card.normal)), shade_of(card));
        const PixelRange columns(centre.x - half, centre.x + half, width_);
        const PixelRange rows(centre.y - half, centre.y + half, width_);

        // Mask coordinates in 16.16 fixed point.
        const auto fixed = [](float value) { return static_cast<std::uint32_t>(static_cast<int>(value * 65536.0F)); };
        const glm::vec2 offset = glm::vec2(columns.first, rows.first) + 0.5F - glm::vec2(centre);
        std::uint32_t row_u = fixed(offset.x * along.y - offset.y * along.x + kMaskSize / 2.0F);
        std::uint32_t row_v = fixed(glm::dot(offset, along) + kMaskSize / 2.0F);
        const std::uint32_t step_x = fixed(along.x);
        const std::uint32_t step_y = fixed(along.y);
        for (int y = rows.first; y < rows.end; ++y, row_u -= step_x, row_v += step_y) {
            std::uint64_t* line = &sample(0, y);
            std::uint32_t u = row_u;
            std::uint32_t v = row_v;
            for (int x = columns.first; x < columns.end; ++x, u += step_y, v += step_x) {
                const auto inside = static_cast<std::uint64_t>((u | v) >> 16U < kMaskSize);
                const std::uint64_t solid = (mask_[(v >> 16U) % kMaskSize] >> ((u >> 16U) % kMaskSize)) & inside;
                line[x] = std::max(line[x], drawn * solid);
            }
        }
    }

    void resolve(int left, int bottom, Image& views) {
        const float share = 1.0F / static_cast<float>(factor_ * factor_);
        for (int y = 0; y < size_; ++y) {
            for (int x = 0; x < size_; ++x) {
                glm::uvec4 sum{0U};
                for (int j = 0; j < factor_; ++j) {
                    for (int i = 0; i < factor_; ++i) {
                        const std::uint64_t s = sample(x * factor_ + i, y * factor_ + j);
                        sum += glm::uvec4((s >> 16U) & 255U, (s >> 8U) & 255U, s & 255U, s != 0 ? 255U : 0U);
                    }
                }
                if (sum.a != 0) {
                    std::uint8_t* texel = views.at(left + x, bottom + y);
                    for (int channel = 0; channel < 4; ++channel) {
                        texel[channel] = static_cast<std::uint8_t>(static_cast<float>(sum[channel]) * share);
                    }
                }
            }
        }
    }

    const Model& model_;
    CardMask mask_;
    int size_;
    int factor_;
    int width_;
    float scale_;
    std::vector<std::uint64_t> samples_;
    glm::vec3 right_{0.0F};
    glm::vec3 up_{0.0F};
    glm::vec3 toward_{0.0F};
};

}  // namespace

Impostor bake_impostor(const Model& model, int size) {
    Impostor impostor{Image::blank(size * Impostor::kColumns, size * Impostor::kRows, 4)};
    ViewBaker baker(model, size);
    for (int row = 0; row < Impostor::kRows; ++row) {
        for (int column = 0; column < Impostor::kColumns; ++column) {
            baker.bake(column, row, impostor.views);
        }
    }
    return impostor;
}

}  // namespace wildseed::flora
