#include "editor/workers.hpp"

#include <algorithm>

namespace wildseed::editor {

Workers::Workers(int thread_count) {
    for (int i = 0; i < thread_count; ++i) {
        threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
    }
}

std::shared_ptr<Workers::Ticket> Workers::post(std::function<void(const std::stop_token&)> work) {
    auto ticket = std::make_shared<Ticket>();
    ticket->work = std::move(work);
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(ticket);
    unfinished_.push_back(ticket);
    has_work_.notify_one();
    return ticket;
}

void Workers::cancel_all() {
    const std::scoped_lock lock(mutex_);
    for (const auto& ticket : unfinished_) {
        ticket->stop.request_stop();
    }
}

bool Workers::busy() const {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(unfinished_, [](const auto& ticket) { return !ticket->stop.stop_requested(); });
}

void Workers::serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (has_work_.wait(lock, stop, [&] { return !waiting_.empty(); })) {
        const std::shared_ptr<Ticket> ticket = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        if (!ticket->stop.stop_requested()) {
            ticket->work(ticket->stop.get_token());
        }
        ticket->work = nullptr;
        lock.lock();
        std::erase(unfinished_, ticket);
        ticket->done = true;
        ++finished_;
    }
}

}  // namespace wildseed::editor
