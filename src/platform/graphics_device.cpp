#include "platform/graphics_device.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <initializer_list>

#include "core/text.hpp"

namespace wildseed {

DeviceClass classify_device(std::string_view renderer) {
    const std::string name = lower_case(renderer);
    const auto mentions = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return name.find(word) != std::string::npos; });
    };
    if (mentions({"llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render"})) {
        return DeviceClass::software;
    }
    const bool card = mentions({"nvidia", "geforce", "quadro", "radeon rx", "radeon pro", "arc(tm) a", "arc(tm) b"});
    return card && !mentions({"tegra", "geforce mx"}) ? DeviceClass::discrete : DeviceClass::integrated;
}

std::string renderer_name() {
    const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name != nullptr ? name : "unknown";
}

bool is_software_renderer() {
    return classify_device(renderer_name()) == DeviceClass::software;
}

Quality suggested_quality() {
    const DeviceClass device = classify_device(renderer_name());
    if (device == DeviceClass::software) {
        return Quality::low;
    }
    return device == DeviceClass::discrete ? Quality::high : Quality::medium;
}

}  // namespace wildseed
