#include "formats/png.hpp"

#include <png.h>

#include <array>
#include <bit>
#include <csetjmp>
#include <new>

namespace wildseed {
namespace {

/// Past this, zlib takes several times as long for a few percent.
constexpr int kCompressionLevel = 3;
constexpr std::array<int, 4> kColourTypes{PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GRAY_ALPHA, PNG_COLOR_TYPE_RGB,
                                          PNG_COLOR_TYPE_RGB_ALPHA};

struct Layout {
    int width;
    int height;
    int channels;
    int bits;
};

void append(png_structp png, png_bytep data, std::size_t size) {
    auto& bytes = *static_cast<std::vector<std::byte>*>(png_get_io_ptr(png));
    const auto added = std::as_bytes(std::span{data, size});
    try {
        bytes.insert(bytes.end(), added.begin(), added.end());
        return;
    } catch (const std::bad_alloc&) {
        bytes.clear();
    }
    png_longjmp(png, 1);
}

/// libpng reports a failure by jumping back here, so nothing in this function may need destroying.
bool write_rows(png_structp png, png_infop info, const Layout& layout, std::span<const std::byte> pixels) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    png_set_IHDR(png, info, layout.width, layout.height, layout.bits, kColourTypes[layout.channels - 1],
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_compression_level(png, kCompressionLevel);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_PAETH);
    png_write_info(png, info);
    static_assert(std::endian::native == std::endian::little);
    png_set_swap(png);
    const std::size_t row_bytes = pixels.size() / layout.height;
    for (std::size_t first = 0; first < pixels.size(); first += row_bytes) {
        png_write_row(png, reinterpret_cast<png_const_bytep>(&pixels[first]));
    }
    png_write_end(png, nullptr);
    return true;
}

Result<std::vector<std::byte>> encode(const Layout& layout, std::span<const std::byte> pixels) {
    const auto [width, height, channels, bits] = layout;
    const bool sized = width > 0 && height > 0 && channels >= 1 && channels <= 4;
    if (!sized || pixels.size() != static_cast<std::size_t>(width) * height * channels * (bits / 8)) {
        return fail(ErrorCode::bad_value, "cannot make a PNG of {} x {} pixels and {} channels from {} bytes", width,
                    height, channels, pixels.size());
    }
    const auto give_up = [](png_structp png, png_const_charp) { png_longjmp(png, 1); };
    const auto keep_quiet = [](png_structp, png_const_charp) {};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, give_up, keep_quiet);
    png_infop info = png_create_info_struct(png);
    std::vector<std::byte> bytes;
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    const bool written = info != nullptr && write_rows(png, info, layout, pixels);
    png_destroy_write_struct(&png, &info);
    if (!written) {
        return fail(ErrorCode::too_large, "{} x {} pixels is too large for a PNG", width, height);
    }
    return bytes;
}

}  // namespace

Result<std::vector<std::byte>> encode_png(const Image& image) {
    return encode({image.width, image.height, image.channels, 8}, std::as_bytes(std::span{image.pixels}));
}

Result<std::vector<std::byte>> encode_png(std::span<const std::uint16_t> greys, int width) {
    return encode({width, width > 0 ? static_cast<int>(greys.size() / width) : 0, 1, 16}, std::as_bytes(greys));
}

}  // namespace wildseed
