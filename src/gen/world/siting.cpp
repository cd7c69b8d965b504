#include "gen/world/siting.hpp"

#include "core/profile.hpp"
#include "core/random.hpp"
#include "gen/town/names.hpp"

namespace wildseed {
namespace {

/// Metres and degrees.
struct SitingRules {
    int tries = 12;
    int tries_of_one_kind = 4;
    int choosy_tries = 2;        ///< Of each kind, which take only ground that can be seen from afar.
    float least_height = 0.9F;   ///< Of the land as it was.
    float least_graded = 1.7F;   ///< And as it is made.
    float most_grading = 2.6F;   ///< The land may be so many times steeper than the profile allows.
    float most_bend = 0.17F;     ///< The slope that each bend adds at the rim, against the profile's steepest, halved.
    float misfit_share = 0.09F;  ///< Of the radius: how far the land may lie above or below what it is graded to.
    float from_overlooks = 120.0F;
    float from_hearth = 50.0F;
    std::array<float, 3> hearth_distances{165.0F, 200.0F, 240.0F};
    float hearth_bearing = 86.0F;  ///< At least so far round from the first view.
    int hearth_bearings = 15;
    float clear_beyond = 4.0F;  ///< Nothing wild grows until so far outside the rim,
    float wild_beyond = 14.0F;  ///< and from here it all does.
    float mown = 0.3F;
};
constexpr SitingRules kTownSiting;

constexpr int kSpokes = 8;
constexpr std::size_t kSurveyed = 2 * kSpokes + 1;

float fade_of(float radius) {
    return 12.0F + 0.22F * radius;
}

/// The centre, a ring half way out, and the rim.
glm::vec2 survey_point(std::size_t index, float radius) {
    const float out = index > kSpokes ? radius : radius / 2.0F;
    return index == 0 ? glm::vec2(0.0F) : flat(heading(360.0F * static_cast<float>(index) / kSpokes)) * out;
}

void add_survey(std::vector<glm::dvec2>& points, glm::dvec2 centre, float radius) {
    for (std::size_t i = 0; i < kSurveyed; ++i) {
        points.push_back(centre + glm::dvec2(survey_point(i, radius)));
    }
}

struct Survey {
    float height = 0.0F;
    town::Lie lie;
    float slope = 0.0F;  ///< Before grading.
    float misfit = 0.0F;
    float lowest = 0.0F;
};

/// By least squares. The points are so symmetric that each term can be fitted alone.
Survey fit_lie(std::span<const float> heights, const TownProfile& profile) {
    using Terms = std::array<float, 5>;
    const float radius = profile.radius;
    const float mean_square = square(radius) * 1.25F * kSpokes / kSurveyed;
    Terms along{};
    Terms squares{};
    for (std::size_t i = 0; i < kSurveyed; ++i) {
        const glm::vec2 p = survey_point(i, radius);
        const Terms terms{p.x, p.y, glm::dot(p, p) - mean_square, p.x * p.x - p.y * p.y, p.x * p.y};
        for (std::size_t term = 0; term < terms.size(); ++term) {
            along[term] += heights[i] * terms[term];
            squares[term] += square(terms[term]);
        }
    }
    const float most_bend = kTownSiting.most_bend * profile.steepest / radius;
    const auto bend = [&](std::size_t term) { return std::clamp(along[term] / squares[term], -most_bend, most_bend); };
    const glm::vec2 slope{along[0] / squares[0], along[1] / squares[1]};
    Survey survey{.slope = glm::length(slope), .lowest = std::ranges::min(heights)};
    survey.lie = {slope * std::min(1.0F, profile.steepest / (survey.slope + 1e-6F)),
                  {bend(2) + bend(3), bend(2) - bend(3), bend(4)}};
    float deepest = 0.0F;
    for (std::size_t i = 0; i < kSurveyed; ++i) {
        const float graded = survey.lie.height(survey_point(i, radius));
        survey.height += (heights[i] - graded) / kSurveyed;
        deepest = std::min(deepest, graded);
    }
    survey.height = std::max(survey.height, kWaterLevel + kTownSiting.least_graded - deepest);
    for (std::size_t i = 0; i < kSurveyed; ++i) {
        const float graded = survey.height + survey.lie.height(survey_point(i, radius));
        survey.misfit = std::max(survey.misfit, std::abs(heights[i] - graded));
    }
    return survey;
}

bool suits(const Survey& survey, const TownProfile& profile, const Terrain& land) {
    return survey.lowest >= kWaterLevel + kTownSiting.least_height && survey.height < land.profile().cover.tree_line &&
           survey.slope <= profile.steepest * kTownSiting.most_grading &&
           survey.misfit <= profile.radius * kTownSiting.misfit_share + 0.5F;
}

/// In the open, or on a rise.
bool is_prominent(std::span<const Cover> covers) {
    float forest = 0.0F;
    float rise = 0.0F;
    for (const Cover& rim : covers.last(kSpokes)) {
        forest += rim.forest / kSpokes;
        rise += (covers.front().climate.height - rim.climate.height) / kSpokes;
    }
    return forest < 0.6F || rise > 0.8F;
}

bool spoils_a_view(const Terrain& land, const Samples& surveyed, float reach) {
    for (const Vale& vale : land.vales(surveyed.bounds())) {
        bool spoils = glm::distance(vale.overlook, surveyed[0]) < reach + kTownSiting.from_overlooks;
        for (std::size_t i = 0; i < surveyed.size(); ++i) {
            spoils = spoils || vale.sight_line(vale.to_local(surveyed[i])) > 0.0F;
        }
        if (spoils) {
            return true;
        }
    }
    return false;
}

Foundation found_on(const std::shared_ptr<const town::Charter>& charter, glm::dvec2 centre, const Survey& survey,
                    Seed seed) {
    const TownProfile& profile = charter->profile;
    Foundation made;
    made.settlement = {.kind = profile.sort,
                       .name = town::name_settlement(profile.sort, seed),
                       .seed = seed,
                       .centre = {centre.x, survey.height, centre.y},
                       .radius = profile.radius};
    made.charter = charter;
    made.lie = survey.lie;
    return made;
}

Result<std::shared_ptr<const town::Charter>> charter_named(const std::string& name, bool is_hearth) {
    return load_profile<TownProfile>(name).and_then(
        [&](const TownProfile& profile) -> Result<std::shared_ptr<const town::Charter>> {
            if ((profile.sort == town::SettlementKind::hearth) != is_hearth) {
                return fail(ErrorCode::bad_value,
                            "town/{}: the sort hearth is for settlements.hearth, and for it alone", name);
            }
            return town::draw_up(profile);
        });
}

}  // namespace

float Foundation::fade() const {
    return fade_of(settlement.radius);
}

void Foundation::shape(const Samples& samples, std::span<float> heights) const {
    const Site disc{flat(settlement.centre), settlement.radius, fade()};
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (const float claim = disc.claim(samples[i]); claim > 0.0F) {
            const float graded = static_cast<float>(settlement.centre.y) + lie.height(samples[i] - disc.centre);
            heights[i] = claim < 1.0F ? mix(heights[i], graded, claim) : graded;
        }
    }
}

