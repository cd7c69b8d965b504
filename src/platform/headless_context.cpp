#include "platform/headless_context.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

namespace wildseed {
namespace {

template <class Function>
Function extension_function(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

/// Hardware first.
std::vector<EGLDeviceEXT> list_devices() {
    const auto query_devices = extension_function<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    const auto query_text = extension_function<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    constexpr EGLint kMostDevices = 32;
    std::vector<EGLDeviceEXT> devices(kMostDevices);
    EGLint count = 0;
    if (query_devices == nullptr || query_text == nullptr ||
        query_devices(kMostDevices, devices.data(), &count) == EGL_FALSE) {
        return {};
    }
    devices.resize(count);
    std::ranges::stable_partition(devices, [&](EGLDeviceEXT device) {
        const char* extensions = query_text(device, EGL_EXTENSIONS);
        return extensions == nullptr ||
               std::string_view(extensions).find("EGL_MESA_device_software") == std::string_view::npos;
    });
    return devices;
}

}  // namespace

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create() {
    const std::vector<EGLDeviceEXT> devices = list_devices();
    for (EGLDeviceEXT device : devices) {
        std::unique_ptr<HeadlessContext> context(
            new HeadlessContext(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr)));
        if (context->start()) {
            return context;
        }
    }
    return fail(ErrorCode::unsupported,
                "cannot draw: {}; install or update a graphics driver (Mesa's draws without a GPU: on Debian, "
                "libegl-mesa0 and libgl1-mesa-dri)",
                devices.empty() ? "EGL finds no device" : "no EGL device offers OpenGL 4.5");
}

bool HeadlessContext::start() {
    if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
        return false;
    }
    constexpr std::array<EGLint, 7> kAttributes{
        EGL_CONTEXT_MAJOR_VERSION,           4,       EGL_CONTEXT_MINOR_VERSION, 5, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kAttributes.data());
    return context_ != EGL_NO_CONTEXT && eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
}

HeadlessContext::~HeadlessContext() {
    if (context_ != EGL_NO_CONTEXT) {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }
    eglTerminate(display_);
}

}  // namespace wildseed
