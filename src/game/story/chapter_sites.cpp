#include "game/story/chapter_sites.hpp"

#include <queue>

#include "core/bearing.hpp"

namespace wildseed {
namespace {

/// Metres.
struct ChapterSiting {
    double step = 8.0;
    int half_side = 192;
    float steepest = 0.6F;      ///< Rise over run: half of what a body can climb, as the samples are far apart.
    float swimming = 200.0F;    ///< Times as long as walking, so that it is only ever a last resort.
    float cliff = 0.8F;         ///< The slope, over half a step in any direction, of ground that may give no footing.
    float scrambling = 200.0F;  ///< Times as long as walking, over such ground.
    float unreached = 1e5F;
    float crowding = 250.0F;  ///< Added for lying in the very direction of an earlier place.
    float reuse = 1e4F;
    int memory_tries = 160;
    glm::vec2 memory_distance{35.0F, 140.0F};
    double memory_apron = 2.2;
    double memory_from_trunks = 5.5;
    double memory_from_bushes = 3.0;
    float memory_rise = 0.3F;  ///< Across the apron.
};
constexpr ChapterSiting kChapterSiting;

/// How far it is on foot from Hearth to all the land round it.
class WalkSurvey {
public:
    WalkSurvey(const Terrain& land, glm::dvec2 from)
        : corner_(glm::floor(from) - kChapterSiting.step * kChapterSiting.half_side) {
        std::vector<double> xs(kFineSide);
        std::vector<double> zs(kFineSide);
        for (int i = 0; i < kFineSide; ++i) {
            xs[i] = corner_.x + kChapterSiting.step / 2.0 * (i - 1);
            zs[i] = corner_.y + kChapterSiting.step / 2.0 * (i - 1);
        }
        std::vector<float> fine(xs.size() * zs.size());
        land.heights(xs, zs, fine);
        std::ranges::transform(fine, fine.begin(), [](float height) { return std::max(height, kWaterLevel); });
        for (int z = 0; z < kSide; ++z) {
            for (int x = 0; x < kSide; ++x) {
                survey({x, z}, fine);
            }
        }
        flood(glm::ivec2(kChapterSiting.half_side));
    }

    [[nodiscard]] Area area() const { return {corner_, corner_ + kChapterSiting.step * (kSide - 1)}; }

    [[nodiscard]] float walk_to(glm::dvec2 place) const {
        return area().contains(place) ? walks_[index_of(glm::round((place - corner_) / kChapterSiting.step))]
                                      : kChapterSiting.unreached;
    }

private:
    static constexpr int kSide = 2 * kChapterSiting.half_side + 1;
    static constexpr int kFineSide = 2 * kSide + 1;
    static constexpr std::size_t kSamples = std::size_t{kSide} * kSide;

    static int index_of(glm::ivec2 sample) { return sample.y * kSide + sample.x; }

    /// The slope is the ground's own and not the path's, as a body slides off a cliff even when it crosses aslant.
    void survey(glm::ivec2 sample, std::span<const float> fine) {
        const int middle = (2 * sample.y + 1) * kFineSide + 2 * sample.x + 1;
        const auto rise = [&](int stride) {
            return std::max(std::abs(fine[middle + stride] - fine[middle]),
                            std::abs(fine[middle - stride] - fine[middle]));
        };
        const float slope =
            glm::length(glm::vec2(rise(1), rise(kFineSide))) * 2.0F / static_cast<float>(kChapterSiting.step);
        heights_[index_of(sample)] = fine[middle];
        const float over_land = slope > kChapterSiting.cliff ? kChapterSiting.scrambling : 1.0F;
        efforts_[index_of(sample)] = fine[middle] > kWaterLevel ? over_land : kChapterSiting.swimming;
    }

    [[nodiscard]] float length_of(glm::ivec2 from, glm::ivec2 step) const {
        const glm::ivec2 to = from + step;
        if (glm::clamp(to, 0, kSide - 1) != to) {
            return kChapterSiting.unreached;
        }
        const float run = glm::length(glm::vec2(step)) * static_cast<float>(kChapterSiting.step);
        if (std::abs(heights_[index_of(to)] - heights_[index_of(from)]) > kChapterSiting.steepest * run) {
            return kChapterSiting.unreached;
        }
        // A diagonal step passes between two samples, and must not slip through a cliff that joins them.
        const float beside = std::min(efforts_[index_of({from.x, to.y})], efforts_[index_of({to.x, from.y})]);
        return run * std::max(efforts_[index_of(to)], beside);
    }

    void flood(glm::ivec2 start) {
        using Entry = std::pair<float, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        walks_[index_of(start)] = 0.0F;
        open.emplace(0.0F, index_of(start));
        while (!open.empty()) {
            const auto [walk, index] = open.top();
            open.pop();
            const glm::ivec2 from(index % kSide, index / kSide);
            for (int way = 0; way < 9 && walk == walks_[index]; ++way) {
                const glm::ivec2 step(way % 3 - 1, way / 3 - 1);
                const float further = walk + length_of(from, step);
                if (further < kChapterSiting.unreached && further < walks_[index_of(from + step)]) {
                    walks_[index_of(from + step)] = further;
                    open.emplace(further, index_of(from + step));
                }
            }
        }
    }

