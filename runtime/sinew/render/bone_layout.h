#pragma once

#include <sinew/rig/posed_model.h>

namespace sinew::render {

/// One drawn piece of a bone in world space. A joint that branches has several.
struct BoneSegment {
    std::uint32_t joint = 0; ///< The one at its head, whose rotation swings it.
    glm::vec3 head{0.0F};
    glm::vec3 tail{0.0F};
    float radius = 0.0F; ///< At its widest.
    bool isLink = false; ///< Only shows that a child hangs here: the bone itself points elsewhere.
};

/// Files store joints, not bones. This decides once for a skeleton where each joint's bone ends.
class BoneLayout {
public:
    explicit BoneLayout(const rig::Model& model);

    /// In joint order. A bone whose joints coincide has a segment of no length.
    std::vector<BoneSegment> segments(const rig::PosedModel& pose) const;

private:
    struct Piece {
        std::uint32_t joint = 0;
        std::int32_t child = rig::absent; ///< Where it ends; without one it ends at `tip`.
        glm::vec3 tip{0.0F};              ///< In the joint's space.
        bool isLink = false;
    };

    std::vector<Piece> pieces_;
    float restSize_ = 1.0F;  ///< The diagonal of the bones at rest.
    float restScale_ = 0.0F; ///< Of the first bone at rest.
};

/// Encloses the segments as they are drawn.
rig::Bounds boundsOf(const std::vector<BoneSegment>& segments);

} // namespace sinew::render
