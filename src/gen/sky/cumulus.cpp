#include "gen/sky/cumulus.hpp"

#include <array>
#include <vector>

#include "core/random.hpp"

namespace wildseed {
namespace {

/// A sphere that carries smaller ones. x runs from -1 to 1 and y from 0 to 1.
struct Puff {
    glm::vec3 centre;
    float radius;
    glm::vec3 inherited;  ///< Its ancestors' normals, so that the whole cloud shades as one form.
    int generation;
};

constexpr std::array kNormalWeights{0.62F, 0.42F, 0.26F, 0.14F};

/// Columns of lobes under a bell curve; lobes of one size in a row would look like a caterpillar.
std::vector<Puff> heap(Rng& rng, float tallness) {
    const float tall = mix(0.27F, 0.64F, tallness);
    const float peak = rng.range(-0.25F, 0.25F);
    std::vector<Puff> puffs;
    for (int column = 0; column < 11; ++column) {
        const float x = static_cast<float>(column) * 0.14F - 0.7F + rng.range(-0.04F, 0.04F);
        const float top = 0.07F + tall * exponential(-square(x - peak) * 7.0F) * rng.range(0.6F, 1.05F);
        for (int row = 0; static_cast<float>(row) * 0.13F < top; ++row) {
            const float y = top - static_cast<float>(row) * 0.13F;
            puffs.push_back(
                {{x + rng.range(-0.04F, 0.04F), y, rng.range(-0.07F, 0.07F) - y * 0.3F - std::abs(x - peak) * 0.2F},
                 rng.range(0.09F, 0.16F) * (1.2F - std::abs(x) * 0.9F),
                 {(x - peak) * 0.8F, y / (tall + 0.1F) * 0.7F - 0.3F, 0.2F},
                 0});
        }
    }
    for (std::size_t i = 0; i < puffs.size(); ++i) {
        const Puff parent = puffs[i];
        for (int child = 0; parent.generation < 3 && child < 16 - parent.generation * 4; ++child) {
            glm::vec3 out = rng.direction();
            out = {out.x, out.y < -0.25F ? -out.y : out.y, std::abs(out.z)};
            puffs.push_back({parent.centre + out * parent.radius * glm::vec3(0.92F, 0.8F, 0.8F),
                             parent.radius * rng.range(0.24F, 0.5F),
                             parent.inherited + out * kNormalWeights[parent.generation], parent.generation + 1});
        }
    }
    return puffs;
}

class Canvas {
public:
    explicit Canvas(int height)
        : width_(2 * height),
          height_(height),
          texels_(static_cast<std::size_t>(width_) * height, glm::vec4(0.0F)),
          depths_(texels_.size(), -9.0F) {}

    void draw(const Puff& puff) {
        const auto scale = static_cast<float>(height_);
        const glm::vec2 centre = (glm::vec2(puff.centre) + glm::vec2(1.0F, 0.0F)) * scale;
        const float radius = puff.radius * scale;
        const glm::ivec2 low = glm::max(glm::ivec2(centre - radius), 0);
        const glm::ivec2 high = glm::min(glm::ivec2(centre + radius) + 1, glm::ivec2(width_, height_));
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                const glm::vec2 offset = (glm::vec2(x, y) - centre) / radius;
                const float bulge = std::sqrt(std::max(1.0F - glm::dot(offset, offset), 0.0F));
                const float depth = puff.centre.z + bulge * puff.radius;
                if (const int i = y * width_ + x; bulge > 0.0F && depth >= depths_[i]) {
                    depths_[i] = depth;
                    const glm::vec3 normal =
                        puff.inherited + glm::vec3(offset, bulge) * kNormalWeights[puff.generation];
                    texels_[i] = {glm::vec2(glm::normalize(normal)), 1.0F, 1.0F};
                }
            }
        }
    }

    /// A box blur along both axes.
    void blur(int channel, int radius) {
        blur_lines(channel, radius, height_, width_, width_, 1);
        blur_lines(channel, radius, width_, 1, height_, width_);
    }

    [[nodiscard]] Image image() const {
        Image image = Image::blank(width_, height_, 4);
        for (std::size_t i = 0; i < image.pixels.size(); ++i) {
            const float value = texels_[i / 4][static_cast<int>(i % 4)];
            image.pixels[i] = to_byte(i % 4 < 2 ? value * 0.5F + 0.5F : value);
        }
        return image;
    }

private:
    void blur_lines(int channel, int radius, int lines, int line_step, int length, int step) {
        std::vector<float> sums(length + 1);
        for (int line = 0; line < lines; ++line) {
            for (int i = 0; i < length; ++i) {
                sums[i + 1] = sums[i] + texels_[line * line_step + i * step][channel];
            }
            for (int i = 0; i < length; ++i) {
                const float sum = sums[std::min(length, i + radius + 1)] - sums[std::max(0, i - radius)];
                texels_[line * line_step + i * step][channel] = sum / static_cast<float>(2 * radius + 1);
            }
        }
    }

    int width_;
    int height_;
    std::vector<glm::vec4> texels_;
    std::vector<float> depths_;
};

}  // namespace

Image draw_cumulus(Seed seed, float tallness, int height) {
    Rng rng(seed);
    Canvas canvas(height);
    for (const Puff& puff : heap(rng, tallness)) {
        canvas.draw(puff);
    }
    const std::array radii{height / 384, height / 384, height / 32, (height + 191) / 192};
    for (int pass = 0; pass < 8; ++pass) {
        canvas.blur(pass % 4, radii[pass % 4]);
    }
    return canvas.image();
}

}  // namespace wildseed
