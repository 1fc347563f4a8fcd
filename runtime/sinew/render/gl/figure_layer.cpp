#include <sinew/render/gl/figure_layer.h>

#include <sinew/render/box.h>

#include <epoxy/gl.h>

#include <algorithm>

namespace sinew::render::gl {
namespace {

const ProgramRecipe resolveRecipe{{"screen.vert", "resolve.frag"}};

void scissorAround(const rig::Bounds& content, const Camera& camera, glm::vec2 size) {
    glm::vec2 least = size;
    glm::vec2 most(0.0F);
    for (const glm::vec3& corner : cornersOf(content)) {
        // A box that reaches behind the eye can cover any part of the picture.
        const std::optional<glm::vec2> pixel = camera.toPixel(corner, size);
        least = glm::min(least, pixel.value_or(glm::vec2(0.0F)));
        most = glm::max(most, pixel.value_or(size));
    }
    const glm::ivec2 from(glm::clamp(least - 2.0F, glm::vec2(0.0F), size));
    const glm::ivec2 to(glm::clamp(most + 2.0F, glm::vec2(from), size));
    glScissor(from.x, static_cast<int>(size.y) - to.y, to.x - from.x, to.y - from.y);
}

} // namespace

FigureLayer::FigureLayer()
    : sampleCount_(std::min({8, integerOf(GL_MAX_COLOR_TEXTURE_SAMPLES), integerOf(GL_MAX_DEPTH_TEXTURE_SAMPLES)})) {}

bool FigureLayer::begin(glm::ivec2 size, const Camera& camera, const rig::Bounds& content) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    if (size != size_) {
        size_ = size;
        const auto attach = [&](GLenum attachment, const Texture& texture, GLenum format) {
            glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, texture.name());
            glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, sampleCount_, format, size.x, size.y, GL_TRUE);
            glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D_MULTISAMPLE, texture.name(), 0);
        };
        attach(GL_COLOR_ATTACHMENT0, color_, GL_RGBA8);
        attach(GL_DEPTH_ATTACHMENT, depth_, GL_DEPTH_COMPONENT32F);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return false;
    }
    scissorAround(content, camera, size);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    return true;
}

void FigureLayer::composite(Programs& programs, unsigned target) const {
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, color_.name());
    glBindSampler(0, 0);
    programs.use(resolveRecipe, sampleCount_).set("layer", 0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
}

} // namespace sinew::render::gl
