#include "render/indoors/lamp_roster.hpp"

namespace wildseed {
namespace {

constexpr int kShadowsPerFrame = 2;
constexpr float kHiddenHandicap = 10.0F;  // Metres; a hidden lamp ranks as one in sight that is so much further.
constexpr float kReadyWithin = 18.0F;
constexpr float kKindlingSeconds = 0.35F;
constexpr float kLeastKindling = 1.0F / 30.0F;  // Each frame, so that a paused game is lit too.
constexpr float kDoorSweep = 1.6F;
constexpr float kMostPassingReach = 9.0F;
constexpr float kPassingStill = 0.005F;

/// As bright as the same lamp outdoors, but drawn back out of any wall that it is in.
InteriorLamp indoor_lamp(const Lamp& lamp, const SightGrid& grid, glm::vec3 eye) {
    constexpr float kClearance = 0.15F;
    constexpr int kMostSteps = 8;
    const auto is_clear = [&](glm::vec2 place) {
        return grid.is_open(grid.tile_at(place - kClearance)) && grid.is_open(grid.tile_at(place + kClearance));
    };
    glm::vec3 at = lamp.position;
    for (int step = 0; step < kMostSteps && !is_clear(flat(at)); ++step) {
        at += glm::normalize(eye - at + 1e-5F) * kClearance;
    }
    const float core = 0.2F + 0.4F * square(lamp.radius);
    return {.at = at,
            .colour = lamp.colour * core * 1.4F,
            .reach = std::min(lamp.radius * 2.2F, kMostPassingReach),
            .haze = 0.6F,
            .core = core};
}

}  // namespace

void LampRoster::enter(const Interior& interior) {
    interior_ = &interior;
    slots_ = {};
    slot_of_.assign(interior.lamps.size(), kNoLamp);
    reached_.clear();
    for (const InteriorLamp& lamp : interior.lamps) {
        reached_.push_back(interior.grid.seen_from(flat(lamp.at), lamp.reach, SightGrid::Doors::ignored));
    }
}

void LampRoster::disturb(glm::vec3 place) {
    for (Slot& slot : slots_) {
        slot.stale = slot.stale || glm::distance(flat(slot.lamp.at), flat(place)) < slot.lamp.reach + kDoorSweep;
    }
}

bool LampRoster::any_in_sight(const Outlook& outlook, std::span<const glm::ivec2> tiles) const {
    return std::ranges::any_of(tiles, [&](glm::ivec2 tile) { return outlook.holds(interior_->grid.index(tile)); });
}

std::vector<LampRoster::Candidate> LampRoster::candidates(const Outlook& outlook) const {
    std::vector<Candidate> wanted;
    for (int i = 0; i < std::ssize(reached_); ++i) {
        const InteriorLamp& lamp = interior_->lamps[i];
        const float distance = glm::distance(lamp.at, outlook.focus);
        const bool in_sight = distance < kIndoorSight && any_in_sight(outlook, reached_[i]);
        if (in_sight || distance < kReadyWithin) {
            // A small lamp gives way to a large one.
            wanted.push_back({i, distance - 2.0F * lamp.reach + (in_sight ? 0.0F : kHiddenHandicap), in_sight});
        }
    }
    std::ranges::stable_sort(wanted, {}, &Candidate::rank);
    wanted.resize(std::min<std::size_t>(wanted.size(), kLampSlotCount - kPassingSlots));
    return wanted;
}

void LampRoster::seat(std::span<const Candidate> wanted) {
    std::array<bool, kLampSlotCount> taken{};
    for (const Candidate& candidate : wanted) {
        if (slot_of_[candidate.lamp] != kNoLamp) {
            taken[slot_of_[candidate.lamp]] = true;
        }
    }
    for (Slot& slot : slots_) {
        slot.in_sight = false;
    }
    for (const Candidate& candidate : wanted) {
        if (slot_of_[candidate.lamp] == kNoLamp) {
            // The slot that has gone longest without new shadows is the least likely to be wanted back.
            int free = kNoLamp;
            for (int i = kPassingSlots; i < kLampSlotCount; ++i) {
                free = !taken[i] && (free == kNoLamp || slots_[i].booked < slots_[free].booked) ? i : free;
            }
            if (slots_[free].owner != kNoLamp) {
                slot_of_[slots_[free].owner] = kNoLamp;
            }
            slots_[free] = {interior_->lamps[candidate.lamp], reached_[candidate.lamp], candidate.lamp};
            slot_of_[candidate.lamp] = free;
            taken[free] = true;
        }
        slots_[slot_of_[candidate.lamp]].in_sight = candidate.in_sight;
    }
}

void LampRoster::book(Slot& slot) const {
    slot.has_shadows = true;
    slot.stale = false;
    slot.owed = true;
    slot.booked = frame_;
}

void LampRoster::book_shadows(std::span<const Candidate> wanted, const FittingPass& fittings, bool at_once) {
    std::vector<Slot*> waiting;
    for (const Candidate& candidate : wanted) {
        Slot& slot = slots_[slot_of_[candidate.lamp]];
        if ((!slot.has_shadows || slot.stale) && fittings.is_whole(slot.tiles)) {
            waiting.push_back(&slot);
        }
    }
    std::ranges::stable_sort(waiting, {}, [](const Slot* slot) { return std::pair(!slot->in_sight, slot->booked); });
    for (int i = 0; i < std::ssize(waiting); ++i) {
        if (at_once ? waiting[i]->in_sight : i < kShadowsPerFrame) {
            book(*waiting[i]);
        }
    }
}

void LampRoster::seat_passing(const Outlook& outlook, std::span<const Lamp> passing) {
    std::vector<const Lamp*> nearest;
    for (const Lamp& lamp : passing) {
        if (lamp.radius > 0.0F && lamp.colour != glm::vec3(0.0F)) {
            nearest.push_back(&lamp);
        }
    }
    std::ranges::stable_sort(nearest, {}, [&](const Lamp* lamp) {
        return glm::distance(glm::vec3(lamp->position), outlook.focus) / lamp->radius;
    });
    int seated = 0;
    for (const Lamp* given : nearest) {
        const InteriorLamp lamp = indoor_lamp(*given, interior_->grid, outlook.eye);
        std::vector<glm::ivec2> tiles = interior_->grid.seen_from(flat(lamp.at), lamp.reach, SightGrid::Doors::block);
        if (!any_in_sight(outlook, tiles)) {
            continue;
        }
        Slot& slot = slots_[seated];
        const bool moved = glm::distance(slot.lamp.at, lamp.at) > kPassingStill;
        const glm::vec3 at = moved ? lamp.at : slot.lamp.at;
        if (moved || slot.stale || !slot.has_shadows || lamp.reach > slot.lamp.reach) {
            book(slot);
        }
        slot.lamp = lamp;
        slot.lamp.at = at;
        slot.tiles = std::move(tiles);
        slot.in_sight = true;
        slot.strength = 1.0F;
        if (++seated == kPassingSlots) {
            return;
        }
    }
}

void LampRoster::plan(const Outlook& outlook, std::span<const Lamp> passing, const FittingPass& fittings,
                      bool at_once) {
    ++frame_;
    const std::vector<Candidate> wanted = candidates(outlook);
    seat(wanted);
    book_shadows(wanted, fittings, at_once);
    const auto elapsed = static_cast<float>(outlook.seconds - std::exchange(seconds_, outlook.seconds));
    const float kindling = at_once ? 1.0F : std::max(elapsed / kKindlingSeconds, kLeastKindling);
    for (Slot& slot : slots_) {
        slot.strength = slot.has_shadows ? std::min(slot.strength + kindling, 1.0F) : 0.0F;
    }
    seat_passing(outlook, passing);
}

}  // namespace wildseed
