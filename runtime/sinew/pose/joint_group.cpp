#include <sinew/pose/joint_group.h>

namespace sinew::pose {

Transform readSlot(const JointGroup* pose, std::size_t slot) {
    const auto at = [&](std::size_t plane) { return pose[slot / groupSize].planes[plane].lane[slot % groupSize]; };
    return {{at(translationPlane), at(translationPlane + 1), at(translationPlane + 2)},
            glm::quat(at(rotationPlane + 3), at(rotationPlane), at(rotationPlane + 1), at(rotationPlane + 2)),
            {at(scalePlane), at(scalePlane + 1), at(scalePlane + 2)}};
}

void writeSlot(JointGroup* pose, std::size_t slot, const Transform& transform) {
    const auto& [t, q, s] = transform;
    const std::array<float, planeCount> values{t.x, t.y, t.z, q.x, q.y, q.z, q.w, s.x, s.y, s.z};
    for (std::size_t plane = 0; plane < planeCount; ++plane) {
        pose[slot / groupSize].planes[plane].lane[slot % groupSize] = values[plane];
    }
}

} // namespace sinew::pose
