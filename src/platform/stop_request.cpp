#include "platform/stop_request.hpp"

#include <atomic>
#include <csignal>

namespace wildseed {
namespace {

std::atomic<bool> stop_requested = false;

}  // namespace

void hear_stop_requests(bool hearing) {
    const auto note = +[](int number) {
        stop_requested = true;
        std::signal(number, SIG_DFL);  // A second one is not waited for.
    };
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(number, hearing ? note : SIG_DFL);
    }
}

bool take_stop_request() {
    return stop_requested.exchange(false);
}

}  // namespace wildseed
