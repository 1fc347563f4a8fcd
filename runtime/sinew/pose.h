#pragma once

#include <sinew/definition.h>
#include <sinew/transform.h>

#include <memory>
#include <span>

namespace sinew {

/// Reads a pose that a Character or a ClipSampler owns. It follows its owner's pose, and is valid until the owner is
/// rebound, assigned to or destroyed.
///
/// Model space is the character's own, in metres: the project's `scale` is in it and the placement is not.
class PoseView {
public:
    /// For Sinew's own code.
    PoseView(const DefinitionData& definition, const void* locals, const Affine* models)
        : definition_(&definition), locals_(locals), models_(models) {}

    /// Relative to the joint's parent, in the model's units.
    Transform local(JointHandle joint) const;
    Affine model(JointHandle joint) const;
    /// Indexed by JointHandle::index.
    std::span<const Affine> models() const;

    float morphWeight(MorphHandle morph) const;

    /// Writes the matrices that take the skin's vertices to model space, straight into the caller's (often mapped)
    /// buffer. Returns how many: Definition::skinSize, or fewer if `out` is shorter.
    std::size_t skinMatrices(SkinHandle skin, std::span<Affine> out) const;

private:
    const DefinitionData* definition_;
    const void* locals_;
    const Affine* models_;
};

/// Poses one clip with no machine, through the kernels that a Character uses. It starts at the rest pose.
class ClipSampler {
public:
    explicit ClipSampler(DefinitionPtr definition);
    ~ClipSampler();
    ClipSampler(ClipSampler&& other) noexcept;
    ClipSampler& operator=(ClipSampler&& other) noexcept;

    /// `time` is in seconds, and is clamped to the clip. A false handle gives the rest pose. The first visit to a part
    /// of a clip compiles that part.
    void sample(ClipHandle clip, double time);
    PoseView pose() const;

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

} // namespace sinew
