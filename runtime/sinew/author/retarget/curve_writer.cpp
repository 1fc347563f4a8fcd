#include <sinew/author/retarget/curve_writer.h>

#include <sinew/author/humanoid/geometry.h>
#include <sinew/author/retarget/root_bone.h>

#include <glm/matrix.hpp>

#include <algorithm>
#include <utility>

namespace sinew::author {
namespace {

/// On the same side of the sphere as the key before it.
void appendRotation(std::vector<float>& values, glm::quat rotation) {
    if (!values.empty()) {
        const auto last = values.end() - 4;
        rotation = glm::dot(glm::quat(last[3], last[0], last[1], last[2]), rotation) < 0.0F ? -rotation : rotation;
    }
    values.insert(values.end(), {rotation.x, rotation.y, rotation.z, rotation.w});
}

/// One that never changes keeps a single key.
rig::Curve makeCurve(int joint, rig::Channel channel, const std::vector<float>& times, std::vector<float> values) {
    const std::uint32_t width = channel == rig::Channel::Rotation ? 4 : 3;
    const float tolerance = channel == rig::Channel::Rotation ? 2e-6F : 0.0F;
    bool isStill = true;
    for (std::size_t at = width; at < values.size() && isStill; ++at) {
        isStill = std::abs(values[at] - values[at % width]) <= tolerance;
    }
    return {.joint = static_cast<std::uint32_t>(joint),
            .channel = channel,
            .width = width,
            .times = isStill ? std::vector{0.0F} : times,
            .values = isStill ? std::vector(values.begin(), values.begin() + width) : std::move(values)};
}

} // namespace

CurveWriter::CurveWriter(const Body& body, std::span<const Link> links)
    : body_(body), root_(findRootBone(body.model, {body.figure.joints})) {
    std::vector<bool> moves(body.figure.world.size());
    for (const Link& link : links) {
        moves[link.joint] = true;
    }
    if (root_ != rig::absent) {
        moves[root_] = true;
        addTrack(root_, rig::absent, moves);
    }
    for (const Link& link : links) {
        addTrack(link.joint, link.anchor, moves);
    }
}

void CurveWriter::addTrack(int joint, int anchor, const std::vector<bool>& moves) {
    const std::vector<rig::Joint>& joints = body_.model.skeleton.joints;
    int carrier = joints[joint].parent;
    const Affine& parent = carrier == rig::absent ? body_.root : body_.figure.world[carrier];
    while (carrier != rig::absent && !moves[carrier]) {
        carrier = joints[carrier].parent;
    }
    tracks_.push_back({.joint = joint,
                       .carrier = carrier,
                       .slides = anchor == rig::absent || anchor != carrier,
                       .parentOrientation = orientationOf(parent),
                       .toParent = glm::inverse(toMat4(parent))});
}

void CurveWriter::addKey(const BodyPose& pose) {
    const Figure& figure = body_.figure;
    const glm::vec3 underHips = across(pose.positions[figure.joints[role::hips]], upward);
    const auto turnOf = [&](int joint) {
        return joint == rig::absent || joint == root_ ? unturned : pose.turns[joint];
    };
    const auto positionOf = [&](int joint) { return joint == root_ ? underHips : pose.positions[joint]; };
    for (Track& track : tracks_) {
        const glm::quat undoCarrier = glm::conjugate(turnOf(track.carrier));
        const glm::quat inParent =
            glm::conjugate(track.parentOrientation) * undoCarrier * turnOf(track.joint) * track.parentOrientation;
        appendRotation(track.rotations, glm::normalize(inParent * figure.locals[track.joint].rotation));
        if (track.slides) {
            glm::vec3 position = positionOf(track.joint);
            if (track.carrier != rig::absent) {
                position =
                    figure.world[track.carrier].position() + undoCarrier * (position - positionOf(track.carrier));
            }
            const glm::vec4 local = track.toParent * glm::vec4(position, 1.0F);
            track.translations.insert(track.translations.end(), {local.x, local.y, local.z});
        }
    }
}

std::vector<rig::Curve> CurveWriter::takeCurves(const std::vector<float>& times) {
    std::vector<rig::Curve> curves;
    for (Track& track : tracks_) {
        curves.push_back(makeCurve(track.joint, rig::Channel::Rotation, times, std::exchange(track.rotations, {})));
        if (track.slides) {
            curves.push_back(
                makeCurve(track.joint, rig::Channel::Translation, times, std::exchange(track.translations, {})));
        }
    }
    addStandingCurves(curves);
    return curves;
}

/// The other channels hold the standing pose, where that is not the rest pose.
void CurveWriter::addStandingCurves(std::vector<rig::Curve>& curves) const {
    const std::size_t written = curves.size();
    const auto hold = [&](int joint, rig::Channel channel, std::vector<float> value) {
        if (std::ranges::none_of(std::span(curves).first(written), [&](const rig::Curve& curve) {
                return static_cast<int>(curve.joint) == joint && curve.channel == channel;
            })) {
            curves.push_back(makeCurve(joint, channel, {}, std::move(value)));
        }
    };
    for (int joint = 0; joint < std::ssize(body_.figure.locals); ++joint) {
        const auto& [translation, rotation, scale] = body_.figure.locals[joint];
        const Transform& rest = body_.model.skeleton.joints[joint].rest;
        if (std::abs(glm::dot(rotation, rest.rotation)) < 0.999999F) {
            hold(joint, rig::Channel::Rotation, {rotation.x, rotation.y, rotation.z, rotation.w});
        }
        if (translation != rest.translation) {
            hold(joint, rig::Channel::Translation, {translation.x, translation.y, translation.z});
        }
        if (scale != rest.scale) {
            hold(joint, rig::Channel::Scale, {scale.x, scale.y, scale.z});
        }
    }
}

} // namespace sinew::author
