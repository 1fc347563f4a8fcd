#include <sinew/author/edit/symmetry.h>

#include <sinew/author/edit/curve_tools.h>
#include <sinew/author/edit/partners.h>
#include <sinew/author/edit/tools.h>

#include <algorithm>

namespace sinew::author {
namespace {

glm::dmat3 signsOf(glm::vec3 scale) {
    glm::dmat3 signs(1.0);
    for (int axis = 0; axis < 3; ++axis) {
        signs[axis][axis] = scale[axis] < 0.0F ? -1.0 : 1.0;
    }
    return signs;
}

glm::dmat3 shortestTurn(glm::dvec3 from, glm::dvec3 to) {
    const glm::dvec3 axis = glm::cross(from, to);
    const double sine = glm::length(axis);
    return sine < 1e-12 ? glm::dmat3(1.0)
                        : glm::mat3_cast(glm::angleAxis(std::atan2(sine, glm::dot(from, to)), axis / sine));
}

/// The same turn onto whole axes, if it is near to one.
glm::dmat3 squaredUp(const glm::dmat3& relation) {
    const double near = std::cos(glm::radians(35.0));
    glm::dmat3 square(0.0);
    for (int column = 0; column < 3; ++column) {
        square[column] = glm::sign(relation[column]) * glm::step(glm::dvec3(near), glm::abs(relation[column]));
    }
    return glm::determinant(square) != 0.0 ? square : relation;
}

/// Whether the rest pose is a pose in its own right, and so says little of how the sides' axes answer to each other.
bool isLopsided(const EditRig& rig, const Partners& partners) {
    constexpr float shareOfSize = 0.01F;
    rig::Bounds bounds;
    rig::Bounds middles;
    float worst = 0.0F;
    for (std::size_t joint = 0; joint < rig.stanceWorld.size(); ++joint) {
        if (partners.joints[joint] != rig::absent && rig.model->skeleton.joints[joint].isBone) {
            const glm::vec3 other = rig.stanceWorld[partners.joints[joint]].position();
            glm::vec3 apart = rig.stanceWorld[joint].position() - other;
            bounds.include(other);
            middles.include(other + apart / 2.0F);
            apart[partners.across] = 0.0F;
            worst = std::max(worst, glm::length(apart));
        }
    }
    return !bounds.isEmpty() && std::max(worst, (middles.max - middles.min)[partners.across]) >
                                    shareOfSize * glm::distance(bounds.min, bounds.max);
}

} // namespace

Symmetry::Symmetry(const EditRig& rig) : rig_(rig), links_(rig.rest.joints.size()) {
    const Partners partners = findPartners(rig.model->skeleton, rig.stanceWorld);
    partners_ = partners.joints;
    glm::dmat3 reflection(1.0);
    reflection[partners.across][partners.across] = -1.0;
    link(reflection, isLopsided(rig, partners));
}

void Symmetry::link(const glm::dmat3& reflection, bool squaresUp) {
    const std::vector<rig::Joint>& joints = rig_.model->skeleton.joints;
    const glm::dmat3 top = glm::mat3_cast(glm::dquat(decompose(rig_.toWorld).rotation));
    std::vector<glm::dmat3> axes(joints.size());
    std::vector<std::vector<std::size_t>> pairedChildren(joints.size());
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        const std::int32_t parent = joints[joint].parent;
        axes[joint] = (parent == rig::absent ? top : axes[parent]) *
                      glm::mat3_cast(glm::dquat(rig_.stance[joint].rotation)) * signsOf(joints[joint].rest.scale);
        if (parent != rig::absent && partners_[joint] != rig::absent) {
            pairedChildren[parent].push_back(joint);
        }
    }
    const auto bone = [&](std::size_t from, std::size_t to) {
        return glm::dvec3(rig_.stanceWorld[to].position() - rig_.stanceWorld[from].position());
    };
    // From a joint's own axes to those of its partner's reflection.
    std::vector<glm::dmat3> relations(joints.size());
    std::vector<glm::dmat3> swings(joints.size(), glm::dmat3(1.0));
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        const std::int32_t other = partners_[joint];
        const std::int32_t parent = joints[joint].parent;
        if (other == rig::absent) {
            continue;
        }
        // A rest pose need not be symmetric: a limb is first swung onto its partner's reflection.
        swings[joint] = parent == rig::absent ? glm::dmat3(1.0) : swings[parent];
        if (other != static_cast<std::int32_t>(joint) && pairedChildren[joint].size() == 1) {
            const std::size_t child = pairedChildren[joint].front();
            swings[joint] =
                shortestTurn(swings[joint] * bone(joint, child), reflection * bone(other, partners_[child])) *
                swings[joint];
        }
        relations[joint] = glm::transpose(reflection * axes[other]) * swings[joint] * axes[joint];
        relations[joint] = squaresUp ? squaredUp(relations[joint]) : relations[joint];
        const glm::dmat3 before =
            parent == rig::absent ? glm::transpose(top) * reflection * top : glm::transpose(relations[parent]);
        const glm::dmat3 after =
            signsOf(joints[other].rest.scale) * relations[joint] * signsOf(joints[joint].rest.scale);
        const double hand = glm::determinant(before) < 0.0 ? -1.0 : 1.0;
        links_[joint] = {before, glm::quat_cast(before * hand), glm::quat_cast(after * hand)};
    }
}

