#include <sinew/gpu/program.h>

#include <epoxy/gl.h>
#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <array>

namespace sinew::gpu {
namespace {

std::string_view textOf(std::string_view file) {
    static const std::map<std::string_view, std::string_view> sources{
#include <shaders.inc>
    };
    return sources.at(file);
}

struct Stage {
    GLenum kind;
    std::string source;
};

std::vector<Stage> stagesOf(const ProgramRecipe& recipe, unsigned features) {
    std::vector<Stage> stages;
    for (const std::string_view file : recipe.files) {
        const std::string_view text = textOf(file);
        const std::size_t afterVersion = text.find('\n') + 1;
        if (!file.ends_with(".glsl")) {
            const GLenum drawing = file.ends_with(".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER;
            stages.push_back({file.ends_with(".comp") ? GL_COMPUTE_SHADER : drawing,
                              fmt::format("{}#define FEATURES {}\n", text.substr(0, afterVersion), features)});
        }
        stages.back().source += fmt::format("#line 2\n{}", text.substr(afterVersion));
    }
    return stages;
}

} // namespace

void Uniforms::set(const char* name, int value) const {
    glUniform1i(glGetUniformLocation(program, name), value);
}

void Uniforms::set(const char* name, float value) const {
    glUniform1f(glGetUniformLocation(program, name), value);
}

void Uniforms::set(const char* name, glm::vec3 value) const {
    glUniform3fv(glGetUniformLocation(program, name), 1, glm::value_ptr(value));
}

void Uniforms::set(const char* name, glm::vec4 value) const {
    glUniform4fv(glGetUniformLocation(program, name), 1, glm::value_ptr(value));
}

void Uniforms::set(const char* name, const glm::mat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, glm::value_ptr(value));
}

void Uniforms::set(const char* name, std::span<const int> values) const {
    glUniform1iv(glGetUniformLocation(program, name), static_cast<GLsizei>(values.size()), values.data());
}

void Uniforms::set(const char* name, std::span<const glm::mat3> values) const {
    glUniformMatrix3fv(glGetUniformLocation(program, name), static_cast<GLsizei>(values.size()), GL_FALSE,
                       glm::value_ptr(values.front()));
}

Uniforms Programs::use(const ProgramRecipe& recipe, unsigned features) {
    const auto [entry, isNew] = programs_.try_emplace({&recipe, features});
    const GLuint program = entry->second.name();
    if (isNew) {
        build(program, recipe, features);
    }
    glUseProgram(program);
    return {program};
}

void Programs::build(unsigned program, const ProgramRecipe& recipe, unsigned features) {
    std::array<char, 1024> log{};
    std::string compilerLog;
    for (const auto& [kind, source] : stagesOf(recipe, features)) {
        const GLuint shader = glCreateShader(kind);
        const char* text = source.c_str();
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        compilerLog += log.data();
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    if (!recipe.captured.empty()) {
        glTransformFeedbackVaryings(program, static_cast<GLsizei>(recipe.captured.size()), recipe.captured.data(),
                                    GL_INTERLEAVED_ATTRIBS);
    }
    glLinkProgram(program);
    GLint isLinked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &isLinked);
    if (isLinked == GL_FALSE && error_.empty()) {
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        error_ = fmt::format("{}: {}{}", fmt::join(recipe.files, ", "), compilerLog, log.data());
    }
}

} // namespace sinew::gpu
