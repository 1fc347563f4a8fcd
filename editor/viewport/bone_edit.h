#pragma once

#include <sinew/rig/local_pose.h>

#include <glm/mat3x3.hpp>

namespace sinew::editor {

/// Turns a move, a turn or a stretch in the world into new local transforms of some joints, from one starting pose.
///
/// Each joint turns about itself, so a chain curls. A move or a stretch leaves out the joints that hang below another.
class BoneEdit {
public:
    using Locals = std::vector<std::pair<int, Transform>>;

    /// `root` leads from the model's units to the world. `joints` is not empty, and its last has the gizmo.
    BoneEdit(const rig::Skeleton& skeleton, std::span<const Transform> locals, std::span<const Affine> world,
             const Affine& root, std::span<const int> joints);

    glm::vec3 pivot() const { return bones_.back().place; }
    /// The last joint's own axes in the world, as unit columns.
    glm::mat3 localAxes() const { return bones_.back().axes(); }

    /// With `isLocal` the offset is along each joint's own axes. Its lengths are the world's either way.
    Locals moved(glm::vec3 offset, bool isLocal) const;
    /// Right-handed about a unit axis of the world.
    Locals turned(glm::vec3 axis, float radians) const;
    Locals turnedLocally(int axis, float radians) const;
    /// Along each joint's own axes, since a transform cannot hold a shear.
    Locals stretched(glm::vec3 factors) const;

private:
    struct Bone {
        int joint = 0;
        Transform local;
        glm::vec3 place{0.0F};
        glm::vec3 direction{0.0F};   ///< To its first child, in the world.
        glm::mat3 moveToWorld{1.0F}; ///< From the space of its translation.
        glm::mat3 turnToWorld{1.0F}; ///< From that of its rotation, at about unit size.
        bool isBelowAnother = false;

        glm::mat3 axes() const;
    };

    std::vector<Bone> bones_;
};

} // namespace sinew::editor
