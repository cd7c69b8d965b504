#include "client/scenery/guests.hpp"

#include <limits>

namespace wildseed {
namespace {

constexpr int kGuestsPerFrame = 2;

}  // namespace

void GuestBook::begin_frame(ModelStore& store, bool patient) {
    admissions_ = patient ? std::numeric_limits<int>::max() : kGuestsPerFrame;
    std::erase_if(stays_, [&](const auto& stay) {
        const bool left = stay.second.model.expired();
        if (left) {
            store.remove(stay.second.number);
        }
        return left;
    });
}

std::optional<std::uint32_t> GuestBook::number_of(const std::shared_ptr<const Model>& model, ModelStore& store) {
    if (const auto stay = stays_.find(model.get()); stay != stays_.end()) {
        return stay->second.number;
    }
    if (!model || admissions_ == 0) {
        return std::nullopt;
    }
    --admissions_;
    return stays_.emplace(model.get(), Stay{model, store.add(*model)}).first->second.number;
}

}  // namespace wildseed
