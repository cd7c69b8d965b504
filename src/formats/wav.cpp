#include "formats/wav.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string_view>

namespace wildseed {
namespace {

constexpr std::size_t kWavHeaderBytes = 44;
constexpr std::size_t kWavSampleBytes = 2;

}  // namespace

WavWriter::WavWriter(int rate, int channels, std::size_t expected_frames)
    : rate_(rate), channels_(channels), bytes_(kWavHeaderBytes) {
    bytes_.reserve(kWavHeaderBytes + expected_frames * channels_ * kWavSampleBytes);
}

void WavWriter::append(std::span<const float> samples) {
    std::size_t next = bytes_.size();
    bytes_.resize(next + samples.size() * kWavSampleBytes);
    for (const float sample : samples) {
        const float held = std::isnan(sample) ? 0.0F : std::clamp(sample, -1.0F, 1.0F);
        const auto bits = static_cast<std::uint16_t>(std::lrint(held * 32767.0F));
        bytes_[next++] = static_cast<std::byte>(bits & 0xffU);
        bytes_[next++] = static_cast<std::byte>(bits >> 8U);
    }
}

Result<std::vector<std::byte>> WavWriter::finish() && {
    const std::size_t frame_bytes = channels_ * kWavSampleBytes;
    const std::size_t data_bytes = bytes_.size() - kWavHeaderBytes;
    if (frame_bytes == 0 || data_bytes % frame_bytes != 0) {
        return fail(ErrorCode::bad_value, "{} samples do not fill {} channels", data_bytes / kWavSampleBytes,
                    channels_);
    }
    if (bytes_.size() > std::numeric_limits<std::uint32_t>::max()) {
        return fail(ErrorCode::too_large, "a WAV file holds at most 4 GiB");
    }
    std::size_t next = 0;
    const auto text = [&](std::string_view letters) {
        for (const char letter : letters) {
            bytes_[next++] = static_cast<std::byte>(letter);
        }
    };
    const auto number = [&](std::size_t value, std::size_t width) {
        for (std::size_t place = 0; place < width; ++place) {
            bytes_[next++] = static_cast<std::byte>(value >> (8 * place));
        }
    };
    text("RIFF");
    number(bytes_.size() - 8, 4);
    text("WAVEfmt ");
    number(16, 4);
    number(1, 2);  // PCM.
    number(channels_, 2);
    number(rate_, 4);
    number(rate_ * frame_bytes, 4);
    number(frame_bytes, 2);
    number(8 * kWavSampleBytes, 2);
    text("data");
    number(data_bytes, 4);
    return std::move(bytes_);
}

}  // namespace wildseed
