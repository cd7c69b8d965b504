#include "formats/png.hpp"

#include <gtest/gtest.h>
#include <stb/stb_image.h>

#include <memory>
#include <numeric>

namespace wildseed {
namespace {

TEST(Png, ReadsBackExactly) {
    for (const int channels : {1, 2, 3, 4}) {
        Image image = Image::blank(7, 5, channels);
        std::iota(image.pixels.begin(), image.pixels.end(), std::uint8_t{3});
        const auto png = encode_png(image);
        ASSERT_TRUE(png);

        Image read;
        const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
            stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png->data()), static_cast<int>(png->size()),
                                  &read.width, &read.height, &read.channels, 0),
            stbi_image_free);
        ASSERT_NE(pixels, nullptr);
        EXPECT_EQ(std::tuple(read.width, read.height, read.channels), std::tuple(7, 5, channels));
        EXPECT_EQ(std::vector(pixels.get(), pixels.get() + read.offset(0, read.height)), image.pixels);
    }
}

TEST(Png, RefusesAnImageThatIsEmptyOrShort) {
    EXPECT_EQ(encode_png(Image{}).error().code, ErrorCode::bad_value);
    Image image = Image::blank(4, 4, 3);
    image.pixels.pop_back();
    EXPECT_EQ(encode_png(image).error().code, ErrorCode::bad_value);
}

}  // namespace
}  // namespace wildseed
