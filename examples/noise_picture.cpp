// Builds a noise graph from text, and writes it as noise.png.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <wildseed/wildseed.hpp>

constexpr std::string_view kRidges = R"(
kind = "noise"

[[node]]
name = "ridges"
type = "simplex"
fractal = "ridged"
wavelength = 160
octaves = 5
)";

int main() try {
    const auto profile = wildseed::Profile::parse(kRidges);
    if (!profile) {
        std::cerr << profile.error().message << '\n';
        return 1;
    }
    const wildseed::Noise noise = *wildseed::Noise::create(*profile, wildseed::seed_from("high moor"));

    wildseed::Image picture{.width = 512, .height = 512, .channels = 1};
    for (const float value : *noise.grid({.columns = picture.width, .rows = picture.height})) {
        picture.pixels.push_back(static_cast<std::uint8_t>(std::clamp(value * 128.0F + 128.0F, 0.0F, 255.0F)));
    }
    const std::vector<std::byte> png = *wildseed::to_png(picture);
    std::ofstream file("noise.png", std::ios::binary);
    file.write(reinterpret_cast<const char*>(png.data()), std::ssize(png));
    return file.flush() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
