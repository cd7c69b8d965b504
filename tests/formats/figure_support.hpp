#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <vector>

#include "core/figure/figure.hpp"
#include "core/result.hpp"

namespace wildseed {

/// Through a file of that name.
Result<Figure> figure_from(std::string_view bytes, std::string_view name = "model.glb");

/// Fails the test, and gives an empty figure, if it cannot be read.
Figure expect_figure(const Result<Figure>& read);
Figure public_figure(std::string_view name);

/// Every index is in range and every number finite, as `Figure` promises.
testing::AssertionResult is_sound(const Figure& figure);

/// Of a .glb, to take apart, change and put together again.
struct GlbParts {
    nlohmann::json json{{"asset", {{"version", "2.0"}}}};
    std::string binary;

    static GlbParts of(std::string_view glb);
    static GlbParts of(const Result<std::vector<std::byte>>& glb);

    /// A triangle in the plane z = 0, with no normals or indices, in one node.
    static GlbParts triangle();

    int add_view(std::span<const std::byte> bytes);
    int add_accessor(std::span<const std::byte> bytes, int component, const std::string& type, std::size_t count);
    int add_floats(const std::vector<float>& floats, int width);

    nlohmann::json& operator[](const std::string& pointer) { return json[nlohmann::json::json_pointer(pointer)]; }

    [[nodiscard]] std::string glb() const;
    [[nodiscard]] Figure figure() const { return expect_figure(figure_from(glb())); }

    /// Empty if it is read.
    [[nodiscard]] std::string refusal() const;
};

/// A humanoid with a little of everything. It is bound with its left arm lowered, and rests in a T.
Figure doll();

MATCHER_P(IsNear, expected, "") {  // NOLINT(readability-identifier-naming)
    *result_listener << "it is " << glm::distance(arg, expected) << " away";
    return glm::distance(arg, expected) < 1e-4F;
}

}  // namespace wildseed
