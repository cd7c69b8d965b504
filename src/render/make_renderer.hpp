#pragma once

#include <memory>

#include "render/gl.hpp"
#include "render/shader_compiler.hpp"

namespace wildseed {

/// Builds one from its `parts` and `shaders`, and sizes it. Fails if a shader or the driver does.
template <class AnyRenderer, class... Parts>
Result<std::unique_ptr<AnyRenderer>> make_renderer(ShaderCompiler& shaders, glm::ivec2 size, const Parts&... parts) {
    auto renderer = std::make_unique<AnyRenderer>(parts..., shaders);
    if (!shaders.status()) {
        return fail(shaders.status());
    }
    renderer->resize(size);
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        return fail(ErrorCode::unsupported,
                    "the graphics driver cannot draw {}x{} at this quality (OpenGL error {:#x})", size.x, size.y,
                    error);
    }
    return renderer;
}

}  // namespace wildseed
