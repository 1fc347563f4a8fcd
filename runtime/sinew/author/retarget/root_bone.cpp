#include <sinew/author/retarget/root_bone.h>

#include <sinew/author/humanoid/bone_name.h>
#include <sinew/author/humanoid/geometry.h>
#include <sinew/author/humanoid/stance.h>
#include <sinew/author/library/insert_joints.h>
#include <sinew/author/retarget.h>

#include <glm/matrix.hpp>

#include <algorithm>

namespace sinew::author {
namespace {

int hipsOf(const HumanoidMap& map) {
    return map.joints.empty() ? rig::absent : map.joints[role::hips];
}

bool isTranslationOf(const rig::Curve& curve, int joint) {
    return static_cast<int>(curve.joint) == joint && curve.channel == rig::Channel::Translation;
}

bool travels(const rig::Model& model, int joint) {
    const auto moves = [&](const rig::Curve& curve) {
        for (std::size_t key = 1; key < curve.times.size() && isTranslationOf(curve, joint); ++key) {
            if (!std::ranges::equal(curve.keyValue(key), curve.keyValue(0))) {
                return true;
            }
        }
        return false;
    };
    return std::ranges::any_of(model.clips,
                               [&](const rig::Clip& clip) { return std::ranges::any_of(clip.curves, moves); });
}

std::string unusedRootName(const rig::Skeleton& skeleton) {
    std::string name = "root";
    for (int number = 2; !skeleton.findAll(name).empty(); ++number) {
        name = "root_" + std::to_string(number);
    }
    return name;
}

/// The new joint takes the index `child`, and becomes that joint's parent.
void insertAbove(rig::Model& model, int child, rig::Joint joint) {
    joint.parent = model.skeleton.joints[child].parent;
    insertJoints(model, child, std::span(&joint, 1));
    model.skeleton.joints[child + 1].parent = child;
}

/// Splits translations in one joint's space into a point on the ground and the height above it. The split is linear, so
/// curves of any interpolation add up to what they were.
class GroundSplit {
public:
    explicit GroundSplit(const glm::mat4& toWorld)
        : height_(glm::transpose(toWorld)[1]), up_(glm::inverse(glm::mat3(toWorld)) * upward) {
        if (glm::any(glm::isnan(up_)) || glm::any(glm::isinf(up_))) {
            up_ = glm::vec3(0.0F);
        }
    }

    glm::vec3 rise(glm::vec3 value, bool isTangent = false) const {
        return up_ * glm::dot(height_, glm::vec4(value, isTangent ? 0.0F : 1.0F));
    }

    /// Leaves the height in `curve`, and returns the rest.
    rig::Curve takeTravel(rig::Curve& curve) const {
        rig::Curve travel = curve;
        for (std::size_t at = 0; at < curve.values.size(); at += 3) {
            const bool isTangent = curve.interpolation == rig::Interpolation::CubicSpline && at % 9 != 3;
            const glm::vec3 height = rise({curve.values[at], curve.values[at + 1], curve.values[at + 2]}, isTangent);
            for (int axis = 0; axis < 3; ++axis) {
                curve.values[at + axis] = height[axis];
                travel.values[at + axis] -= height[axis];
            }
        }
        return travel;
    }

private:
    glm::vec4 height_;
    glm::vec3 up_;
};

} // namespace

int findRootBone(const rig::Model& model, const HumanoidMap& map) {
    const int hips = hipsOf(map);
    if (hips == rig::absent) {
        return rig::absent;
    }
    std::vector<int> above = pathDown(model.skeleton, rig::absent, model.skeleton.joints[hips].parent);
    std::ranges::reverse(above);
    for (const int joint : above) {
        if (const BoneName name = readBoneName(model.skeleton.joints[joint].name);
            name.noun == Noun::Root && !name.isHelper) {
            return joint;
        }
    }
    // A bone at the hips' own height is a centre of mass or a control.
    const Figure rest(model, map, restLocals(model.skeleton));
    const float least = map.missingRoles().empty() ? 0.6F * rest.legLength() : 0.0F;
    const auto found = std::ranges::find_if(above, [&](int joint) {
        return model.skeleton.joints[joint].isBone &&
               glm::distance(rest.world[joint].position(), rest.at(role::hips)) > least;
    });
    return found == above.end() ? rig::absent : *found;
}

bool hasRootBone(const rig::Model& model, const HumanoidMap& map) {
    return findRootBone(model, map) != rig::absent;
}

void addRootBone(rig::Model& model, const project::Space& space, const HumanoidMap& map) {
    const int hips = hipsOf(map);
    if (hips == rig::absent) {
        return;
    }
    // Some rigs move the hips by a centre of mass above them.
    const std::vector<int> path = pathDown(model.skeleton, rig::absent, hips);
    const int carrier = *std::find_if(path.begin(), path.end() - 1, [&](int joint) { return travels(model, joint); });
    const int parent = model.skeleton.joints[carrier].parent;
    const Affine toOurs = toAffine(project::toModelSpace(space));
    const GroundSplit split(toMat4(
        parent == rig::absent ? toOurs : worldMatrices(model.skeleton, restLocals(model.skeleton), toOurs)[parent]));

    glm::vec3& rest = model.skeleton.joints[carrier].rest.translation;
    const glm::vec3 onGround = rest - split.rise(rest);
    rest -= onGround;
    const std::string name = unusedRootName(model.skeleton);
    insertAbove(model, carrier, {.name = name, .label = name, .rest = {.translation = onGround}, .isBone = true});
    for (rig::Clip& clip : model.clips) {
        const auto found = std::ranges::find_if(
            clip.curves, [&](const rig::Curve& curve) { return isTranslationOf(curve, carrier + 1); });
        if (found != clip.curves.end()) {
            clip.curves.push_back(split.takeTravel(*found));
            clip.curves.back().joint = carrier;
        }
    }
}

} // namespace sinew::author
