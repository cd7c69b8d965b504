#include "client/scenery/chunk_workers.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kMostWaiting = 96;  // Workers rest at this many untaken chunks, which bounds memory.

}  // namespace

ChunkWorkers::ChunkWorkers(int thread_count, std::function<Chunk(const ChunkKey&)> make) : make_(std::move(make)) {
    for (int i = 0; i < thread_count; ++i) {
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
}

void ChunkWorkers::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (has_work_.wait(lock, stop, [&] { return !queue_.empty() && made_.size() < kMostWaiting; }) &&
           !stop.stop_requested()) {
        const ChunkKey key = queue_.front();
        queue_.pop_front();
        started_.insert(key);
        lock.unlock();
        Chunk chunk = make_(key);
        lock.lock();
        made_.push_back({key, std::move(chunk)});
        has_made_.notify_one();
    }
}

void ChunkWorkers::request(const std::vector<ChunkKey>& keys) {
    const std::scoped_lock lock(mutex_);
    queue_.clear();
    std::ranges::copy_if(keys, std::back_inserter(queue_),
                         [&](const ChunkKey& key) { return !started_.contains(key); });
    if (!queue_.empty()) {
        has_work_.notify_all();
    }
}

std::optional<ChunkWorkers::Made> ChunkWorkers::take_locked() {
    if (made_.empty()) {
        return std::nullopt;
    }
    Made made = std::move(made_.front());
    made_.pop_front();
    started_.erase(made.key);
    has_work_.notify_one();
    return made;
}

std::optional<ChunkWorkers::Made> ChunkWorkers::take() {
    const std::scoped_lock lock(mutex_);
    return take_locked();
}

std::optional<ChunkWorkers::Made> ChunkWorkers::wait_and_take() {
    std::unique_lock lock(mutex_);
    has_made_.wait(lock, [&] { return !made_.empty() || (queue_.empty() && started_.empty()); });
    return take_locked();
}

}  // namespace wildseed
