#include <sinew/render/renderer.h>

#include <sinew/render/box.h>
#include <sinew/render/gl/bone_pass.h>
#include <sinew/render/gl/figure_layer.h>
#include <sinew/render/gl/mesh_pass.h>
#include <sinew/render/highlights.h>
#include <sinew/render/mesh_envelope.h>

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <algorithm>

namespace sinew::render {
namespace {

bool isPoseOf(const rig::Model& model, const rig::PosedModel& pose) {
    const auto fits = [](const rig::Skin& skin, const auto& matrices) { return skin.joints.size() == matrices.size(); };
    return pose.joints.size() == model.skeleton.joints.size() &&
           pose.morphWeights.size() == model.restMorphWeights.size() &&
           std::ranges::equal(model.skins, pose.skins, fits);
}

/// The state that every pass expects, and leaves behind. The context may be shared with a toolkit.
void resetState() {
    for (const GLenum capability :
         {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_FRAMEBUFFER_SRGB}) {
        glDisable(capability);
    }
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glFrontFace(GL_CCW);
    glCullFace(GL_BACK);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glClearColor(0.0F, 0.0F, 0.0F, 0.0F);
    glClearDepth(1.0);
    for (int unit = 0; unit <= gl::ShadowMap::groundUnit; ++unit) {
        glBindSampler(unit, 0);
    }
    glActiveTexture(GL_TEXTURE0);
    glBindVertexArray(0);
    glUseProgram(0);
}

} // namespace

struct Renderer::Passes {
    /// One model on the GPU, and what has been worked out for its latest pose.
    struct Figure {
        explicit Figure(rig::ModelPtr source)
            : model(std::move(source)), layout(*model), envelope(*model), meshes(*model), meshPass(*model, meshes) {}

        rig::ModelPtr model;
        BoneLayout layout;
        MeshEnvelope envelope;
        gl::PosedMeshes meshes;
        gl::MeshPass meshPass;

        std::shared_ptr<const rig::PosedModel> pose;
        std::vector<glm::vec4> skinTints;
        std::vector<BoneSegment> segments;
        rig::Bounds meshBounds;
        std::optional<float> shadowedGround; ///< The ground's height, once the shadow map shows this pose.
    };

    gl::Programs programs;
    gl::VertexArray noVertices;
    gl::ShadowMap shadow;
    gl::BonePass bones;
    gl::FigureLayer layer;
    std::optional<Figure> figure;

    Result<void> load(const Scene& scene);
    void applyPose(const Scene& scene);
    void castShadow(const Scene& scene);
    Result<void> draw(const Scene& scene, glm::ivec2 size, GLuint target);
};

Result<void> Renderer::Passes::load(const Scene& scene) {
    if (figure && (figure->model != scene.model || !scene.pose)) {
        figure.reset();
    }
    if (!scene.model || !scene.pose) {
        return {};
    }
    if (!isPoseOf(*scene.model, *scene.pose)) {
        return failure({}, "the pose to draw belongs to another model");
    }
    return figure ? Result<void>()
                  : gl::PosedMeshes::checkLimits(*scene.model).map([&] { figure.emplace(scene.model); });
}

void Renderer::Passes::applyPose(const Scene& scene) {
    Highlights highlights(scene);
    if (figure->pose != scene.pose || figure->skinTints != highlights.skin) {
        figure->meshes.deform(programs, *scene.pose, highlights.skin);
        figure->skinTints = std::move(highlights.skin);
    }
    if (figure->pose != scene.pose) {
        figure->pose = scene.pose;
        figure->segments = figure->layout.segments(*scene.pose);
        figure->meshBounds = figure->envelope.bounds(*scene.pose);
        figure->shadowedGround.reset();
    }
    bones.setBones(*scene.pose, figure->segments, highlights.bones);
}

void Renderer::Passes::castShadow(const Scene& scene) {
    const bool isSkeleton = scene.model->instances.empty();
    const rig::Bounds casters = isSkeleton ? boundsOf(figure->segments) : figure->meshBounds;
    if (figure->shadowedGround == scene.groundHeight || !std::isnormal(diagonalOf(casters))) {
        return;
    }
    shadow.update(programs, casters, scene.groundHeight, [&](const glm::mat4& worldToClip) {
        if (isSkeleton) {
            bones.draw(programs, {scene, {}, worldToClip, shadow});
        } else {
            figure->meshPass.drawDepth(programs, worldToClip);
        }
    });
    figure->shadowedGround = scene.groundHeight;
}

Result<void> Renderer::Passes::draw(const Scene& scene, glm::ivec2 size, GLuint target) {
    rig::Bounds content;
    if (figure) {
        applyPose(scene);
        content = bones.isEmpty() ? figure->meshBounds : unite(figure->meshBounds, boundsOf(figure->segments));
        if (scene.showsShadow) {
            castShadow(scene);
        }
    }
    const bool hasShadow = scene.showsShadow && figure && figure->shadowedGround;
    const gl::Studio studio{scene, size, scene.camera.worldToClip(size, content), shadow, hasShadow};
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glViewport(0, 0, size.x, size.y);
    shadow.bind();
    glBindVertexArray(noVertices.name());
    studio.drawBackdrop(programs);
    if (!std::isnormal(diagonalOf(content))) {
        return {};
    }

    if (!layer.begin(size, scene.camera, content)) {
        return failure({}, fmt::format("this OpenGL cannot draw {}x{} pixels; use a smaller size", size.x, size.y));
    }
    figure->meshPass.draw(programs, studio);
    if (!bones.isEmpty()) {
        glClear(GL_DEPTH_BUFFER_BIT); // Bones show through the skin.
        bones.draw(programs, studio);
    }
    glBindVertexArray(noVertices.name());
    layer.composite(programs, target);
    return {};
}

Result<std::unique_ptr<Renderer>> Renderer::create() {
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 33) {
        const auto* version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
        return failure({}, fmt::format("drawing needs OpenGL 3.3, and this system offers {}; update the graphics "
                                       "driver, or set LIBGL_ALWAYS_SOFTWARE=1 to draw with Mesa",
                                       version != nullptr ? version : "none"));
    }
    const int target = gl::integerOf(GL_DRAW_FRAMEBUFFER_BINDING);
    std::unique_ptr<Renderer> renderer(new Renderer);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    return renderer;
}

Renderer::Renderer() : passes_(std::make_unique<Passes>()) {}

Renderer::~Renderer() = default;

Result<void> Renderer::draw(const Scene& scene, glm::ivec2 size) {
    const GLuint target = gl::integerOf(GL_DRAW_FRAMEBUFFER_BINDING);
    glGetError(); // One that the caller left is not ours to report.
    resetState();
    Result<void> drawn = passes_->load(scene).and_then([&] { return passes_->draw(scene, size, target); });
    resetState();
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    const GLenum error = glGetError();
    if (const std::string& log = passes_->programs.error(); !log.empty()) {
        return failure({}, "the graphics driver rejected a shader; try a newer driver. " + log);
    }
    if (drawn && error != GL_NO_ERROR) {
        return failure({}, error == GL_OUT_OF_MEMORY
                               ? "the graphics memory ran out; use a smaller picture or smaller textures"
                               : fmt::format("OpenGL reported error {:#x} while drawing; try a newer driver", error));
    }
    return drawn;
}

} // namespace sinew::render
