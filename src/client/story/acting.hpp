#pragma once

#include "client/story/reveal.hpp"
#include "sim/animation/animator.hpp"

namespace wildseed {

/// Gives one person their part of a direction: its gestures and moods, and the words if they are theirs.
void act_out(const Direction& direction, std::string_view id, Animator& animator);

/// When the conversation is over.
void stop_acting(Animator& animator);

/// Metres from the feet to the eyes of someone who stands.
float eye_height_of(const Animator& animator);

}  // namespace wildseed
