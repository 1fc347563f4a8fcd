#include <sinew/render/gl/program.h>

#include <epoxy/gl.h>
#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <array>

namespace sinew::render::gl {
namespace {

std::string sourceOf(std::string_view file, unsigned features) {
    static const std::map<std::string_view, std::string_view> sources{
#include <shaders.inc>
    };
    std::string source(sources.at(file));
    // Nothing may come before the #version line.
    return source.insert(source.find('\n') + 1, fmt::format("#define FEATURES {}\n#line 2\n", features));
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
    for (const std::string_view file : recipe.files) {
        const GLuint shader = glCreateShader(file.ends_with(".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        const std::string source = sourceOf(file, features);
        const char* text = source.c_str();
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        compilerLog += log.data();
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glTransformFeedbackVaryings(program, static_cast<GLsizei>(recipe.captured.size()), recipe.captured.data(),
                                GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    GLint isLinked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &isLinked);
    if (isLinked == GL_FALSE && error_.empty()) {
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        error_ = fmt::format("{}: {}{}", fmt::join(recipe.files, ", "), compilerLog, log.data());
    }
}

} // namespace sinew::render::gl
