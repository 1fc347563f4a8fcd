#pragma once

#include <sinew/transform.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sinew::rig {

/// In place of an index, where there is nothing to refer to.
constexpr std::int32_t absent = -1;

/// Any node of the model: a bone, a mesh's node or an empty.
struct Joint {
    std::string name;             ///< As in the file: it can be empty, or shared with other joints.
    std::string label;            ///< Unique: the name, or "#N" if that is empty or shared. N is its place in the file.
    std::int32_t parent = absent; ///< Always less than the joint's own index.
    Transform rest;               ///< Relative to the parent, in the model's units.
    bool isBone = false;          ///< Part of a skin or of a motion file's skeleton, so the overlay draws it.
    std::string extras;           ///< The file's `extras`, as JSON text. Empty without any.
    /// The parent's local scale moves the joint but does not stretch it: Maya's segment scale compensation.
    bool ignoresParentScale = false;
    /// A bone of a control rig that neither deforms nor is a socket. Packs and exports leave it out.
    bool isControl = false;
};

/// What a joint that ignores this scale multiplies its axes by, in its parent's space. A collapsed axis stays so.
glm::vec3 undoingScale(glm::vec3 parentScale);

/// Joints in depth-first order, so that each subtree is one run of indices.
struct Skeleton {
    std::vector<Joint> joints;

    /// One past the last joint below `joint`.
    std::size_t subtreeEnd(std::size_t joint) const;
    /// Every joint with that name or label.
    std::vector<std::size_t> findAll(std::string_view name) const;
    std::vector<std::string> labels() const;
    /// Each joint's matrix in the space that `root` leads to, from one local transform a joint.
    std::vector<Affine> worldMatrices(std::span<const Transform> locals, const Affine& root = {}) const;
    std::vector<Affine> restMatrices() const;
};

} // namespace sinew::rig