ChannelId Symmetry::mirror(ChannelId from, std::span<float> value, bool isTangent) const {
    if (from.channel == rig::Channel::MorphWeights) {
        mirrorWeights(from.joint, value);
        return from;
    }
    if (partners_[from.joint] == rig::absent) {
        return from;
    }
    const auto to = static_cast<std::uint32_t>(partners_[from.joint]);
    const Link& link = links_[to];
    const Transform& restFrom = rig_.rest.joints[from.joint];
    const Transform& restTo = rig_.rest.joints[to];
    std::vector<float> mirrored;
    if (from.isRotation()) {
        mirrored = asFloats(link.before * asRotation(value) * link.after);
    } else if (from.channel == rig::Channel::Translation) {
        const glm::dvec3 shift = glm::dvec3(restTo.translation) - link.move * glm::dvec3(restFrom.translation);
        // A motion file's rest pose stands wherever its take began, so it is mirrored about the origin.
        const bool isFree = rig_.model->meshes.empty() && rig_.model->skeleton.joints[to].parent == rig::absent;
        mirrored = asFloats(link.move * asVector(value) + (isTangent || isFree ? glm::dvec3(0.0) : shift));
    } else {
        const glm::dmat3 axes = glm::mat3_cast(link.after);
        for (int axis = 0; axis < 3; ++axis) {
            const glm::dvec3 along = glm::abs(axes[axis]);
            const int source = along.x >= std::max(along.y, along.z) ? 0 : 1 + static_cast<int>(along.z > along.y);
            const float rest = restFrom.scale[source];
            mirrored.push_back(value[source] * (rest == 0.0F ? 1.0F : restTo.scale[axis] / rest));
        }
    }
    std::ranges::copy(mirrored, value.begin());
    return {to, from.channel};
}

void Symmetry::mirrorWeights(std::uint32_t joint, std::span<float> weights) const {
    const std::vector<std::string>& names = rig_.model->meshes[rig_.model->instanceOn(joint)->mesh].targetNames;
    const std::vector<float> old(weights.begin(), weights.end());
    for (std::size_t target = 0; target < names.size(); ++target) {
        for (const std::string& name : namesOfOtherSide(names[target])) {
            if (const auto found = std::ranges::find(names, name); found != names.end()) {
                weights[target] = old[found - names.begin()];
            }
        }
    }
}

Result<Motion> applyTool(const Motion& motion, const project::Mirror& /*mirror*/, const EditRig& rig) {
    const Symmetry symmetry(rig);
    Motion result{motion.duration, motion.fps, {}, motion.isLoop};
    for (const auto& [id, source] : motion.curves) {
        rig::Curve curve = *source;
        for (std::size_t at = 0; at < curve.values.size(); at += curve.width) {
            const bool isTangent = curve.interpolation == rig::Interpolation::CubicSpline && at / curve.width % 3 != 1;
            curve.joint = symmetry.mirror(id, std::span(curve.values).subspan(at, curve.width), isTangent).joint;
        }
        result.put(std::move(curve));
    }
    // Where the rest pose is not symmetric, a joint without a curve has a mirror image that needs one.
    for (std::uint32_t joint = 0; joint < rig.rest.joints.size(); ++joint) {
        const ChannelId id{joint, rig::Channel::Rotation};
        std::vector<float> value = rig.valueAt({}, id, 0.0);
        const ChannelId to = symmetry.mirror(id, value);
        const glm::dquat change = glm::conjugate(glm::dquat(rig.rest.joints[to.joint].rotation)) * asRotation(value);
        if (motion.find(id) == nullptr && glm::length(toRotationVector(change)) > 1e-4) {
            result.put({to.joint, to.channel, rig::Interpolation::Linear, 4, {0.0F}, value});
        }
    }
    return result;
}

} // namespace sinew::author
