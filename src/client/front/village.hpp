#pragma once

#include <deque>
#include <functional>
#include <future>

#include "client/front/fireworks.hpp"
#include "client/front/ruin.hpp"
#include "client/front/wreckage.hpp"
#include "game/front/battle.hpp"

namespace wildseed::front {

/// The field's scenery, as the war has left it: holed, burning or in ruins.
class Village {
public:
    /// A building is broken and meshed on another thread while the fireball hides it. Its harm shows this many ticks
    /// after the blow on any machine.
    static constexpr int kTicksToBreak = 4;

    /// Catches up, in silence, with what has happened so far.
    Village(const Battle& battle, ToyChest& chest, glm::vec2 half);

    void carve(int index, const Wound& wound, const Wreckage& wreckage);

    /// `gently` is for what was run over.
    void fell(int index, glm::vec3 blow, bool gently, Wreckage& wreckage);

    /// After each tick: harm that is due shows, and what is badly hurt burns.
    void follow(const Battle& battle, Wreckage& wreckage, Fireworks& fireworks);

    /// The scene's scenery is valid until this is called again.
    void show(float seconds, VoxelScene& scene);

    /// What is left standing of one, after every blow so far.
    [[nodiscard]] std::size_t voxels_of(int index) const;

private:
    using Blow = std::function<Harm(VoxelModel&)>;

    /// A building's body after a blow, and what that threw off.
    struct Remains {
        VoxelModel model;
        SkinPointer skin;
        std::vector<glm::vec3> holes;
        std::vector<std::pair<std::vector<Shard>, Breakage>> thrown;
    };

    struct Lot {
        const DressedToy* toy = nullptr;
        SceneryKind kind = SceneryKind::tree;
        glm::mat4 matrix{1.0F};
        std::shared_future<Remains> latest;  ///< Invalid while its body is the toy's.
        std::shared_future<Remains> shown;   ///< Likewise, and always ready.
        SkinPointer skin;                    ///< Of its body, as the scene holds it.
        bool has_parts = true;
        bool fallen = false;
    };

    struct Struck {
        int lot;
        int due;  ///< A tick.
        std::shared_future<Remains> remains;
    };

    /// Without an allowance, what falls is not broken.
    static Remains remains_after(Remains before, float grain, std::span<const Blow> blows,
                                 std::optional<PieceAllowance> allowance, Seed seed);
    void catch_up(int index, const Standing& standing);
    void strike(int index, Blow blow, const Wreckage& wreckage);
    void clear_away(Lot& lot, bool leaves_stump) const;
    void note_change(const Lot& lot);
    void drop_loose_parts(Lot& lot, Wreckage* wreckage);
    void restock();

    const DressedToy* stump_;
    Rng rng_;
    std::vector<Lot> lots_;
    std::vector<int> buildings_;
    std::deque<Struck> struck_;  ///< Soonest first.
    int tick_ = 0;
    std::vector<VoxelInstance> standing_;
    std::vector<std::pair<glm::vec3, float>> changed_;
    bool stale_ = true;
};

}  // namespace wildseed::front
