#pragma once

#include <sinew/render/renderer.h>

#include <chrono>

namespace sinew::render {

/// Poses a World of one model, and draws it around a scene's own character. One context must be current for all of it.
class CrowdView {
public:
    struct Report {
        std::size_t posedOnGpu = 0;
        std::size_t posedOnCpu = 0;
        std::size_t meshed = 0; ///< With the next: those in view.
        std::size_t sticks = 0;
        double tickMs = 0.0; ///< Machines, and whatever the CPU poses.
        double cullMs = 0.0;
        double uploadMs = 0.0; ///< With the next two: from the last frame that was waited for, which one in some is.
        double poseMs = 0.0;
        double drawMs = 0.0;
        std::string problem; ///< Why the CPU poses what the GPU was asked to.
    };

    explicit CrowdView(bool usesGpu);

    bool usesGpu() const { return usesGpu_; }
    /// It is the only call that reads the world. `size` is the picture's.
    void tick(World& world, double dt, const Camera& camera, glm::vec2 size);
    Result<void> draw(Renderer& renderer, Scene scene, glm::ivec2 size);
    const Report& report() const { return report_; }

private:
    void watchPoses(World& world);
    void cull(const World& world, const Camera& camera, glm::vec2 size);

    bool usesGpu_;
    std::size_t mostTriangles_;
    gpu::Crowd crowd_;
    Extras extras_;
    Report report_;
    int drawsSinceChange_ = 0;
    std::chrono::steady_clock::time_point lastTimed_;
    DefinitionPtr watched_;
    rig::Bounds seen_; ///< Around the joints of the poses seen so far, in model space.
    std::size_t nextWatched_ = 0;
};

} // namespace sinew::render
