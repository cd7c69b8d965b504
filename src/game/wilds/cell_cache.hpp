#pragma once

#include <algorithm>
#include <cstddef>
#include <list>
#include <utility>

#include "core/area.hpp"

namespace wildseed {

/// Keeps the values of the few cells used last.
template <class Value>
class CellCache {
public:
    explicit CellCache(std::size_t capacity) : capacity_(capacity) {}

    /// Calls `make(cell)` if the value is not there. The reference holds until the next call.
    template <class Make>
    const Value& get(Cell cell, const Make& make) {
        if (!entries_.empty() && entries_.front().first == cell) {
            return entries_.front().second;
        }
        const auto found = std::ranges::find(entries_, cell, &Entry::first);
        if (found != entries_.end()) {
            entries_.splice(entries_.begin(), entries_, found);
        } else {
            entries_.emplace_front(cell, make(cell));
            if (entries_.size() > capacity_) {
                entries_.pop_back();
            }
        }
        return entries_.front().second;
    }

    template <class Test>
    void forget_if(const Test& is_stale) {
        entries_.remove_if([&](const Entry& entry) { return is_stale(entry.first); });
    }

private:
    using Entry = std::pair<Cell, Value>;

    std::size_t capacity_;
    std::list<Entry> entries_;  ///< Latest first.
};

}  // namespace wildseed
