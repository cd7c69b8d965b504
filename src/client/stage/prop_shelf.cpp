#include "client/stage/prop_shelf.hpp"

#include "game/wilds/seeds/strains.hpp"
#include "gen/props/props.hpp"

namespace wildseed {

PropProfile look_of(const Stack& stack, const Realm& realm) {
    PropProfile look = realm.rules->item(stack.item).look;
    if (stack.strain != kNoStrain) {
        const Material material = profile_of(realm.state.strains[stack.strain]).material;
        look.main = material.leaf[2];
        look.trim = material.leaf[0];
        look.accent = material.leaf[1];
    }
    return look;
}

std::uint64_t key_of(const PropProfile& look) {
    return Hasher{}.add(look.shape).add(look.colours()).add(look.size).value();
}

const std::shared_ptr<const Prop>& PropShelf::prop(const PropProfile& look, int variant) {
    auto& made = props_[combine_hashes(key_of(look), variant)];
    if (!made) {
        made = std::make_shared<const Prop>(make_prop(look, Seed{1}.at(variant)));
    }
    return made;
}

const std::shared_ptr<const Prop>& PropShelf::prop(const Stack& stack, const Realm& realm) {
    if (stack.strain == kNoStrain) {
        return prop(realm.rules->item(stack.item).look);
    }
    if (!seeds_.contains(stack.strain)) {
        seeds_[stack.strain] = look_of(stack, realm);
    }
    return prop(seeds_[stack.strain]);
}

const std::shared_ptr<const Prop>& PropShelf::roof(const RoofCell& cell, const PropProfile& look) {
    auto& made = props_[Hasher{}.add(key_of(look)).add(cell.rises).value()];
    if (!made) {
        made = std::make_shared<const Prop>(make_roof(cell, look, Seed{1}));
    }
    return made;
}

}  // namespace wildseed
