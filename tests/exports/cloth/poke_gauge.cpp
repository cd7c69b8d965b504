#include "exports/cloth/poke_gauge.hpp"

namespace wildseed {
namespace {

constexpr float kFurthestCover = 0.2F;
constexpr float kDeepestPoke = 0.05F;
constexpr float kPlainView = 0.5F;  // Metres that must be clear in front of it.
constexpr float kOffSurface = 2e-4F;
constexpr float kSquareCentimetres = 1e4F;

struct Ray {
    glm::vec3 from;
    glm::vec3 direction;
};

Ray out_of(const Triangle& triangle) {
    return {(triangle[0] + triangle[1] + triangle[2]) / 3.0F, glm::normalize(doubled_area(triangle) + 1e-12F)};
}

/// For each vertex, one that stands for all that it is joined to.
std::vector<int> pieces_of(const Figure& figure) {
    std::vector<int> pieces(figure.vertices.size());
    std::iota(pieces.begin(), pieces.end(), 0);
    const auto root = [&](int vertex) {
        while (pieces[vertex] != vertex) {
            vertex = pieces[vertex] = pieces[pieces[vertex]];
        }
        return vertex;
    };
    const std::vector<std::uint32_t>& indices = figure.parts.front().levels.front();
    for (std::size_t i = 0; i < indices.size(); ++i) {
        pieces[root(static_cast<int>(indices[i]))] = root(static_cast<int>(indices[i - i % 3]));
    }
    for (int vertex = 0; vertex < std::ssize(pieces); ++vertex) {
        pieces[vertex] = root(vertex);
    }
    return pieces;
}

bool follows(const Figure& figure, const FigureVertex& vertex, Bone bone) {
    int strongest = 0;
    for (int k = 1; k < 4; ++k) {
        strongest = vertex.weights[k] > vertex.weights[strongest] ? k : strongest;
    }
    for (int joint = figure.bindings[vertex.bindings[strongest]].joint; joint != kNoJoint;
         joint = figure.rig.joints[joint].parent) {
        if (joint == figure.rig.human[on_side(bone, Side::left)] ||
            joint == figure.rig.human[on_side(bone, Side::right)]) {
            return true;
        }
    }
    return false;
}

Poker poker_of(const Figure& figure, const FigureVertex& vertex) {
    if (vertex.guarded == Guarded::legs) {
        return Poker::skirt;
    }
    if (follows(figure, vertex, Bone::upper_leg)) {
        return Poker::leg;
    }
    return follows(figure, vertex, Bone::lower_arm) ? Poker::hand : Poker::trunk;
}

}  // namespace

PokeGauge::PokeGauge(const Figure& person) {
    const std::vector<int> pieces = pieces_of(person);
    const std::vector<std::uint32_t>& indices = person.parts.front().levels.front();
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const FigureVertex& vertex = person.vertices[indices[i]];
        if (vertex.paint != Paint::hair && !follows(person, vertex, Bone::head)) {
            faces_.push_back({{indices[i], indices[i + 1], indices[i + 2]},
                              pieces[indices[i]],
                              poker_of(person, vertex),
                              vertex.guarded == Guarded::legs});
        }
    }
    find_covers(person);
}

std::vector<Triangle> PokeGauge::triangles_at(std::span<const glm::vec3> positions) const {
    std::vector<Triangle> triangles(faces_.size());
    std::ranges::transform(faces_, triangles.begin(), [&](const Face& face) {
        return Triangle{positions[face.corners[0]], positions[face.corners[1]], positions[face.corners[2]]};
    });
    return triangles;
}

void PokeGauge::find_covers(const Figure& person) {
    std::vector<glm::vec3> positions(person.vertices.size());
    std::ranges::transform(person.vertices, positions.begin(), &FigureVertex::position);
    const std::vector<Triangle> triangles = triangles_at(positions);
    const TriangleGrid grid(triangles);
    for (std::size_t i = 0; i < faces_.size(); ++i) {
        Face& face = faces_[i];
        const Ray ray = out_of(triangles[i]);
        face.depth = kDeepestPoke;
        grid.first_hit(ray.from - ray.direction * kOffSurface, -ray.direction, face.depth,
                       [&](int other) { return faces_[other].piece == face.piece; });
        // The ray goes on for as long as it leaves pieces from the inside.
        while (true) {
            float reach = kFurthestCover;
            const int hit =
                grid.first_hit(ray.from + ray.direction * kOffSurface, ray.direction, reach,
                               [&](int other) { return std::ranges::count(face.covers, faces_[other].piece) == 0; });
            if (hit < 0 || faces_[hit].piece == face.piece ||
                glm::dot(doubled_area(triangles[hit]), ray.direction) < 0.0F) {
                break;
            }
            face.covers.push_back(faces_[hit].piece);
        }
    }
}

std::vector<PokeGauge::Poke> PokeGauge::pokes(std::span<const glm::vec3> positions) const {
    const std::vector<Triangle> triangles = triangles_at(positions);
    const TriangleGrid grid(triangles);
    const bool skirted = std::ranges::any_of(faces_, &Face::loose);
    std::vector<Poke> found;
    for (int i = 0; i < std::ssize(faces_); ++i) {
        const Face& face = faces_[i];
        const bool limb = skirted && (face.poker == Poker::leg || face.poker == Poker::hand);
        if (face.covers.empty() && !limb) {
            continue;
        }
        const Ray ray = out_of(triangles[i]);
        float depth = face.depth;
        const int through = grid.first_hit(ray.from, -ray.direction, depth, [&](int other) {
            return (limb && faces_[other].loose) || (std::ranges::count(face.covers, faces_[other].piece) > 0 &&
                                                     glm::dot(doubled_area(triangles[other]), ray.direction) > 0.0F);
        });
        float view = kPlainView;
        if (through >= 0 && ray.from.y + ray.direction.y * kFurthestCover > 0.0F &&
            grid.first_hit(ray.from, ray.direction, view, [&](int other) { return other != i; }) < 0) {
            found.push_back(
                {i, through, face.poker, glm::length(doubled_area(triangles[i])) / 2.0F * kSquareCentimetres});
        }
    }
    return found;
}

PokeAreas PokeGauge::areas(std::span<const glm::vec3> positions) const {
    PokeAreas sums{};
    for (const Poke& poke : pokes(positions)) {
        sums[static_cast<std::size_t>(poke.poker)] += poke.area;
    }
    return sums;
}

}  // namespace wildseed
