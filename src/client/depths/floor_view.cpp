#include "client/depths/floor_view.hpp"

namespace wildseed {

bool FloorView::follow(const Realm& realm, float seconds) {
    constexpr float kSwingRate = 11.0F;
    const Storey& storey = realm.storey();
    const bool arrived = std::exchange(dungeon_, realm.floor->dungeon()) != realm.floor->dungeon();
    if (arrived) {
        view_->enter(dungeon_);
        doors_.assign(storey.doors.size(), 0.0F);
        coffers_ = 0;
    }
    for (std::size_t i = 0; i < doors_.size(); ++i) {
        const auto wanted = static_cast<float>(storey.doors[i].swung);
        if (doors_[i] != wanted) {
            const bool there = arrived || std::abs(doors_[i] - wanted) < 0.01F;
            doors_[i] = there ? wanted : mix(wanted, doors_[i], exponential(-kSwingRate * seconds));
            view_->set_door(i, doors_[i]);
        }
    }
    for (; coffers_ < storey.looted.size(); ++coffers_) {
        if (const auto index = static_cast<std::size_t>(storey.looted[coffers_]);
            index < dungeon_->furnishings.size()) {
            view_->set_opened(index);
        }
    }
    return arrived;
}

}  // namespace wildseed
