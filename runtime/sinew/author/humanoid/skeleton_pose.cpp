#include <sinew/author/humanoid/skeleton_pose.h>

#include <sinew/rig/local_pose.h>

#include <glm/matrix.hpp>

#include <algorithm>

namespace sinew::author {
namespace {

/// Bind matrices can be missing or hold a mesh's own transform, and then they are not a pose of this skeleton.
bool differsOnlyInRotation(const Transform& bind, const Transform& rest) {
    constexpr float tolerance = 0.02F;
    return glm::distance(bind.translation, rest.translation) < tolerance * glm::length(rest.translation) &&
           glm::distance(bind.scale, rest.scale) < tolerance * glm::length(rest.scale);
}

} // namespace

Locals restLocals(const rig::Skeleton& skeleton) {
    Locals locals(skeleton.joints.size());
    std::ranges::transform(skeleton.joints, locals.begin(), &rig::Joint::rest);
    return locals;
}

Locals bindLocals(const rig::Model& model) {
    Locals locals = restLocals(model.skeleton);
    std::vector<const Affine*> inverseBinds(locals.size());
    for (const rig::Skin& skin : model.skins) {
        for (std::size_t index = 0; index < skin.joints.size(); ++index) {
            inverseBinds[skin.joints[index]] = &skin.inverseBinds[index];
        }
        for (const std::uint32_t joint : skin.joints) {
            const int parent = model.skeleton.joints[joint].parent;
            if (parent == rig::absent || inverseBinds[parent] == nullptr) {
                continue;
            }
            const Transform bind =
                decompose(*inverseBinds[parent] * toAffine(glm::inverse(toMat4(*inverseBinds[joint]))));
            if (differsOnlyInRotation(bind, locals[joint])) {
                locals[joint].rotation = bind.rotation;
            }
        }
        for (const std::uint32_t joint : skin.joints) {
            inverseBinds[joint] = nullptr;
        }
    }
    return locals;
}

void applyClip(const rig::Clip& clip, double time, Locals& locals) {
    for (const rig::Curve& curve : clip.curves) {
        if (curve.channel == rig::Channel::MorphWeights) {
            continue;
        }
        std::array<float, 4> value{};
        rig::evaluate(curve, time, std::span(value).first(curve.width));
        rig::setChannelValue(locals[curve.joint], curve.channel, value);
    }
}

Locals clipLocals(const rig::Skeleton& skeleton, const rig::Clip& clip, double time) {
    Locals locals = restLocals(skeleton);
    applyClip(clip, time, locals);
    return locals;
}

std::vector<Locals> spreadPoses(const rig::Skeleton& skeleton, std::span<const rig::Clip> clips, std::size_t total) {
    const std::size_t each = std::max<std::size_t>(total / std::max<std::size_t>(clips.size(), 1), 1);
    std::vector<Locals> poses;
    for (const rig::Clip& clip : clips.first(std::min(clips.size(), total))) {
        for (std::size_t sample = 0; sample < each; ++sample) {
            const double time = clip.duration * static_cast<double>(sample) / static_cast<double>(each);
            poses.push_back(clipLocals(skeleton, clip, time));
        }
    }
    return poses;
}

std::vector<Affine> worldMatrices(const rig::Skeleton& skeleton, const Locals& locals, const Affine& root) {
    return skeleton.worldMatrices(locals, root);
}

rig::PosedModel posedModel(const rig::Model& model, std::vector<Affine> world) {
    return rig::poseModel(model, std::move(world), model.restMorphWeights);
}

bool isWithin(const rig::Skeleton& skeleton, int joint, int ancestor) {
    while (joint > ancestor) {
        joint = skeleton.joints[joint].parent;
    }
    return joint == ancestor && joint != rig::absent;
}

std::vector<int> pathDown(const rig::Skeleton& skeleton, int ancestor, int joint) {
    std::vector<int> path;
    for (; joint != ancestor && joint != rig::absent; joint = skeleton.joints[joint].parent) {
        path.push_back(joint);
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace sinew::author
