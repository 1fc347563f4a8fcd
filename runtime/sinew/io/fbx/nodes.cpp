#include <sinew/io/fbx/nodes.h>

#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/shear.h>

#include <algorithm>

namespace sinew::io::fbx {
namespace {

bool isEvenOrCollapsed(glm::dvec3 scale) {
    return (scale.x == scale.y && scale.y == scale.z) || scale.x * scale.y * scale.z == 0.0;
}

/// What undoes a scale along the parent's axes, seen from the axes of a child with that rotation.
glm::dmat3 undoing(glm::dvec3 scale, glm::dquat rotation) {
    const glm::dmat3 axes = glm::mat3_cast(rotation);
    return glm::transpose(axes) * glm::dmat3(axes[0] / scale, axes[1] / scale, axes[2] / scale);
}

} // namespace

std::vector<Node> readHierarchy(const Document& document) {
    std::vector<Node> nodes;
    std::unordered_map<const Object*, std::int32_t> indices;
    for (const Object* model : document.objects("Model")) {
        indices.emplace(model, static_cast<std::int32_t>(nodes.size()));
        nodes.push_back({model});
    }
    for (Node& node : nodes) {
        for (const Link& link : document.targets(*node.model, "Model")) {
            node.parent = link.property.empty() && node.parent == rig::absent ? indices.at(link.to) : node.parent;
        }
    }
    for (const Node& node : nodes) {
        std::size_t depth = 0;
        for (std::int32_t above = node.parent; above != rig::absent; above = nodes[above].parent) {
            if (++depth > limits::jointDepth) {
                refuseDamaged("node \"{}\" is in a cycle, or more than {} levels deep", nameOf(*node.model),
                              limits::jointDepth);
            }
        }
    }
    return nodes;
}

glm::mat4 geometricTransform(const Document& document, const Object& model) {
    return toMat4(toAffine(Transform{document.vector(model, "GeometricTranslation", {}),
                                     glm::quat(eulerRotation(document.vector(model, "GeometricRotation", {}), 0)),
                                     document.vector(model, "GeometricScaling", glm::dvec3(1.0))}));
}

NodeMotions::NodeMotions(const Document& document, const std::vector<Node>& nodes, const Take& take) {
    for (const auto& [model, parent] : nodes) {
        Properties& node = nodes_.emplace_back();
        node.parent = parent;
        if (const double type = document.number(*model, "InheritType", 0); parent != rig::absent && type != 1) {
            node.inheritance = type == 2 ? Inheritance::WithoutParentScale : Inheritance::ByAxis;
        }
        if (document.number(*model, "RotationActive", 0) != 0 &&
            document.number(*model, "RotationSpaceForLimitOnly", 0) == 0) {
            node.rotationOrder = static_cast<int>(std::fmin(std::abs(document.number(*model, "RotationOrder", 0)), 6));
            node.preRotation = eulerRotation(document.vector(*model, "PreRotation", {}), 0);
            node.postRotation = eulerRotation(document.vector(*model, "PostRotation", {}), 0);
        }
        node.translation = take.motion(*model, "Lcl Translation", {});
        node.rotation = take.motion(*model, "Lcl Rotation", {});
        node.scale = take.motion(*model, "Lcl Scaling", glm::dvec3(1.0));
        node.rotationOffset = take.motion(*model, "RotationOffset", {});
        node.rotationPivot = take.motion(*model, "RotationPivot", {});
        node.scaleOffset = take.motion(*model, "ScalingOffset", {});
        node.scalePivot = take.motion(*model, "ScalingPivot", {});
    }
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        if (nodes_[node].inheritance != Inheritance::Normal && needsShear(node, take.start())) {
            nodes_[nodes_[node].parent].isEvenedOut = true;
        }
    }
}

