#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/figure/clip.hpp"
#include "core/figure/material.hpp"
#include "core/figure/rig.hpp"
#include "core/figure/vertex.hpp"

namespace wildseed {

/// What a vertex can follow. A rigid mesh is bound whole to its own joint.
struct SkinBinding {
    int joint = 0;
    glm::mat4 to_joint{1.0F};  ///< From the space of the vertices: glTF's inverse bind matrix.
};

struct FigurePart {
    enum class Topology : std::uint8_t { triangles, lines, points };

    std::string name;
    int material = 0;
    Topology topology = Topology::triangles;

    /// Indices, finest level first; at least one level. Triangles are anticlockwise from outside when at rest.
    std::vector<std::vector<std::uint32_t>> levels;
};

struct MorphDelta {
    std::uint32_t vertex = 0;
    glm::vec3 position{0.0F};
    glm::vec3 normal{0.0F};
};

struct Morph {
    std::string name;
    std::vector<MorphDelta> deltas;
    float rest_weight = 0.0F;
};

/// As in VRM 1.0. A preset's name is one of `kFaceKeyNames`.
struct Expression {
    enum class Override : std::uint8_t { none, blend, block };

    struct MorphShare {
        int morph = 0;
        float weight = 1.0F;
    };
    struct ColourChange {
        enum class Target : std::uint8_t { colour, glow, shade, matcap, rim, outline };

        int material = 0;
        Target target = Target::colour;
        glm::vec4 value{1.0F};
    };
    struct UvChange {
        int material = 0;
        glm::vec2 offset{0.0F};
        glm::vec2 scale{1.0F};
    };

    std::string name;
    std::vector<MorphShare> morphs;
    std::vector<ColourChange> colours;
    std::vector<UvChange> uvs;
    bool binary = false;
    Override blink = Override::none;
    Override gaze = Override::none;
    Override mouth = Override::none;
};

/// As VRM's lookAt.
struct Gaze {
    /// Looking so many degrees aside gives `output`: degrees of an eye's bone, or an expression's weight.
    struct Range {
        float degrees = 30.0F;
        float output = 1.0F;
    };

    bool by_bones = false;
    glm::vec3 eyes{0.0F};  ///< Between them, in the head's space.
    Range inner;
    Range outer;
    Range down;
    Range up;
};

/// Limbs that the renderer keeps loose cloth out of: both thighs and both shins, then both upper arms.
constexpr int kGuards = 6;
constexpr int kLegGuards = 4;

/// A tapered capsule, in the space of the vertices.
struct Guard {
    int binding = 0;
    glm::vec3 from{0.0F};
    glm::vec3 to{0.0F};
    float from_radius = 0.0F;
    float to_radius = 0.0F;
};

/// Anything with joints: a generated person, or a model from a file. Metres, +Y up, facing +Z. Every index is in range.
struct Figure {
    std::string name;
    Rig rig;
    std::vector<SkinBinding> bindings;
    std::vector<FigureVertex> vertices;
    std::vector<FigurePart> parts;
    std::vector<FigureMaterial> materials;
    std::vector<FigureTexture> textures;
    std::vector<Morph> morphs;
    std::vector<Expression> expressions;
    Gaze gaze;
    std::array<Guard, kGuards> guards{};
    std::vector<Clip> clips;

    /// A part with fewer levels uses its coarsest.
    [[nodiscard]] std::size_t triangle_count(int level = 0) const;
};

}  // namespace wildseed
