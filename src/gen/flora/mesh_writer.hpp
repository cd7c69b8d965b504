#pragma once

#include <cstdint>

#include "core/model.hpp"

namespace wildseed::flora {

struct MeshSize {
    int vertices = 0;
    int triangles = 0;

    friend MeshSize operator+(MeshSize a, MeshSize b) { return {a.vertices + b.vertices, a.triangles + b.triangles}; }
    friend MeshSize operator*(MeshSize a, int count) { return {a.vertices * count, a.triangles * count}; }
};

/// Fills a mesh whose size is known beforehand. Pass it by value and hand it back: a vertex has byte members, so a
/// store through one could alias a writer held by reference, and its cursors would be reloaded every time.
class MeshWriter {
public:
    MeshWriter(Mesh& mesh, MeshSize size) {
        mesh.vertices.resize(size.vertices);
        mesh.indices.resize(static_cast<std::size_t>(size.triangles) * 3);
        vertex_ = mesh.vertices.data();
        index_ = mesh.indices.data();
    }

    /// The index that the next vertex will have.
    [[nodiscard]] std::uint32_t next() const { return next_; }

    /// Adds a copy of `model`, for the caller to finish. A `model` that was built just now stalls the copy, as
    /// wide loads wait for narrow stores; so skeletons hold theirs ready.
    Vertex& add(const Vertex& model) {
        ++next_;
        return *vertex_++ = model;
    }

    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        index_[0] = a;
        index_[1] = b;
        index_[2] = c;
        index_ += 3;
    }

private:
    Vertex* vertex_ = nullptr;
    std::uint32_t* index_ = nullptr;
    std::uint32_t next_ = 0;
};

}  // namespace wildseed::flora
