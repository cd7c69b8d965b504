#pragma once

#include "render/indoors/fitting_pass.hpp"
#include "render/scene.hpp"

namespace wildseed {

/// Decides which lamps are alight, and whose shadows are to be drawn. An interior's own lamps keep their shadows until
/// a door moves, and get them before they come into sight, a few each frame.
class LampRoster {
public:
    /// The first slots are for the scene's lamps, which may move or last only a moment.
    static constexpr int kPassingSlots = 5;
    static constexpr int kNoLamp = -1;

    struct Slot {
        InteriorLamp lamp;
        std::vector<glm::ivec2> tiles;  ///< That it may reach.
        int owner = kNoLamp;            ///< Among the interior's lamps.
        bool in_sight = false;          ///< Some of its light is.
        bool has_shadows = false;
        bool stale = false;
        bool owed = false;  ///< Its shadows must be drawn before the next picture.
        float strength = 0.0F;
        std::uint64_t booked = 0;  ///< The frame in which its shadows were last asked for.
    };

    void enter(const Interior& interior);

    /// Something that casts shadows has moved there.
    void disturb(glm::vec3 place);

    /// With `at_once`, all that is in sight is alight, however many shadows that takes.
    void plan(const Outlook& outlook, std::span<const Lamp> passing, const FittingPass& fittings, bool at_once);

    [[nodiscard]] std::span<Slot> slots() { return slots_; }
    [[nodiscard]] std::span<const Slot> slots() const { return slots_; }
    [[nodiscard]] std::uint64_t frame() const { return frame_; }

private:
    struct Candidate {
        int lamp;
        float rank;
        bool in_sight;
    };

    [[nodiscard]] bool any_in_sight(const Outlook& outlook, std::span<const glm::ivec2> tiles) const;
    [[nodiscard]] std::vector<Candidate> candidates(const Outlook& outlook) const;
    void seat(std::span<const Candidate> wanted);
    void book(Slot& slot) const;
    void book_shadows(std::span<const Candidate> wanted, const FittingPass& fittings, bool at_once);
    void seat_passing(const Outlook& outlook, std::span<const Lamp> passing);

    const Interior* interior_ = nullptr;
    std::vector<std::vector<glm::ivec2>> reached_;  ///< By each of the interior's lamps, with its doors open.
    std::vector<int> slot_of_;
    std::array<Slot, kLampSlotCount> slots_;
    std::uint64_t frame_ = 0;
    double seconds_ = 0.0;
};

}  // namespace wildseed
