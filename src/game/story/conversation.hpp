#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

/// On their feet in the Wilds, with nothing else going on.
bool is_ready_for_scene(const Realm& realm);

void open_conversation(Realm& realm, const std::string& node, const std::string& partner = {});

/// Past a speech that offers no replies.
[[nodiscard]] Result<> go_on(Realm& realm);

/// Counting from 1.
[[nodiscard]] Result<> choose_reply(Realm& realm, int reply);

/// However it ends, the steps that it was played for are done.
void end_conversation(Realm& realm);

/// If its node has changed it begins again, and if that has gone it ends.
void refit_conversation(Realm& realm);

}  // namespace wildseed