bool NodeMotions::needsShear(std::size_t node, double start) const {
    const std::int32_t parent = nodes_[node].parent;
    const auto isUnevenAt = [&](double time) { return !isEvenOrCollapsed(fullScale(parent, time)); };
    const auto shearsAt = [&](double time) {
        return isUnevenAt(time) &&
               isSheared(glm::mat4(glm::mat3(undoing(fullScale(parent, time), rotationAt(node, time)))));
    };
    const auto atAnyKey = [&](const std::vector<const KeyCurve*>& keyed, const auto& holds) {
        return holds(start) || std::ranges::any_of(keyed, [&](const KeyCurve* curve) {
                   return std::ranges::any_of(curve->times(), holds);
               });
    };
    return atAnyKey(scaleCurves(parent), isUnevenAt) && atAnyKey(curves(node), shearsAt);
}

std::vector<const KeyCurve*> NodeMotions::scaleCurves(std::int32_t node) const {
    const Properties& own = nodes_[node];
    std::vector<const KeyCurve*> all = own.scale.curves();
    if (own.parent != rig::absent && (own.inheritance != Inheritance::Normal || nodes_[own.parent].isEvenedOut)) {
        std::ranges::copy(scaleCurves(own.parent), std::back_inserter(all));
    }
    return all;
}

std::vector<const KeyCurve*> NodeMotions::curves(std::size_t node) const {
    const Properties& own = nodes_[node];
    std::vector<const KeyCurve*> all = scaleCurves(static_cast<std::int32_t>(node));
    for (const Motion* motion : {&own.translation, &own.rotation, &own.rotationOffset, &own.rotationPivot,
                                 &own.scaleOffset, &own.scalePivot}) {
        std::ranges::copy(motion->curves(), std::back_inserter(all));
    }
    return all;
}

glm::dvec3 NodeMotions::carriedScale(std::int32_t node, double time) const {
    const Properties& own = nodes_[node];
    if (own.inheritance == Inheritance::Normal) {
        return glm::dvec3(1.0);
    }
    return own.inheritance == Inheritance::ByAxis ? fullScale(own.parent, time) : carriedScale(own.parent, time);
}

glm::dvec3 NodeMotions::fullScale(std::int32_t node, double time) const {
    return nodes_[node].scale.scaleAt(time) * carriedScale(node, time);
}

glm::dvec3 NodeMotions::trim(std::int32_t node, double time) const {
    const glm::dvec3 size =
        node != rig::absent && nodes_[node].isEvenedOut ? glm::abs(fullScale(node, time)) : glm::dvec3(1.0);
    // A bone is mostly stretched along one axis, so the middle value is that of the other two.
    const double middle = std::clamp(size.z, std::min(size.x, size.y), std::max(size.x, size.y));
    return isEvenOrCollapsed(size) ? glm::dvec3(1.0) : middle / size;
}

glm::dquat NodeMotions::rotationAt(std::size_t node, double time) const {
    const Properties& own = nodes_[node];
    return own.preRotation * own.rotation.rotationAt(time, own.rotationOrder) * glm::conjugate(own.postRotation);
}

Transform NodeMotions::at(std::size_t node, double time) const {
    const Properties& own = nodes_[node];
    const auto index = static_cast<std::int32_t>(node);
    glm::dvec3 scale = own.scale.scaleAt(time);
    const glm::dquat rotation = rotationAt(node, time);
    const glm::dvec3 rotationPivot = own.rotationPivot.at(time);
    const glm::dvec3 shift = own.scaleOffset.at(time) + (1.0 - scale) * own.scalePivot.at(time) - rotationPivot;
    const glm::dvec3 translation =
        own.translation.at(time) + own.rotationOffset.at(time) + rotationPivot + rotation * shift;

    const glm::dvec3 parentTrim = trim(own.parent, time);
    const glm::dvec3 unwanted =
        own.inheritance == Inheritance::Normal ? parentTrim : parentTrim * fullScale(own.parent, time);
    scale *= carriedScale(index, time) * trim(index, time);
    if (!isEvenOrCollapsed(unwanted)) {
        const glm::dmat3 undone = undoing(unwanted, rotation);
        scale *= glm::dvec3(undone[0][0], undone[1][1], undone[2][2]);
    } else if (unwanted.x * unwanted.y * unwanted.z != 0.0) {
        scale /= unwanted;
    }
    return {translation / parentTrim, glm::quat(rotation), scale};
}

} // namespace sinew::io::fbx
