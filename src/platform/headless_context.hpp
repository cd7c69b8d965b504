#pragma once

#include <memory>

#include "core/result.hpp"

namespace wildseed {

/// An OpenGL 4.5 core context with no display and no default framebuffer, current on the thread that made it.
class HeadlessContext {
public:
    /// Prefers hardware to a software renderer.
    [[nodiscard]] static Result<std::unique_ptr<HeadlessContext>> create();

    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    explicit HeadlessContext(void* display) : display_(display) {}

    bool start();

    void* display_;
    void* context_ = nullptr;
};

}  // namespace wildseed
