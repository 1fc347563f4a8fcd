#pragma once

#include <sinew/ik/rig.h>
#include <sinew/ik/turns.h>
#include <sinew/pose/layout.h>

namespace sinew::ik {

inline Frame operator*(const Frame& parent, const Frame& child) {
    return {parent.position + parent.rotation * child.position, parent.rotation * child.rotation};
}

inline Frame inverse(const Frame& frame) {
    const glm::quat back = glm::conjugate(frame.rotation);
    return {back * -frame.position, back};
}

/// Takes model-space directions into a joint's own space.
class IntoJoint {
public:
    explicit IntoJoint(const Affine& model);

    /// False for a joint that is scaled to nothing.
    explicit operator bool() const { return std::isfinite(factor_); }
    glm::vec3 operator()(glm::vec3 direction) const {
        return (columns_[0] * direction.x + columns_[1] * direction.y + columns_[2] * direction.z) * factor_;
    }
    /// By the transposed matrix, times the joint's volume.
    glm::vec3 transposed(glm::vec3 vector) const {
        return {glm::dot(columns_[0], vector), glm::dot(columns_[1], vector), glm::dot(columns_[2], vector)};
    }
    /// It is the same turn unless the joint is scaled unevenly.
    glm::quat operator()(glm::quat turn) const;

private:
    std::array<glm::vec3, 3> columns_;
    float factor_;
};

inline glm::vec3 transformDirection(const Affine& matrix, glm::vec3 direction) {
    return {glm::dot(glm::vec3(matrix.rows[0]), direction), glm::dot(glm::vec3(matrix.rows[1]), direction),
            glm::dot(glm::vec3(matrix.rows[2]), direction)};
}

/// A pose that is being changed, in model space. After a joint is turned, matrices are stale until `compose`.
struct Posing {
    const Rig& rig;
    const pose::Layout& layout;
    const Affine& root;
    pose::JointGroup* locals;
    Affine* models;

    glm::vec3 position(std::uint32_t joint) const { return models[joint].position(); }
    glm::quat rotation(std::uint32_t joint) const;
    const Affine& above(std::uint32_t joint) const {
        return layout.parents[joint] == rig::absent ? root : models[layout.parents[joint]];
    }
    /// `offset` is in metres along the joint's axes.
    glm::vec3 pointOn(std::uint32_t joint, glm::vec3 offset) const {
        return transformPoint(models[joint], offset * rig.unitsPerMetre[joint]);
    }
    Frame frameOn(std::uint32_t joint, const Frame& offset = {}) const {
        return {pointOn(joint, offset.position), rotation(joint) * offset.rotation};
    }

    /// `turn` is in the space of the joint's parent, and need not be of unit length.
    void turnLocally(std::uint32_t joint, glm::quat turn) const;
    void turn(std::uint32_t joint, glm::quat turn) const;
    /// Swings one direction of the joint onto another, under any scale.
    void aim(std::uint32_t joint, glm::vec3 from, glm::vec3 to) const;
    /// It keeps its size.
    void place(std::uint32_t joint, const Frame& frame) const;

    /// Joints `first` up to `end`.
    void compose(std::uint32_t first, std::uint32_t end) const;
    void composeBelow(std::uint32_t joint) const { compose(joint, rig.subtreeEnds[joint]); }
};

} // namespace sinew::ik
