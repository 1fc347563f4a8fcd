#include <editor/viewport/bone_edit.h>

#include <algorithm>

namespace sinew::editor {
namespace {

/// A parent that is scaled to nothing has no inverse, so its rotation stands in.
glm::mat3 invertiblePart(const Affine& matrix) {
    const glm::mat3 linear(toMat4(matrix));
    return std::isnormal(glm::determinant(linear)) ? linear : glm::mat3_cast(decompose(matrix).rotation);
}

} // namespace

BoneEdit::BoneEdit(const rig::Skeleton& skeleton, std::span<const Transform> locals, std::span<const Affine> world,
                   const Affine& root, std::span<const int> joints) {
    for (const int joint : joints) {
        const int parent = skeleton.joints[joint].parent;
        Bone& bone = bones_.emplace_back(Bone{joint, locals[joint], world[joint].position()});
        bone.moveToWorld = invertiblePart(parent == rig::absent ? root : world[parent]);
        bone.turnToWorld = bone.moveToWorld;
        if (skeleton.joints[joint].ignoresParentScale && parent != rig::absent) {
            const glm::vec3 factors = rig::undoingScale(locals[parent].scale);
            for (int axis = 0; axis < 3; ++axis) {
                bone.turnToWorld[axis] *= factors[axis];
            }
        }
        bone.turnToWorld /= glm::length(bone.turnToWorld[0]);
        if (joint + 1 < std::ssize(world) && skeleton.joints[joint + 1].parent == joint) {
            bone.direction = world[joint + 1].position() - bone.place;
        }
        for (int above = parent; above != rig::absent; above = skeleton.joints[above].parent) {
            bone.isBelowAnother = bone.isBelowAnother || std::ranges::count(joints, above) > 0;
        }
    }
}

glm::mat3 BoneEdit::Bone::axes() const {
    const glm::mat3 scaled = turnToWorld * glm::mat3_cast(local.rotation);
    return {glm::normalize(scaled[0]), glm::normalize(scaled[1]), glm::normalize(scaled[2])};
}

BoneEdit::Locals BoneEdit::moved(glm::vec3 offset, bool isLocal) const {
    Locals locals;
    for (const Bone& bone : bones_) {
        if (!bone.isBelowAnother) {
            locals.emplace_back(bone.joint, bone.local).second.translation +=
                glm::inverse(bone.moveToWorld) * (isLocal ? bone.axes() * offset : offset);
        }
    }
    return locals;
}

BoneEdit::Locals BoneEdit::turned(glm::vec3 axis, float radians) const {
    Locals locals;
    for (const Bone& bone : bones_) {
        // Under a parent that is stretched or mirrored, angles differ from the world's. So the turn is the one that
        // keeps every point in its plane across the axis, and swings the bone itself by the angle.
        glm::vec3 arm = bone.direction - axis * glm::dot(axis, bone.direction);
        const bool isAlongAxis = glm::length(arm) <= 1e-3F * glm::length(bone.direction);
        const float rise = isAlongAxis ? 0.0F : glm::dot(axis, bone.direction) / glm::length(arm);
        if (isAlongAxis) {
            arm = glm::cross(axis, std::abs(axis.x) < 0.7F ? glm::vec3(1, 0, 0) : glm::vec3(0, 1, 0));
        }
        arm = glm::normalize(arm);
        const glm::mat3 toParent = glm::inverse(bone.turnToWorld);
        const glm::vec3 normal = glm::normalize(axis * bone.turnToWorld);
        // The bone's tip goes round a circle in the parent's space, whose middle the world can see off the axis.
        const glm::vec3 tip = toParent * (arm + axis * rise);
        const glm::vec3 from = tip - normal * glm::dot(normal, tip);
        const glm::vec3 onAxis = toParent * axis * rise;
        const glm::vec3 start = onAxis - normal * glm::dot(normal, onAxis);
        const glm::vec3 heading = glm::normalize(toParent * (glm::angleAxis(radians, axis) * arm));
        const float room = glm::dot(from, from) - glm::dot(start, start);
        const float ahead = glm::dot(start, heading);
        // A bone nearly along the axis cannot point every way, so it turns as one across the axis would.
        const glm::vec3 a = room > 0.0F ? from : toParent * arm;
        const glm::vec3 b = room > 0.0F ? start + heading * (std::sqrt(ahead * ahead + room) - ahead) : heading;
        const float angle = std::atan2(glm::dot(normal, glm::cross(a, b)), glm::dot(a, b));
        locals.emplace_back(bone.joint, bone.local).second.rotation =
            glm::angleAxis(angle, normal) * bone.local.rotation;
    }
    return locals;
}

BoneEdit::Locals BoneEdit::turnedLocally(int axis, float radians) const {
    Locals locals;
    for (const Bone& bone : bones_) {
        const float angle = glm::determinant(bone.turnToWorld) < 0.0F ? -radians : radians;
        locals.emplace_back(bone.joint, bone.local).second.rotation *= glm::angleAxis(angle, glm::mat3(1.0F)[axis]);
    }
    return locals;
}

BoneEdit::Locals BoneEdit::stretched(glm::vec3 factors) const {
    Locals locals;
    for (const Bone& bone : bones_) {
        if (!bone.isBelowAnother) {
            locals.emplace_back(bone.joint, bone.local).second.scale *= factors;
        }
    }
    return locals;
}

} // namespace sinew::editor
