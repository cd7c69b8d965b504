#include "gen/props/kit.hpp"

#include <glm/matrix.hpp>
#include <utility>

#include "gen/props/finishes.hpp"

// The kit's paints, frames and bookkeeping. Its pieces are in kit_flat.cpp and kit_round.cpp.
namespace wildseed::props {

glm::vec3 around(float degrees) {
    return {sine(degrees * kRadiansPerDegree), 0.0F, cosine(degrees * kRadiansPerDegree)};
}

glm::vec3 dial(float degrees) {
    return {cosine(degrees * kRadiansPerDegree), sine(degrees * kRadiansPerDegree), 0.0F};
}

std::vector<float> spread(int count, float first, float last) {
    std::vector<float> values(count);
    for (int i = 0; i < count; ++i) {
        values[i] = mix(first, last, static_cast<float>(i) / static_cast<float>(std::max(count - 1, 1)));
    }
    return values;
}

std::vector<float> circle(int count, float first) {
    return spread(count, first, first + 360.0F - 360.0F / static_cast<float>(count));
}

glm::vec3 direction_of(glm::vec3 vector) {
    const float length = glm::length(vector);
    return length > 1e-16F ? vector / length : kUp;
}

glm::vec2 projected(glm::vec3 point, glm::vec3 normal) {
    normal = glm::abs(normal);
    if (normal.y > normal.x && normal.y > normal.z) {
        return flat(point);
    }
    return {normal.x > normal.z ? point.z : point.x, point.y};
}

Paint Paint::operator*(float value) const {
    Paint paint = *this;
    paint.colour *= value;
    paint.far_colour *= value;
    return paint;
}

Paint Paint::as(Finish other) const {
    Paint paint = *this;
    paint.finish = other;
    return paint;
}

Paint Paint::glowing(float strength) const {
    Paint paint = *this;
    paint.glow = strength;
    return paint;
}

Paint Paint::shaded(float openness) const {
    Paint paint = *this;
    paint.open *= openness;
    return paint;
}

Paint Paint::tinted(Colour towards, float amount) const {
    Paint paint = *this;
    paint.colour = glm::mix(colour, towards.encoded(), amount);
    return paint;
}

Paint Paint::fading(const Paint& other, glm::vec3 from, glm::vec3 to) const {
    const glm::vec3 rate = (to - from) / glm::dot(to - from, to - from);
    Paint paint = *this;
    paint.far_colour = other.colour;
    paint.fade = {rate, -glm::dot(rate, from)};
    return paint;
}

Kit::Scope::Scope(Kit& kit, const State& next) : kit_(&kit), saved_(std::exchange(kit.state_, next)) {}

Kit::Scope Kit::at(const Place& place) {
    const glm::vec3 yaw = around(place.yaw);
    const glm::vec3 pitch = dial(place.pitch);
    const glm::vec3 roll = dial(place.roll);
    const glm::mat3 turn = glm::mat3({yaw.z, 0, -yaw.x}, kUp, yaw) *
                           glm::mat3(kAcross, {0, pitch.x, pitch.y}, {0, -pitch.y, pitch.x}) *
                           glm::mat3(roll, {-roll.y, roll.x, 0}, kFront);
    const glm::vec3 scale = place.scale;
    State next = state_;
    next.origin += state_.turn * place.at;
    next.turn = state_.turn * glm::mat3(turn[0] * scale.x, turn[1] * scale.y, turn[2] * scale.z);
    next.normal_turn = state_.normal_turn * glm::mat3(turn[0] / scale.x, turn[1] / scale.y, turn[2] / scale.z);
    return {*this, next};
}

Kit::Scope Kit::along(glm::vec3 from, glm::vec3 to, glm::vec3 facing) {
    const glm::vec3 y = direction_of(to - from);
    if (std::abs(glm::dot(y, direction_of(facing))) > 0.999F) {
        facing = std::abs(y.x) < 0.9F ? kAcross : kFront;
    }
    const glm::vec3 x = direction_of(glm::cross(y, facing));
    const glm::mat3 turn(x, y, glm::cross(x, y));
    State next = state_;
    next.origin += state_.turn * from;
    next.turn = state_.turn * turn;
    next.normal_turn = state_.normal_turn * turn;
    return {*this, next};
}

Kit::Scope Kit::details() {
    State next = state_;
    next.in_coarse = false;
    return {*this, next};
}

Kit::Scope Kit::stand_in() {
    State next = state_;
    next.in_fine = false;
    return {*this, next};
}

void Kit::each_level(const std::function<void(bool fine)>& build) {
    if (state_.in_fine) {
        const Scope only = details();
        build(true);
    }
    if (state_.in_coarse) {
        const Scope only = stand_in();
        build(false);
    }
}

void Kit::add(const Paint& paint, const std::vector<Corner>& corners, const std::vector<int>& triangles) {
    const float repeat = repeat_of(paint.finish);
    std::vector<PropVertex> vertices;
    std::vector<glm::vec3> normals;
    for (const Corner& corner : corners) {
        const glm::vec3 n = normals.emplace_back(direction_of(state_.normal_turn * corner.normal)) * 127.0F;
        const glm::vec3 c =
            glm::mix(paint.colour, paint.far_colour, saturate(glm::dot(paint.fade, {corner.point, 1.0F})));
        vertices.push_back(
            {state_.origin + state_.turn * corner.point,
             {static_cast<std::int8_t>(n.x), static_cast<std::int8_t>(n.y), static_cast<std::int8_t>(n.z)},
             to_byte(paint.open * corner.open),
             corner.uv / repeat,
             {to_byte(c.r), to_byte(c.g), to_byte(c.b)},
             paint.finish,
             paint.glow});
    }
    std::vector<int> wound;
    for (std::size_t i = 0; i < triangles.size(); i += 3) {
        const int a = triangles[i];
        const int b = triangles[i + 1];
        const int c = triangles[i + 2];
        const glm::vec3 first = vertices[b].position - vertices[a].position;
        const glm::vec3 second = vertices[c].position - vertices[a].position;
        const glm::vec3 area = glm::cross(first, second);
        if (glm::length(area) > 1e-4F * std::max(glm::dot(first, first), glm::dot(second, second))) {
            const bool forwards = glm::dot(area, normals[a] + normals[b] + normals[c]) >= 0.0F;
            wound.insert(wound.end(), {a, forwards ? b : c, forwards ? c : b});
        }
    }
    for (const auto& [mesh, wanted] :
         {std::pair(&prop_.fine, state_.in_fine), std::pair(&prop_.coarse, state_.in_coarse)}) {
        if (wanted && !wound.empty()) {
            for (const int index : wound) {
                mesh->indices.push_back(static_cast<std::uint32_t>(mesh->vertices.size() + index));
            }
            mesh->vertices.insert(mesh->vertices.end(), vertices.begin(), vertices.end());
        }
    }
}

void Kit::stamp(const PropMesh& mesh) {
    each_level([&](bool fine) {
        PropMesh& level = fine ? prop_.fine : prop_.coarse;
        for (const std::uint32_t index : mesh.indices) {
            level.indices.push_back(static_cast<std::uint32_t>(level.vertices.size()) + index);
        }
        for (PropVertex vertex : mesh.vertices) {
            const glm::vec3 normal(vertex.normal[0], vertex.normal[1], vertex.normal[2]);
            const glm::vec3 n = direction_of(state_.normal_turn * normal) * 127.0F;
            vertex.normal = {static_cast<std::int8_t>(n.x), static_cast<std::int8_t>(n.y),
                             static_cast<std::int8_t>(n.z)};
            vertex.position = state_.origin + state_.turn * vertex.position;
            level.vertices.push_back(vertex);
        }
    });
}

void Kit::shade_foot(float height) {
    for (PropMesh* mesh : {&prop_.fine, &prop_.coarse}) {
        for (PropVertex& vertex : mesh->vertices) {
            vertex.occlusion = to_byte(static_cast<float>(vertex.occlusion) / 255.0F *
                                       mix(0.5F, 1.0F, ramp(0.0F, height, vertex.position.y)));
        }
    }
}

Prop Kit::finish(const IconPose& icon) && {
    prop_.icon = icon;
    prop_.low = prop_.high = prop_.fine.vertices.empty() ? glm::vec3(0.0F) : prop_.fine.vertices.front().position;
    for (const PropMesh* mesh : {&prop_.fine, &prop_.coarse}) {
        for (const PropVertex& vertex : mesh->vertices) {
            prop_.low = glm::min(prop_.low, vertex.position);
            prop_.high = glm::max(prop_.high, vertex.position);
        }
    }
    return std::move(prop_);
}

}  // namespace wildseed::props
