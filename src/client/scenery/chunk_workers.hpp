#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <thread>
#include <vector>

#include "client/scenery/chunks.hpp"

namespace wildseed {

/// Threads that make chunks in the order asked. One other thread owns the object.
class ChunkWorkers {
public:
    struct Made {
        ChunkKey key;
        Chunk chunk;
    };

    ChunkWorkers(int thread_count, std::function<Chunk(const ChunkKey&)> make);

    /// Replaces the queue, most urgent first. What is being made, or is waiting to be taken, is not made twice.
    void request(const std::vector<ChunkKey>& keys);

    /// A finished chunk, if there is one. It never waits.
    std::optional<Made> take();

    /// Waits for a chunk, unless there is no work left.
    std::optional<Made> wait_and_take();

private:
    void work(const std::stop_token& stop);
    std::optional<Made> take_locked();

    std::function<Chunk(const ChunkKey&)> make_;
    std::mutex mutex_;
    std::condition_variable_any has_work_;
    std::condition_variable has_made_;
    std::deque<ChunkKey> queue_;
    std::set<ChunkKey> started_;  ///< And not yet taken.
    std::deque<Made> made_;
    std::vector<std::jthread> threads_;  ///< Last, so that they stop before the rest is destroyed.
};

}  // namespace wildseed
