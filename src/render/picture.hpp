#pragma once

#include <functional>
#include <string_view>

#include "core/image.hpp"
#include "render/frame_report.hpp"
#include "render/gl.hpp"

// What every renderer does with a frame.
namespace wildseed {

/// Runs `body`, which returns its number of draw calls. With a `report`, waits for the pass and adds what it cost.
void run_pass(std::string_view name, const std::function<int()>& body, const gl::Query& triangles, FrameReport* report);

/// Copies it to the window's framebuffer, scaled to fit.
void present_target(const gl::Target& picture, glm::ivec2 window_size);

/// With 3 or 4 channels, top row first.
Image read_target(const gl::Target& picture, int channels);

}  // namespace wildseed
