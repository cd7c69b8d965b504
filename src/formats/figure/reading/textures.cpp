#include <stb_image.h>

#include <algorithm>
#include <memory>

#include "formats/figure/reading/import.hpp"
#include "formats/figure/spellings.hpp"

namespace wildseed::reading {
namespace {

Image decode_image(Import& import, int index) {
    const std::string place = fmt::format("images[{}]", index);
    const std::span<const unsigned char> bytes = import.file.encoded_image(index);
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    if (!text.starts_with("\x89PNG") && !text.starts_with("\xFF\xD8\xFF")) {
        refuse(ErrorCode::unsupported, place, "it is neither a PNG nor a JPEG");
    }
    const auto size = static_cast<int>(bytes.size());
    Image image;
    if (stbi_info_from_memory(bytes.data(), size, &image.width, &image.height, nullptr) == 0) {
        refuse(ErrorCode::syntax, place, "the picture's header is damaged");
    }
    if (std::max(image.width, image.height) > kLongestImageSide) {
        refuse(ErrorCode::too_large, place, "{} x {} pixels is over the limit of {} a side", image.width, image.height,
               kLongestImageSide);
    }
    import.allowed.pixels.spend(static_cast<std::size_t>(image.width) * image.height, place);
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(bytes.data(), size, &image.width, &image.height, nullptr, image.channels),
        stbi_image_free);
    if (!pixels) {
        refuse(ErrorCode::syntax, place, "the picture is damaged");
    }
    image.pixels.assign(pixels.get(), pixels.get() + image.offset(0, image.height));
    return image;
}

FigureTexture::Wrap wrap_of(int mode) {
    const auto* found = std::ranges::find(spelling::kWraps, mode);
    return static_cast<FigureTexture::Wrap>(found == spelling::kWraps.end() ? 0 : found - spelling::kWraps.begin());
}

}  // namespace

int read_texture(Import& import, const JsonPlace& index) {
    if (!index) {
        return kNoTexture;
    }
    const int number = index.index(import.gltf.textures.size(), "textures");
    const tinygltf::Texture& source = import.gltf.textures[number];
    if (source.source < 0) {
        return kNoTexture;
    }
    const auto [known, is_new] = import.textures.emplace(number, static_cast<int>(import.figure.textures.size()));
    if (is_new) {
        FigureTexture texture{short_name(import.gltf.images[source.source].name), decode_image(import, source.source)};
        if (source.sampler >= 0) {
            const tinygltf::Sampler& sampler = import.gltf.samplers[source.sampler];
            texture.wrap_u = wrap_of(sampler.wrapS);
            texture.wrap_v = wrap_of(sampler.wrapT);
            texture.nearest = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
        }
        import.figure.textures.push_back(std::move(texture));
    }
    return known->second;
}

}  // namespace wildseed::reading
