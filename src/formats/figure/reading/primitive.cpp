#include "formats/figure/reading/primitive.hpp"

#include <algorithm>
#include <numeric>

#include "formats/figure/reading/topology.hpp"

namespace wildseed::reading {
namespace {

using Attributes = std::map<std::string, int>;

/// -1 if there is none.
int accessor_of(const Attributes& attributes, const std::string& name) {
    const auto found = attributes.find(name);
    return found == attributes.end() ? -1 : found->second;
}

/// In place of the weakest of its four, if it is stronger.
void add_influence(FigureVertex& vertex, int binding, float weight) {
    int weakest = 0;
    for (int k = 1; k < 4; ++k) {
        weakest = vertex.weights[k] < vertex.weights[weakest] ? k : weakest;
    }
    if (weight > vertex.weights[weakest]) {
        vertex.bindings[weakest] = static_cast<std::uint16_t>(binding);
        vertex.weights[weakest] = weight;
    }
}

class PrimitiveReader {
public:
    PrimitiveReader(Import& import, const tinygltf::Primitive& source, const MeshInstance& instance,
                    const std::string& place)
        : import_(import),
          source_(source),
          instance_(instance),
          place_(place),
          stored_(import.accessors.count(source.attributes.at("POSITION"))),
          first_vertex_(import.figure.vertices.size()) {}

    void read() {
        FigurePart part{instance_.name, source_.material, topology_of(source_.mode)};
        std::vector<std::uint32_t> indices = read_indices();
        if (indices.empty()) {
            return;
        }
        const bool flat = part.topology == FigurePart::Topology::triangles && !source_.attributes.contains("NORMAL");
        choose_vertices(indices, flat);
        read_surface();
        if (flat) {
            shade_flat();
        }
        read_skin();
        for (std::size_t target = 0; target < source_.targets.size(); ++target) {
            read_target(target, flat);
        }
        part.levels.push_back(std::move(indices));
        import_.figure.parts.push_back(std::move(part));
    }

private:
    [[nodiscard]] std::span<FigureVertex> vertices() const {
        return std::span{import_.figure.vertices}.subspan(first_vertex_);
    }

    [[nodiscard]] std::vector<std::uint32_t> read_indices() const {
        const std::size_t count = source_.indices >= 0 ? import_.accessors.count(source_.indices) : stored_;
        import_.allowed.indices.spend(std::max(count, 3 * triangles_in(source_.mode, count)), place_);
        if (source_.indices < 0) {
            std::vector<std::uint32_t> in_order(count);
            std::iota(in_order.begin(), in_order.end(), 0U);
            return as_list(source_.mode, in_order);
        }
        const std::vector<std::uint32_t> indices = import_.accessors.integers(source_.indices, 1, place_ + ".indices");
        if (const std::uint32_t last = std::ranges::max(indices); last >= stored_) {
            refuse(ErrorCode::out_of_range, place_ + ".indices", "it uses vertex {} of {}", last, stored_);
        }
        return as_list(source_.mode, indices);
    }

    /// Primitives often share one long list of vertices, so only those in use are kept. Flat faces share none.
    void choose_vertices(std::vector<std::uint32_t>& indices, bool flat) {
        const auto first = static_cast<std::uint32_t>(first_vertex_);
        if (flat) {
            kept_ = indices;
            std::iota(indices.begin(), indices.end(), first);
        } else {
            std::vector<std::uint32_t> renumbered(stored_, 0);
            for (const std::uint32_t index : indices) {
                renumbered[index] = 1;
            }
            for (std::uint32_t index = 0; index < stored_; ++index) {
                if (renumbered[index] != 0) {
                    renumbered[index] = first + static_cast<std::uint32_t>(kept_.size());
                    kept_.push_back(index);
                }
            }
            std::ranges::transform(indices, indices.begin(), [&](std::uint32_t index) { return renumbered[index]; });
        }
        import_.allowed.vertices.spend(kept_.size(), place_);
        import_.figure.vertices.resize(first_vertex_ + kept_.size());
    }

