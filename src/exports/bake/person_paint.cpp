#include "exports/bake/person_paint.hpp"

#include "core/image_scaling.hpp"
#include "core/parallel.hpp"

namespace wildseed::bake {
namespace {

namespace shared {

using glm::abs, glm::floor, glm::fract, glm::max, glm::min, glm::mix, glm::step, glm::vec2, glm::vec3, glm::vec4;

#include "core/figure/paint.glsl"

}  // namespace shared

constexpr int kEyeTexels = 512;
constexpr int kShadowTexels = 32;
constexpr float kShadowReach = 0.012F;
constexpr int kBandRows = 64;

void put(Image& image, int x, int y, glm::vec4 colour) {
    for (int channel = 0; channel < 4; ++channel) {
        image.at(x, y)[channel] = to_byte(colour[channel]);
    }
}

/// One triangle on the atlas.
class Patch {
public:
    Patch(const Person& person, const PersonAtlas& atlas, const person::Facet& facet) {
        for (std::size_t k = 0; k < 3; ++k) {
            corners_[k] = &person.figure.vertices[facet.corners[k]];
            places_[k] = atlas.place(facet.chart, facet.cells[k]);
        }
        const glm::mat2 edges(places_[1] - places_[0], places_[2] - places_[0]);
        has_area_ = std::abs(glm::determinant(edges)) > 1e-4F;
        to_shares_ = has_area_ ? glm::inverse(edges) : edges;
        for (int axis = 0; axis < 2; ++axis) {
            blur_ += glm::abs((corners_[1]->uv - corners_[0]->uv) * to_shares_[axis].x +
                              (corners_[2]->uv - corners_[0]->uv) * to_shares_[axis].y) /
                     2.0F;
        }
    }

    /// Paints the texels in and just round it, within some rows. `outside` keeps how far off its patch each was.
    void paint(PersonTextures& textures, std::vector<float>& outside, int first_row, int end_row) const {
        const glm::ivec2 low = glm::min(places_[0], glm::min(places_[1], places_[2])) - float{PersonAtlas::kGutter};
        const glm::ivec2 high = glm::max(places_[0], glm::max(places_[1], places_[2])) + float{PersonAtlas::kGutter};
        for (int y = std::max(low.y, first_row); has_area_ && y < std::min(high.y, end_row); ++y) {
            for (int x = low.x; x < high.x; ++x) {
                const glm::vec2 offset = glm::vec2(x, y) + 0.5F - places_[0];
                const glm::vec2 two = to_shares_ * offset;
                glm::vec3 shares = glm::max(glm::vec3(1.0F - two.x - two.y, two), 0.0F);
                shares /= shares.x + shares.y + shares.z;
                const float off =
                    glm::distance(offset, (places_[1] - places_[0]) * shares.y + (places_[2] - places_[0]) * shares.z);
                float& nearest = outside[static_cast<std::size_t>(y) * PersonAtlas::kSide + x];
                if (off < nearest) {
                    nearest = off;
                    paint_texel(textures, x, y, shares);
                }
            }
        }
    }

private:
    void paint_texel(PersonTextures& textures, int x, int y, glm::vec3 shares) const {
        const auto blend = [&](auto member) {
            return corners_[0]->*member * shares.x + corners_[1]->*member * shares.y + corners_[2]->*member * shares.z;
        };
        const FigureVertex& first = *corners_[0];
        const shared::Painted surface{static_cast<int>(first.paint),
                                      static_cast<int>(first.weave),
                                      static_cast<int>(first.border),
                                      blend(&FigureVertex::colour),
                                      blend(&FigureVertex::trim),
                                      blend(&FigureVertex::uv),
                                      blur_};
        const float crease = blend(&FigureVertex::shade);
        glm::vec3 lit = shared::paint_surface(surface);
        const glm::vec3 shaded = shadow_of(lit, first.paint);
        if (first.paint == Paint::hair) {  // The band of light is fixed where a level gaze would see it.
            const glm::vec3 normal = blend(&FigureVertex::normal);
            const glm::vec3 halfway =
                glm::normalize(glm::normalize(glm::vec3(normal.x + 1e-4F, 0.0F, normal.z)) + kUp * 0.62F);
            const float band =
                shared::hair_band(surface, glm::dot(glm::normalize(blend(&FigureVertex::strand)), halfway));
            lit = glm::mix(lit, shared::hair_gloss(lit),
                           0.85F * band * ramp(0.35F, 0.75F, glm::dot(normal, halfway)) * ramp(0.4F, 0.2F, crease));
        }
        // The deepest creases are painted in, for programs that show the colours unlit.
        put(textures.colour, x, y, {glm::mix(lit, shaded, ramp(0.3F, 1.0F, crease)), 1.0F});
        put(textures.shade, x, y, {shaded, 1.0F});
        put(textures.masks, x, y,
            {crease * 0.8F / -kCreaseShift, blend(&FigureVertex::outline) / kWidestOutline, 0.0F, 1.0F});
    }

