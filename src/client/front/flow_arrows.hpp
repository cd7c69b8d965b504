#pragma once

#include "client/front/front_view.hpp"
#include "client/front/toy_chest.hpp"

namespace wildseed::front {

/// A flow field, laid on the ground: arrows in bands of equal distance, smaller where the going is heavy, and dark
/// squares for walls.
class FlowArrows {
public:
    FlowArrows();

    void show(const Battle& battle, FlowChoice choice, VoxelScene& scene);
    void forget() { shown_.reset(); }

private:
    SkinPointer arrow_;
    SkinPointer wall_;
    std::optional<std::pair<FlowChoice, int>> shown_;
    std::vector<VoxelInstance> instances_;
};

}  // namespace wildseed::front
