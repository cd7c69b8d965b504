#include "exports/grid_file.hpp"

#include <algorithm>
#include <bit>

#include "core/math.hpp"
#include "formats/exr.hpp"
#include "formats/png.hpp"

namespace wildseed {
namespace {

template <class T>
std::vector<std::byte> raw_bytes(std::span<const T> values) {
    static_assert(std::endian::native == std::endian::little);
    const auto bytes = std::as_bytes(values);
    return {bytes.begin(), bytes.end()};
}

std::vector<std::uint16_t> quantise(std::span<const float> values, ValueRange range) {
    std::vector<std::uint16_t> steps(values.size());
    std::ranges::transform(values, steps.begin(), [&](float value) {
        const double share = (value - range.min) / (range.max - range.min);
        return static_cast<std::uint16_t>(floor_to_int((share > 0.0 ? std::min(share, 1.0) : 0.0) * 65535.0 + 0.5));
    });
    return steps;
}

}  // namespace

bool is_quantised(std::string_view format) {
    return format == ".png" || format == ".r16";
}

Result<std::vector<std::byte>> encode_grid(std::span<const float> values, int width, std::string_view format,
                                           ValueRange range) {
    if (format == ".png") {
        return encode_png(quantise(values, range), width);
    }
    if (format == ".r16") {
        return raw_bytes<std::uint16_t>(quantise(values, range));
    }
    if (format == ".exr") {
        return encode_exr(values, width);
    }
    return raw_bytes(values);
}

}  // namespace wildseed
