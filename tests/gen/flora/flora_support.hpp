#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/profile.hpp"
#include "core/random.hpp"
#include "gen/flora/flora.hpp"
#include "gen/flora/geometry.hpp"

namespace wildseed::flora {

inline std::vector<std::string> built_in_flora() {
    std::vector<std::string> references;
    for (const std::string_view kind : {TreeProfile::kKind, RockProfile::kKind}) {
        for (const std::string& name : profile_names(kind)) {
            references.push_back(fmt::format("{}/{}", kind, name));
        }
    }
    return references;
}

inline FloraProfile built_in(std::string_view reference) {
    return load_flora(reference).value();
}

inline int budget_of(const FloraProfile& profile, int level) {
    return std::visit([&](const auto& kind) { return kind.budget(level); }, profile);
}

/// Sets every field to a random valid value, often to one of its limits.
class RandomFields final : public Fields {
public:
    RandomFields(Seed seed, int most_triangles) : rng_(seed), most_triangles_(most_triangles) {}

    void number(Text /*key*/, float& value, Limits<float> limits, Text /*help*/) override {
        value = rng_.chance(0.3F) ? value : mix(limits.min, limits.max, share());
    }
    void integer(Text key, int& value, Limits<int> limits, Text /*help*/) override {
        const int most = key.ends_with("budget") ? most_triangles_ : limits.max;
        value = limits.min + static_cast<int>(share() * static_cast<float>(most - limits.min));
    }
    void flag(Text /*key*/, bool& value, Text /*help*/) override { value = rng_.chance(0.5F); }
    void points(Text /*key*/, std::vector<glm::vec2>& value, Limits<int> count, Limits<float> limits,
                Text /*help*/) override {
        value.resize(count.min + rng_.below(count.max - count.min + 1));
        for (glm::vec2& point : value) {
            point = {mix(0.01F, limits.max, share()), mix(limits.min, limits.max, share())};
        }
        std::ranges::sort(value, {}, [](glm::vec2 point) { return std::pair(point.x, point.y); });
    }
    void choice_index(Text /*key*/, int& index, std::span<const Text> names, Text /*help*/) override {
        index = rng_.below(static_cast<int>(names.size()));
    }
    void group(Text /*key*/, Text /*help*/, const Declare& declare) override { declare(*this); }
    void require(bool holds, Text key, Text problem) override { EXPECT_TRUE(holds) << key << ": " << problem; }

    // Colours do not shape a model, and flora has none of the others.
    void colour(Text /*key*/, Colour& /*value*/, Text /*help*/) override {}
    void number(Text /*key*/, double& /*value*/, Limits<double> /*limits*/, Text /*help*/) override {}
    void text(Text /*key*/, std::string& /*value*/, Text /*help*/) override {}
    void erased_list(Text /*key*/, const List& /*list*/, Text /*help*/) override {}

private:
    float share() { return saturate(rng_.range(-0.25F, 1.25F)); }

    Rng rng_;
    int most_triangles_;
};

template <class Profile>
Profile random_profile(Seed seed, int most_triangles) {
    Profile profile;
    RandomFields fields(seed, most_triangles);
    profile.declare(fields);
    return profile;
}

inline bool is_finite(glm::vec3 v) {
    return std::isfinite(v.x + v.y + v.z);
}

/// Not empty, finite, inside the model's sphere, with valid indices and normals.
inline testing::AssertionResult is_sound(const Model& model, int level) {
    const Mesh& mesh = model.levels[level];
    if (mesh.indices.empty() || mesh.indices.size() % 3 != 0) {
        return testing::AssertionFailure() << mesh.indices.size() << " indices";
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto [a, b, c] = std::array{mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]};
        if (std::max({a, b, c}) >= mesh.vertices.size() || a == b || b == c || a == c ||
            mesh.vertices[a].surface != mesh.vertices[b].surface ||
            mesh.vertices[a].surface != mesh.vertices[c].surface) {
            return testing::AssertionFailure() << "bad triangle " << i / 3;
        }
    }
    for (const Vertex& vertex : mesh.vertices) {
        const float normal = glm::length(unpack_direction(vertex.normal));
        if (!is_finite(vertex.position) || !is_finite({vertex.uv, 0.0F}) ||
            glm::distance(vertex.position, model.centre) > model.radius || normal < 0.5F || normal > 1.03F ||
            (vertex.surface == Surface::card) != (vertex.card_size > 0)) {
            return testing::AssertionFailure() << "bad vertex " << &vertex - mesh.vertices.data() << " of surface "
                                               << static_cast<int>(vertex.surface) << ", normal " << normal;
        }
    }
    return testing::AssertionSuccess();
}

}  // namespace wildseed::flora
