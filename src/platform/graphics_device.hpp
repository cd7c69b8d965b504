#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/quality.hpp"

namespace wildseed {

enum class DeviceClass : std::uint8_t { software, integrated, discrete };

/// OpenGL does not say, so this goes by the renderer's name. An unknown one counts as integrated.
DeviceClass classify_device(std::string_view renderer);

// These need a current context.
std::string renderer_name();
bool is_software_renderer();

/// Low on a software renderer, medium on an integrated GPU, high on a discrete one.
Quality suggested_quality();

}  // namespace wildseed
