#pragma once

#include "client/later.hpp"
#include "client/stage/scene_work.hpp"
#include "gen/town/structure.hpp"

namespace wildseed {

/// The coffers of settlements, and the pieces of the dreamer's garden.
class StoryPlacesView {
public:
    void show(const SceneWork& work);

private:
    void show_mementos(const SceneWork& work);

    Later<int, town::StructureModel> mementos_;  ///< By their kind of feature.
};

}  // namespace wildseed
