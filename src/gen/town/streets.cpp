#include "gen/town/draft.hpp"

namespace wildseed::town {
namespace {

/// Metres and degrees.
struct StreetRules {
    float step = 5.0F;
    float lane_mouth = 128.0F;
    float main_mouth = 4.0F;  ///< Left of the axis, so that the middle piece does not hide it.
    float middle_shift = 1.3F;
    float contour_turn = 3.0F;  ///< In each step.
    float promenade = 2.3F;     ///< From the house fronts to the walk round the square.
    float round_middle = 1.1F;
    float path = 0.7F;  ///< Half the width of a walk that is no street.
    float before_landmark = 2.5F;
    int edge_points = 30;
};
constexpr StreetRules kStreets;

struct Keystone {
    Feature feature;
    Blueprint blueprint;
};

std::optional<Keystone> keystone_of(const Draft& draft, Piece::Zone zone, Rng& rng) {
    const auto piece = std::ranges::find(draft.profile.pieces, zone, &Piece::zone);
    if (piece == draft.profile.pieces.end() || piece->most == 0) {
        return std::nullopt;
    }
    const std::vector<FeatureKind> kinds = piece->kinds();
    const Feature feature = draft.feature(kinds[rng.below(static_cast<int>(kinds.size()))], 0);
    return Keystone{feature, plan_feature(feature)};
}

void set_keystone(Draft& draft, Keystone keystone, const Plot& plot) {
    const auto approach = keystone.blueprint.spots.empty()
                              ? std::nullopt
                              : draft.plat.approach_to(plot, plot.from_own(flat(keystone.blueprint.entrance)));
    draft.add(kFeatureKindNames[static_cast<std::size_t>(keystone.feature.kind)], plot, std::move(keystone.blueprint),
              keystone.feature, approach);
}

/// Returns its first junction; the others follow.
int add_ring(Draft& draft, const std::vector<glm::vec2>& points) {
    const auto first = static_cast<int>(draft.plat.junctions().size());
    const auto count = static_cast<int>(points.size());
    for (int i = 0; i < count; ++i) {
        draft.plat.add_junction(points[i]);
        draft.plat.join(first + i, first + (i + 1) % count, kStreets.path);
        if (!draft.profile.square.paved) {
            draft.town.grounds.ways.push_back({{points[i], points[(i + 1) % count]}, kStreets.path});
        }
    }
    return first;
}

glm::vec2 outwards(const Draft& draft, float degrees) {
    return glm::normalize(across_of(draft.edge(degrees + 1.0F) - draft.edge(degrees - 1.0F)));
}

/// One walk goes round the middle piece. Where there are houses another passes their doors, and the axis joins them.
void draw_walks(Draft& draft, float round_middle) {
    constexpr int kInner = 8;
    constexpr int kOuter = 20;
    std::vector<glm::vec2> points;
    points.reserve(kOuter);
    for (int i = 0; i < kInner; ++i) {
        points.push_back(draft.middle +
                         flat(heading(draft.yaw - 360.0F * static_cast<float>(i) / kInner)) * round_middle);
    }
    const int inner = add_ring(draft, points);
    if (!draft.has_houses()) {
        return;
    }
    points.clear();
    for (int i = 0; i < kOuter; ++i) {
        const float degrees = 360.0F * static_cast<float>(i) / kOuter;
        points.push_back(draft.edge(degrees) - outwards(draft, degrees) * kStreets.promenade);
    }
    const int outer = add_ring(draft, points);
    for (const int end : {0, 1}) {
        draft.plat.join(inner + end * kInner / 2, outer + end * kOuter / 2, kStreets.path);
        if (!draft.profile.square.paved) {
            draft.town.grounds.ways.push_back({draft.plat.stretch_of(draft.plat.links().back()), kStreets.path});
        }
    }
}

/// It turns by `bend` in each metre, and a little more to keep its height, until it meets the rim or the landmark.
Street wander(const Draft& draft, float mouth, float bend, const Plot& landmark) {
    const Lie& lie = draft.town.grounds.lie;
    Street street{{draft.edge(mouth)}};
    glm::vec2 way = outwards(draft, mouth);
    for (float turned_so_far = 0.0F; street.points.size() < 24; turned_so_far += bend * kStreets.step) {
        const glm::vec2 here = street.points.back();
        const glm::vec2 next = here + way * kStreets.step;
        if (glm::length(next) > draft.profile.radius ||
            landmark.grown(draft.profile.streets.width).is_crossed_by({here, next})) {
            break;
        }
        street.points.push_back(next);
        const auto climb = [&](float turn) {
            return std::abs(lie.height(next + turned_flat(way, turn) * kStreets.step) - lie.height(next));
        };
        const float to_contour = climb(1.0F) < climb(-1.0F) ? kStreets.contour_turn : -kStreets.contour_turn;
        way = turned_flat(way, to_contour + (std::abs(turned_so_far) < 60.0F ? bend * kStreets.step : 0.0F));
    }
    return street;
}

void add_street(Draft& draft, Street street) {
    const float half_width = draft.profile.streets.width / 2.0F;
    int last = draft.plat.nearest_junction(street.points.front());
    for (std::size_t i = 0; i < street.points.size(); ++i) {
        const int next = draft.plat.add_junction(street.points[i]);
        draft.plat.join(last, next, i == 0 ? kStreets.path : half_width);
        if (i == 0 && !draft.profile.square.paved) {
            draft.town.grounds.ways.push_back({draft.plat.stretch_of(draft.plat.links().back()), kStreets.path});
        }
        last = next;
    }
    for (const float side : {1.0F, -1.0F}) {
        draft.rows.push_back({street.points, side, half_width + kDoorstep, draft.streets.size()});
    }
    draft.streets.push_back(std::move(street));
}

void edge_the_square(Draft& draft) {
    for (const float side : {1.0F, -1.0F}) {
        Row& row = draft.rows.emplace_back(Row{.side = -side});
        for (int i = 0; i <= kStreets.edge_points; ++i) {
            row.points.push_back(draft.edge(side * 180.0F * static_cast<float>(i) / kStreets.edge_points));
        }
    }
    for (int i = 0; draft.profile.square.paved && i < kStreets.edge_points; ++i) {
        draft.town.grounds.paved_square.push_back(draft.edge(360.0F * static_cast<float>(i) / kStreets.edge_points));
    }
}

}  // namespace

glm::vec2 Draft::edge(float degrees) const {
    const SquareShape& shape = profile.square;
    const float ahead = cosine(degrees * kRadiansPerDegree);
    const float taper = 0.45F * (1.0F - shape.half_width / shape.half_length);
    return turned_flat({shape.half_width * sine(degrees * kRadiansPerDegree) * (1.0F - taper * ahead),
                        -shape.half_length * ahead - 0.3F * (shape.half_length - shape.half_width)},
                       yaw);
}

void draw_streets(Draft& draft) {
    Rng rng(draft.seed.derive("streets"));
    const StreetShape& shape = draft.profile.streets;
    const glm::vec2 ahead = flat(heading(draft.yaw));
    auto middle = keystone_of(draft, Piece::Zone::middle, rng);
    auto landmark = keystone_of(draft, Piece::Zone::landmark, rng);
    const glm::vec2 landmark_half = landmark ? landmark->blueprint.half : glm::vec2(0.0F);
    const float to_landmark = glm::length(draft.edge(0.0F)) + shape.approach;
    const Plot landmark_plot{ahead * (to_landmark + kStreets.before_landmark + landmark_half.y), -ahead, landmark_half};

    draft.middle = across_of(-ahead) * (draft.has_houses() ? kStreets.middle_shift : 0.0F);
    const float round_middle = glm::length(middle ? middle->blueprint.half : glm::vec2(1.0F)) + kStreets.round_middle;
    draw_walks(draft, round_middle);
    edge_the_square(draft);

    // The way in comes down the axis, and whoever arrives looks along it.
    const float back = glm::length(draft.edge(180.0F));
    const glm::vec2 arrival =
        draft.has_houses() ? glm::mix(draft.middle - ahead * round_middle, -ahead * (back - kStreets.promenade), 0.55F)
                           : -ahead * (back + kStreets.step);
    draft.town.layout.arrival = {arrival.x, 0.0F, arrival.y};
    draft.town.layout.arrival_yaw = draft.yaw;

    add_street(draft, wander(draft, 180.0F, rng.range(-0.4F, 0.4F) * shape.bend, landmark_plot));
    const float first_side = rng.sign();
    for (int lane = 0; lane < shape.lanes; ++lane) {
        const float side = lane == 0 ? first_side : -first_side;
        const float bend = side * shape.bend * rng.range(0.7F, 1.2F);
        add_street(draft, wander(draft, side * kStreets.lane_mouth, bend, landmark_plot));
    }
    Street main{{draft.edge(-kStreets.main_mouth)}, shape.approach};
    if (shape.approach > 0.0F) {
        main.points.push_back(ahead * to_landmark);
    }
    add_street(draft, std::move(main));

    if (middle) {
        const Plot plot{draft.middle, turned_flat(-ahead, rng.range(-28.0F, -12.0F)), middle->blueprint.half};
        set_keystone(draft, std::move(*middle), plot);
    }
    if (landmark && draft.plat.has_room_for(landmark_plot)) {
        set_keystone(draft, std::move(*landmark), landmark_plot);
    }
}

}  // namespace wildseed::town
