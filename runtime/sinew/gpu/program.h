#pragma once

#include <sinew/gpu/object.h>

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sinew::gpu {

struct ProgramRecipe {
    std::vector<std::string_view> files; ///< In resources/shaders. A .glsl file is added to the one before it.
    std::vector<const char*> captured;   ///< Outputs for transform feedback, interleaved in this order.
};

/// Sets uniforms of the program in use. A name that the compiler has dropped is ignored.
struct Uniforms {
    unsigned program = 0;

    void set(const char* name, int value) const;
    void set(const char* name, float value) const;
    void set(const char* name, glm::vec3 value) const;
    void set(const char* name, glm::vec4 value) const;
    void set(const char* name, const glm::mat4& value) const;
    void set(const char* name, std::span<const int> values) const;
    void set(const char* name, std::span<const glm::mat3> values) const;
};

/// Compiles each program when it is first used.
class Programs {
public:
    /// The recipe must outlive this. The shaders see `features` as the macro FEATURES.
    Uniforms use(const ProgramRecipe& recipe, unsigned features = 0);
    /// The driver's words about the first program that failed; empty if none has.
    const std::string& error() const { return error_; }

private:
    void build(unsigned program, const ProgramRecipe& recipe, unsigned features);

    std::map<std::pair<const ProgramRecipe*, unsigned>, Object<Kind::Program>> programs_;
    std::string error_;
};

} // namespace sinew::gpu
