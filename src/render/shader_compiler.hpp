#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/embedded.hpp"
#include "core/result.hpp"
#include "render/gl.hpp"

namespace wildseed {

/// Everything under render/shaders/.
std::span<const EmbeddedFile> embedded_shaders();

/// And under core/: code that the exporters run too.
std::span<const EmbeddedFile> embedded_core_shaders();

/// Builds programs from the embedded shaders. One file holds all the stages of a program, each under
/// `#ifdef STAGE_VERTEX` (or CONTROL, EVALUATION, FRAGMENT, COMPUTE), and may `#include "other.glsl"`.
/// `VARYING` is `in` in the fragment stage and `out` elsewhere.
class ShaderCompiler {
public:
    enum class Stages : std::uint8_t { raster, tessellated, compute };

    /// `preamble` is put before every shader.
    explicit ShaderCompiler(std::string preamble = {}) : preamble_(std::move(preamble)) {}

    /// Each word of `variant` is defined as a macro. Check `status` before using any of the programs.
    gl::Program build(std::string_view file, std::string_view variant = {}, Stages stages = Stages::raster);

    /// The first failure so far.
    [[nodiscard]] const Result<>& status() const { return status_; }

private:
    void report(std::string_view file, std::string_view variant, std::string_view log);

    std::string preamble_;
    Result<> status_;
};

}  // namespace wildseed
