#pragma once

#include <sinew/io/fbx/take.h>
#include <sinew/rig/skeleton.h>

namespace sinew::io::fbx {

/// A `Model` object. Its index in the list is its joint's in the draft.
struct Node {
    const Object* model = nullptr;
    std::int32_t parent = rig::absent;
    bool ignoresParentScale = false; ///< As in rig::Joint.
};

/// Null for a top node.
const Object* parentOf(const Document& document, const Object& model);

/// In the file's order. Refuses a cycle.
std::vector<Node> readHierarchy(const Document& document);

/// Marks the nodes that do not inherit a scale which, in this take, no scale of their own could undo: an uneven or a
/// collapsed one. The others stay plain joints.
void markIgnoredScales(const Document& document, const Take& take, std::vector<Node>& nodes);

/// Moves the node's mesh, and not its children. 3ds Max keeps an object's pivot this way.
glm::mat4 geometricTransform(const Document& document, const Object& model);

/// Each node's transform over a take, with pivots, pre-rotation and the way it inherits scale folded into it.
class NodeMotions {
public:
    enum class Parts { Scales, All };

    NodeMotions(const Document& document, const std::vector<Node>& nodes, const Take& take, Parts parts = Parts::All);

    /// The changing curves that the node's transform depends on.
    std::vector<const KeyCurve*> curves(std::size_t node) const;
    Transform at(std::size_t node, double time) const;
    /// Whether the node escapes a parent's scale that is uneven or collapsed at `start` or at any key.
    bool needsCompensation(std::size_t node, double start) const;

private:
    enum class Inheritance { ByAxis, Normal, WithoutParentScale };

    struct Properties {
        std::int32_t parent = rig::absent;
        Inheritance inheritance = Inheritance::Normal;
        bool ignoresParentScale = false;
        bool hasCompensatedChild = false;
        int rotationOrder = 0;
        glm::dquat preRotation{1.0, 0.0, 0.0, 0.0};
        glm::dquat postRotation{1.0, 0.0, 0.0, 0.0};
        Motion translation, rotation, scale, rotationOffset, rotationPivot, scaleOffset, scalePivot;
    };

    /// The scale that the node takes over from above along its own axes, which a normal node does not.
    glm::dvec3 carriedScale(std::int32_t node, double time) const;
    glm::dvec3 fullScale(std::int32_t node, double time) const;
    /// The even scale that its joint inherits and the node does not, which the joint's own must undo.
    glm::dvec3 surplusScale(std::int32_t node, double time) const;
    glm::dquat rotationAt(std::size_t node, double time) const;
    std::vector<const KeyCurve*> scaleCurves(std::int32_t node) const;

    std::vector<Properties> nodes_;
};

} // namespace sinew::io::fbx
