#include <sinew/author/retarget/body.h>

#include <sinew/author/humanoid/geometry.h>

#include <algorithm>

namespace sinew::author {
namespace {

/// The joints of a subtree are one run of indices.
struct JointRun {
    std::size_t first = 0;
    std::size_t end = 0;

    bool holds(std::size_t joint) const { return joint >= first && joint < end; }
};

JointRun jointsOf(const Body& body, int part) {
    const auto first = static_cast<std::size_t>(body.figure.joints[part]);
    return body.figure.has(part) ? JointRun{first, body.model.skeleton.subtreeEnd(first)} : JointRun{};
}

/// The vertices that move mostly with `part`. Their `foot` is the weight of `part` without `tip`, and `toes` the tip's.
std::vector<SolePoint> fleshOf(const rig::Model& model, const rig::PosedModel& pose, JointRun part, JointRun tip,
                               bool withRigidMeshes) {
    std::vector<SolePoint> flesh;
    for (const rig::MeshInstance& instance : model.instances) {
        if (instance.skin == rig::absent && !withRigidMeshes) {
            continue;
        }
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            const std::size_t count = instance.skin == rig::absent ? 0 : primitive.influencesPerVertex;
            const std::vector<glm::vec3> positions = posedPositions(pose, instance, primitive);
            for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
                SolePoint point{positions[vertex], 0.0F, 0.0F};
                const auto weigh = [&](std::size_t joint, float weight) {
                    (tip.holds(joint) ? point.toes : point.foot) += part.holds(joint) ? weight : 0.0F;
                };
                weigh(instance.joint, count == 0 ? 1.0F : 0.0F);
                for (const rig::Influence& influence : std::span(primitive.influences).subspan(vertex * count, count)) {
                    weigh(model.skins[instance.skin].joints[influence.skinJoint], influence.weight);
                }
                if (point.foot + point.toes > 0.5F) {
                    flesh.push_back(point);
                }
            }
        }
    }
    return flesh;
}

/// The few points that touch a flat ground first, however the foot is tipped. From back to front.
std::vector<SolePoint> outermost(std::span<const SolePoint> flesh, glm::quat frame) {
    std::vector<SolePoint> kept;
    for (int pitch = 105; pitch >= -105 && !flesh.empty(); pitch -= 15) {
        for (const int roll : {-45, -12, 0, 12, 45}) {
            const glm::vec3 down = frame * glm::quat(glm::radians(glm::vec3(pitch, 0, roll))) * -upward;
            const SolePoint point =
                std::ranges::max(flesh, {}, [&](const SolePoint& each) { return glm::dot(each.position, down); });
            if (std::ranges::find(kept, point.position, &SolePoint::position) == kept.end()) {
                kept.push_back(point);
            }
        }
    }
    return kept;
}

/// The sole is level with the toes' joint, and the heel is under the ankle.
Sole bareSole(const Body& body, int side) {
    const glm::quat frame = body.frames[role::foot(side)];
    const glm::vec3 ankle = body.figure.at(role::foot(side));
    const bool hasToes = body.figure.has(role::toes(side));
    const glm::vec3 ball =
        hasToes ? body.figure.at(role::toes(side)) : ankle + frame * glm::vec3(0.0F, -0.08F, 0.15F) * body.legLength;
    const glm::vec3 reach = across(ball - ankle, frame * upward);
    Sole sole{.bearing = {{ball - reach}, {ball}}};
    if (hasToes) {
        sole.tips.push_back({ball + 0.4F * reach, 0.0F, 1.0F});
    }
    return sole;
}

Sole soleOf(const Body& body, const rig::PosedModel& pose, int side) {
    std::vector<SolePoint> flesh =
        fleshOf(body.model, pose, jointsOf(body, role::foot(side)), jointsOf(body, role::toes(side)), true);
    const glm::quat frame = body.frames[role::foot(side)];
    const auto tips = std::ranges::partition(flesh, [](const SolePoint& point) { return point.toes < 0.7F; });
    if (tips.size() == flesh.size()) {
        return bareSole(body, side);
    }
    Sole sole{outermost({flesh.begin(), tips.begin()}, frame), outermost(tips, frame)};
    if (!tips.empty()) {
        // The foot rolls over the point under the toes' joint, where a coarse mesh may have no vertex.
        const auto heightOf = [&](const SolePoint& point) { return glm::dot(point.position, frame * upward); };
        const SolePoint joint{body.figure.at(role::toes(side))};
        const float depth = heightOf(joint) - heightOf(std::ranges::min(sole.tips, {}, heightOf));
        sole.bearing.push_back({joint.position - frame * upward * depth, 0.5F, 0.5F});
    }
    return sole;
}

/// From a role's joint to the far end of its flesh along an ideal direction, and at least `least` legs.
glm::vec3 extentOf(const Body& body, const rig::PosedModel& pose, int part, glm::vec3 ideal, float least) {
    const glm::vec3 direction = body.frames[part] * ideal;
    float length = least * body.legLength;
    // A rigid mesh on a hand is more likely something that it holds.
    for (const SolePoint& point : fleshOf(body.model, pose, jointsOf(body, part), {}, part == role::head)) {
        length = std::max(length, glm::dot(point.position - body.figure.at(part), direction));
    }
    return direction * length;
}

} // namespace

void measureExtremities(Body& body) {
    const rig::PosedModel pose = posedModel(body.model, body.figure.world);
    for (const int side : role::sides) {
        Sole& sole = body.soles[side];
        sole = soleOf(body, pose, side);
        const glm::vec3 ahead = body.frames[role::foot(side)] * forward;
        for (const SolePoint& point : sole.tips.empty() ? sole.bearing : sole.tips) {
            sole.length = std::max(sole.length, glm::dot(point.position - body.figure.at(role::foot(side)), ahead));
        }
        body.fingertips[side] = extentOf(body, pose, role::hand(side), outward(side), 0.12F);
    }
    body.crown = extentOf(body, pose, role::head, upward, 0.2F);
}

} // namespace sinew::author
