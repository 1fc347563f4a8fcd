#include <sinew/render/gl/shadow_map.h>

#include <sinew/render/box.h>

#include <epoxy/gl.h>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <cmath>

namespace sinew::render::gl {
namespace {

const ProgramRecipe groundShadowRecipe{{"screen.vert", "ground_shadow.frag"}};

constexpr int depthMapSide = 640;
constexpr int groundMapSide = 160;

/// Outside its map a sampler reads `border`.
void configureSampler(const Sampler& sampler, GLint filter, float border) {
    const std::array<float, 4> color{border, border, border, border};
    glSamplerParameteri(sampler.name(), GL_TEXTURE_MIN_FILTER, filter);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_MAG_FILTER, filter);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
    glSamplerParameterfv(sampler.name(), GL_TEXTURE_BORDER_COLOR, color.data());
}

void attachMap(const Framebuffer& target, GLenum attachment, const Texture& map, GLint storage, GLenum format,
               int side) {
    glBindTexture(GL_TEXTURE_2D, map.name());
    glTexImage2D(GL_TEXTURE_2D, 0, storage, side, side, 0, format, GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, target.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, map.name(), 0);
}

} // namespace

glm::vec3 keyDirection() {
    return glm::normalize(glm::vec3(-0.30F, 0.84F, 0.50F));
}

ShadowMap::ShadowMap() {
    attachMap(depthTarget_, GL_DEPTH_ATTACHMENT, depth_, GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, depthMapSide);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    attachMap(groundTarget_, GL_COLOR_ATTACHMENT0, ground_, GL_RGBA8, GL_RGBA, groundMapSide);
    configureSampler(comparing_, GL_LINEAR, 1.0F);
    glSamplerParameteri(comparing_.name(), GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    configureSampler(nearest_, GL_NEAREST, 1.0F);
    configureSampler(smooth_, GL_LINEAR, 0.0F);
}

void ShadowMap::update(Programs& programs, const rig::Bounds& casters, float groundHeight,
                       const std::function<void(const glm::mat4&)>& drawCasters) {
    // The map grows in steps and moves by whole texels, or the shadow's edge would crawl as the pose changes.
    const float needed = std::max(0.54F * diagonalOf(casters), 1e-9F);
    const float radius = std::exp2(std::ceil(4 * std::log2(needed)) / 4);
    const float step = 2 * radius / groundMapSide;
    const glm::mat4 turn = glm::lookAt(glm::vec3(0.0F), -keyDirection(), glm::vec3(0.0F, 1.0F, 0.0F));
    const glm::vec3 center = step * glm::round(glm::mat3(turn) * centerOf(casters) / step);
    const glm::mat4 worldToClip =
        glm::translate(glm::ortho(-radius, radius, -radius, radius, -radius, radius), -center) * turn;
    worldToShadow_ = glm::translate(glm::scale(glm::mat4(1.0F), glm::vec3(0.5F)), glm::vec3(1.0F)) * worldToClip;
    texelSize_ = 2 * radius / depthMapSide;

    glBindFramebuffer(GL_FRAMEBUFFER, depthTarget_.name());
    glViewport(0, 0, depthMapSide, depthMapSide);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    drawCasters(worldToClip);
    glDisable(GL_DEPTH_TEST);
    softenOnGround(programs, groundHeight);
}

void ShadowMap::softenOnGround(Programs& programs, float groundHeight) const {
    const glm::vec4 plane(glm::dvec4(0.0, 1.0, 0.0, -groundHeight) * glm::inverse(glm::dmat4(worldToShadow_)));
    glBindFramebuffer(GL_FRAMEBUFFER, groundTarget_.name());
    glViewport(0, 0, groundMapSide, groundMapSide);
    bindTexture(depthUnit, depth_.name(), comparing_.name());
    bindTexture(groundUnit, depth_.name(), nearest_.name());
    const Uniforms uniforms = programs.use(groundShadowRecipe);
    uniforms.set("shadowMap", depthUnit);
    uniforms.set("depthMap", groundUnit);
    uniforms.set("groundDepth", glm::vec3(plane.x, plane.y, plane.w) / -plane.z);
    glBindVertexArray(noVertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void ShadowMap::bind() const {
    bindTexture(depthUnit, depth_.name(), comparing_.name());
    bindTexture(groundUnit, ground_.name(), smooth_.name());
}

} // namespace sinew::render::gl
