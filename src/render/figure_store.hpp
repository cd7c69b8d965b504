#pragma once

#include <map>
#include <memory>

#include "core/figure/pose.hpp"
#include "render/records.hpp"

namespace wildseed {

/// One figure's vertices, morphs and textures on the graphics device.
class StoredFigure {
public:
    explicit StoredFigure(const std::shared_ptr<const Figure>& figure);

    /// Before any of its parts is drawn.
    void bind() const;

    /// Binds a material, as the pose's expressions leave it.
    void use_material(int index, const FigurePose& pose, gl::StreamBuffer& block) const;

    void draw(std::size_t part, int level, int instances) const;

    [[nodiscard]] bool abandoned() const { return owner_.expired(); }

    /// At rest.
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

private:
    static constexpr std::size_t kMaps = 9;

    struct Range {
        std::size_t first;
        std::size_t count;
    };

    GLuint texture(int index, bool is_colour);

    std::weak_ptr<const Figure> owner_;
    const Figure* figure_;
    Bounds bounds_;
    gl::Buffer vertices_;
    gl::Buffer indices_;
    gl::Buffer deltas_;
    RecordWindow delta_window_;
    gl::VertexArray layout_;
    std::vector<std::vector<Range>> ranges_;  ///< Of each part, at each level.
    std::map<std::pair<int, bool>, gl::Texture> textures_;
    std::vector<std::array<GLuint, kMaps>> maps_;  ///< Of each material.
};

/// Uploads each figure when it is first seen, and drops it when its last owner has.
class FigureStore {
public:
    const StoredFigure& find(const std::shared_ptr<const Figure>& figure);
    void drop_abandoned();

private:
    std::map<const Figure*, StoredFigure> stored_;
};

}  // namespace wildseed