    void check_count(int accessor, const std::string& place) const {
        if (import_.accessors.count(accessor) != stored_) {
            refuse(ErrorCode::bad_value, place, "it has {} elements, but there are {} positions",
                   import_.accessors.count(accessor), stored_);
        }
    }

    /// One for each vertex that is kept; none if the attribute is absent.
    [[nodiscard]] std::vector<glm::vec4> read_values(const Attributes& attributes, std::string_view list,
                                                     const std::string& name, int width) const {
        const int accessor = accessor_of(attributes, name);
        if (accessor < 0) {
            return {};
        }
        const std::string place = fmt::format("{}.{}.{}", place_, list, name);
        check_count(accessor, place);
        const std::vector<glm::vec4> all = import_.accessors.vectors(accessor, width, place);
        std::vector<glm::vec4> values(kept_.size());
        std::ranges::transform(kept_, values.begin(), [&](std::uint32_t index) { return all[index]; });
        return values;
    }

    [[nodiscard]] std::vector<glm::vec4> attribute(const std::string& name, int width) const {
        return read_values(source_.attributes, "attributes", name, width);
    }

    [[nodiscard]] std::vector<glm::vec4> read_colours() const {
        const int accessor = accessor_of(source_.attributes, "COLOR_0");
        // MToon ignores vertex colours, and avatars do come with stray ones.
        if (accessor < 0 || (source_.material >= 0 &&
                             import_.figure.materials[source_.material].shading == FigureMaterial::Shading::toon)) {
            return {};
        }
        const bool has_alpha = import_.accessors.width(accessor) == 4;
        std::vector<glm::vec4> colours = attribute("COLOR_0", has_alpha ? 4 : 3);
        for (glm::vec4& colour : colours) {
            colour = glm::clamp(glm::vec4(glm::vec3(colour), has_alpha ? colour.a : 1.0F), 0.0F, 1.0F);
        }
        return colours;
    }

    void read_surface() const {
        const int uv_set = source_.material >= 0 ? import_.uv_sets[source_.material] : 0;
        const std::vector<glm::vec4> positions = attribute("POSITION", 3);
        const std::vector<glm::vec4> normals = attribute("NORMAL", 3);
        const std::vector<glm::vec4> uvs = attribute(fmt::format("TEXCOORD_{}", uv_set), 2);
        const std::vector<glm::vec4> colours = read_colours();
        for (std::size_t i = 0; i < kept_.size(); ++i) {
            FigureVertex& vertex = vertices()[i];
            vertex.position = positions[i];
            vertex.normal = normals.empty() ? kUp : unit_or(glm::vec3(normals[i]), kUp);
            vertex.hull = vertex.normal;
            if (!uvs.empty()) {
                vertex.uv.x = uvs[i].x;
                vertex.uv.y = uvs[i].y;
            }
            if (!colours.empty()) {
                vertex.colour = colours[i];
            }
        }
    }

    void shade_flat() const {
        for (std::size_t first = 0; first < kept_.size(); first += 3) {
            const std::span<FigureVertex> corners = vertices().subspan(first, 3);
            const glm::vec3 across = corners[1].position - corners[0].position;
            const glm::vec3 normal = unit_or(glm::cross(across, corners[2].position - corners[0].position), kUp);
            for (FigureVertex& corner : corners) {
                corner.normal = normal;
                corner.hull = normal;
            }
        }
    }