    glm::dvec2 corner_;
    std::vector<float> heights_ = std::vector<float>(kSamples);
    std::vector<float> efforts_ = std::vector<float>(kSamples);
    std::vector<float> walks_ = std::vector<float>(kSamples, kChapterSiting.unreached);
};

class ChapterSiter {
public:
    explicit ChapterSiter(const World& world)
        : world_(world), home_(flat(world.atlas().hearth().centre)), survey_(world.atlas().graded_land(), home_) {
        survey_.area().for_each_cell(kLoneDoorSpacing, [&](Cell cell) { keep(lone_door_in(world, cell), doors_); });
        survey_.area().for_each_cell(kToyFrontSpacing, [&](Cell cell) { keep(toy_front_in(world, cell), fronts_); });
    }

    ChapterSites site(const Chapter& chapter) {
        ChapterSites sites{best_of(doors_, chapter.door_distance), best_of(fronts_, chapter.front_distance)};
        if (sites.front) {
            sites.memory = lawn_near(sites.front->place());
            sites.memory_yaw = yaw_towards(sites.front->place(), flat(sites.memory.value_or(glm::dvec3(0.0))));
        }
        return sites;
    }

    [[nodiscard]] std::vector<town::Settlement> settlements_by_walk() const {
        std::vector<town::Settlement> near = world_.atlas().near(home_, kChapterSiting.step * kChapterSiting.half_side);
        const auto walk = [&](const town::Settlement& one) { return survey_.walk_to(flat(one.centre)); };
        std::erase_if(near, [&](const town::Settlement& one) { return walk(one) >= kChapterSiting.unreached; });
        std::ranges::stable_sort(near, {}, walk);
        return near;
    }

private:
    template <class Site>
    static void keep(const std::optional<Site>& site, std::vector<Site>& sites) {
        if (site) {
            sites.push_back(*site);
        }
    }

    [[nodiscard]] float misfit(glm::dvec2 place, float wanted) const {
        float total = std::abs(survey_.walk_to(place) - wanted);
        for (const glm::dvec2 other : taken_) {
            const float apart = std::abs(turn_between(yaw_towards(home_, place), yaw_towards(home_, other)));
            total += place == other ? kChapterSiting.reuse : kChapterSiting.crowding * ramp(50.0F, 0.0F, apart);
        }
        return total;
    }

    template <class Site>
    std::optional<Site> best_of(const std::vector<Site>& sites, float wanted) {
        if (sites.empty()) {
            return std::nullopt;
        }
        const Site best = std::ranges::min(sites, {}, [&](const Site& site) { return misfit(site.place(), wanted); });
        taken_.push_back(best.place());
        return best;
    }

    [[nodiscard]] bool is_clear(glm::dvec2 place) const {
        const auto is_close = [&](glm::dvec2 other) { return glm::distance(other, place) < 15.0; };
        return world_.atlas().near(place, kChapterSiting.memory_from_trunks).empty() &&
               std::ranges::none_of(taken_, is_close) &&
               std::ranges::none_of(doors_, [&](const LoneDoor& door) { return is_close(door.place()); }) &&
               world_.trees(Area::around(place, kChapterSiting.memory_from_trunks)).empty() &&
               world_.undergrowth(Area::around(place, kChapterSiting.memory_from_bushes)).empty() &&
               world_.landmarks(Area::around(place, 20.0)).empty();
    }

    /// The first that is level enough, or else the most level of those that are dry, clear and within a walk.
    std::optional<glm::dvec3> lawn_near(glm::dvec2 front) {
        Rng rng(world_.seed().derive("memories").at(std::ssize(taken_)));
        std::optional<glm::dvec3> best;
        float least_rise = 1e9F;
        for (int tries = 0; tries < kChapterSiting.memory_tries && least_rise > kChapterSiting.memory_rise; ++tries) {
            const float out = static_cast<float>(tries) / static_cast<float>(kChapterSiting.memory_tries);
            const glm::dvec2 place =
                front + glm::dvec2(flat(heading(rng.range(0.0F, 360.0F))) *
                                   mix(kChapterSiting.memory_distance.x, kChapterSiting.memory_distance.y, out));
            const double apron = kChapterSiting.memory_apron;
            const std::vector<float> heights = world_.terrain().heights(Samples::square(place - apron, apron, 3));
            const auto [lowest, highest] = std::ranges::minmax(heights);
            if (lowest > kWaterLevel + 0.8F && highest - lowest < least_rise &&
                survey_.walk_to(place) < survey_.walk_to(front) + 2.0F * kChapterSiting.memory_distance.y &&
                is_clear(place)) {
                least_rise = highest - lowest;
                best = glm::dvec3(place.x, heights[heights.size() / 2], place.y);
            }
        }
        if (best) {
            taken_.push_back(flat(*best));
        }
        return best;
    }

    const World& world_;
    glm::dvec2 home_;
    WalkSurvey survey_;
    std::vector<LoneDoor> doors_;
    std::vector<ToyFront> fronts_;
    std::vector<glm::dvec2> taken_;
};

}  // namespace

StorySites site_story(const World& world, std::span<const Chapter> chapters) {
    ChapterSiter siter(world);
    StorySites sites{.settlements = siter.settlements_by_walk()};
    for (const Chapter& chapter : chapters) {
        sites.chapters.push_back(siter.site(chapter));
    }
    return sites;
}

}  // namespace wildseed
