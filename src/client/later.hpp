#pragma once

#include <algorithm>
#include <chrono>
#include <future>
#include <map>
#include <memory>

namespace wildseed {

/// Values that are made on other threads when first asked for, so that no frame waits for one.
template <class Key, class Value>
class Later {
public:
    /// Null until it is ready, unless `wait`. `make` may run after the call returns, though never after this is gone.
    template <class Make>
    std::shared_ptr<const Value> get(const Key& key, bool wait, Make make) {
        constexpr int kMostAtOnce = 2;
        auto entry = entries_.find(key);
        if (entry == entries_.end()) {
            if (!wait && std::ranges::count_if(entries_, [](const auto& other) { return !other.second.is_ready(); }) >=
                             kMostAtOnce) {
                return nullptr;
            }
            auto making = std::async(std::launch::async,
                                     [make = std::move(make)] { return std::make_shared<const Value>(make()); });
            entry = entries_.emplace(key, Entry{std::move(making)}).first;
        }
        if (entry->second.making.valid() && (wait || entry->second.is_ready())) {
            entry->second.value = entry->second.making.get();
        }
        return entry->second.value;
    }

    /// Null unless `get` has already returned it.
    [[nodiscard]] std::shared_ptr<const Value> peek(const Key& key) const {
        const auto entry = entries_.find(key);
        return entry != entries_.end() ? entry->second.value : nullptr;
    }

    template <class Test>
    void forget_if(const Test& is_stale) {
        std::erase_if(entries_, [&](const auto& entry) { return entry.second.is_ready() && is_stale(entry.first); });
    }

private:
    struct Entry {
        std::future<std::shared_ptr<const Value>> making;
        std::shared_ptr<const Value> value;

        [[nodiscard]] bool is_ready() const {
            return !making.valid() || making.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        }
    };

    std::map<Key, Entry> entries_;
};

}  // namespace wildseed
