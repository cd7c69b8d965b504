#pragma once

#include <map>

#include "client/front/effect_budget.hpp"
#include "client/front/toy_chest.hpp"
#include "sim/debris/cube_debris.hpp"
#include "sim/debris/piece_debris.hpp"

namespace wildseed::front {

/// How something breaks.
struct Breakage {
    glm::mat4 matrix{1.0F};   ///< From its voxels to the field, scaled alike on every axis.
    glm::vec3 blow{0.0F};     ///< Pieces fly away from here, and those nearest crumble.
    float speed = 50.0F;      ///< Of those nearest the blow.
    float reach = 30.0F;      ///< Those twice as far from it only fall.
    glm::vec3 carried{0.0F};  ///< A velocity that all share.
    float pieces = 8.0F;      ///< With all the budget free, at the finest quality. Likewise the cubes.
    float cubes = 200.0F;
    bool landmark = false;  ///< It has most of its pieces however full the budget is, and they keep their colour.
};

/// All that has been broken off: large pieces as rigid bodies, and loose cubes.
class Wreckage {
public:
    Wreckage(const EffectBudget& budget, Seed seed);

    /// Fractures a whole toy. A few ways of breaking each toy are kept and used again, so the toy must outlive this.
    void shatter(const DressedToy& toy, const Breakage& breakage);

    /// Fractures a model afresh, more finely near the blow. With fewer than two pieces wanted, it falls whole.
    void shatter(const VoxelModel& model, float grain, const Breakage& breakage);

    /// Throws up cubes of earth, or of whatever was struck.
    void spray(glm::vec3 place, float speed, float count, std::array<Colour, 2> colours, float size = 1.6F);

    void blast(const DebrisBlast& blast);

    /// One tick. What comes to rest leaves a speck.
    void step(std::vector<GroundMark>& marks);
    void show(VoxelScene& scene);

    /// N: how many pieces a breakage would have now.
    [[nodiscard]] int pieces_for(const Breakage& breakage) const;

    [[nodiscard]] CubeDebris& cubes() { return cubes_; }
    [[nodiscard]] std::size_t piece_count() const { return pieces_.poses().size(); }

private:
    /// A piece, about its centre of mass.
    struct Shard {
        VoxelModel model;
        glm::vec3 centre;  ///< In the space of what it was part of.
        std::vector<glm::vec3> middles;
        SkinPointer skin;  ///< Made when it is first thrown whole.
    };

    struct Flying {
        SkinPointer skin;
        int since;  ///< A tick.
        float dulls_to;
    };

    static std::vector<Shard> shards_of(const VoxelModel& model, std::span<const VoxelPiece> pieces);
    [[nodiscard]] float cubes_for(float wanted) const;
    [[nodiscard]] glm::vec3 velocity_at(glm::vec3 place, const Breakage& breakage);
    void scatter(std::span<Shard> shards, float grain, const Breakage& breakage);
    void hurl(Shard& shard, float grain, const Breakage& breakage);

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
    std::map<std::tuple<const DressedToy*, int, int>, std::vector<Shard>> kept_;
    std::vector<CubePose> poses_;
    std::vector<SkinPointer> shown_;  ///< So that a scene outlasts the ticks that retire its pieces.
};

}  // namespace wildseed::front
