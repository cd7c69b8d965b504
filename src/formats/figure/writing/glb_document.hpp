#pragma once

#include <cstddef>
#include <glm/mat4x4.hpp>
#include <nlohmann/json.hpp>
#include <set>
#include <span>
#include <vector>

#include "core/result.hpp"

namespace wildseed::writing {

using Json = nlohmann::json;

template <int Size>
Json numbers(glm::vec<Size, float> vector) {
    Json list = Json::array();
    for (int k = 0; k < Size; ++k) {
        list.push_back(vector[k]);
    }
    return list;
}

/// The JSON and the one buffer of a .glb. It is plain JSON, since most of a VRM is extensions.
class GlbDocument {
public:
    enum class Use : std::uint8_t { other, vertices, indices };

    explicit GlbDocument(std::string name);

    Json& operator[](const char* key) { return json_[key]; }

    /// Appends to one of glTF's lists, and returns the index there.
    int add(const char* list, Json element);

    /// The object of an extension on `owner`, which is listed as used.
    Json& extend(Json& owner, const char* extension);
    Json& extend_root(const char* extension) { return extend(json_, extension); }

    int add_view(std::span<const std::byte> bytes, Use use = Use::other);

    // Each returns an accessor.
    int add_floats(std::span<const float> floats, int width, Use use = Use::other);
    int add_indices(std::span<const std::uint32_t> indices);
    int add_joints(std::span<const std::uint16_t> four_each);

    template <int Size>
    int add_attribute(const std::vector<glm::vec<Size, float>>& values) {
        return add_floats({&values.front().x, values.size() * Size}, Size, Use::vertices);
    }

    [[nodiscard]] Result<std::vector<std::byte>> finish();

private:
    std::string name_;
    Json json_;
    std::vector<std::byte> buffer_;
    std::set<std::string> extensions_;
};

}  // namespace wildseed::writing
