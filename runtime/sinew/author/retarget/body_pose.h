#pragma once

#include <sinew/author/retarget/body.h>

namespace sinew::author {

/// For each joint of a body, in world space. Only the entries of joints that are in use mean anything.
struct BodyPose {
    explicit BodyPose(const Body& body);

    std::vector<glm::quat> turns;
    std::vector<glm::vec3> positions;
};

/// The heights of the lowest parts of a posed body.
struct Supports {
    std::array<float, 2> soles{};
    float others = 0.0F; ///< Of the hands, knees, hips, shoulders and head.

    float feet() const { return soles[0] < soles[1] ? soles[0] : soles[1]; }
};

Supports supportsOf(const Body& body, const BodyPose& pose);

/// Skins points of one foot.
class PosedFoot {
public:
    PosedFoot(const Body& body, const BodyPose& pose, int side);

    glm::vec3 place(const SolePoint& point) const;
    /// The largest float if there are none.
    float lowest(std::span<const SolePoint> points) const;

private:
    std::array<Affine, 3> matrices_; ///< Of the shin, the foot and the toes.
};

} // namespace sinew::author
