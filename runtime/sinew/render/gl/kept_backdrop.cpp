#include <sinew/render/gl/kept_backdrop.h>

#include <epoxy/gl.h>

namespace sinew::render::gl {

void KeptBackdrop::draw(Programs& programs, const Studio& studio, unsigned target) {
    const Scene& scene = studio.scene;
    const glm::ivec2 size = studio.size;
    const std::tuple wanted(scene.camera, size, scene.groundHeight, scene.pixelRatio, scene.showsGrid);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    if (std::exchange(shown_, wanted) != wanted) {
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, color_.name());
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_.name(), 0);
        studio.drawBackdrop(programs);
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
}

} // namespace sinew::render::gl
