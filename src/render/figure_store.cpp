#include "render/figure_store.hpp"

#include <bit>
#include <numeric>

namespace wildseed {
namespace {

constexpr GLuint kMaterialBinding = 3;
constexpr GLuint kFirstMapUnit = 16;

/// As the inputs of skinning.glsl.
struct DeviceVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 hull;
    glm::vec3 strand;
    glm::vec4 colour;
    glm::vec3 trim;
    glm::vec4 uv;
    glm::vec4 weights;
    glm::vec4 style;
    std::array<std::uint16_t, 4> bindings;
    std::array<std::uint8_t, 4> kinds;
    glm::ivec2 deltas;
};

/// As Material in skinning.glsl.
struct MaterialBlock {
    glm::vec4 colour;
    glm::vec3 glow;
    float cut_off;
    glm::vec3 shade;
    float shift;
    glm::vec3 matcap;
    float toony;
    glm::vec3 rim;
    float rim_power;
    glm::vec3 outline_colour;
    float outline_lighting;
    glm::vec4 uv_turn;
    glm::vec2 uv_offset;
    float metal;
    float roughness;
    glm::vec3 uv_motion;
    float shift_scale;
    float rim_lift;
    float rim_lighting;
    float world_outline;
    float screen_outline;
    int shading;
    int blended;
    int bumpy;
    int padding;
};

MaterialBlock block_of(const FigureMaterial& material) {
    const Toon& toon = material.toon;
    const UvTransform& uv = material.uv;
    const std::array cut_offs{-1.0F, material.cut_off, 1.0F / 255.0F};
    const glm::vec2 turn(cosine(uv.rotation), sine(uv.rotation));
    return {material.colour,
            material.glow,
            cut_offs[static_cast<std::size_t>(material.alpha)],
            toon.shade,
            toon.shift,
            toon.matcap_texture == kNoTexture ? glm::vec3(0.0F) : toon.matcap,
            toon.toony,
            toon.rim,
            toon.rim_power,
            toon.outline_colour,
            toon.outline_lighting,
            {turn.x * uv.scale.x, -turn.y * uv.scale.x, turn.y * uv.scale.y, turn.x * uv.scale.y},
            uv.offset,
            material.metal,
            material.roughness,
            toon.uv_motion,
            toon.shift_texture == kNoTexture ? 0.0F : toon.shift_scale,
            toon.rim_lift,
            toon.rim_lighting,
            toon.outline == Toon::Outline::world ? toon.outline_width : 0.0F,
            toon.outline == Toon::Outline::screen ? toon.outline_width : 0.0F,
            static_cast<int>(material.shading),
            static_cast<int>(material.alpha == FigureMaterial::Alpha::blended),
            static_cast<int>(material.normal_texture != kNoTexture)};
}

void recolour(FigureMaterial& material, const FigureMaterial& plain, const Expression::ColourChange& change,
              float weight) {
    const auto colours = [](auto& of) {
        return std::array{&of.glow, &of.toon.shade, &of.toon.matcap, &of.toon.rim, &of.toon.outline_colour};
    };
    if (change.target == Expression::ColourChange::Target::colour) {
        material.colour += (change.value - plain.colour) * weight;
    } else {
        const std::size_t index = static_cast<std::size_t>(change.target) - 1;
        *colours(material)[index] += (glm::vec3(change.value) - *colours(plain)[index]) * weight;
    }
}

DeviceVertex device_vertex(const FigureVertex& v) {
    const auto byte = [](auto kind) { return static_cast<std::uint8_t>(kind); };
    DeviceVertex made{v.position,
                      v.normal,
                      v.hull,
                      v.strand,
                      v.colour,
                      v.trim,
                      v.uv,
                      v.weights,
                      {v.outline, v.shade, v.thinness, v.clearance},
                      v.bindings,
                      {byte(v.paint), byte(v.weave), byte(v.border), byte(v.guarded)},
                      glm::ivec2(0)};
    for (int k = 0, used = 0; k < 4; ++k) {  // The shader stops at the first empty weight.
        if (made.weights[k] > 0.0F) {
            std::swap(made.weights[k], made.weights[used]);
            std::swap(made.bindings[k], made.bindings[used++]);
        }
    }
    return made;
}

/// Sorts the deltas of all morphs by vertex, and tells each vertex where its own are.
std::vector<glm::vec4> gather_deltas(const Figure& figure, std::vector<DeviceVertex>& vertices) {
    for (const Morph& morph : figure.morphs) {
        for (const MorphDelta& delta : morph.deltas) {
            ++vertices[delta.vertex].deltas.y;
        }
    }
    int total = 0;
    for (DeviceVertex& vertex : vertices) {
        total += std::exchange(vertex.deltas, glm::ivec2(total)).y;
    }
    std::vector<glm::vec4> deltas(2 * static_cast<std::size_t>(total) + 1);
    for (std::size_t morph = 0; morph < figure.morphs.size(); ++morph) {
        for (const MorphDelta& delta : figure.morphs[morph].deltas) {
            const auto at = 2 * static_cast<std::size_t>(vertices[delta.vertex].deltas.y++);
            deltas[at] = glm::vec4(delta.position, morph);
            deltas[at + 1] = glm::vec4(delta.normal, 0.0F);
        }
    }
    return deltas;
}

void describe_vertices(GLuint layout) {
    struct Input {
        int count;
        GLenum type;
        GLuint bytes;
    };
    constexpr Input kThree{3, GL_FLOAT, 12};
    constexpr Input kFour{4, GL_FLOAT, 16};
    GLuint location = 0;
    GLuint offset = 0;
    for (const Input input : {kThree, kThree, kThree, kThree, kFour, kThree, kFour, kFour, kFour,
                              Input{4, GL_UNSIGNED_SHORT, 8}, Input{4, GL_UNSIGNED_BYTE, 4}, Input{2, GL_INT, 8}}) {
        glEnableVertexArrayAttrib(layout, location);
        glVertexArrayAttribBinding(layout, location, 0);
        if (input.type == GL_FLOAT) {
            glVertexArrayAttribFormat(layout, location++, input.count, input.type, GL_FALSE, offset);
        } else {
            glVertexArrayAttribIFormat(layout, location++, input.count, input.type, offset);
        }
        offset += input.bytes;
    }
}

gl::Texture upload(const FigureTexture& source, bool is_colour) {
    constexpr std::array<GLint, 3> kWraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    const Image& image = source.image;
    const auto mips = static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(image.width, image.height))));
    gl::Texture texture = gl::make_texture(
        {static_cast<GLenum>(is_colour ? GL_SRGB8_ALPHA8 : GL_RGBA8), {image.width, image.height}, 0, mips});
    glTextureSubImage2D(texture.id(), 0, 0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE,
                        image.pixels.data());
    glGenerateTextureMipmap(texture.id());
    glTextureParameteri(texture.id(), GL_TEXTURE_WRAP_S, kWraps[static_cast<std::size_t>(source.wrap_u)]);
    glTextureParameteri(texture.id(), GL_TEXTURE_WRAP_T, kWraps[static_cast<std::size_t>(source.wrap_v)]);
    glTextureParameteri(texture.id(), GL_TEXTURE_MAG_FILTER, source.nearest ? GL_NEAREST : GL_LINEAR);
    return texture;
}

