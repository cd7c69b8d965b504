#pragma once

#include <vector>

#include "render/model_store.hpp"

namespace wildseed {

/// An instance close enough to matter to some view of this frame.
struct Candidate {
    glm::vec3 centre;
    float radius;
    float distance;
    const Instance* instance;
};

/// What one view draws of the scene's instances.
struct DrawList {
    std::vector<MeshRecord> meshes;
    std::vector<DrawCommand> solids;  ///< At most one for each mesh, nearest first.
    std::vector<DrawCommand> leaves;
    std::vector<InstanceRecord> impostors;
    int trees = 0;
};

/// Sorts a scene's instances into draw lists. The scene's instances must outlive its use.
class Culler {
public:
    Culler(const Settings& settings, const ModelStore& models) : settings_(&settings), models_(&models) {}

    void gather(const Scene& scene);

    /// Levels of detail go by distance from the camera, whatever the view. In the eye's own view they cross-fade.
    void cull(const View& view, const DetailRanges& ranges, DrawList& list) const;

    [[nodiscard]] const std::vector<Candidate>& candidates() const { return candidates_; }

private:
    /// The distance at which each mesh gives way to the next.
    [[nodiscard]] std::array<float, kDetailLevels> level_ends(const Candidate& candidate,
                                                              const DetailRanges& ranges) const;
    void add_by_distance(const Candidate& candidate, const DetailRanges& ranges, bool cross_fades,
                         DrawList& list) const;
    void add(const Candidate& candidate, int level, float fade, DrawList& list) const;

    const Settings* settings_;
    const ModelStore* models_;
    std::vector<Candidate> candidates_;
    std::vector<Candidate> unsorted_;
    float near_reach_ = 0.0F;
    float highest_caster_ = 0.0F;
    int forced_level_ = -1;
};

}  // namespace wildseed
