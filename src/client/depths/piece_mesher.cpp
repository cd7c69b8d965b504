#include "client/depths/piece_mesher.hpp"

#include <limits>
#include <numeric>

namespace wildseed {

PieceMesher::PieceMesher(std::vector<InteriorPiece> pieces, Seed seed)
    : pieces_(std::move(pieces)), seed_(seed), pending_(static_cast<int>(pieces_.size())), unstarted_(pieces_.size()) {}

void PieceMesher::begin(std::span<const Fitting> fittings, glm::vec2 place) {
    if (thread_.joinable()) {
        return;
    }
    std::vector<float> nearest(pieces_.size(), std::numeric_limits<float>::max());
    for (const Fitting& fitting : fittings) {
        nearest[fitting.piece] = std::min(nearest[fitting.piece], glm::distance(flat(fitting.at), place));
    }
    std::iota(unstarted_.begin(), unstarted_.end(), 0);
    std::ranges::stable_sort(unstarted_, std::greater{}, [&](int piece) { return nearest[piece]; });
    thread_ = std::jthread([this](const std::stop_token& stop) {
        while (!stop.stop_requested() && make_next()) {
        }
    });
}

bool PieceMesher::make_next() {
    std::unique_lock lock(mutex_);
    if (unstarted_.empty()) {
        return false;
    }
    const int piece = unstarted_.back();
    unstarted_.pop_back();
    lock.unlock();
    Made made{piece, PackedPiece::of(make_interior_piece(pieces_[piece], seed_))};
    lock.lock();
    made_.push_back(std::move(made));
    has_made_.notify_one();
    return true;
}

std::optional<PieceMesher::Made> PieceMesher::take() {
    const std::scoped_lock lock(mutex_);
    if (made_.empty()) {
        return std::nullopt;
    }
    Made made = std::move(made_.front());
    made_.pop_front();
    --pending_;
    return made;
}

std::optional<PieceMesher::Made> PieceMesher::take_or_make() {
    std::optional<Made> made = take();
    if (made || pending_ == 0) {
        return made;
    }
    if (!make_next()) {
        std::unique_lock lock(mutex_);
        has_made_.wait(lock, [&] { return !made_.empty(); });
    }
    return take();
}

}  // namespace wildseed
