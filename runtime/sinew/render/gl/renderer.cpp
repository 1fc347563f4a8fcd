#include <sinew/render/renderer.h>

#include <sinew/render/box.h>
#include <sinew/render/gl/bone_pass.h>
#include <sinew/render/gl/extras_pass.h>
#include <sinew/render/gl/figure_layer.h>
#include <sinew/render/gl/kept_backdrop.h>
#include <sinew/render/gl/mesh_pass.h>
#include <sinew/render/gl/scenery_pass.h>
#include <sinew/render/highlights.h>
#include <sinew/render/mesh_envelope.h>
#include <sinew/render/staging.h>

#include <epoxy/gl.h>
#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace sinew::render {
namespace {

using PosePtr = std::shared_ptr<const rig::PosedModel>;

struct Solid {
    PosePtr pose;
    Highlights highlights;
};

/// The scene's own pose comes last, so that it is the one that stays skinned.
std::vector<Solid> solidsOf(const Scene& scene) {
    std::vector<Solid> solids;
    if (scene.companion) {
        const Scene plain{.model = scene.model,
                          .showsSkeleton = scene.showsSkeleton,
                          .isWireframe = scene.isWireframe,
                          .isXRay = scene.isXRay};
        solids.push_back({scene.companion, Highlights(plain)});
    }
    solids.push_back({scene.pose, Highlights(scene)});
    return solids;
}

bool isPoseOf(const rig::Model& model, const rig::PosedModel& pose) {
    const auto fits = [](const rig::Skin& skin, const auto& matrices) { return skin.joints.size() == matrices.size(); };
    return pose.joints.size() == model.skeleton.joints.size() &&
           pose.morphWeights.size() == model.restMorphWeights.size() &&
           std::ranges::equal(model.skins, pose.skins, fits);
}

/// Enough that its shadow and its smooth edges would halve a software renderer's rate.
bool isHeavy(const rig::Model& model) {
    constexpr std::size_t heavyTriangles = 25'000;
    return triangleCount(model) > heavyTriangles;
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
        std::optional<gl::ExtrasPass> extras;

        PosePtr skinned; ///< What `meshes` holds, with the next.
        std::vector<glm::vec4> skinTints;
        /// The pose, the companion and the ground's height that the shadow map shows.
        std::optional<std::tuple<PosePtr, PosePtr, float>> shadowed;
    };

    gl::Programs programs;
    gl::VertexArray noVertices;
    gl::ShadowMap shadow;
    gl::BonePass bones;
    gl::SceneryPass scenery;
    gl::FigureLayer layer;
    gl::KeptBackdrop backdrop;
    std::optional<Figure> figure;
    bool isSoftware = gl::drawsInSoftware();

    Result<void> load(const Scene& scene);
    void skin(const PosePtr& pose, const std::vector<glm::vec4>& tints);
    void setBones(const PosePtr& pose, std::span<const glm::vec4> colors);
    rig::Bounds boundsIn(const PosePtr& pose, bool withBones) const;
    void castShadow(const Scene& scene, std::span<const Solid> solids);
    void drawGhosts(const gl::Studio& studio);
    void drawSolids(const gl::Studio& studio, std::span<const Solid> solids);
    Result<void> draw(const Scene& scene, glm::ivec2 size, GLuint target);
};

Result<void> Renderer::Passes::load(const Scene& scene) {
    if (figure && (figure->model != scene.model || !scene.pose)) {
        figure.reset();
    }
    if (!scene.model || !scene.pose) {
        return {};
    }
    const auto fits = [&](const PosePtr& pose) { return pose && isPoseOf(*scene.model, *pose); };
    if (!fits(scene.pose) || (scene.companion && !fits(scene.companion)) ||
        !std::ranges::all_of(scene.ghosts, fits, &Ghost::pose)) {
        return failure({}, "the pose to draw belongs to another model");
    }
    return figure ? Result<void>()
                  : gl::PosedMeshes::checkLimits(*scene.model).map([&] { figure.emplace(scene.model); });
}

void Renderer::Passes::skin(const PosePtr& pose, const std::vector<glm::vec4>& tints) {
    if (figure->skinned != pose || figure->skinTints != tints) {
        figure->meshes.deform(programs, *pose, tints);
        figure->skinned = pose;
        figure->skinTints = tints;
    }
}

void Renderer::Passes::setBones(const PosePtr& pose, std::span<const glm::vec4> colors) {
    bones.setBones(*pose, figure->layout.segments(*pose), colors);
}

rig::Bounds Renderer::Passes::boundsIn(const PosePtr& pose, bool withBones) const {
    const rig::Bounds meshes = figure->envelope.bounds(*pose);
    return withBones ? unite(meshes, boundsOf(figure->layout.segments(*pose))) : meshes;
}

