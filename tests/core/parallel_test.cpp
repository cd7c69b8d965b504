#include "core/parallel.hpp"

#include <gtest/gtest.h>

#include <thread>
#include <vector>

namespace wildseed {
namespace {

TEST(Parallel, NestedLoopsVisitEveryIndexOnce) {
    for (const int threads : {1, 3, 0}) {
        set_thread_count(threads);
        std::vector<int> visits(1200);
        parallel_for(
            30, [&](std::size_t row) { parallel_for(40, [&](std::size_t column) { ++visits[row * 40 + column]; }); });
        EXPECT_EQ(visits, std::vector<int>(1200, 1)) << threads;
    }
    parallel_for(0, [](std::size_t) { ADD_FAILURE(); });
}

TEST(Parallel, OneThreadMeansTheCallers) {
    const int usual = thread_count();
    set_thread_count(1);
    EXPECT_EQ(thread_count(), 1);
    std::vector<std::thread::id> workers(200);
    parallel_for(workers.size(), [&](std::size_t i) { workers[i] = std::this_thread::get_id(); });
    EXPECT_EQ(workers, std::vector(200, std::this_thread::get_id()));
    set_thread_count(0);
    EXPECT_EQ(thread_count(), usual);
}

}  // namespace
}  // namespace wildseed
