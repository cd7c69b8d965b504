#pragma once

#include <map>

#include "core/prop.hpp"
#include "game/wilds/realm.hpp"
#include "gen/props/roof.hpp"

namespace wildseed {

/// A seed takes the colours of its tree.
PropProfile look_of(const Stack& stack, const Realm& realm);

/// The same for all profiles that make the same prop.
std::uint64_t key_of(const PropProfile& look);

/// Makes each prop once.
class PropShelf {
public:
    const std::shared_ptr<const Prop>& prop(const PropProfile& look, int variant = 0);
    const std::shared_ptr<const Prop>& prop(const Stack& stack, const Realm& realm);
    const std::shared_ptr<const Prop>& roof(const RoofCell& cell, const PropProfile& look);

private:
    std::map<std::uint64_t, std::shared_ptr<const Prop>> props_;
    std::map<int, PropProfile> seeds_;
};

}  // namespace wildseed