template <class T>
gl::Buffer buffer_of(const std::vector<T>& values) {
    return gl::make_buffer(values.size() * sizeof(T), values.data());
}

}  // namespace

StoredFigure::StoredFigure(const std::shared_ptr<const Figure>& figure)
    : owner_(figure),
      figure_(figure.get()),
      bounds_(bounds_of(*figure, rest_pose(*figure))),
      layout_(gl::make_vertex_array()) {
    std::vector<DeviceVertex> vertices(figure->vertices.size());
    std::ranges::transform(figure->vertices, vertices.begin(), device_vertex);
    deltas_ = buffer_of(gather_deltas(*figure, vertices));
    vertices_ = buffer_of(vertices);
    std::vector<std::uint32_t> indices;
    for (const FigurePart& part : figure->parts) {
        std::vector<Range>& ranges = ranges_.emplace_back();
        for (const std::vector<std::uint32_t>& level : part.levels) {
            ranges.push_back({indices.size(), level.size()});
            indices.insert(indices.end(), level.begin(), level.end());
        }
    }
    indices_ = buffer_of(indices);
    glVertexArrayVertexBuffer(layout_.id(), 0, vertices_.id(), 0, sizeof(DeviceVertex));
    glVertexArrayElementBuffer(layout_.id(), indices_.id());
    describe_vertices(layout_.id());
    for (const FigureMaterial& material : figure->materials) {
        const Toon& toon = material.toon;
        maps_.push_back({texture(material.colour_texture, true), texture(material.glow_texture, true),
                         texture(toon.shade_texture, true), texture(toon.matcap_texture, true),
                         texture(material.metal_texture, false), texture(material.normal_texture, false),
                         texture(toon.shift_texture, false), texture(toon.outline_texture, false),
                         texture(toon.uv_motion_texture, false)});
    }
}

