#include <sinew/author/retarget/body.h>

#include <sinew/author/humanoid/geometry.h>

#include <algorithm>

namespace sinew::author {
namespace {

/// The vertices that move mostly with a role's bone or those below it, from its joint and in its ideal frame.
std::vector<glm::vec3> fleshOf(const Body& body, const rig::PosedModel& pose, int part) {
    const auto first = static_cast<std::size_t>(body.figure.joints[part]);
    const std::size_t end = body.model.skeleton.subtreeEnd(first);
    const glm::quat toIdeal = glm::conjugate(body.frames[part]);
    std::vector<glm::vec3> flesh;
    for (const rig::MeshInstance& instance : body.model.instances) {
        for (const rig::Primitive& primitive : body.model.meshes[instance.mesh].primitives) {
            const std::size_t stride = instance.skin == rig::absent ? 0 : primitive.influencesPerVertex;
            for (std::size_t vertex = 0; vertex < primitive.positions.size(); ++vertex) {
                const std::size_t slot = stride == 0 ? 0 : primitive.influences[vertex * stride].skinJoint;
                const std::size_t joint = stride == 0 ? instance.joint : body.model.skins[instance.skin].joints[slot];
                if (joint >= first && joint < end) {
                    const Affine& matrix = stride == 0 ? pose.joints[joint] : pose.skins[instance.skin][slot];
                    flesh.push_back(toIdeal *
                                    (transformPoint(matrix, primitive.positions[vertex]) - body.figure.at(part)));
                }
            }
        }
    }
    return flesh;
}

/// Around the part of the foot that is near the ground.
rig::Bounds treadOf(const std::vector<glm::vec3>& flesh) {
    const float lowest = std::ranges::min(flesh, {}, [](glm::vec3 point) { return point.y; }).y;
    rig::Bounds tread;
    for (const glm::vec3& point : flesh) {
        if (point.y <= lowest + 0.15F * std::abs(lowest)) {
            tread.include(point);
        }
    }
    return tread;
}

Sole soleOf(const Body& body, const rig::PosedModel& pose, int side) {
    const int foot = role::foot(side);
    const glm::quat frame = body.frames[foot];
    const bool hasToes = body.figure.has(role::toes(side));
    const glm::vec3 toes = hasToes ? glm::conjugate(frame) * (body.figure.at(role::toes(side)) - body.figure.at(foot))
                                   : glm::vec3(0.0F, -0.08F, 0.15F) * body.legLength;
    const std::vector<glm::vec3> flesh = fleshOf(body, pose, foot);
    const rig::Bounds tread = flesh.empty() ? rig::Bounds{{0.0F, toes.y, 0.0F}, 1.4F * toes} : treadOf(flesh);
    const glm::vec3 tip(0.0F, tread.min.y, tread.max.z);
    return {.heel = frame * glm::vec3(0.0F, tread.min.y, tread.min.z),
            .ball = frame * (hasToes ? glm::vec3(0.0F, tread.min.y, toes.z) : tip),
            .tip = frame * (tip - toes)};
}

} // namespace

void measureExtremities(Body& body) {
    const rig::PosedModel pose = posedModel(body.model, body.figure.world);
    for (const int side : role::sides) {
        body.soles[side] = soleOf(body, pose, side);
    }
    float height = 0.2F * body.legLength;
    for (const glm::vec3& point : fleshOf(body, pose, role::head)) {
        height = std::max(height, point.y);
    }
    body.crown = body.frames[role::head] * upward * height;
}

} // namespace sinew::author
