#pragma once

namespace wildseed {

/// While it is on, Ctrl+C, a hang-up and a termination signal do not end the program, so that it can save first.
void hear_stop_requests(bool hearing);

/// Whether one has come since the last call.
bool take_stop_request();

}  // namespace wildseed
