#pragma once

#include <variant>

#include "game/wilds/realm.hpp"
#include "gen/character/character.hpp"

namespace wildseed {

/// Who the player is: one of a race, picked by the world's seed, or a humanoid from a file.
using Looks = std::variant<Troupe, std::shared_ptr<const Figure>>;

/// The garment "none". A cloak is something to earn, and from behind it hides what the hands do.
constexpr int kBareBack = 1;

/// A race, a character profile, or a VRM.
[[nodiscard]] Result<Looks> load_looks(const std::string& name);

/// In their own clothes, with what they have put on in place of them. A model from a file keeps its own.
std::shared_ptr<const Figure> dressed_figure(const Looks& looks, const Realm& realm, Seed seed);

/// Changes whenever `dressed_figure` would.
std::uint64_t dress_key(const Player& player);

}  // namespace wildseed
