#pragma once

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <vector>

namespace wildseed::front {

/// Points sorted into square cells, to find those near a place without trying them all.
class Buckets {
public:
    struct Entry {
        glm::vec2 place;
        int index;
    };

    /// Points beyond `half` are kept in the outermost cells.
    Buckets(glm::vec2 half, float cell)
        : half_(half),
          per_cell_(1.0F / cell),
          size_(glm::ivec2(half * 2.0F / cell) + 1),
          starts_(static_cast<std::size_t>(size_.x) * size_.y + 2, 0) {}

    void add(glm::vec2 place, int index) { added_.push_back({place, index}); }

    /// Replaces what it holds with what was added since the last call.
    void sort() {
        std::ranges::fill(starts_, 0);
        for (const Entry& entry : added_) {
            ++starts_[slot_of(cell_of(entry.place)) + 2];
        }
        int total = 0;
        for (int& start : starts_) {
            start = total += start;
        }
        sorted_.resize(added_.size());
        for (const Entry& entry : added_) {
            sorted_[starts_[slot_of(cell_of(entry.place)) + 1]++] = entry;
        }
        added_.clear();
    }

    /// Calls `visit(index, offset)` for each point within `reach`, in an order that depends on the points alone.
    template <class Visit>
    void near(glm::vec2 place, float reach, const Visit& visit) const {
        const glm::ivec2 low = cell_of(place - reach);
        const glm::ivec2 high = cell_of(place + reach);
        for (int row = low.y; row <= high.y; ++row) {
            const int end = starts_[slot_of({high.x, row}) + 1];
            for (int at = starts_[slot_of({low.x, row})]; at < end; ++at) {
                const glm::vec2 offset = sorted_[at].place - place;
                if (glm::dot(offset, offset) <= reach * reach) {
                    visit(sorted_[at].index, offset);
                }
            }
        }
    }

private:
    [[nodiscard]] glm::ivec2 cell_of(glm::vec2 place) const {
        const glm::vec2 cell = (place + half_) * per_cell_;
        return {std::clamp(static_cast<int>(cell.x), 0, size_.x - 1),
                std::clamp(static_cast<int>(cell.y), 0, size_.y - 1)};
    }
    [[nodiscard]] std::size_t slot_of(glm::ivec2 cell) const {
        return static_cast<std::size_t>(cell.y) * size_.x + cell.x;
    }

    glm::vec2 half_;
    float per_cell_;
    glm::ivec2 size_;
    std::vector<int> starts_;
    std::vector<Entry> added_;
    std::vector<Entry> sorted_;
};

}  // namespace wildseed::front
