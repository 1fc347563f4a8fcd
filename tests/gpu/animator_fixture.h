#pragma once

#include <sinew/animator.h>

#include <tests/gpu/gpu_checks.h>

#include <map>

namespace sinew::test {

/// An Animator, with what it has handed back.
struct AnimatorFixture {
    explicit AnimatorFixture(gpu::Device device = testDevice())
        : animator(std::in_place, std::move(device),
                   [this](gpu::NodeId node, const Transform& local) { handed[node] = local; }) {}

    gpu::Animator* operator->() { return &*animator; }
    /// What the GPU's buffer has.
    Affine displayed(gpu::NodeId node) {
        return gpu::readBack<Affine>(animator->worldMatrices(), animator->slotOf(node).value_or(0), 1)[0];
    }
    float displayedX(gpu::NodeId node) { return displayed(node).position().x; }
    /// It takes the node's X from 0 to `to` in two seconds.
    gpu::Registered<gpu::ClipId> addSlide(gpu::NodeId node, float to = 2.0F) {
        const std::array times{0.0F, 2.0F};
        const std::array values{0.0F, 0.0F, 0.0F, to, 0.0F, 0.0F};
        return animator->addClip(std::array{gpu::Track{.target = node, .times = times, .values = values}});
    }

    std::map<gpu::NodeId, Transform> handed;
    std::optional<gpu::Animator> animator;
};

} // namespace sinew::test
