#include <tests/support/pose_errors.h>

#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>

#include <fmt/format.h>

namespace sinew::test {
namespace {

/// A NaN counts as infinitely wrong, where std::max would pass over it.
void keepWorst(float& worst, float error) {
    worst = std::isnan(error) ? std::numeric_limits<float>::infinity() : std::max(worst, std::abs(error));
}

void keepWorstEntry(float& worst, std::span<const Affine> a, std::span<const Affine> b) {
    for (std::size_t index = 0; index < a.size(); ++index) {
        for (int entry = 0; entry < 12; ++entry) {
            keepWorst(worst, a[index].rows[entry / 4][entry % 4] - b[index].rows[entry / 4][entry % 4]);
        }
    }
}

} // namespace

void PoseErrors::include(const PoseErrors& other) {
    keepWorst(degrees, other.degrees);
    keepWorst(localValues, other.localValues);
    keepWorst(matrices, other.matrices);
}

std::string PoseErrors::text() const {
    return fmt::format("rotations {}°, other local values {}, matrices {}", degrees, localValues, matrices);
}

float degreesBetween(glm::quat a, glm::quat b) {
    const glm::dquat turn = glm::conjugate(glm::dquat(a)) * glm::dquat(b);
    return static_cast<float>(glm::degrees(2 * std::atan2(std::hypot(turn.x, turn.y, turn.z), std::abs(turn.w))));
}

ReferencePose copyPose(const Definition& definition, const PoseView& pose) {
    ReferencePose copy{{}, capturePose(definition, pose).morphWeights};
    for (JointHandle joint{0}; joint.index < definition.jointCount(); ++joint.index) {
        copy.locals.push_back(pose.local(joint));
    }
    return copy;
}

PoseErrors compareWithReference(const Definition& definition, const PoseView& pose, const ReferencePose& expected) {
    PoseErrors errors;
    const ReferencePose actual = copyPose(definition, pose);
    for (std::size_t joint = 0; joint < actual.locals.size(); ++joint) {
        const Transform& a = actual.locals[joint];
        const Transform& b = expected.locals[joint];
        keepWorst(errors.degrees, degreesBetween(a.rotation, b.rotation));
        keepWorst(errors.localValues, glm::distance(a.translation, b.translation));
        keepWorst(errors.localValues, glm::distance(a.scale, b.scale));
    }
    for (std::size_t morph = 0; morph < actual.morphWeights.size(); ++morph) {
        keepWorst(errors.localValues, actual.morphWeights[morph] - expected.morphWeights[morph]);
    }
    const rig::PosedModel world = capturePose(definition, pose);
    const Affine root = toAffine(project::toModelSpace(definition.data().project.space));
    const rig::PosedModel expectedWorld = toWorld(*definition.data().model, expected, root);
    keepWorstEntry(errors.matrices, world.joints, expectedWorld.joints);
    for (std::size_t skin = 0; skin < world.skins.size(); ++skin) {
        keepWorstEntry(errors.matrices, world.skins[skin], expectedWorld.skins[skin]);
    }
    return errors;
}

} // namespace sinew::test
