#include "render/records.hpp"

#include <vector>

namespace wildseed {

InstanceRecord InstanceRecord::of(const Instance& instance, float fade) {
    const glm::dvec2 ground = wrap_to_period(flat(instance.position));
    return {{ground.x, instance.position.y, ground.y}, instance.scale, instance.yaw * kRadiansPerDegree,
            static_cast<float>(instance.model),        instance.tone,  fade};
}

MeshRecord MeshRecord::of(const Instance& instance, float fade) {
    MeshRecord record{InstanceRecord::of(instance, fade), {0.0F, 0.0F, 1.0F}};
    if (instance.tilt != 0.0F) {
        const float half = instance.tilt * kRadiansPerDegree / 2.0F;
        record.lean = {flat(glm::cross(kUp, heading(instance.tilt_yaw))) * sine(half), cosine(half)};
    }
    return record;
}

bool RecordWindow::is_wide_enough() {
    constexpr GLint kMostTexelsUsed = 1 << 22;
    GLint texels = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &texels);
    return texels >= kMostTexelsUsed;
}

RecordWindow::RecordWindow() {
    GLuint id = 0;
    glCreateTextures(GL_TEXTURE_BUFFER, 1, &id);
    texture_ = gl::Texture(id);
}

void RecordWindow::show(GLuint buffer, Unit unit) const {
    glTextureBuffer(texture_.id(), GL_RGBA32UI, buffer);
    bind(unit, texture_);
}

Strips::Strips(int vertices_each, int count)
    : indices_each_((vertices_each - 2) * 3), count_(count), array_(gl::make_vertex_array()) {
    std::vector<GLuint> indices;
    indices.reserve(count_ * indices_each_);
    for (int strip = 0; strip < count; ++strip) {
        for (int i = 0; i < indices_each_; ++i) {
            indices.push_back(strip * vertices_each + i / 3 + i % 3);
        }
    }
    indices_ = gl::make_buffer(indices.size() * sizeof(GLuint), indices.data());
    glVertexArrayElementBuffer(array_.id(), indices_.id());
}

int Strips::draw(std::size_t count) const {
    if (count == 0) {
        return 0;
    }
    bind();
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(std::min(count, count_)) * indices_each_, GL_UNSIGNED_INT,
                   nullptr);
    return 1;
}

int draw_commands(gl::StreamBuffer& buffer, std::span<const DrawCommand> commands) {
    if (commands.empty()) {
        return 0;
    }
    buffer.fill(commands);
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, buffer.id());
    glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, nullptr, static_cast<GLsizei>(commands.size()), 0);
    return 1;
}

}  // namespace wildseed
