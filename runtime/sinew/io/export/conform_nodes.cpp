#include <sinew/io/export/conform.h>

#include <sinew/io/export/straighten.h>
#include <sinew/io/import/convert_space.h>

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace sinew::io {
namespace {

/// Both products are linear, so they hold for a spline's tangents too.
void turnCurve(rig::Curve& curve, glm::quat turn) {
    for (std::size_t first = 0; first < curve.values.size(); first += curve.width) {
        float* value = &curve.values[first];
        if (curve.channel == rig::Channel::Translation) {
            const glm::vec3 turned = turn * glm::make_vec3(value);
            std::copy_n(glm::value_ptr(turned), 3, value);
        } else if (curve.channel == rig::Channel::Rotation) {
            const glm::quat turned = turn * glm::quat(value[3], value[0], value[1], value[2]);
            std::ranges::copy(std::array{turned.x, turned.y, turned.z, turned.w}, value);
        }
    }
}

/// Its name is one that no other joint has.
std::int32_t appendJoint(rig::Skeleton& skeleton, std::string name, std::int32_t parent, const Transform& rest = {}) {
    while (!skeleton.findAll(name).empty()) {
        name += '_';
    }
    skeleton.joints.push_back({name, name, parent, rest});
    return static_cast<std::int32_t>(skeleton.joints.size() - 1);
}

bool isEverScaled(const rig::Model& model, std::uint32_t joint) {
    const auto isOne = [](float scale) { return std::abs(scale - 1.0F) < 1e-5F; };
    const auto scales = [&](const rig::Curve& curve) {
        return curve.joint == joint && curve.channel == rig::Channel::Scale &&
               !std::ranges::all_of(curve.values, isOne);
    };
    return !std::ranges::all_of(std::span(glm::value_ptr(model.skeleton.joints[joint].rest.scale), 3), isOne) ||
           std::ranges::any_of(model.clips,
                               [&](const rig::Clip& clip) { return std::ranges::any_of(clip.curves, scales); });
}

/// A new node between the joint and its parent takes the joint's translation, and undoes the parent's scale.
void undoParentScale(rig::Model& model, std::uint32_t joint) {
    std::vector<rig::Joint>& joints = model.skeleton.joints;
    const auto parent = static_cast<std::uint32_t>(joints[joint].parent);
    const Transform rest{.translation = std::exchange(joints[joint].rest.translation, glm::vec3(0.0F)),
                         .scale = rig::undoingScale(joints[parent].rest.scale)};
    const std::int32_t between =
        appendJoint(model.skeleton, joints[joint].label + "_unscaled", joints[joint].parent, rest);
    joints[joint].parent = between;
    const auto undo = [](std::span<float> scale) {
        const glm::vec3 undoing = rig::undoingScale(glm::make_vec3(scale.data()));
        std::copy_n(glm::value_ptr(undoing), 3, scale.begin());
    };
    for (rig::Clip& clip : model.clips) {
        for (std::size_t index = clip.curves.size(); index-- > 0;) {
            if (rig::Curve& curve = clip.curves[index];
                curve.joint == joint && curve.channel == rig::Channel::Translation) {
                curve.joint = between;
            } else if (curve.joint == parent && curve.channel == rig::Channel::Scale) {
                clip.curves.emplace_back(straightened(curve, undo)).joint = between;
            }
        }
    }
}

void undoIgnoredScales(rig::Model& model, Diagnostics& warnings) {
    std::vector<std::string> labels;
    for (std::uint32_t index = 0; index < model.skeleton.joints.size(); ++index) {
        rig::Joint& joint = model.skeleton.joints[index];
        if (std::exchange(joint.ignoresParentScale, false) && joint.parent != rig::absent &&
            isEverScaled(model, joint.parent)) {
            labels.push_back(joint.label);
            undoParentScale(model, index);
        }
    }
    if (!labels.empty()) {
        addWarning(warnings, {},
                   fmt::format(
                       R"(a glTF node cannot ignore its parent's scale, so a node "NAME_unscaled" undoes it above: {})",
                       fmt::join(labels, ", ")));
    }
}

/// three.js plays no morph curve on a bone, and plays those of a mesh in several parts on its children's meshes too.
bool needsOwnNode(const rig::MeshInstance& instance, const rig::Model& model) {
    const auto hasIt = [&](const rig::Skin& skin) { return std::ranges::count(skin.joints, instance.joint) > 0; };
    const auto isMorphingChild = [&](const rig::MeshInstance& other) {
        return std::cmp_equal(model.skeleton.joints[other.joint].parent, instance.joint) && model.morphCount(other) > 0;
    };
    return model.morphCount(instance) > 0 &&
           (std::ranges::any_of(model.skins, hasIt) || (model.meshes[instance.mesh].primitives.size() > 1 &&
                                                        std::ranges::any_of(model.instances, isMorphingChild)));
}

void moveToOwnNode(rig::MeshInstance& instance, rig::Model& model, Diagnostics& warnings) {
    const std::uint32_t old = instance.joint;
    const std::string label = model.skeleton.joints[old].label;
    instance.joint = appendJoint(model.skeleton, label + "_mesh", static_cast<std::int32_t>(old));
    for (rig::Clip& clip : model.clips) {
        for (rig::Curve& curve : clip.curves) {
            curve.joint =
                curve.joint == old && curve.channel == rig::Channel::MorphWeights ? instance.joint : curve.joint;
        }
    }
    addWarning(warnings, "node \"" + label + '"',
               fmt::format(R"(its mesh moves to a new child "{}", where three.js can play its morphs)",
                           model.skeleton.joints.back().name));
}

void separateRepeatedJoints(rig::Skin& skin, rig::Skeleton& skeleton) {
    std::set<std::uint32_t> seen;
    for (std::uint32_t& joint : skin.joints) {
        if (!seen.insert(joint).second) {
            joint = appendJoint(skeleton, skeleton.joints[joint].label + "_again", static_cast<std::int32_t>(joint));
        }
    }
}

bool hasCommonRoot(const rig::Skin& skin, const rig::Skeleton& skeleton) {
    std::set<std::uint32_t> roots;
    for (std::uint32_t joint : skin.joints) {
        while (skeleton.joints[joint].parent != rig::absent) {
            joint = skeleton.joints[joint].parent;
        }
        roots.insert(joint);
    }
    return roots.size() <= 1;
}

void addCommonRoot(rig::Skeleton& skeleton) {
    const std::int32_t root = appendJoint(skeleton, "Scene", rig::absent);
    for (rig::Joint& joint : std::span(skeleton.joints).first(root)) {
        joint.parent = joint.parent == rig::absent ? root : joint.parent;
    }
}

} // namespace

void convertToModelSpace(rig::Model& model, const project::Space& space) {
    if (space.scale != 1.0) {
        convertSpace(model, glm::mat3(1.0F), static_cast<float>(space.scale));
    }
    const glm::quat turn = project::toModelSpace(space).rotation;
    for (rig::Joint& joint : model.skeleton.joints) {
        if (joint.parent == rig::absent) {
            joint.rest = {turn * joint.rest.translation, turn * joint.rest.rotation, joint.rest.scale};
        }
    }
    for (rig::Clip& clip : model.clips) {
        for (rig::Curve& curve : clip.curves) {
            if (model.skeleton.joints[curve.joint].parent == rig::absent) {
                turnCurve(curve, turn);
            }
        }
    }
}

void conformNodes(rig::Model& model, Diagnostics& warnings) {
    undoIgnoredScales(model, warnings);
    for (rig::MeshInstance& instance : model.instances) {
        if (needsOwnNode(instance, model)) {
            moveToOwnNode(instance, model, warnings);
        }
    }
    for (rig::Skin& skin : model.skins) {
        separateRepeatedJoints(skin, model.skeleton);
        if (!hasCommonRoot(skin, model.skeleton)) {
            addCommonRoot(model.skeleton);
            addWarning(warnings, "skin \"" + skin.name + '"',
                       fmt::format(R"(glTF needs its joints under one root, so a node "{}" is added above all others)",
                                   model.skeleton.joints.back().name));
        }
    }
}

} // namespace sinew::io
