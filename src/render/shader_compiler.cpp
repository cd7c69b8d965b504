#include "render/shader_compiler.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <vector>

namespace wildseed {
namespace {

struct Stage {
    GLenum type;
    std::string_view name;
};

std::vector<Stage> stages_of(ShaderCompiler::Stages stages) {
    if (stages == ShaderCompiler::Stages::compute) {
        return {{GL_COMPUTE_SHADER, "COMPUTE"}};
    }
    std::vector<Stage> list{{GL_VERTEX_SHADER, "VERTEX"}, {GL_FRAGMENT_SHADER, "FRAGMENT"}};
    if (stages == ShaderCompiler::Stages::tessellated) {
        list.insert(list.end(), {{GL_TESS_CONTROL_SHADER, "CONTROL"}, {GL_TESS_EVALUATION_SHADER, "EVALUATION"}});
    }
    return list;
}

/// The file with each `#include` replaced by its text, the first time only.
std::string expand_includes(std::string_view file) {
    constexpr std::string_view kDirective = "#include \"";
    std::vector shaders(embedded_shaders().begin(), embedded_shaders().end());
    std::ranges::copy(embedded_core_shaders(), std::back_inserter(shaders));
    std::vector<std::string> seen;
    std::string text = fmt::format("{}{}\"", kDirective, file);
    for (std::size_t at = 0; at != std::string::npos; at = text.find(kDirective, at)) {
        const std::size_t first = at + kDirective.size();
        const std::size_t last = text.find('"', first);
        const std::string name = text.substr(first, last - first);
        const auto shader = std::ranges::find(shaders, name, &EmbeddedFile::path);
        const std::string_view body = shader != shaders.end() ? shader->text : "#error a shader file is missing";
        text.replace(at, last + 1 - at, std::ranges::count(seen, name) == 0 ? body : "");
        seen.push_back(name);
    }
    return text;
}

std::string define_words(std::string_view words) {
    std::istringstream stream{std::string(words)};
    std::string text;
    for (std::string word; stream >> word;) {
        text += fmt::format("#define {}\n", word);
    }
    return text;
}

}  // namespace

gl::Program ShaderCompiler::build(std::string_view file, std::string_view variant, Stages stages) {
    gl::Program program(glCreateProgram());
    const std::string body = expand_includes(file);
    std::array<char, 2048> log{};
    GLint succeeded = GL_FALSE;
    for (const Stage& stage : stages_of(stages)) {
        const std::string source =
            fmt::format("#version 450 core\n#define STAGE_{}\n#define VARYING {}\n{}{}\n{}", stage.name,
                        stage.type == GL_FRAGMENT_SHADER ? "in" : "out", define_words(variant), preamble_, body);
        const char* text = source.c_str();
        const GLuint shader = glCreateShader(stage.type);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &succeeded);
        if (succeeded == GL_FALSE) {
            glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
            report(file, variant, log.data());
        }
        glAttachShader(program.id(), shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program.id());
    glGetProgramiv(program.id(), GL_LINK_STATUS, &succeeded);
    if (succeeded == GL_FALSE) {
        glGetProgramInfoLog(program.id(), log.size(), nullptr, log.data());
        report(file, variant, log.data());
    }
    return program;
}

void ShaderCompiler::report(std::string_view file, std::string_view variant, std::string_view log) {
    if (status_) {
        status_ = fail(ErrorCode::unsupported, "the graphics driver refused shader {} {}: {}", file, variant,
                       log.substr(0, log.find('\n')));
    }
}

}  // namespace wildseed
