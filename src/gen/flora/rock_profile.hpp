#pragma once

#include <cstdint>
#include <string_view>

#include "core/fields.hpp"
#include "core/model.hpp"

namespace wildseed {

/// A kind of rock: a sphere cut by random planes. The defaults make a boulder.
struct RockProfile {
    static constexpr std::string_view kKind = "rock";

    enum class Form : std::uint8_t { stone, isle };

    Form form = Form::stone;
    int triangle_budget = 900;
    int middle_budget = 220;
    int far_budget = 50;
    float length = 1.3F;
    float height = 1.0F;
    float width = 1.1F;
    float raise = 0.2F;
    float variation = 0.12F;
    int cuts = 22;
    float deepest_cut = 0.55F;
    int sharpness = 6;
    float squareness = 0.0F;
    float taper = 0.0F;
    float lean = 0.0F;
    int strata = 0;
    float strata_depth = 0.1F;
    float crags = 0.0F;
    Material material;

    void declare(Fields& fields);

    /// The most triangles in a level of detail. No level has more than a finer one.
    [[nodiscard]] int budget(int level) const;
};

}  // namespace wildseed
