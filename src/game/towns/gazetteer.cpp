#include "game/towns/gazetteer.hpp"

#include "gen/world/atlas.hpp"

namespace wildseed {

std::shared_ptr<const Census> Gazetteer::census(const town::Settlement& settlement) {
    return censuses_.get(settlement.cell, [&](Cell /*same*/) {
        return std::make_shared<const Census>(take_census(settlement, *world_->atlas().layout(settlement), *lore_));
    });
}

void Gazetteer::foresee_chapters() {
    if (!sites_.valid()) {
        sites_ = std::async(std::launch::async,
                            [world = world_, lore = lore_] { return site_story(*world, lore->chapters); });
    }
}

const std::vector<ChapterSites>& Gazetteer::chapters() {
    foresee_chapters();
    return sites_.get().chapters;
}

const std::vector<town::Settlement>& Gazetteer::settlements_by_walk() {
    foresee_chapters();
    return sites_.get().settlements;
}

}  // namespace wildseed
