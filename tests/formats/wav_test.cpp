#include "formats/wav.hpp"

#include <gtest/gtest.h>

#include <array>
#include <limits>

namespace wildseed {
namespace {

using namespace std::string_view_literals;

TEST(Wav, HoldsItsSamplesBehindAPlainHeader) {
    WavWriter wav(44100, 2);
    wav.append(std::array{0.25F, -1.0F});
    wav.append(std::array{7.0F, std::numeric_limits<float>::quiet_NaN()});
    const std::vector<std::byte> bytes = std::move(wav).finish().value();
    EXPECT_EQ(std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()),
              "RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\x01\0\x02\0\x44\xac\0\0\x10\xb1\x02\0\x04\0\x10\0"
              "data\x08\0\0\0\0\x20\x01\x80\xff\x7f\0\0"sv);
}

TEST(Wav, RefusesHalfAFrame) {
    WavWriter wav(44100, 2);
    wav.append(std::array{0.0F});
    EXPECT_EQ(std::move(wav).finish().error().code, ErrorCode::bad_value);
}

}  // namespace
}  // namespace wildseed
