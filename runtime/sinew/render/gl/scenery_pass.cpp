#include <sinew/render/gl/scenery_pass.h>

#include <epoxy/gl.h>

namespace sinew::render::gl {
namespace {

const ProgramRecipe sceneryRecipe{{"scenery.vert", "scenery.frag"}};

} // namespace

rig::Bounds sceneryBounds(const Scene& scene) {
    rig::Bounds bounds;
    if (scene.scenery) {
        for (const auto* corners : {&scene.scenery->solids, &scene.scenery->marks, &scene.scenery->signs}) {
            for (const Scenery::Corner& corner : *corners) {
                bounds.include(corner.position + glm::vec3(0.0F, scene.groundHeight, 0.0F));
            }
        }
    }
    return bounds;
}

SceneryPass::SceneryPass() {
    using Corner = Scenery::Corner;
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, corners_.name());
    pointAttribute(0, 3, sizeof(Corner), offsetof(Corner, position));
    pointAttribute(1, 3, sizeof(Corner), offsetof(Corner, normal));
    pointAttribute(2, 4, sizeof(Corner), offsetof(Corner, color));
}

void SceneryPass::drawCorners(Programs& programs, const Studio& studio, std::span<const Scenery::Corner> corners,
                              bool areLit) const {
    const Uniforms uniforms = programs.use(sceneryRecipe, areLit ? 1 : 0);
    studio.apply(uniforms);
    uniforms.set("groundHeight", studio.scene.groundHeight);
    uniforms.set("groundShadow", ShadowMap::groundUnit);
    uniforms.set("shadowOpacity", studio.hasShadow ? 0.5F : 0.0F);
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, corners_.name());
    glBufferData(GL_ARRAY_BUFFER, corners.size_bytes(), corners.data(), GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(corners.size()));
}

void SceneryPass::draw(Programs& programs, const Studio& studio) const {
    const Scenery* scenery = studio.scene.scenery.get();
    if (scenery == nullptr) {
        return;
    }
    glEnable(GL_CULL_FACE);
    drawCorners(programs, studio, scenery->solids, true);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    drawCorners(programs, studio, scenery->marks, false);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

void SceneryPass::drawSigns(Programs& programs, const Studio& studio) const {
    if (const Scenery* scenery = studio.scene.scenery.get(); scenery != nullptr && !scenery->signs.empty()) {
        glClear(GL_DEPTH_BUFFER_BIT);
        glDisable(GL_CULL_FACE);
        drawCorners(programs, studio, scenery->signs, false);
    }
}

} // namespace sinew::render::gl
