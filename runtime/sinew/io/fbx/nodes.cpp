#include <sinew/io/fbx/nodes.h>

#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>

#include <algorithm>

namespace sinew::io::fbx {
namespace {

/// Stands in for 0 where a child must get its own size back by a division.
constexpr double leastScale = 1e-6;

bool isUnevenOrCollapsed(glm::dvec3 scale) {
    // Baked curves carry noise, and a shear this small does not show.
    constexpr double tolerance = 2e-4;
    const double spread = std::max({scale.x, scale.y, scale.z}) - std::min({scale.x, scale.y, scale.z});
    return spread > tolerance * std::abs(scale.x) || std::abs(scale.x) < leastScale;
}

glm::dvec3 uncollapsed(glm::dvec3 scale) {
    return glm::mix(scale, glm::dvec3(leastScale), glm::lessThan(glm::abs(scale), glm::dvec3(leastScale)));
}

} // namespace

const Object* parentOf(const Document& document, const Object& model) {
    const std::vector<Link> links = document.targets(model, "Model");
    const auto parent = std::ranges::find(links, std::string_view(), &Link::property);
    return parent == links.end() ? nullptr : parent->to;
}

std::vector<Node> readHierarchy(const Document& document) {
    std::vector<Node> nodes;
    std::unordered_map<const Object*, std::int32_t> indices;
    for (const Object* model : document.objects("Model")) {
        indices.emplace(model, static_cast<std::int32_t>(nodes.size()));
        nodes.push_back({model});
    }
    for (Node& node : nodes) {
        const Object* parent = parentOf(document, *node.model);
        node.parent = parent == nullptr ? rig::absent : indices.at(parent);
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

void markIgnoredScales(const Document& document, const Take& take, std::vector<Node>& nodes) {
    const NodeMotions scales(document, nodes, take, NodeMotions::Parts::Scales);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        nodes[node].ignoresParentScale = nodes[node].ignoresParentScale || scales.needsCompensation(node, take.start());
    }
}

glm::mat4 geometricTransform(const Document& document, const Object& model) {
    return toMat4(toAffine(Transform{document.vector(model, "GeometricTranslation", {}),
                                     glm::quat(eulerRotation(document.vector(model, "GeometricRotation", {}), 0)),
                                     document.vector(model, "GeometricScaling", glm::dvec3(1.0))}));
}

NodeMotions::NodeMotions(const Document& document, const std::vector<Node>& nodes, const Take& take, Parts parts) {
    for (const auto& [model, parent, ignoresParentScale] : nodes) {
        Properties& node = nodes_.emplace_back();
        node.parent = parent;
        node.ignoresParentScale = ignoresParentScale;
        if (const double type = document.number(*model, "InheritType", 0); parent != rig::absent && type != 1) {
            node.inheritance = type == 2 ? Inheritance::WithoutParentScale : Inheritance::ByAxis;
        }
        node.scale = take.motion(*model, "Lcl Scaling", glm::dvec3(1.0));
        if (parts == Parts::Scales) {
            continue;
        }
        if (document.number(*model, "RotationActive", 0) != 0 &&
            document.number(*model, "RotationSpaceForLimitOnly", 0) == 0) {
            node.rotationOrder = static_cast<int>(std::fmin(std::abs(document.number(*model, "RotationOrder", 0)), 6));
            node.preRotation = eulerRotation(document.vector(*model, "PreRotation", {}), 0);
            node.postRotation = eulerRotation(document.vector(*model, "PostRotation", {}), 0);
        }
        node.translation = take.motion(*model, "Lcl Translation", {});
        node.rotation = take.motion(*model, "Lcl Rotation", {});
        node.rotationOffset = take.motion(*model, "RotationOffset", {});
        node.rotationPivot = take.motion(*model, "RotationPivot", {});
        node.scaleOffset = take.motion(*model, "ScalingOffset", {});
        node.scalePivot = take.motion(*model, "ScalingPivot", {});
    }
    for (const Node& node : nodes) {
        if (node.ignoresParentScale) {
            nodes_[node.parent].hasCompensatedChild = true;
        }
    }
}

bool NodeMotions::needsCompensation(std::size_t node, double start) const {
    const std::int32_t parent = nodes_[node].parent;
    const auto needsAt = [&](double time) { return isUnevenOrCollapsed(fullScale(parent, time)); };
    const auto needsAtAKey = [&](const KeyCurve* curve) { return std::ranges::any_of(curve->times(), needsAt); };
    return nodes_[node].inheritance != Inheritance::Normal &&
           (needsAt(start) || std::ranges::any_of(scaleCurves(parent), needsAtAKey));
}

std::vector<const KeyCurve*> NodeMotions::scaleCurves(std::int32_t node) const {
    const Properties& own = nodes_[node];
    std::vector<const KeyCurve*> all = own.scale.curves();
    if (own.inheritance != Inheritance::Normal) {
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

glm::dvec3 NodeMotions::surplusScale(std::int32_t node, double time) const {
    const Properties& own = nodes_[node];
    if (own.inheritance == Inheritance::Normal) {
        return glm::dvec3(1.0);
    }
    return own.ignoresParentScale ? surplusScale(own.parent, time) : uncollapsed(fullScale(own.parent, time));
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

    scale *= carriedScale(index, time);
    if (own.hasCompensatedChild) {
        scale = uncollapsed(scale);
    }
    return {translation, glm::quat(rotation), scale / surplusScale(index, time)};
}

} // namespace sinew::io::fbx
