#pragma once

#include <future>

#include "game/story/chapter_sites.hpp"
#include "game/story/lore.hpp"
#include "game/towns/census.hpp"
#include "game/wilds/cell_cache.hpp"

namespace wildseed {

/// Keeps what follows from a world and its lore, and is slow to work out. It is no part of the state.
class Gazetteer {
public:
    Gazetteer(std::shared_ptr<const World> world, std::shared_ptr<const Lore> lore)
        : world_(std::move(world)), lore_(std::move(lore)) {}

    std::shared_ptr<const Census> census(const town::Settlement& settlement);

    /// Begins to work out the next two on another thread.
    void foresee_chapters();
    const std::vector<ChapterSites>& chapters();
    const std::vector<town::Settlement>& settlements_by_walk();

private:
    std::shared_ptr<const World> world_;
    std::shared_ptr<const Lore> lore_;
    CellCache<std::shared_ptr<const Census>> censuses_{8};
    std::shared_future<StorySites> sites_;
};

}  // namespace wildseed
