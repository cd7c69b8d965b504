#include "game/towns/gazetteer.hpp"

#include "gen/world/atlas.hpp"

namespace wildseed {

std::shared_ptr<const Census> Gazetteer::census(const town::Settlement& settlement) {
    return censuses_.get(settlement.cell, [&](Cell /*same*/) {
        return std::make_shared<const Census>(take_census(settlement, *world_->atlas().layout(settlement), *lore_));
    });
}

void Gazetteer::foresee_chapters() {
    if (!chapters_.valid()) {
        chapters_ = std::async(std::launch::async,
                               [world = world_, lore = lore_] { return site_chapters(*world, lore->chapters); });
    }
}

const std::vector<ChapterSites>& Gazetteer::chapters() {
    foresee_chapters();
    return chapters_.get();
}

}  // namespace wildseed
