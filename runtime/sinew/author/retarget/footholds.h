#pragma once

#include <sinew/author/retarget/body_pose.h>

namespace sinew::author {

/// Wider hips, longer feet or another knee make a planted foot creep where the source's is still. This follows a clip
/// key by key, and then tells how to move each foot so that it does not.
class Footholds {
public:
    Footholds(const Body& source, const Body& target);

    /// `clearances` are the heights of the soles, at the target's size.
    void addKey(const BodyPose& source, const BodyPose& target, const std::array<float, 2>& clearances);
    /// For each key, a level shift of that foot. It is zero at both ends, so that a loop stays closed.
    std::vector<glm::vec3> shifts(int side, std::span<const float> times) const;

private:
    /// Of an ankle and of the toes' joint, on the ground's plane and at the target's size.
    struct Foot {
        std::array<glm::vec3, 2> wanted;
        std::array<glm::vec3, 2> found;
        float onToes = 0.0F; ///< 0 on the heel and 1 on the toes.
        float clearance = 0.0F;

        glm::vec3 wantedMove(const Foot& before) const;
        glm::vec3 foundMove(const Foot& before) const;
    };

    float grip(int side, std::size_t key, float seconds) const;

    const Body& source_;
    const Body& target_;
    std::array<std::vector<Foot>, 2> feet_;
};

/// Swings a leg from its hip to move its foot by `shift`, but by 3° at most. The joints have to be placed again.
void swingLeg(const Body& body, BodyPose& pose, int side, glm::vec3 shift);

} // namespace sinew::author