    /// False if there is no such set.
    [[nodiscard]] bool read_influences(int set) const {
        const int accessor = accessor_of(source_.attributes, fmt::format("JOINTS_{}", set));
        const std::vector<glm::vec4> weights = attribute(fmt::format("WEIGHTS_{}", set), 4);
        if (accessor < 0 || weights.empty()) {
            return false;
        }
        const std::string place = fmt::format("{}.attributes.JOINTS_{}", place_, set);
        check_count(accessor, place);
        const std::vector<std::uint32_t> joints = import_.accessors.integers(accessor, 4, place);
        for (std::size_t i = 0; i < kept_.size(); ++i) {
            for (int k = 0; k < 4; ++k) {
                const std::uint32_t joint = joints[std::size_t{kept_[i]} * 4 + k];
                if (weights[i][k] <= 0.0F) {
                    continue;
                }
                if (joint >= static_cast<std::uint32_t>(instance_.skin.count)) {
                    refuse(ErrorCode::out_of_range, place, "vertex {} uses joint {} of a skin of {}", kept_[i], joint,
                           instance_.skin.count);
                }
                add_influence(vertices()[i], instance_.skin.first + static_cast<int>(joint), weights[i][k]);
            }
        }
        return true;
    }

    void read_skin() const {
        const bool skinned = instance_.skin.count > 0 && has_skin_weights(source_);
        for (FigureVertex& vertex : vertices()) {
            vertex.bindings.fill(static_cast<std::uint16_t>(skinned ? instance_.skin.first : instance_.rigid));
            vertex.weights = glm::vec4(0.0F);
        }
        int set = 0;
        while (skinned && read_influences(set)) {
            ++set;
        }
        for (FigureVertex& vertex : vertices()) {
            const float total = glm::dot(vertex.weights, glm::vec4(1.0F));
            vertex.weights = total > 0.0F ? vertex.weights / total : FigureVertex{}.weights;
        }
    }

    /// How the normals of flat faces change when their corners move so.
    [[nodiscard]] std::vector<glm::vec4> flat_turns(const std::vector<glm::vec4>& moves) const {
        std::vector<glm::vec4> turns(moves.size());
        for (std::size_t first = 0; first < moves.size(); first += 3) {
            const auto corner = [&](std::size_t k) {
                return vertices()[first + k].position + glm::vec3(moves[first + k]);
            };
            const glm::vec3 before = vertices()[first].normal;
            const glm::vec3 after = unit_or(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), before);
            std::fill_n(&turns[first], 3, glm::vec4(after - before, 0.0F));
        }
        return turns;
    }

    void read_target(std::size_t target, bool flat) const {
        const std::string list = fmt::format("targets[{}]", target);
        const std::vector<glm::vec4> moves = read_values(source_.targets[target], list, "POSITION", 3);
        const std::vector<glm::vec4> turns =
            flat ? flat_turns(moves) : read_values(source_.targets[target], list, "NORMAL", 3);
        std::vector<MorphDelta>& deltas = import_.figure.morphs[instance_.first_morph + target].deltas;
        constexpr glm::vec3 kNone{0.0F};
        for (std::size_t i = 0; i < std::max(moves.size(), turns.size()); ++i) {
            const MorphDelta delta{static_cast<std::uint32_t>(first_vertex_ + i),
                                   moves.empty() ? kNone : glm::vec3(moves[i]),
                                   turns.empty() ? kNone : glm::vec3(turns[i])};
            if (delta.position != kNone || delta.normal != kNone) {
                import_.allowed.deltas.spend(1, place_);
                deltas.push_back(delta);
            }
        }
    }

    Import& import_;
    const tinygltf::Primitive& source_;
    const MeshInstance& instance_;
    const std::string& place_;
    std::size_t stored_;  ///< The number of vertices in the file.
    std::size_t first_vertex_;
    std::vector<std::uint32_t> kept_;  ///< For each new vertex, its number in the file.
};

}  // namespace

bool has_skin_weights(const tinygltf::Primitive& primitive) {
    return primitive.attributes.contains("JOINTS_0") && primitive.attributes.contains("WEIGHTS_0");
}

void read_primitive(Import& import, const tinygltf::Primitive& source, const MeshInstance& instance,
                    const std::string& place) {
    import.allowed.parts.spend(1, place);
    if (source.attributes.contains("POSITION")) {
        PrimitiveReader(import, source, instance, place).read();
    }
}

}  // namespace wildseed::reading
