#include "client/ui/icons.hpp"

#include "client/stage/prop_shelf.hpp"
#include "game/wilds/seeds/strains.hpp"
#include "gen/props/icon.hpp"
#include "gen/props/props.hpp"

namespace wildseed::hud {
namespace {

constexpr int kIconPixels = 160;
constexpr int kTreePixels = 384;

/// Lights the first view of the tree's impostor.
Image tree_portrait(const Strain& strain) {
    const glm::vec3 light = glm::normalize(glm::vec3(-0.5F, 0.65F, 0.55F));
    const Model model = grow_model(profile_of(strain), strain.seed, kTreePixels);
    const Image& views = model.impostor.views;
    Image image = Image::blank(kTreePixels, kTreePixels, 4);
    for (int i = 0; i < kTreePixels * kTreePixels && !views.pixels.empty(); ++i) {
        const std::uint8_t* texel = views.at(i % kTreePixels, kTreePixels - 1 - i / kTreePixels);
        const glm::vec3 seen = glm::vec3(texel[0], texel[1], texel[2]) / std::max(static_cast<float>(texel[3]), 1.0F);
        const glm::vec2 across = glm::vec2(seen) * 2.0F - 1.0F;
        const float lit =
            ramp(0.0F, 0.9F, glm::dot(glm::vec3(across, std::sqrt(saturate(1.0F - glm::dot(across, across)))), light));
        const auto& leaf = model.material.leaf;
        const glm::vec3 colour = seen.z < 0.05F ? model.material.bark.encoded() * mix(0.6F, 1.15F, lit)
                                                : glm::mix(leaf[0].encoded() * glm::vec3(0.62F, 0.72F, 0.9F),
                                                           glm::mix(leaf[1].encoded(), leaf[2].encoded(), lit) * 1.1F,
                                                           saturate(lit * (0.4F + seen.z)));
        std::ranges::copy(std::array{to_byte(colour.r), to_byte(colour.g), to_byte(colour.b), texel[3]},
                          image.at(i % kTreePixels, i / kTreePixels));
    }
    return image;
}

Image icon_of(const PropProfile& look) {
    return draw_icon(make_prop(look, Seed{1}.at(0)), kIconPixels);
}

}  // namespace

template <class Make>
void Icons::show(const Canvas& canvas, const Rect& rect, std::uint64_t key, const Make& make) {
    if (!pictures_.contains(key)) {
        const std::shared_ptr<const Image> image = images_.get(key, wait_, make());
        if (!image) {
            return;
        }
        pictures_.emplace(key, *image);
        images_.forget_if([key](std::uint64_t other) { return other == key; });
    }
    canvas.picture(rect, pictures_.at(key));
}

void Icons::draw(const Canvas& canvas, const Rect& rect, const PropProfile& look) {
    show(canvas, rect, key_of(look), [&] { return [look] { return icon_of(look); }; });
}

void Icons::draw(const Canvas& canvas, const Rect& rect, const Stack& stack, const Realm& realm) {
    if (stack.strain == kNoStrain) {
        draw(canvas, rect, realm.rules->item(stack.item).look);
    } else {
        show(canvas, rect, realm.state.strains[stack.strain].seed.derive("seed").value,
             [&] { return [look = look_of(stack, realm)] { return icon_of(look); }; });
    }
}

void Icons::draw_tree(const Canvas& canvas, const Rect& rect, const Strain& strain) {
    show(canvas, rect, strain.seed.derive("tree").value, [&] { return [strain] { return tree_portrait(strain); }; });
}

}  // namespace wildseed::hud
