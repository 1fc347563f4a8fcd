#include <sinew/rig/soundness.h>

#include <glm/gtc/type_ptr.hpp>

namespace sinew::rig {
namespace {

bool hasZeroRotation(const Curve& curve) {
    for (std::size_t key = 0; key < curve.times.size() && curve.channel == Channel::Rotation; ++key) {
        const glm::vec4 rotation = glm::make_vec4(curve.keyValue(key).data());
        if (!std::isnormal(glm::dot(rotation, rotation))) {
            return true;
        }
    }
    return false;
}

} // namespace

std::array<const Texture*, 5> texturesOf(const Material& material) {
    return {&material.baseColorTexture, &material.metallicRoughnessTexture, &material.normalTexture,
            &material.occlusionTexture, &material.emissiveTexture};
}

bool hasFiniteNumbers(const Material& material) {
    const std::array factors{material.metallic, material.roughness, material.normalScale, material.occlusionStrength,
                             material.alphaCutoff};
    return isFinite(factors) && isFinite(material.baseColor) && isFinite(material.emissive) &&
           std::ranges::all_of(texturesOf(material),
                               [](const Texture* texture) { return isFinite(texture->uvTransform); });
}

bool isSoundEvent(const ClipEvent& event) {
    const double end = event.end.value_or(event.time);
    return event.time >= 0.0 && end >= event.time && std::isfinite(end) && std::isfinite(event.value.number());
}

bool isSoundBookmark(const Bookmark& bookmark) {
    return isSoundEvent({{}, bookmark.time, bookmark.end, {}});
}

std::size_t widthFor(const Curve& curve, const Model& model) {
    if (curve.channel != Channel::MorphWeights) {
        return curve.channel == Channel::Rotation ? 4 : 3;
    }
    const MeshInstance* instance = model.instanceOn(curve.joint);
    return instance == nullptr ? 0 : model.morphCount(*instance);
}

std::string_view faultOf(const Curve& curve) {
    if (curve.width == 0) {
        return "moves morph targets that the node does not have";
    }
    if (curve.times.empty() || curve.values.size() != curve.times.size() * curve.floatsPerKey()) {
        return "does not have one value for each key";
    }
    if (!allFinite<float>(curve.times) || !allFinite<float>(curve.values)) {
        return "has a number that is not finite";
    }
    if (!std::ranges::is_sorted(curve.times)) {
        return "has key times that go backwards";
    }
    return hasZeroRotation(curve) ? "has a key that is not a rotation" : "";
}

} // namespace sinew::rig
