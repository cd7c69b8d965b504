#include "render/picture.hpp"

#include <chrono>

#include "core/image_scaling.hpp"

namespace wildseed {

void run_pass(std::string_view name, const std::function<int()>& body, const gl::Query& triangles,
              FrameReport* report) {
    if (report == nullptr) {
        body();
        return;
    }
    // A software renderer defers its work, which hides it from timer queries; so each pass is finished and clocked.
    glFinish();
    const auto start = std::chrono::steady_clock::now();
    glBeginQuery(GL_PRIMITIVES_GENERATED, triangles.id());
    const int draw_calls = body();
    glEndQuery(GL_PRIMITIVES_GENERATED);
    glFinish();
    const std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - start;
    GLuint64 count = 0;
    glGetQueryObjectui64v(triangles.id(), GL_QUERY_RESULT, &count);
    report->passes.push_back({name, elapsed.count(), count, draw_calls});
}

void present_target(const gl::Target& picture, glm::ivec2 window_size) {
    glBlitNamedFramebuffer(picture.framebuffer.id(), 0, 0, 0, picture.size.x, picture.size.y, 0, 0, window_size.x,
                           window_size.y, GL_COLOR_BUFFER_BIT, picture.size == window_size ? GL_NEAREST : GL_LINEAR);
}

Image read_target(const gl::Target& picture, int channels) {
    Image image = Image::blank(picture.size.x, picture.size.y, channels);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glGetTextureImage(picture.colour.id(), 0, channels == 4 ? GL_RGBA : GL_RGB, GL_UNSIGNED_BYTE,
                      static_cast<GLsizei>(image.pixels.size()), image.pixels.data());
    return upside_down(std::move(image));
}

}  // namespace wildseed
