#include "render/voxel/skin_batch.hpp"

namespace wildseed {
namespace {

constexpr std::uint32_t kQuadsInACommand = 16384;  ///< As many as 16-bit indices reach.
constexpr std::size_t kFirstSkinVertices = 1U << 20U;

int clamped_level(const VoxelSkin& skin, int level) {
    return std::min(level, static_cast<int>(skin.levels.size()) - 1);
}

}  // namespace

void describe_attribute(const gl::VertexArray& layout, GLuint slot, GLuint location, GLint size, GLenum type,
                        std::size_t offset, bool normalised) {
    glEnableVertexArrayAttrib(layout.id(), location);
    glVertexArrayAttribFormat(layout.id(), location, size, type, normalised ? GL_TRUE : GL_FALSE,
                              static_cast<GLuint>(offset));
    glVertexArrayAttribBinding(layout.id(), location, slot);
}

gl::Buffer make_quad_indices(std::uint32_t quads) {
    std::vector<std::uint16_t> indices;
    for (std::uint32_t quad = 0; quad < quads; ++quad) {
        for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
            indices.push_back(static_cast<std::uint16_t>(4 * quad + corner));
        }
    }
    return gl::make_buffer(indices.size() * sizeof(std::uint16_t), indices.data());
}

SkinBatch::Faces SkinBatch::faces_towards(const VoxelInstance& instance, glm::vec4 viewer) {
    const glm::vec3 way = glm::vec3(viewer) - glm::vec3(instance.matrix[3]) * viewer.w;
    Faces faces = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 column(instance.matrix[axis]);
        const float along = glm::dot(way, column);
        const float unit = glm::dot(column, column) * viewer.w;
        faces |= (along > instance.skin->low[axis] * unit ? 1U : 0U) << (2 * axis);
        faces |= (along < instance.skin->high[axis] * unit ? 2U : 0U) << (2 * axis);
    }
    return faces;
}

std::size_t SkinBatch::triangles_of(const VoxelSkin& skin, int level, Faces faces) {
    const VoxelSkin::Level& chosen = skin.levels[clamped_level(skin, level)];
    std::size_t quads = 0;
    for (int face = 0; face < 6; ++face) {
        quads += (faces >> face & 1U) != 0 ? chosen.quads(face) : 0;
    }
    return 2 * quads;
}

SkinBatch::SkinBatch()
    : vertices_(sizeof(VoxelVertex), kFirstSkinVertices), indices_(make_quad_indices(kQuadsInACommand)) {
    describe_attribute(layout_, 0, 0, 3, GL_FLOAT, offsetof(VoxelVertex, position));
    describe_attribute(layout_, 0, 1, 4, GL_UNSIGNED_BYTE, offsetof(VoxelVertex, colour), true);
    describe_attribute(layout_, 0, 2, 4, GL_UNSIGNED_BYTE, offsetof(VoxelVertex, rims));
    describe_attribute(layout_, 0, 3, 2, GL_UNSIGNED_SHORT, offsetof(VoxelVertex, cell));
    describe_attribute(layout_, 0, 4, 4, GL_UNSIGNED_BYTE, offsetof(VoxelVertex, face));
    for (GLuint row = 0; row < 4; ++row) {
        describe_attribute(layout_, 1, 5 + row, 4, GL_FLOAT, row * sizeof(glm::vec4));
    }
    glVertexArrayBindingDivisor(layout_.id(), 1, 1);
    glVertexArrayElementBuffer(layout_.id(), indices_.id());
}

void SkinBatch::add(const VoxelInstance& instance, int level, Faces faces) {
    const VoxelSkin& skin = *instance.skin;
    const auto [entry, is_new] = stored_.try_emplace(&skin);
    if (is_new) {
        entry->second.owner = skin.weak_from_this();
    }
    level = clamped_level(skin, level);
    StoredLevel& stored = entry->second.levels[level];
    if (stored.level == nullptr) {
        stored.level = &skin.levels[level];
        stored.run = vertices_.add(stored.level->vertices.data(), stored.level->vertices.size());
    }
    if (!std::exchange(stored.listed, true)) {
        listed_.push_back(&stored);
    }
    const glm::mat4 rows = glm::transpose(instance.matrix);
    const Record record{{rows[0], rows[1], rows[2]}, {instance.tint, instance.stands_out ? 1.0F : -instance.dust}};
    for (int face = 0; face < 6; ++face) {
        if ((faces >> face & 1U) != 0) {
            stored.waiting[face].push_back(record);
        }
    }
}

int SkinBatch::draw() {
    records_.clear();
    commands_.clear();
    for (StoredLevel* stored : listed_) {
        for (int face = 0; face < 6; ++face) {
            std::vector<Record>& waiting = stored->waiting[face];
            const std::uint32_t end = waiting.empty() ? 0 : stored->level->first_quad[face + 1];
            for (std::uint32_t quad = stored->level->first_quad[face]; quad < end; quad += kQuadsInACommand) {
                commands_.push_back({6 * std::min(end - quad, kQuadsInACommand), static_cast<GLuint>(waiting.size()), 0,
                                     static_cast<GLuint>(stored->run.first) + 4 * quad,
                                     static_cast<GLuint>(records_.size())});
            }
            records_.insert(records_.end(), waiting.begin(), waiting.end());
            waiting.clear();
        }
        stored->listed = false;
    }
    listed_.clear();
    if (commands_.empty()) {
        return 0;
    }
    record_buffer_.fill(records_);
    command_buffer_.fill(commands_);
    glVertexArrayVertexBuffer(layout_.id(), 0, vertices_.id(), 0, sizeof(VoxelVertex));
    glVertexArrayVertexBuffer(layout_.id(), 1, record_buffer_.id(), 0, sizeof(Record));
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, command_buffer_.id());
    glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_SHORT, nullptr, static_cast<GLsizei>(commands_.size()), 0);
    return 1;
}

void SkinBatch::drop_abandoned() {
    std::erase_if(stored_, [&](const auto& entry) {
        if (!entry.second.owner.expired()) {
            return false;
        }
        for (const StoredLevel& level : entry.second.levels) {
            vertices_.remove(level.run);
        }
        return true;
    });
}

}  // namespace wildseed
