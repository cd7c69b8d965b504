#pragma once

#include <cstddef>
#include <functional>

namespace wildseed {

/// Limits the threads of the whole process; 0 means one for each core. Results never depend on it.
void set_thread_count(int count);
int thread_count();

/// Calls `body(i)` for every i in [0, count), in any order, and returns when all are done. Calls may nest.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body);

}  // namespace wildseed
