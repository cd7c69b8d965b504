#include "gen/character/body/remap.hpp"

#include "core/math.hpp"
#include "gen/character/mesh/weights.hpp"

namespace wildseed::person {
namespace {

constexpr float kLeastRadius = 0.002F;
constexpr float kRadiiGathered = 3.0F;
constexpr float kWidestBlock = 0.11F;

}  // namespace

SkinMap::SkinMap(std::span<const Point> body) : body_(body), places_(body.size()) {
    std::ranges::transform(body, places_.begin(), &Point::position);
}

const std::vector<SkinMap::Block>& SkinMap::blocks_of(Regions regions) {
    std::vector<Block>& blocks = blocks_[regions];
    if (!blocks.empty()) {
        return blocks;
    }
    for (int i = 0; i < std::ssize(body_); ++i) {
        if ((body_[i].region & regions) == 0) {
            continue;
        }
        if (blocks.empty() || blocks.back().first + blocks.back().count != i || blocks.back().count == 2 * kBlockSize ||
            glm::distance(places_[blocks.back().first], places_[i]) > kWidestBlock) {
            blocks.push_back({glm::vec3(0.0F), 0.0F, i, 0});
        }
        ++blocks.back().count;
    }
    for (Block& block : blocks) {
        const auto places = std::span(places_).subspan(block.first, block.count);
        for (const glm::vec3 place : places) {
            block.centre += place / static_cast<float>(block.count);
        }
        for (const glm::vec3 place : places) {
            block.radius = std::max(block.radius, glm::distance(place, block.centre));
        }
    }
    return blocks;
}

std::span<const SkinMap::Pull> SkinMap::pulls_on(glm::vec3 place, Regions regions, float softness) {
    const std::vector<Block>& blocks = blocks_of(regions);
    gaps_.resize(blocks.size());
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        gaps_[i] = glm::distance(place, blocks[i].centre) - blocks[i].radius;
    }
    const auto reach_from = [&](float nearest) {
        return nearest + kRadiiGathered * (kLeastRadius + softness * nearest);
    };

    // Until the nearest is known, a pull's share holds its distance.
    pulls_.clear();
    float nearest = 1e3F;
    const auto gather = [&](std::size_t block) {
        const float reach = square(reach_from(nearest));
        for (int i = blocks[block].first; i < blocks[block].first + blocks[block].count; ++i) {
            const glm::vec3 apart = places_[i] - place;
            if (const float squared = glm::dot(apart, apart); squared < reach) {
                pulls_.push_back({i, std::sqrt(squared)});
                nearest = std::min(nearest, pulls_.back().share);
            }
        }
    };
    const auto closest = static_cast<std::size_t>(std::ranges::min_element(gaps_) - gaps_.begin());
    gather(closest);
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        if (gaps_[block] < reach_from(nearest) && block != closest) {
            gather(block);
        }
    }
    std::erase_if(pulls_, [reach = reach_from(nearest)](const Pull& pull) { return pull.share > reach; });
    for (Pull& pull : pulls_) {
        pull.share = exponential((nearest - pull.share) / (kLeastRadius + softness * nearest));
    }
    return pulls_;
}

void SkinMap::bind(FigureVertex& vertex, Regions regions, float softness) {
    Weights weights;
    for (const Pull pull : pulls_on(vertex.position, regions, softness)) {
        weights.add(body_[pull.point], pull.share);
    }
    weights.bind(vertex);
}

}  // namespace wildseed::person
