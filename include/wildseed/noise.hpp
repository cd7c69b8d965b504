#pragma once

#include <memory>
#include <span>
#include <vector>

#include "wildseed/profile.hpp"

namespace wildseed::v1 {

/// A noise graph, ready to sample from any number of threads. A grid and a point agree to the bit.
class WILDSEED_API Noise {
public:
    /// `node` names one of the graph's nodes; empty is its output.
    static Result<Noise> create(const Profile& noise, Seed seed, std::string_view node = {});

    /// The fast path, on the plane y = 0.
    [[nodiscard]] Result<std::vector<float>> grid(const Grid& places) const;

    /// One value for each point. Many in one call cost far less than one by one.
    [[nodiscard]] std::vector<float> at(std::span<const Point> points) const;
    [[nodiscard]] float at(const Point& point) const;

private:
    struct Data;
    explicit Noise(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

    std::shared_ptr<const Data> data_;
};

}  // namespace wildseed::v1
