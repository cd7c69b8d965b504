#pragma once

#include <optional>

#include "client/front/fireworks.hpp"
#include "client/front/wreckage.hpp"
#include "game/front/battle.hpp"

namespace wildseed::front {

/// The field's scenery, as the war has left it: holed, burning or in ruins.
class Village {
public:
    /// Catches up, in silence, with what has happened so far.
    Village(const Battle& battle, ToyChest& chest, glm::vec2 half);

    /// Cuts a hole where a shell struck. What loses its support falls.
    void carve(int index, const Wound& wound, Wreckage* wreckage);

    /// `gently` is for what was run over.
    void fell(int index, glm::vec3 blow, bool gently, Wreckage* wreckage);

    /// After each tick: what is badly hurt burns.
    void follow(const Battle& battle, Fireworks& fireworks) const;

    /// The scene's scenery is valid until this is called again.
    void show(float seconds, VoxelScene& scene);

    /// What is left standing of one.
    [[nodiscard]] std::size_t voxels_of(int index) const;

private:
    struct Lot {
        const DressedToy* toy = nullptr;
        SceneryKind kind = SceneryKind::tree;
        glm::mat4 matrix{1.0F};
        std::optional<VoxelModel> remains;  ///< Of its body, once that is no longer the toy's.
        SkinPointer skin;                   ///< Of the remains, as they were last shown.
        bool skin_is_stale = true;
        bool has_parts = true;
        bool fallen = false;
        std::vector<glm::vec3> holes;
    };

    void note_change(const Lot& lot);
    static void drop_loose_parts(Lot& lot, Wreckage* wreckage);
    void restock();

    const DressedToy* stump_;
    std::vector<Lot> lots_;
    std::vector<int> buildings_;
    std::vector<VoxelInstance> standing_;
    std::vector<std::pair<glm::vec3, float>> changed_;
    bool stale_ = true;
};

}  // namespace wildseed::front
