#include "formats/exr.hpp"

#include <tinyexr.h>

#include <array>
#include <cstdlib>
#include <memory>

namespace wildseed {

Result<std::vector<std::byte>> encode_exr(std::span<const float> values, int width) {
    if (width < 1 || values.empty() || values.size() % width != 0) {
        return fail(ErrorCode::bad_value, "cannot make an EXR {} pixels wide from {} values", width, values.size());
    }
    // The format wants channels in the order of their names.
    std::array<EXRChannelInfo, 3> channels{{{"B"}, {"G"}, {"R"}}};
    std::array<int, 3> types{TINYEXR_PIXELTYPE_FLOAT, TINYEXR_PIXELTYPE_FLOAT, TINYEXR_PIXELTYPE_FLOAT};
    EXRHeader header;
    InitEXRHeader(&header);
    header.num_channels = channels.size();
    header.channels = channels.data();
    header.pixel_types = types.data();
    header.requested_pixel_types = types.data();
    header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;

    std::array<unsigned char*, 3> planes{};
    planes.fill(reinterpret_cast<unsigned char*>(const_cast<float*>(values.data())));  // Only read.
    EXRImage image;
    InitEXRImage(&image);
    image.num_channels = planes.size();
    image.images = planes.data();
    image.width = width;
    image.height = static_cast<int>(values.size() / width);

    unsigned char* memory = nullptr;
    const std::size_t size = SaveEXRImageToMemory(&image, &header, &memory, nullptr);
    const std::unique_ptr<void, void (*)(void*)> owner(memory, std::free);
    if (size == 0 || memory == nullptr) {
        return fail(ErrorCode::io, "could not encode an EXR of {} x {} pixels", image.width, image.height);
    }
    const auto bytes = std::as_bytes(std::span{memory, size});
    return std::vector<std::byte>(bytes.begin(), bytes.end());
}

}  // namespace wildseed