    std::array<const FigureVertex*, 3> corners_{};
    std::array<glm::vec2, 3> places_{};
    glm::mat2 to_shares_{};
    glm::vec4 blur_{0.0F};
    bool has_area_ = false;
};

}  // namespace

PersonTextures paint_person(const Person& person, const PersonAtlas& atlas) {
    constexpr int kSide = PersonAtlas::kSide;
    // A middling grey between the charts shows least when they are minified together.
    Image empty = Image::blank(kSide, kSide, 4);
    for (std::size_t i = 0; i < empty.pixels.size(); ++i) {
        empty.pixels[i] = i % 4 == 3 ? 255 : 128;
    }
    PersonTextures textures{empty, empty, empty};
    std::vector<Patch> patches;
    patches.reserve(person.facets.size());
    for (const person::Facet& facet : person.facets) {
        patches.emplace_back(person, atlas, facet);
    }
    std::vector<float> outside(std::size_t{kSide} * kSide, kSide);
    parallel_for(kSide / kBandRows, [&](std::size_t band) {
        for (const Patch& patch : patches) {
            patch.paint(textures, outside, static_cast<int>(band) * kBandRows, static_cast<int>(band + 1) * kBandRows);
        }
    });
    textures.masks = halved(textures.masks);
    return textures;
}

Image paint_eye(const FigureVertex& of_eye) {
    Image image = Image::blank(kEyeTexels, kEyeTexels, 4);
    for (int y = 0; y < kEyeTexels; ++y) {
        for (int x = 0; x < kEyeTexels; ++x) {
            const glm::vec2 place =
                ((glm::vec2(x, y) + 0.5F) / float{kEyeTexels} - 0.5F) * glm::vec2(kEyeSpan, -kEyeSpan);
            put(image, x, y,
                {shared::paint_eyeball(place, of_eye.colour, of_eye.trim.y, kEyeSpan / kEyeTexels / 2.0F), 1.0F});
        }
    }
    return image;
}

Image paint_lid_shadow() {
    Image image = Image::blank(kShadowTexels, kShadowTexels, 4);
    for (int y = 0; y < kShadowTexels; ++y) {
        for (int x = 0; x < kShadowTexels; ++x) {
            put(image, x, y,
                {0.16F, 0.12F, 0.42F,
                 0.5F * shared::lid_shadow((static_cast<float>(x) + 0.5F) / kShadowTexels * kShadowReach)});
        }
    }
    return image;
}

float lid_shadow_place(const FigureVertex& of_eye) {
    return of_eye.uv.z / kShadowReach;
}

glm::vec3 shadow_of(glm::vec3 colour, Paint paint) {
    return paint >= Paint::eye ? colour : colour * shared::shadow_tint(colour, static_cast<int>(paint));
}

glm::vec3 outline_of(glm::vec3 colour, Paint paint) {
    return shared::outline_colour(colour, static_cast<int>(paint));
}

float ramp_edge_of(Paint paint) {
    return shared::ramp_edge(static_cast<int>(paint));
}

}  // namespace wildseed::bake
