#include "core/image_scaling.hpp"

#include <algorithm>

namespace wildseed {

Image halved(const Image& large) {
    Image small = Image::blank(large.width / 2, large.height / 2, large.channels);
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width; ++x) {
            for (int c = 0; c < small.channels; ++c) {
                const int upper = large.at(2 * x, 2 * y)[c] + large.at(2 * x + 1, 2 * y)[c];
                const int lower = large.at(2 * x, 2 * y + 1)[c] + large.at(2 * x + 1, 2 * y + 1)[c];
                small.at(x, y)[c] = static_cast<std::uint8_t>((upper + lower + 2) / 4);
            }
        }
    }
    return small;
}

Image upside_down(Image image) {
    for (int y = 0; y < image.height / 2; ++y) {
        std::swap_ranges(image.at(0, y), image.at(0, y + 1), image.at(0, image.height - 1 - y));
    }
    return image;
}

}  // namespace wildseed