void Foundation::cover(const Samples& samples, std::span<Cover> covers) const {
    const float radius = settlement.radius;
    const glm::dvec2 centre = flat(settlement.centre);
    const float widest = square(reach());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const glm::vec2 offset = samples[i] - centre;
        if (glm::dot(offset, offset) < widest) {
            const float out = glm::length(offset);
            const float cleared = ramp(radius + kTownSiting.wild_beyond, radius + kTownSiting.clear_beyond, out);
            const float within = ramp(radius + kTownSiting.clear_beyond, radius * 0.8F, out);
            Cover& cover = covers[i];
            cover.levelled = true;
            cover.cleared = std::max(cover.cleared, cleared);
            cover.forest *= 1.0F - cleared;
            cover.trail += 8.0F * within;
            cover.sward.grass *= mix(1.0F, kTownSiting.mown, within);
        }
    }
}

Result<Siting> Siting::create(const SettlementProfile& profile, Terrain land) {
    Siting siting(profile, std::move(land));
    const std::vector<Biome>& biomes = siting.land_.profile().biomes;
    std::vector<std::string> names{profile.hearth};
    for (const Settling& kind : profile.kinds) {
        names.push_back(kind.town);
        for (const std::string_view biome : town::words_in(kind.biomes)) {
            if (std::ranges::find(biomes, biome, &Biome::name) == biomes.end()) {
                return fail(ErrorCode::bad_value, "settlements: the terrain has no biome named {}", biome);
            }
        }
    }
    for (const std::string& name : names) {
        auto charter = charter_named(name, siting.charters_.empty());
        if (!charter) {
            return fail(charter);
        }
        siting.charters_.push_back(std::move(*charter));
    }
    return siting;
}

