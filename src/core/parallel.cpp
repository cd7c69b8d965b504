#include "core/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include <optional>

namespace wildseed {

void set_thread_count(int count) {
    static std::optional<tbb::global_control> limit;
    limit.reset();
    if (count > 0) {
        limit.emplace(tbb::global_control::max_allowed_parallelism, count);
    }
}

int thread_count() {
    return static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
}

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
    tbb::parallel_for(std::size_t{0}, count, body);
}

}  // namespace wildseed
