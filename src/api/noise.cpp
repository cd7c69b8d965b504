#include "wildseed/noise.hpp"

#include <algorithm>

#include "api/access.hpp"
#include "gen/noise/noise.hpp"

namespace wildseed::v1 {

struct Noise::Data {
    wildseed::Noise noise;
};

Result<Noise> Noise::create(const Profile& noise, Seed seed, std::string_view node) {
    if (noise.kind() != NoiseProfile::kKind) {
        return Error{fmt::format("a {} profile makes no noise; expected a noise profile", noise.kind())};
    }
    return published(
        wildseed::Noise::compile(Access::inner(noise).as<NoiseProfile>(), {seed}, node)
            .map([](const wildseed::Noise& made) { return Noise(std::make_shared<const Data>(Data{made})); }));
}

Result<std::vector<float>> Noise::grid(const Grid& places) const {
    return published(axes_of(places).map([&](const auto& axes) {
        std::vector<float> values(axes[0].size() * axes[1].size());
        data_->noise.sample_grid(axes[0], axes[1], values);
        return values;
    }));
}

std::vector<float> Noise::at(std::span<const Point> points) const {
    std::vector<glm::dvec3> places(points.size());
    std::ranges::transform(points, places.begin(), [](const Point& at) { return glm::dvec3(at.x, at.y, at.z); });
    std::vector<float> values(points.size());
    data_->noise.sample_points(places, values);
    return values;
}

float Noise::at(const Point& point) const {
    return at(std::span{&point, 1}).front();
}

}  // namespace wildseed::v1
