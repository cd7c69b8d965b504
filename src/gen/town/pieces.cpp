#include "gen/town/draft.hpp"

namespace wildseed::town {
namespace {

/// Metres.
struct PieceRules {
    int tries = 40;
    int tries_in_yards = 120;
    float stray = 0.09F;  ///< From the place asked for, with each try.
    float gap = 0.3F;
    float yard_gap = 0.9F;
    float apart = 11.0F;       ///< From its like, along the streets.
    float trunk = 0.9F;        ///< Half the ground that a tree takes.
    float open_middle = 0.6F;  ///< Trees would hide a small place, so they keep to the rest of its yards.
    float bush = 1.5F;
    float crown = 4.2F;  ///< From a tree of full size to the nearest house.
};
constexpr PieceRules kPieces;

glm::vec2 way_between(glm::vec2 from, glm::vec2 to) {
    return glm::distance(from, to) > 1e-3F ? glm::normalize(to - from) : glm::vec2(0.0F, 1.0F);
}

glm::vec2 near_place(const Draft& draft, glm::vec2 place, int attempt, Rng& rng) {
    return draft.edge(place.x) * place.y +
           flat(heading(rng.range(0.0F, 360.0F))) * (kPieces.stray * static_cast<float>(attempt));
}

/// `shares` are of the way from the square to the rim.
glm::vec2 in_a_yard(const Draft& draft, glm::vec2 shares, Rng& rng) {
    const glm::vec2 edge = draft.edge(rng.range(-180.0F, 180.0F));
    return glm::mix(edge * 1.15F, glm::normalize(edge) * (draft.profile.radius - kRimMargin),
                    rng.range(shares.x, shares.y));
}

Plot on_the_square(const Draft& draft, std::optional<glm::vec2> place, glm::vec2 half, int attempt, Rng& rng) {
    const glm::vec2 shares = draft.has_houses() ? glm::vec2(0.4F, 0.75F) : glm::vec2(1.0F, 1.5F);
    const glm::vec2 anywhere{rng.range(-160.0F, 160.0F), rng.range(shares.x, shares.y)};
    const glm::vec2 centre = near_place(draft, place.value_or(anywhere), place ? attempt : 0, rng);
    // In a town, what is in sight on arriving shows its front.
    const glm::vec2 arrival = flat(draft.town.layout.arrival);
    const bool greets = draft.has_houses() && glm::dot(centre - arrival, flat(heading(draft.yaw))) > 2.0F;
    return {centre, way_between(centre, greets ? arrival : draft.middle), half};
}

Plot beside_a_street(const Draft& draft, glm::vec2 half, Rng& rng) {
    const Street& street = draft.streets[rng.below(static_cast<int>(draft.streets.size()))];
    float along = rng.range(1.0F, street.built + 7.0F);
    const float side = rng.sign();
    Plot plot{street.points.front(), {0.0F, 1.0F}, half};
    for (std::size_t i = 1; i < street.points.size() && along > 0.0F; ++i) {
        const glm::vec2 way = way_between(street.points[i - 1], street.points[i]);
        const float length = glm::distance(street.points[i - 1], street.points[i]);
        const float aside = std::max(draft.profile.streets.width / 2.0F - half.y - 0.4F, half.y + 0.8F);
        plot.front = across_of(way) * side;
        plot.centre = street.points[i - 1] + way * std::min(along, length) - plot.front * aside;
        along -= length;
    }
    return plot;
}

Plot in_the_open(const Draft& draft, glm::vec2 half, int attempt, Rng& rng) {
    // Later tries reach further out, so that a small place stays together.
    const float outermost = draft.has_houses() ? 1.0F : ramp(-25.0F, 40.0F, static_cast<float>(attempt));
    const glm::vec2 centre = in_a_yard(draft, {0.0F, outermost}, rng);
    // Towards the nearest walk, so that it can be reached.
    Plot plot{centre, way_between(centre, draft.plat.junctions()[draft.plat.nearest_junction(centre)]), half};
    const float turn =
        draft.profile.squared ? -std::remainder(plot.yaw() - draft.yaw, 90.0F) : rng.range(-25.0F, 25.0F);
    plot.front = turned_flat(plot.front, turn);
    return plot;
}

bool is_free(const Draft& draft, const Plot& plot, float gap) {
    const Plot wide = plot.grown(gap);
    return draft.plat.has_room_for(wide) && draft.plat.is_off_the_doorsteps(wide) && draft.plat.leaves_walks_open(plot);
}

bool has_its_like_near(const Draft& draft, std::string_view role, glm::vec2 place) {
    return std::ranges::any_of(draft.town.layout.lots, [&](const Lot& lot) {
        return lot.role == role && glm::distance(flat(lot.at), place) < kPieces.apart;
    });
}

void place_piece(Draft& draft, const Piece& piece, int number, Rng& rng) {
    const std::vector<FeatureKind> kinds = piece.kinds();
    const FeatureKind kind = kinds[rng.below(static_cast<int>(kinds.size()))];
    const std::string_view role = kFeatureKindNames[static_cast<std::size_t>(kind)];
    const Feature feature =
        draft.feature(kind, static_cast<int>(std::ranges::count(draft.town.layout.lots, role, &Lot::role)));
    Blueprint blueprint = plan_feature(feature);
    const auto place = number < std::ssize(piece.places) ? std::optional(piece.places[number]) : std::nullopt;
    const bool on_square = place || piece.zone == Piece::Zone::square;
    const int first_in_yards = on_square || piece.zone == Piece::Zone::street ? kPieces.tries : 0;
    const int tries = first_in_yards + (number < piece.least || first_in_yards == 0 ? kPieces.tries_in_yards : 0);
    for (int attempt = 0; attempt < tries; ++attempt) {
        Plot plot;
        bool fits = false;
        if (attempt >= first_in_yards) {
            plot = in_the_open(draft, blueprint.half, attempt - first_in_yards, rng);
            fits = is_free(draft, plot, kPieces.yard_gap) && draft.plat.is_off_the_streets(plot);
        } else if (on_square) {
            plot = on_the_square(draft, place, blueprint.half, attempt, rng);
            fits = is_free(draft, plot, kPieces.gap);
        } else {
            plot = beside_a_street(draft, blueprint.half, rng);
            fits = is_free(draft, plot, 0.0F) && !has_its_like_near(draft, role, plot.centre);
        }
        const bool is_visited = fits && !blueprint.spots.empty();
        const auto approach =
            is_visited ? draft.plat.approach_to(plot, plot.from_own(flat(blueprint.entrance))) : std::nullopt;
        if (fits && (approach || !is_visited)) {
            draft.add(role, plot, std::move(blueprint), feature, approach);
            return;
        }
    }
}

bool is_clear_of_houses(const Draft& draft, glm::vec2 place, float reach) {
    return std::ranges::none_of(draft.town.grounds.floors,
                                [&](const Floor& floor) { return floor.plot.distance(place) < reach; });
}

void plant_one(Draft& draft, std::size_t which, int number) {
    const Plant& plant = draft.profile.plants[which];
    const Seed seed = draft.seed.derive("plants").at(static_cast<std::int64_t>(which), number);
    Rng rng(seed.derive("place"));
    const bool placed = number < std::ssize(plant.places);
    const float scale = plant.scale * (placed ? 1.0F : rng.range(0.8F, 1.2F));
    const glm::vec2 shares{plant.low || draft.has_houses() ? 0.0F : kPieces.open_middle, 1.0F};
    for (int attempt = 0; attempt < (placed ? kPieces.tries : kPieces.tries / 4); ++attempt) {
        const Plot plot{placed ? near_place(draft, plant.places[number], attempt, rng) : in_a_yard(draft, shares, rng),
                        flat(heading(draft.yaw)), glm::vec2((plant.low ? kPieces.bush : kPieces.trunk) * scale)};
        if (is_free(draft, plot, placed ? 0.0F : kPieces.yard_gap) && draft.plat.is_off_the_streets(plot) &&
            (plant.low || is_clear_of_houses(draft, plot.centre, kPieces.crown * scale))) {
            draft.plat.take(plot);
            draft.town.plantings.push_back({which, {plot.centre.x, 0.0F, plot.centre.y}, scale, seed});
            return;
        }
    }
}

}  // namespace

void place_pieces(Draft& draft) {
    Rng rng(draft.seed.derive("pieces"));
    const std::vector<Piece>& pieces = draft.profile.pieces;
    for (const Piece& piece : pieces) {
        const bool is_keystone = (piece.zone == Piece::Zone::middle || piece.zone == Piece::Zone::landmark) &&
                                 &piece == &*std::ranges::find(pieces, piece.zone, &Piece::zone);
        const int count = piece.least + rng.below(piece.most - piece.least + 1);
        for (int number = is_keystone ? 1 : 0; number < count; ++number) {
            place_piece(draft, piece, number, rng);
        }
    }
}

void plant(Draft& draft, bool placed) {
    for (std::size_t which = 0; which < draft.profile.plants.size(); ++which) {
        const Plant& asked = draft.profile.plants[which];
        for (int number = 0; number < asked.count; ++number) {
            if ((number < std::ssize(asked.places)) == placed) {
                plant_one(draft, which, number);
            }
        }
    }
}

}  // namespace wildseed::town
