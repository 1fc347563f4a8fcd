#include <sinew/render/gl/studio.h>

#include <epoxy/gl.h>

#include <cmath>

namespace sinew::render::gl {
namespace {

const ProgramRecipe backdropRecipe{{"screen.vert", "backdrop.frag"}};

} // namespace

void Studio::apply(const Uniforms& uniforms) const {
    const glm::mat3 axes = scene.camera.axes();
    uniforms.set("worldToClip", worldToClip);
    // From far away, the shading's rays are as good as parallel.
    const float retreat = scene.camera.isOrthographic ? 20.0F * scene.camera.distance : 0.0F;
    uniforms.set("eye", scene.camera.eye() + retreat * axes[2]);
    uniforms.set("toKey", keyDirection());
    uniforms.set("toFill", axes * glm::normalize(glm::vec3(0.45F, 0.15F, 0.9F)));
    uniforms.set("toRim", axes * glm::normalize(glm::vec3(0.75F, 0.4F, -0.6F)));
    uniforms.set("groundHeight", scene.groundHeight - 1e-3F * scene.camera.distance);
    uniforms.set("groundVeil", scene.showsGrid ? 0.55F : 0.0F);
    uniforms.set("shadowMap", ShadowMap::depthUnit);
    uniforms.set("worldToShadow", shadow.worldToShadow());
    uniforms.set("shadowTexelSize", hasShadow ? shadow.texelSize() : 0.0F);
    uniforms.set("pixelRatio", scene.pixelRatio);
}

void Studio::drawBackdrop(Programs& programs) const {
    const Camera& camera = scene.camera;
    const glm::mat3 axes = camera.axes();
    const glm::vec2 half = Camera::halfView(size);
    const glm::mat3 screenToRay(half.x * axes[0], half.y * axes[1], -axes[2]);
    // The grid follows the camera's range in powers of ten, so it suits any unit and any zoom.
    const float range = camera.distance + std::abs(camera.target.y - scene.groundHeight);
    const float level = std::log10(range / 16);
    const bool isLevel = std::abs(camera.elevation) < 0.5F;
    const unsigned projection = !camera.isOrthographic ? 0 : isLevel ? 2 : 1; // As backdrop.frag has them.

    const Uniforms uniforms = programs.use(backdropRecipe, projection);
    uniforms.set("distanceToFocus", camera.distance);
    uniforms.set("screenToRay", std::span(&screenToRay, 1));
    uniforms.set("eye", camera.eye());
    uniforms.set("focus", camera.target);
    uniforms.set("reach", 0.7F * range);
    uniforms.set("groundHeight", scene.groundHeight);
    uniforms.set("cellSize", std::pow(10.0F, std::floor(level)));
    uniforms.set("cellStrength", 1.0F - glm::fract(level));
    uniforms.set("gridOpacity", scene.showsGrid ? 1.0F : 0.0F);
    uniforms.set("pixelRatio", scene.pixelRatio);
    uniforms.set("groundShadow", ShadowMap::groundUnit);
    uniforms.set("worldToShadow", shadow.worldToShadow());
    uniforms.set("shadowOpacity", hasShadow ? 0.5F : 0.0F);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace sinew::render::gl