void Renderer::Passes::castShadow(const Scene& scene, std::span<const Solid> solids) {
    const std::tuple wanted(scene.pose, scene.companion, scene.groundHeight);
    if (figure->shadowed == wanted) {
        return;
    }
    const bool isSkeleton = scene.model->instances.empty();
    rig::Bounds casters;
    for (const Solid& solid : solids) {
        casters = unite(casters, boundsIn(solid.pose, isSkeleton));
    }
    figure->shadowed.reset();
    if (!std::isnormal(diagonalOf(casters))) {
        return;
    }
    // The shadow is sharpest at this height, and scenery can lift the character off the ground.
    const float floor = scene.scenery ? std::max(scene.groundHeight, casters.min.y) : scene.groundHeight;
    shadow.update(programs, casters, floor, [&](const glm::mat4& worldToClip) {
        for (const Solid& solid : solids) {
            if (isSkeleton) {
                setBones(solid.pose, solid.highlights.bones);
                bones.draw(programs, {scene, {}, worldToClip, shadow});
            } else {
                skin(solid.pose, solid.highlights.skin);
                figure->meshPass.drawDepth(programs, worldToClip);
            }
        }
    });
    figure->shadowed = wanted;
}

/// Each has the depth to itself, so that none hides the real pose or flickers where it lies on it.
void Renderer::Passes::drawGhosts(const gl::Studio& studio) {
    const std::size_t jointCount = figure->model->skeleton.joints.size();
    for (const Ghost& ghost : studio.scene.ghosts) {
        if (figure->model->instances.empty()) {
            setBones(ghost.pose,
                     std::vector(jointCount, glm::vec4(glm::convertSRGBToLinear(glm::vec3(ghost.color)), 1.0F)));
            glEnable(GL_BLEND);
            bones.draw(programs, studio, std::min(1.0F, 1.8F * ghost.color.a)); // Thin bones need more.
            glDisable(GL_BLEND);
        } else {
            skin(ghost.pose, std::vector(jointCount, glm::vec4(0.0F)));
            figure->meshPass.drawGhost(programs, studio, ghost.color);
        }
        glClear(GL_DEPTH_BUFFER_BIT);
    }
}

void Renderer::Passes::drawSolids(const gl::Studio& studio, std::span<const Solid> solids) {
    if (studio.scene.extras != nullptr) {
        // They take from it which parts are mirrored.
        skin(solids.back().pose, solids.back().highlights.skin);
        (figure->extras ? *figure->extras : figure->extras.emplace(*figure->model, figure->meshes, figure->meshPass))
            .draw(programs, studio, *studio.scene.extras);
    }
    for (const Solid& solid : solids) {
        skin(solid.pose, solid.highlights.skin);
        if (studio.scene.isWireframe || studio.scene.isXRay) {
            figure->meshPass.drawStripped(programs, studio);
        } else {
            figure->meshPass.draw(programs, studio);
        }
    }
    if (solids.back().highlights.showsBones()) {
        glClear(GL_DEPTH_BUFFER_BIT); // Bones show through the skin.
        for (const Solid& solid : solids) {
            setBones(solid.pose, solid.highlights.bones);
            bones.draw(programs, studio);
        }
    }
    scenery.drawSigns(programs, studio);
}

Result<void> Renderer::Passes::draw(const Scene& scene, glm::ivec2 size, GLuint target) {
    const bool isDraft = scene.isFleeting && isSoftware && figure && isHeavy(*figure->model);
    rig::Bounds content =
        unite(gl::sceneryBounds(scene), scene.extras != nullptr ? scene.extras->bounds : rig::Bounds());
    const std::vector<Solid> solids = figure ? solidsOf(scene) : std::vector<Solid>();
    if (figure) {
        for (const Solid& solid : solids) {
            content = unite(content, boundsIn(solid.pose, solid.highlights.showsBones()));
        }
        for (const Ghost& ghost : scene.ghosts) {
            content = unite(content, boundsIn(ghost.pose, scene.model->instances.empty()));
        }
        if (scene.showsShadow && !isDraft) {
            castShadow(scene, solids);
        }
    }
    const bool hasShadow = scene.showsShadow && !isDraft && figure && figure->shadowed;
    const gl::Studio studio{scene, size, scene.camera.worldToClip(size, content), shadow, hasShadow, isDraft};
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glViewport(0, 0, size.x, size.y);
    shadow.bind();
    glBindVertexArray(noVertices.name());
    isDraft ? backdrop.draw(programs, studio, target) : studio.drawBackdrop(programs);
    if (!figure || !std::isnormal(diagonalOf(content))) {
        return {};
    }

    if (isDraft) {
        glEnable(GL_DEPTH_TEST);
        glClear(GL_DEPTH_BUFFER_BIT);
        scenery.draw(programs, studio);
        drawGhosts(studio);
        drawSolids(studio, solids);
        return {};
    }
    if (!layer.begin(size, scene.camera, content)) {
        return failure({}, fmt::format("this OpenGL cannot draw {}x{} pixels; use a smaller size", size.x, size.y));
    }
    scenery.draw(programs, studio);
    drawGhosts(studio);
    drawSolids(studio, solids);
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