Foundation Siting::found_hearth() const {
    const TownProfile& profile = charters_.front()->profile;
    const Vale home = home_vale(land_.profile().vales, land_.seed());
    std::vector<glm::dvec2> points;
    for (const float distance : kTownSiting.hearth_distances) {
        for (int i = 0; i < kTownSiting.hearth_bearings; ++i) {
            const float bearing = mix(kTownSiting.hearth_bearing, 360.0F - kTownSiting.hearth_bearing,
                                      static_cast<float>(i) / static_cast<float>(kTownSiting.hearth_bearings - 1));
            add_survey(points, glm::round(home.overlook + glm::dvec2(flat(heading(home.yaw + bearing)) * distance)),
                       profile.radius);
        }
    }
    const Samples samples = Samples::points(std::move(points));
    const std::vector<float> heights = land_.heights(samples);
    const std::vector<Cover> covers = land_.cover(samples, heights);
    std::vector<std::pair<float, std::size_t>> faults;
    for (std::size_t first = 0; first < heights.size(); first += kSurveyed) {
        const Survey survey = fit_lie(std::span(heights).subspan(first, kSurveyed), profile);
        const float wet = std::max(kWaterLevel + kTownSiting.least_graded - survey.lowest, 0.0F);
        const bool taken = std::ranges::any_of(std::span(covers).subspan(first, kSurveyed), &Cover::levelled);
        faults.emplace_back(survey.misfit + 4.0F * wet + (taken ? 100.0F : 0.0F), first);
    }
    const std::size_t best = std::ranges::min(faults).second;
    Foundation hearth =
        found_on(charters_.front(), samples[best], fit_lie(std::span(heights).subspan(best, kSurveyed), profile),
                 land_.seed().derive("hearth"));
    hearth.settlement.cell = Cell::containing(samples[best], spacing());
    hearth.settlement.profile = profile_.hearth;
    hearth.biome = land_.profile().biomes[land_.biome(covers[best].climate)].name;
    return hearth;
}

std::size_t Siting::pick_kind(float dice) const {
    float total = 0.0F;
    for (const Settling& kind : profile_.kinds) {
        total += kind.weight;
    }
    float left = dice * total;
    const auto reached = std::ranges::find_if(profile_.kinds, [&](const Settling& kind) {
        left -= kind.weight;
        return left < 0.0F;
    });
    return static_cast<std::size_t>(reached - profile_.kinds.begin());
}

std::optional<Foundation> Siting::found(Cell cell, const Foundation& hearth) const {
    const Seed seed = land_.seed().derive("settlements").at(cell.x, cell.z);
    Rng rng(seed);
    if (cell == hearth.settlement.cell || !rng.chance(profile_.chance)) {
        return std::nullopt;
    }
    std::size_t kind = 0;
    for (int attempt = 0; attempt < kTownSiting.tries; ++attempt) {
        kind = attempt % kTownSiting.tries_of_one_kind == 0 ? pick_kind(rng.unit()) : kind;
        if (kind == profile_.kinds.size()) {
            continue;
        }
        const TownProfile& profile = charters_[kind + 1]->profile;
        const float reach = profile.radius + fade_of(profile.radius);
        const Area room = Area::of(cell, spacing()).grown(-reach - 2.0);
        const glm::dvec2 centre = glm::round(room.low + (room.high - room.low) * glm::dvec2{rng.unit(), rng.unit()});
        if (glm::distance(centre, flat(hearth.settlement.centre)) < reach + hearth.reach() + kTownSiting.from_hearth) {
            continue;
        }
        std::vector<glm::dvec2> points;
        add_survey(points, centre, profile.radius);
        const Samples samples = Samples::points(std::move(points));
        const std::vector<float> heights = land_.heights(samples);
        if (std::ranges::max(heights) < kWaterLevel && attempt > 0) {
            break;  // Open water, most likely.
        }
        const Survey survey = fit_lie(heights, profile);
        if (!suits(survey, profile, land_) || spoils_a_view(land_, samples, reach)) {
            continue;
        }
        const std::vector<Cover> covers = land_.cover(samples, heights);
        const std::string& biome = land_.profile().biomes[land_.biome(covers.front().climate)].name;
        const bool is_choosy = attempt % kTownSiting.tries_of_one_kind < kTownSiting.choosy_tries;
        if ((!is_choosy || is_prominent(covers)) && town::names_biome(profile_.kinds[kind].biomes, biome) &&
            std::ranges::none_of(covers, &Cover::levelled)) {
            Foundation made = found_on(charters_[kind + 1], centre, survey, seed);
            made.settlement.cell = cell;
            made.settlement.profile = profile_.kinds[kind].town;
            made.biome = biome;
            return made;
        }
    }
    return std::nullopt;
}

}  // namespace wildseed
