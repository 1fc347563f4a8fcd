#include <sinew/pose/reorient.h>

namespace sinew::pose {
namespace {

/// A rotation for each joint, in four planes of a pose.
struct Rotations {
    JointGroup* pose;
    std::size_t firstPlane;

    glm::quat get(std::int32_t joint) const {
        return joint == rig::absent ? Transform().rotation : readRotation(pose, firstPlane, joint);
    }

    void set(std::size_t joint, const glm::quat& rotation) const {
        GroupFloats* planes = &pose[joint / groupSize].planes[firstPlane];
        const std::array parts{rotation.x, rotation.y, rotation.z, rotation.w};
        for (std::size_t part = 0; part < parts.size(); ++part) {
            planes[part].lane[joint % groupSize] = parts[part];
        }
    }

    /// Sets the joint's from its parent's and its own local one, and returns it.
    glm::quat chain(std::size_t joint, std::int32_t parent, const glm::quat& local) const {
        const glm::quat model = get(parent) * local;
        set(joint, model);
        return model;
    }

    static glm::quat readRotation(const JointGroup* pose, std::size_t firstPlane, std::size_t joint) {
        const GroupFloats* planes = &pose[joint / groupSize].planes[firstPlane];
        const std::size_t lane = joint % groupSize;
        return {planes[3].lane[lane], planes[0].lane[lane], planes[1].lane[lane], planes[2].lane[lane]};
    }
};

} // namespace

void reorient(const Layout& layout, const JointGroup* below, const Mask* mask, const JointGroup* reference,
              JointGroup* scratch, JointGroup* above) {
    const Rotations locals{above, rotationPlane};
    const Rotations ofAbove{scratch, 0};
    const Rotations ofResult{scratch, 4};
    const Rotations ofBelow{scratch + layout.groupCount(), 0};
    const Rotations ofReference{scratch + layout.groupCount(), 4};
    for (std::size_t joint = 0; joint < layout.parents.size(); ++joint) {
        const std::int32_t parent = layout.parents[joint];
        const glm::quat beneath = Rotations::readRotation(below, rotationPlane, joint);
        const glm::quat own = Rotations::readRotation(above, rotationPlane, joint);
        glm::quat wanted;
        if (reference == nullptr) {
            wanted = ofAbove.chain(joint, parent, own);
        } else {
            const glm::quat base = Rotations::readRotation(reference, rotationPlane, joint);
            wanted = ofAbove.chain(joint, parent, base * own) * glm::conjugate(ofReference.chain(joint, parent, base)) *
                     ofBelow.chain(joint, parent, beneath);
        }
        const glm::quat local = glm::normalize(glm::conjugate(ofResult.get(parent)) * wanted);
        const float weight = mask == nullptr ? 1.0F : mask->weights[joint / groupSize].lane[joint % groupSize];
        ofResult.chain(joint, parent,
                       weight <= 0.0F   ? beneath
                       : weight >= 1.0F ? local
                                        : glm::slerp(beneath, local, weight));
        locals.set(joint, reference == nullptr ? local : glm::conjugate(beneath) * local);
    }
}

} // namespace sinew::pose
