#include "formats/png.hpp"

#include <stb_image_write.h>

namespace wildseed {
namespace {

/// stb counts bytes in an `int`, and its buffers grow by doubling.
constexpr std::size_t kMostBytes = std::size_t{1} << 29U;

void append(void* context, void* data, int size) {
    auto& bytes = *static_cast<std::vector<std::byte>*>(context);
    const auto* first = static_cast<const std::byte*>(data);
    bytes.insert(bytes.end(), first, first + size);
}

}  // namespace

Result<std::vector<std::byte>> encode_png(const Image& image) {
    const bool sized = image.width > 0 && image.height > 0 && image.channels >= 1 && image.channels <= 4;
    if (!sized || image.pixels.size() != image.offset(0, image.height)) {
        return fail(ErrorCode::bad_value, "cannot make a PNG of {} x {} pixels and {} channels from {} bytes",
                    image.width, image.height, image.channels, image.pixels.size());
    }
    if (image.pixels.size() > kMostBytes) {
        return fail(ErrorCode::too_large, "{} x {} pixels is too large for a PNG", image.width, image.height);
    }
    std::vector<std::byte> bytes;
    if (stbi_write_png_to_func(append, &bytes, image.width, image.height, image.channels, image.pixels.data(), 0) ==
        0) {
        return fail(ErrorCode::io, "out of memory for a PNG of {} x {} pixels", image.width, image.height);
    }
    return bytes;
}

}  // namespace wildseed
