#include <sinew/author/library/ignored_scales.h>

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace sinew::author {
namespace {

std::string withoutNamespace(const rig::Joint& joint) {
    return joint.name.substr(joint.name.find_last_of(":|") + 1);
}

auto findScaleCurve(auto& clip, std::size_t joint) {
    return std::ranges::find_if(clip.curves, [&](const rig::Curve& curve) {
        return curve.joint == joint && curve.channel == rig::Channel::Scale;
    });
}

glm::vec3 scaleOn(const rig::Curve& curve, float time) {
    glm::vec3 scale;
    rig::evaluate(curve, time, std::span(glm::value_ptr(scale), 3));
    return scale;
}

bool isAlwaysEven(const rig::Model& model, std::size_t joint) {
    const auto isEven = [](glm::vec3 scale) {
        return glm::distance(scale, glm::vec3(scale.x)) < 1e-3F * std::abs(scale.x);
    };
    return isEven(model.skeleton.joints[joint].rest.scale) &&
           std::ranges::all_of(model.clips, [&](const rig::Clip& clip) {
               const auto curve = findScaleCurve(clip, joint);
               return curve == clip.curves.end() ||
                      std::ranges::all_of(curve->times, [&](float time) { return isEven(scaleOn(*curve, time)); });
           });
}

/// Multiplies the scale of `joint` by that of `source`. Their rests are as before that.
void takeOverScale(rig::Clip& clip, std::uint32_t joint, std::size_t source, const rig::Skeleton& skeleton) {
    const std::array factors{findScaleCurve(clip, joint), findScaleCurve(clip, source)};
    rig::Curve product{joint, rig::Channel::Scale, rig::Interpolation::Step};
    for (const auto& curve : factors) {
        if (curve != clip.curves.end()) {
            product.times.insert(product.times.end(), curve->times.begin(), curve->times.end());
            product.interpolation =
                curve->interpolation == rig::Interpolation::Step ? product.interpolation : rig::Interpolation::Linear;
        }
    }
    std::ranges::sort(product.times);
    product.times.erase(std::unique(product.times.begin(), product.times.end()), product.times.end());
    for (const float time : product.times) {
        const auto scaleOf = [&](auto curve, std::size_t owner) {
            return curve == clip.curves.end() ? skeleton.joints[owner].rest.scale : scaleOn(*curve, time);
        };
        const glm::vec3 scale = scaleOf(factors[0], joint) * scaleOf(factors[1], source);
        product.values.insert(product.values.end(), {scale.x, scale.y, scale.z});
    }
    if (factors[0] != clip.curves.end()) {
        *factors[0] = std::move(product);
    } else if (!product.times.empty()) {
        clip.curves.push_back(std::move(product));
    }
}

/// The joint takes over what it no longer inherits, and so do the marked joints that hang from it, which undo its
/// scale.
void markJoint(rig::Model& model, std::uint32_t joint) {
    std::vector<rig::Joint>& joints = model.skeleton.joints;
    const std::int32_t source = joints[joint].parent;
    joints[joint].ignoresParentScale = true;
    std::set<std::int32_t> changed{source};
    const std::size_t end = model.skeleton.subtreeEnd(joint);
    for (std::uint32_t next = joint; next < end; ++next) {
        if (joints[next].ignoresParentScale && changed.contains(joints[next].parent)) {
            changed.insert(static_cast<std::int32_t>(next));
            for (rig::Clip& clip : model.clips) {
                takeOverScale(clip, next, source, model.skeleton);
            }
            joints[next].rest.scale *= joints[source].rest.scale;
        }
    }
}

} // namespace

std::set<std::string> namesIgnoringScale(const rig::Model& model, std::span<const rig::ModelPtr> imported) {
    std::set<std::string> names;
    const auto add = [&](const rig::Model& each) {
        for (const rig::Joint& joint : each.skeleton.joints) {
            if (joint.ignoresParentScale) {
                names.insert(withoutNamespace(joint));
            }
        }
    };
    add(model);
    for (const rig::ModelPtr& each : imported) {
        if (each) {
            add(*each);
        }
    }
    return names;
}

rig::ModelPtr withIgnoredScales(const rig::ModelPtr& model, const std::set<std::string>& names) {
    std::shared_ptr<rig::Model> marked;
    for (std::uint32_t index = 0; index < model->skeleton.joints.size() && !names.empty(); ++index) {
        const rig::Joint& joint = model->skeleton.joints[index];
        if (!joint.ignoresParentScale && joint.parent != rig::absent && names.contains(withoutNamespace(joint)) &&
            isAlwaysEven(*model, joint.parent)) {
            marked = marked ? marked : std::make_shared<rig::Model>(*model);
            markJoint(*marked, index);
        }
    }
    return marked ? marked : model;
}

} // namespace sinew::author
