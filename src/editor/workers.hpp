#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "core/result.hpp"

namespace wildseed::editor {

/// Threads that generate things for the one thread that draws, in the order asked.
class Workers {
public:
    struct Ticket {
        std::stop_source stop;
        std::atomic<bool> done = false;
        std::function<void(const std::stop_token&)> work;
    };

    explicit Workers(int thread_count);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers() { cancel_all(); }

    /// Work that is cancelled before it starts is skipped.
    std::shared_ptr<Ticket> post(std::function<void(const std::stop_token&)> work);
    void cancel_all();

    /// Whether anything that is still wanted is unfinished.
    [[nodiscard]] bool busy() const;

    /// Rises with each finished ticket.
    [[nodiscard]] std::uint64_t finished() const { return finished_; }

private:
    void serve(const std::stop_token& stop);

    mutable std::mutex mutex_;
    std::condition_variable_any has_work_;
    std::deque<std::shared_ptr<Ticket>> waiting_;
    std::vector<std::shared_ptr<Ticket>> unfinished_;
    std::atomic<std::uint64_t> finished_ = 0;
    std::vector<std::jthread> threads_;  ///< Last, so that they stop before the rest is destroyed.
};

/// What work returns when it notices that it is no longer wanted.
inline tl::unexpected<Error> cancelled() {
    return fail(ErrorCode::unsupported, "Cancelled. F5 generates it again.");
}

/// One piece of work and its result. Dropping it cancels the work without waiting, so work must own all that it reads.
template <class T>
class Job {
public:
    using Work = std::function<Result<T>(const std::stop_token&)>;

    Job() = default;
    Job(Workers& workers, Work work)
        : result_(std::make_shared<Result<T>>(cancelled())),
          ticket_(workers.post([result = result_, work = std::move(work)](const std::stop_token& stop) {
              try {
                  *result = work(stop);
              } catch (const std::exception& error) {
                  *result = fail(ErrorCode::too_large, "generation failed: {}", error.what());
              }
          })) {}
    Job(Job&&) noexcept = default;
    Job& operator=(Job&& other) noexcept {
        cancel();
        result_ = std::move(other.result_);
        ticket_ = std::move(other.ticket_);
        return *this;
    }
    ~Job() { cancel(); }

    /// Until its result is taken.
    [[nodiscard]] bool pending() const { return ticket_ != nullptr; }
    [[nodiscard]] bool is_cancelled() const { return pending() && ticket_->stop.stop_requested(); }

    void cancel() {
        if (pending()) {
            ticket_->stop.request_stop();
        }
    }

    /// The result, once. It never waits.
    std::optional<Result<T>> take() {
        if (!pending() || !ticket_->done) {
            return std::nullopt;
        }
        ticket_.reset();
        return std::move(*result_);
    }

private:
    std::shared_ptr<Result<T>> result_;
    std::shared_ptr<Workers::Ticket> ticket_;
};

/// The latest result of work whose input keeps changing. Quick work may finish although it is out of date, so that a
/// drag shows progress; slow work is cancelled. The last good value stays until there is another.
template <class T>
class Preview {
public:
    static constexpr std::chrono::milliseconds kPatience{500};

    /// Call every frame, with a `key` that stands for the input. `plan` returns the work, and is called only when that
    /// is to start. True when there is a new value.
    template <class Plan>
    bool update(Workers& workers, std::uint64_t key, const Plan& plan) {
        bool fresh = false;
        if (job_.is_cancelled()) {
            job_ = {};
            problem_ = cancelled().value().message;
        } else if (auto result = job_.take()) {
            fresh = result->has_value();
            problem_ = fresh ? "" : result->error().message;
            if (fresh) {
                value_ = std::make_shared<const T>(std::move(**result));
                value_key_ = started_key_;
            }
        }
        const auto now = std::chrono::steady_clock::now();
        if (key != started_key_ && (!job_.pending() || now - started_ > kPatience)) {
            job_ = Job<T>(workers, plan());
            started_key_ = key;
            started_ = now;
            problem_.clear();
        }
        return fresh;
    }

    /// Null until there is one.
    [[nodiscard]] const std::shared_ptr<const T>& value() const { return value_; }
    [[nodiscard]] bool is_of(std::uint64_t key) const { return value_key_ == key; }

    /// Why the latest work gave no value; empty if it did, or still may.
    [[nodiscard]] const std::string& problem() const { return problem_; }

private:
    Job<T> job_;
    std::optional<std::uint64_t> started_key_;
    std::optional<std::uint64_t> value_key_;
    std::chrono::steady_clock::time_point started_;
    std::shared_ptr<const T> value_;
    std::string problem_;
};

}  // namespace wildseed::editor
