#include "gen/world/atlas.hpp"

#include <mutex>

#include "gen/world/siting.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kFoundationsKept = 4096;
constexpr std::size_t kTownsKept = 96;

/// Remembers what was last asked for: at least `kept` cells, and at most twice as many.
template <class Value>
class RecentCells {
public:
    explicit RecentCells(std::size_t kept) : kept_(kept) {}

    /// Two threads may both make a value, but neither waits for the other.
    template <class Make>
    std::shared_ptr<const Value> get(Cell cell, const Make& make) {
        std::unique_lock lock(mutex_);
        if (const auto known = young_.find(cell); known != young_.end()) {
            return known->second;
        }
        std::shared_ptr<const Value> value;
        if (const auto aged = old_.extract(cell)) {
            value = aged.mapped();
        } else {
            lock.unlock();
            value = make();
            lock.lock();
        }
        if (young_.size() >= kept_) {
            old_ = std::exchange(young_, {});
        }
        return young_.emplace(cell, std::move(value)).first->second;
    }

private:
    std::size_t kept_;
    std::mutex mutex_;
    std::map<Cell, std::shared_ptr<const Value>> young_;
    std::map<Cell, std::shared_ptr<const Value>> old_;
};

class Gazetteer {
public:
    explicit Gazetteer(Siting siting)
        : siting_(std::move(siting)), hearth_(std::make_shared<const Foundation>(siting_.found_hearth())) {}

    [[nodiscard]] const Foundation& hearth() const { return *hearth_; }

    /// Null if it has no settlement.
    std::shared_ptr<const Foundation> in(Cell cell) const {
        return cell == hearth_->settlement.cell ? hearth_ : foundations_.get(cell, [&] {
            auto found = siting_.found(cell, *hearth_);
            return found ? std::make_shared<const Foundation>(std::move(*found)) : nullptr;
        });
    }

    /// Those that change any of the area's ground.
    std::vector<std::shared_ptr<const Foundation>> touching(const Area& area) const {
        std::vector<std::shared_ptr<const Foundation>> found;
        const auto consider = [&](const std::shared_ptr<const Foundation>& foundation) {
            if (foundation && area.distance_to(flat(foundation->settlement.centre)) <= foundation->reach()) {
                found.push_back(foundation);
            }
        };
        consider(hearth_);
        area.for_each_cell(siting_.spacing(), [&](Cell cell) {
            if (cell != hearth_->settlement.cell) {
                consider(in(cell));
            }
        });
        return found;
    }

    std::shared_ptr<const town::Town> town_on(const Foundation& site) const {
        return towns_.get(site.settlement.cell, [&] {
            return std::make_shared<const town::Town>(
                town::lay_out(site.charter, site.settlement.seed, site.lie, site.biome));
        });
    }

private:
    Siting siting_;
    std::shared_ptr<const Foundation> hearth_;
    mutable RecentCells<Foundation> foundations_{kFoundationsKept};
    mutable RecentCells<town::Town> towns_{kTownsKept};
};

/// A settlement's grading, with its plots and streets on top. The town is laid out only if a sample falls in it.
class Earthworks final : public Groundwork {
public:
    Earthworks(const Gazetteer& gazetteer, std::shared_ptr<const Foundation> site)
        : gazetteer_(&gazetteer), site_(std::move(site)) {}

    void shape(const Samples& samples, std::span<float> heights) const override {
        site_->shape(samples, heights);
        each_within(samples, [&](std::size_t i, glm::vec2 place, const town::Grounds& grounds) {
            heights[i] += grounds.height(place) - grounds.lie.height(place);
        });
    }

    void cover(const Samples& samples, std::span<Cover> covers) const override {
        site_->cover(samples, covers);
        each_within(samples, [&](std::size_t i, glm::vec2 place, const town::Grounds& grounds) {
            covers[i].trail = std::min(covers[i].trail, grounds.trail(place));
        });
    }

private:
    template <class Visit>
    void each_within(const Samples& samples, const Visit& visit) const {
        const town::Settlement& settlement = site_->settlement;
        const float widest = square(settlement.radius - town::kRimMargin + town::Grounds::kPadFade + 1.0F);
        std::shared_ptr<const town::Town> town;
        for (std::size_t i = 0; i < samples.size(); ++i) {
            if (const glm::vec2 place = samples[i] - flat(settlement.centre); glm::dot(place, place) < widest) {
                if (!town) {
                    town = gazetteer_->town_on(*site_);
                }
                visit(i, place, town->grounds);
            }
        }
    }

    const Gazetteer* gazetteer_;
    std::shared_ptr<const Foundation> site_;
};

SitePlanner planner_of(const std::shared_ptr<const Gazetteer>& gazetteer, bool built) {
    return [gazetteer, built](const Terrain& /*land*/, const Area& area) {
        std::vector<Site> sites;
        for (const auto& foundation : gazetteer->touching(area)) {
            Site site{flat(foundation->settlement.centre), foundation->settlement.radius, foundation->fade()};
            site.works = foundation;
            if (built) {
                site.works = std::make_shared<const Earthworks>(*gazetteer, foundation);
            }
            sites.push_back(std::move(site));
        }
        return sites;
    };
}

}  // namespace

struct Atlas::Parts {
    std::shared_ptr<const Gazetteer> gazetteer;
    Terrain graded;
    Terrain built;
    std::map<std::string, std::shared_ptr<const town::Charter>> charters;
};

Result<std::shared_ptr<const Atlas>> Atlas::create(const SettlementProfile& profile, const Terrain& wild) {
    return Siting::create(profile, wild).map([&](const Siting& siting) {
        const auto gazetteer = std::make_shared<const Gazetteer>(siting);
        Parts parts{gazetteer, wild.with_sites(planner_of(gazetteer, false)),
                    wild.with_sites(planner_of(gazetteer, true))};
        for (std::size_t i = 0; i < siting.charters().size(); ++i) {
            parts.charters.emplace(i == 0 ? profile.hearth : profile.kinds[i - 1].town, siting.charters()[i]);
        }
        return std::make_shared<const Atlas>(Atlas(std::make_shared<const Parts>(std::move(parts))));
    });
}

const town::Settlement& Atlas::hearth() const {
    return parts_->gazetteer->hearth().settlement;
}

std::vector<town::Settlement> Atlas::near(glm::dvec2 place, double reach) const {
    const auto distance = [&](const town::Settlement& other) { return glm::distance(flat(other.centre), place); };
    std::vector<town::Settlement> found;
    for (const auto& foundation : parts_->gazetteer->touching(Area::around(place, reach))) {
        if (distance(foundation->settlement) <= reach + foundation->settlement.radius) {
            found.push_back(foundation->settlement);
        }
    }
    std::ranges::stable_sort(found, {}, distance);
    return found;
}

std::shared_ptr<const town::Layout> Atlas::layout(const town::Settlement& settlement) const {
    const auto whole = town(settlement);
    return {whole, &whole->layout};
}

std::shared_ptr<const town::Town> Atlas::town(const town::Settlement& settlement) const {
    const auto foundation = parts_->gazetteer->in(settlement.cell);
    return foundation ? parts_->gazetteer->town_on(*foundation) : std::make_shared<const town::Town>();
}

const Terrain& Atlas::graded_land() const {
    return parts_->graded;
}

const Terrain& Atlas::built_land() const {
    return parts_->built;
}

const std::map<std::string, std::shared_ptr<const town::Charter>>& Atlas::charters() const {
    return parts_->charters;
}

}  // namespace wildseed
