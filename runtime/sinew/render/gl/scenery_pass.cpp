#include <sinew/render/gl/scenery_pass.h>

#include <epoxy/gl.h>

namespace sinew::render::gl {
namespace {

const ProgramRecipe sceneryRecipe{{"scenery.vert", "scenery.frag"}};

} // namespace

rig::Bounds sceneryBounds(const Scene& scene) {
    rig::Bounds bounds;
    if (scene.scenery) {
        for (const auto* corners : {&scene.scenery->solids, &scene.scenery->marks}) {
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

void SceneryPass::draw(Programs& programs, const Studio& studio) const {
    const Scene& scene = studio.scene;
    if (!scene.scenery) {
        return;
    }
    const auto drawAll = [&](std::span<const Scenery::Corner> corners, bool areLit) {
        const Uniforms uniforms = programs.use(sceneryRecipe, areLit ? 1 : 0);
        studio.apply(uniforms);
        uniforms.set("groundHeight", scene.groundHeight);
        uniforms.set("groundShadow", ShadowMap::groundUnit);
        uniforms.set("shadowOpacity", studio.hasShadow ? 0.5F : 0.0F);
        glBufferData(GL_ARRAY_BUFFER, corners.size_bytes(), corners.data(), GL_STREAM_DRAW);
        glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(corners.size()));
    };
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, corners_.name());
    glEnable(GL_CULL_FACE);
    drawAll(scene.scenery->solids, true);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    drawAll(scene.scenery->marks, false);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

} // namespace sinew::render::gl
