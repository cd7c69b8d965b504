#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/result.hpp"

namespace wildseed {

/// A 16-bit PCM WAV file, made a piece at a time so that a long one is never held as floats too.
class WavWriter {
public:
    /// Room is made for `expected_frames`.
    WavWriter(int rate, int channels, std::size_t expected_frames = 0);

    /// The channels in turn, from -1 to 1. What lies beyond is clipped.
    void append(std::span<const float> samples);

    /// Fails if the last frame is incomplete, or there is more than the format's 4 GiB.
    [[nodiscard]] Result<std::vector<std::byte>> finish() &&;

private:
    std::size_t rate_;
    std::size_t channels_;
    std::vector<std::byte> bytes_;
};

}  // namespace wildseed
