#pragma once

#include "game/combat/foes.hpp"

namespace wildseed {

std::unique_ptr<Foes> creatures_as_foes(Realm& realm);

}  // namespace wildseed
