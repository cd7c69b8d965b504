#include "gen/character/character.hpp"

#include <ranges>

#include "gen/character/body/body.hpp"
#include "gen/character/casting.hpp"
#include "gen/character/extras.hpp"
#include "gen/character/hair/hair.hpp"
#include "gen/character/head/face.hpp"
#include "gen/character/head/features.hpp"
#include "gen/character/wardrobe/catalogue.hpp"
#include "gen/character/wardrobe/skirt.hpp"

namespace wildseed {
namespace {

using namespace person;

std::size_t part_of(Paint paint) {
    if (paint == Paint::brow) {
        return 2;
    }
    return paint >= Paint::eye ? 1 : 0;
}

void add_piece(Person& made, const Draft& piece, const Physique& physique, int& charts) {
    Figure& figure = made.figure;
    const auto first = static_cast<int>(figure.vertices.size());
    for (const Point& point : piece.points) {
        FigureVertex& vertex = figure.vertices.emplace_back(point);
        vertex.position = physique.sized(point.position);
        auto& merges = made.merges.emplace_back(point.coarser);
        for (int& target : merges) {
            target += target == kStays ? 0 : first;
        }
    }
    for (const Facet& facet : piece.facets) {
        FigurePart& part = figure.parts[part_of(piece.points[facet.corners[0]].paint)];
        for (int level = 0; level < kFigureLevels; ++level) {
            const auto [a, b, c] = piece.corners_at(facet, level);
            if (a != b && b != c && c != a) {
                for (const int corner : {a, b, c}) {
                    part.levels[level].push_back(static_cast<std::uint32_t>(first + corner));
                }
            }
        }
        made.facets.push_back({{first + facet.corners[0], first + facet.corners[1], first + facet.corners[2]},
                               charts + facet.chart,
                               facet.cells});
    }
    charts += piece.charts;
}

float arm_spread(const Dresser& dresser) {
    constexpr float kHandHeight = 0.74F;
    constexpr float kUsualReach = 0.075F;  // From the shoulder out to the palm of a hanging arm.
    constexpr float kArmLength = 0.52F;
    const float overlap =
        over_skirts(dresser, kHandHeight, kPi / 2.0F, 0.0F).x - dresser.body.shoulder(Side::left).x - kUsualReach;
    return std::max(overlap + 0.02F, 0.0F) / kArmLength;
}

/// Puts the face first among the vertices, so that its morphs keep their numbers.
void add_face(Workbench& bench, Figure& figure) {
    Face face = make_face(bench.skull, bench.person.colours);
    const auto final_place = [&](glm::vec3 in_head) { return bench.skull.to_body(in_head) * bench.physique.scale(); };
    for (Morph& morph : face.morphs) {
        for (MorphDelta& delta : morph.deltas) {
            const glm::vec3 rest = face.draft.points[delta.vertex].position;
            delta.position = final_place(rest + delta.position) - final_place(rest);
        }
    }
    figure.morphs = std::move(face.morphs);
    figure.expressions = face_expressions();
    bench.fix_to_head(face.draft);
    bench.pieces.insert(bench.pieces.begin(), std::move(face.draft));
}

}  // namespace

Person make_person(const CharacterProfile& profile, Seed seed, std::span<const Figure> extras) {
    const CharacterProfile cast = cast_person(profile, seed);
    Workbench bench(cast);
    const Draft skin = make_body(bench.physique, bench.armature, cast.colours.skin.encoded());
    Dresser dresser(bench, skin);
    dress(dresser, Slot::feet, Slot::waist);
    const std::vector<FittedExtra> fitted = fit_extras(dresser, skin, extras);
    dress(dresser, Slot::neck, Slot::head);
    if (std::ranges::none_of(cast.extras | std::views::take(extras.size()),
                             [](const Extra& extra) { return extra.use == Extra::Use::hair; })) {
        add_hair(bench, dresser.layers.hair);
    }
    add_features(bench);

    Person made;
    Figure& figure = made.figure;
    add_face(bench, figure);
    figure.materials.push_back({.name = "Person", .shading = FigureMaterial::Shading::painted, .two_sided = true});
    for (const char* name : {"Body", "Features", "Brows"}) {
        figure.parts.push_back({.name = name, .levels = std::vector<std::vector<std::uint32_t>>(kFigureLevels)});
    }
    std::size_t points = 0;
    for (const Draft& piece : bench.pieces) {
        points += piece.points.size();
    }
    figure.vertices.reserve(points);
    made.facets.reserve(2 * points);
    int charts = 0;
    for (const Draft& piece : bench.pieces) {
        add_piece(made, piece, bench.physique, charts);
    }
    for (const FittedExtra& extra : fitted) {
        merge_extra(figure, extra, bench.physique);
    }
    bench.armature.finish(figure, bulk_of(dresser));
    figure.rig.arm_spread = arm_spread(dresser);
    figure.rig.stoop = 0.24F * square(bench.skull.aged()) + 0.2F * cast.face.weariness;
    const glm::vec3 eyes = bench.physique.sized(bench.skull.to_body({0.0F, 0.082F, 0.06F}));
    figure.gaze.eyes = figure.bindings[bench.armature.joint(Bone::head)].to_joint * glm::vec4(eyes, 1.0F);
    return made;
}

}  // namespace wildseed
