#pragma once

#include <future>
#include <map>

#include "client/front/effect_budget.hpp"
#include "client/front/shards.hpp"
#include "sim/debris/cube_debris.hpp"
#include "sim/debris/piece_debris.hpp"

namespace wildseed::front {

/// All that has been broken off: large pieces as rigid bodies, and loose cubes.
class Wreckage {
public:
    Wreckage(const EffectBudget& budget, Seed seed);

    /// Fractures a whole toy. A few ways of breaking each toy are kept and used again, so the toy must outlive this.
    void shatter(const DressedToy& toy, const Breakage& breakage);

    /// Breaks a toy one way on another thread, so that no frame pays for its first shattering.
    void expect(const DressedToy& toy, float pieces);

    /// Throws some of the shards whole, and crumbles the rest.
    void scatter(std::span<const Shard> shards, const Breakage& breakage);

    /// Throws up cubes of earth, or of whatever was struck.
    void spray(glm::vec3 place, float speed, float count, std::array<Colour, 2> colours, float size = 1.6F);

    void blast(const DebrisBlast& blast);

    /// One tick. What comes to rest leaves a speck.
    void step(std::vector<GroundMark>& marks);
    void show(VoxelScene& scene);

    /// As the budget now stands.
    [[nodiscard]] PieceAllowance allowance() const;

    [[nodiscard]] CubeDebris& cubes() { return cubes_; }
    [[nodiscard]] std::size_t piece_count() const { return pieces_.poses().size(); }

private:
    using Breaking = std::shared_future<std::vector<Shard>>;

    struct Flying {
        SkinPointer skin;
        int since;  ///< A tick.
        float dulls_to;
    };

    /// One of the toy's kept breakings, and whether it has only now been begun.
    std::pair<Breaking, bool> pick_breaking(const DressedToy& toy, const Breakage& breakage, std::launch where);
    [[nodiscard]] float cubes_for(float wanted) const;
    [[nodiscard]] glm::vec3 velocity_at(glm::vec3 place, const Breakage& breakage);
    void hurl(const Shard& shard, const Breakage& breakage);

    /// Into about so many cubes, or one for each voxel if that is fewer.
    void crumble(const Shard& shard, float cubes, const Breakage& breakage);

    EffectBudget budget_;
    Rng rng_;
    CubeDebris cubes_;
    PieceDebris pieces_;
    std::uint32_t explosions_ = 0;
    float lately_hurled_ = 0.0F;
    std::map<DebrisPieceId, Flying> flying_;
    int tick_ = 0;
    std::map<std::tuple<const DressedToy*, int, int>, Breaking> kept_;
    std::map<const DressedToy*, Breaking> first_kept_;  ///< Each serves while another of its toy is being made.
    std::vector<CubePose> poses_;
    std::vector<SkinPointer> shown_;  ///< So that a scene outlasts the ticks that retire its pieces.
};

}  // namespace wildseed::front
