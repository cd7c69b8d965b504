#include <stb_image.h>

#include <algorithm>
#include <memory>
#include <numeric>

#include "formats/figure/reading/import.hpp"
#include "formats/figure/spellings.hpp"

namespace wildseed::reading {
namespace {

/// Each table is a byte that names it, the numbers of its codes of 16 lengths, and a byte for each code.
bool huffman_tables_fit(std::span<const unsigned char> segment) {
    constexpr std::size_t kHeaderBytes = 17;
    constexpr std::size_t kMostCodes = 256;
    while (segment.size() >= kHeaderBytes) {
        const std::size_t codes = std::accumulate(segment.begin() + 1, segment.begin() + kHeaderBytes, std::size_t{0});
        if (codes > std::min(kMostCodes, segment.size() - kHeaderBytes)) {
            return false;
        }
        segment = segment.subspan(kHeaderBytes + codes);
    }
    return segment.empty();
}

/// Before version 2.28, stb_image writes past the end of a Huffman table that has too many codes.
bool is_safe_jpeg(std::span<const unsigned char> bytes) {
    constexpr unsigned char kMark = 0xFF;
    constexpr unsigned char kHuffmanTables = 0xC4;
    constexpr unsigned char kEndOfImage = 0xD9;
    for (std::size_t i = 0; i + 3 < bytes.size() && (bytes[i] != kMark || bytes[i + 1] != kEndOfImage); ++i) {
        const unsigned char marker = bytes[i + 1];
        const bool restart_or_start = marker >= 0xD0 && marker < kEndOfImage;
        if (bytes[i] != kMark || marker < 0xC0 || marker == kMark || restart_or_start) {
            continue;
        }
        const std::size_t length = bytes[i + 2] * 256U + bytes[i + 3];  // It counts its own two bytes.
        if (length < 2 || length > bytes.size() - i - 2 ||
            (marker == kHuffmanTables && !huffman_tables_fit(bytes.subspan(i + 4, length - 2)))) {
            return false;
        }
        i += length + 1;
    }
    return true;
}

Image decode_image(Import& import, int index) {
    const std::string place = fmt::format("images[{}]", index);
    const std::span<const unsigned char> bytes = import.file.encoded_image(index);
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    const bool jpeg = text.starts_with("\xFF\xD8\xFF");
    if (!jpeg && !text.starts_with("\x89PNG")) {
        refuse(ErrorCode::unsupported, place, "it is neither a PNG nor a JPEG");
    }
    if (jpeg && !is_safe_jpeg(bytes)) {
        refuse(ErrorCode::syntax, place, "a segment of the JPEG is damaged");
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