GLuint StoredFigure::texture(int index, bool is_colour) {
    gl::Texture& texture = textures_[{index, is_colour}];
    if (texture.id() == 0) {
        static const FigureTexture kWhite{.image = {1, 1, 4, {255, 255, 255, 255}}};
        texture = upload(index == kNoTexture ? kWhite : figure_->textures[index], is_colour);
    }
    return texture.id();
}

void StoredFigure::bind() const {
    glBindVertexArray(layout_.id());
    delta_window_.show(deltas_.id(), Unit::deltas);
}

void StoredFigure::use_material(int index, const FigurePose& pose, gl::StreamBuffer& block) const {
    const FigureMaterial& plain = figure_->materials[index];
    FigureMaterial material = plain;
    for (std::size_t i = 0; i < pose.expressions.size(); ++i) {
        for (const Expression::ColourChange& change : figure_->expressions[i].colours) {
            recolour(material, plain, change, change.material == index ? pose.expressions[i] : 0.0F);
        }
        for (const Expression::UvChange& change : figure_->expressions[i].uvs) {
            const float weight = change.material == index ? pose.expressions[i] : 0.0F;
            material.uv.offset += (change.offset - plain.uv.offset) * weight;
            material.uv.scale += (change.scale - plain.uv.scale) * weight;
        }
    }
    block.fill(std::array{block_of(material)});
    glBindBufferBase(GL_UNIFORM_BUFFER, kMaterialBinding, block.id());
    glBindTextures(kFirstMapUnit, kMaps, maps_[index].data());
}

void StoredFigure::draw(std::size_t part, int level, int instances) const {
    constexpr std::array<GLenum, 3> kModes{GL_TRIANGLES, GL_LINES, GL_POINTS};
    const Range range = ranges_[part][std::min<std::size_t>(level, ranges_[part].size() - 1)];
    glEnable(GL_PROGRAM_POINT_SIZE);
    glDrawElementsInstanced(kModes[static_cast<std::size_t>(figure_->parts[part].topology)],
                            static_cast<GLsizei>(range.count), GL_UNSIGNED_INT,
                            gl::byte_offset(range.first * sizeof(std::uint32_t)), instances);
    glDisable(GL_PROGRAM_POINT_SIZE);
}

const StoredFigure& FigureStore::find(const std::shared_ptr<const Figure>& figure) {
    return stored_.try_emplace(figure.get(), figure).first->second;
}

void FigureStore::drop_abandoned() {
    std::erase_if(stored_, [](const auto& entry) { return entry.second.abandoned(); });
}

}  // namespace wildseed
