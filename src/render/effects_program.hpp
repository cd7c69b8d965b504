#pragma once

#include <string>

#include "render/shader_compiler.hpp"

namespace wildseed {

/// A program and its EFFECTS variant, which adds weather and fires. A software renderer pays for branches that it does
/// not take, so a fair day is drawn without them.
class EffectsProgram {
public:
    EffectsProgram() = default;
    EffectsProgram(ShaderCompiler& shaders, std::string_view file, std::string_view variant = {},
                   ShaderCompiler::Stages stages = ShaderCompiler::Stages::raster)
        : plain_(shaders.build(file, variant, stages)),
          effects_(shaders.build(file, std::string(variant) + " EFFECTS", stages)) {}

    [[nodiscard]] const gl::Program& with(bool effects) const { return effects ? effects_ : plain_; }

private:
    gl::Program plain_;
    gl::Program effects_;
};

}  // namespace wildseed
