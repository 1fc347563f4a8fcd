#include <editor/editing/rig_suggestions.h>

#include <sinew/character/definition_data.h>

#include <QRegularExpression>

namespace sinew::editor {
namespace {

bool isTwistBone(const rig::Skeleton& skeleton, int index) {
    static const QRegularExpression twist("(?i:twist)|(?<![A-Za-z])(?i:roll)|Roll");
    const rig::Joint& joint = skeleton.joints[index];
    // Rigify names the second half of a limb's bone after the first.
    return QString::fromStdString(joint.name).contains(twist) ||
           (joint.parent != rig::absent && joint.name == skeleton.joints[joint.parent].name + ".001" &&
            QString::fromStdString(joint.name).startsWith("DEF-"));
}

} // namespace

LimbJoints limbAbove(const rig::Skeleton& skeleton, int tip) {
    LimbJoints limb{tip};
    for (int above = skeleton.joints[tip].parent; above != rig::absent && limb.root == rig::absent;
         above = skeleton.joints[above].parent) {
        if (isTwistBone(skeleton, above)) {
            limb.skipped.push_back(skeleton.joints[above].label);
        } else {
            (limb.middle == rig::absent ? limb.middle : limb.root) = above;
        }
    }
    return limb;
}

glm::vec3 suggestedPole(const StageRigging& rigging, const LimbJoints& limb) {
    static const QRegularExpression arm("hand|wrist|arm(?!ature)", QRegularExpression::CaseInsensitiveOption);
    const glm::vec3 root = rigging.joints[limb.root].position();
    const glm::vec3 middle = rigging.joints[limb.middle].position();
    const glm::vec3 tip = rigging.joints[limb.tip].position();
    const float length = glm::distance(root, middle) + glm::distance(middle, tip);
    const glm::vec3 line = tip - root;
    glm::vec3 bend = middle - root - line * (glm::dot(middle - root, line) / std::max(glm::dot(line, line), 1e-12F));
    if (glm::length(bend) <= 0.01F * length) {
        const std::string& name = rigging.definition->data().model->skeleton.joints[limb.tip].name;
        bend = glm::angleAxis(glm::radians(static_cast<float>(rigging.heading)), glm::vec3(0, 1, 0)) *
               glm::vec3(0, 0, QString::fromStdString(name).contains(arm) ? -1 : 1);
    }
    return middle + 0.6F * length * glm::normalize(bend);
}

glm::vec3 forwardAxisOf(const Definition& definition, int bone) {
    const DefinitionData& data = definition.data();
    const Transform rest = decompose(data.root * data.model->skeleton.restMatrices()[bone]);
    const glm::vec3 forward = glm::conjugate(rest.rotation) * glm::vec3(0, 0, 1);
    int nearest = 2;
    for (int axis = 0; axis < 2; ++axis) {
        nearest = std::abs(forward[axis]) > std::abs(forward[nearest]) ? axis : nearest;
    }
    return glm::mat3(std::copysign(1.0F, forward[nearest]))[nearest];
}

glm::vec3 suggestedGazeTarget(const StageRigging& rigging, int bone, glm::vec3 axis) {
    const Transform now = decompose(rigging.joints[bone]);
    return now.translation + 0.35F * figureSize(rigging) * (now.rotation * glm::normalize(axis));
}

float figureSize(const StageRigging& rigging) {
    const rig::Bounds bounds = rig::jointBounds({.joints = rigging.joints});
    const float size = glm::distance(bounds.min, bounds.max);
    return std::isnormal(size) ? size : 1.0F;
}

} // namespace sinew::editor
