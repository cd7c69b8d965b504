#include "game/wilds/exploring.hpp"

namespace wildseed {
namespace {

constexpr double kSeenWithin = 130.0;

Cell sheet_of(Cell square) {
    return Cell::containing(square.corner(1.0), kSquaresPerSheet);
}

std::uint64_t bit_of(Cell square) {
    return std::uint64_t{1} << static_cast<unsigned>(wrap_index(square.z, kSquaresPerSheet) * kSquaresPerSheet +
                                                     wrap_index(square.x, kSquaresPerSheet));
}

}  // namespace

bool is_explored(const WildsState& state, Cell square) {
    const auto sheet = state.explored.find(sheet_of(square));
    return sheet != state.explored.end() && (sheet->second & bit_of(square)) != 0;
}

void explore(WildsState& state) {
    const glm::dvec2 place = flat(state.player.body.feet);
    Area::around(place, kSeenWithin).for_each_cell(kMapSquare, [&](Cell square) {
        if (glm::distance(square.corner(kMapSquare) + kMapSquare / 2.0, place) < kSeenWithin) {
            state.explored[sheet_of(square)] |= bit_of(square);
        }
    });
}

Result<> add_marker(Realm& realm, Marker marker) {
    if (!Area::around({0.0, 0.0}, kWorldLimit).contains(marker.place)) {
        return fail(ErrorCode::out_of_range, "That is off the edge of the world");
    }
    if (realm.state.markers.size() >= kMostMarkers) {
        return fail(ErrorCode::too_large, "The map holds at most {} markers", kMostMarkers);
    }
    realm.state.markers.push_back(marker);
    realm.count("marked");
    return {};
}

Result<> remove_marker(Realm& realm, glm::dvec2 place) {
    std::vector<Marker>& markers = realm.state.markers;
    if (markers.empty()) {
        return fail(ErrorCode::not_found, "There is no marker");
    }
    markers.erase(std::ranges::min_element(markers, {},
                                           [&](const Marker& marker) { return glm::distance(marker.place, place); }));
    return {};
}

}  // namespace wildseed
