#include <sinew/trace/pack/invariants.h>

#include <sinew/rig/soundness.h>

#include <fmt/format.h>

#include <cmath>

namespace sinew::trace {
namespace {

using rig::allFinite;
using rig::isFinite;

template <class Item>
bool isAbsentOrIn(std::int32_t index, const std::vector<Item>& list) {
    return index >= rig::absent && index < std::ssize(list);
}

bool isSoundSkeleton(const rig::Skeleton& skeleton) {
    std::vector<std::int32_t> ancestors{rig::absent};
    std::int32_t index = 0;
    for (const rig::Joint& joint : skeleton.joints) {
        while (!ancestors.empty() && ancestors.back() != joint.parent) {
            ancestors.pop_back();
        }
        if (ancestors.empty() || joint.label.empty() || !isFinite(joint.rest) ||
            std::abs(glm::length(joint.rest.rotation) - 1.0F) > 1e-2F) {
            return false;
        }
        ancestors.push_back(index++);
    }
    return index > 0 && areDistinct(skeleton.joints, &rig::Joint::label);
}

bool isSoundPrimitive(const rig::Primitive& part, const rig::Mesh& mesh, const rig::Model& model) {
    const std::size_t count = part.positions.size();
    const auto fits = [&](const auto& list) {
        return (list.empty() || list.size() == count) && allFinite(std::span(list));
    };
    const auto targetFits = [&](const rig::MorphTarget& target) {
        return fits(target.positions) && fits(target.normals);
    };
    const auto isShare = [](rig::Influence influence) { return influence.weight >= 0.0F && influence.weight <= 1.0F; };
    return fits(part.positions) && fits(part.normals) && fits(part.tangents) && fits(part.uvs) &&
           fits(part.secondUvs) && fits(part.colors) && !part.indices.empty() && part.indices.size() % 3 == 0 &&
           std::ranges::max(part.indices) < count && part.influences.size() == count * part.influencesPerVertex &&
           std::ranges::all_of(part.influences, isShare) &&
           (part.targets.empty() || part.targets.size() == mesh.targetNames.size()) &&
           std::ranges::all_of(part.targets, targetFits) && isAbsentOrIn(part.material, model.materials);
}

bool isSoundSkin(const rig::Skin& skin, const rig::Model& model) {
    return skin.inverseBinds.size() == skin.joints.size() && allFinite<Affine>(skin.inverseBinds) &&
           (skin.joints.empty() || std::ranges::max(skin.joints) < model.skeleton.joints.size());
}

std::size_t skinSizeNeededBy(const rig::Mesh& mesh) {
    std::size_t size = 0;
    for (const rig::Primitive& part : mesh.primitives) {
        for (const rig::Influence& influence : part.influences) {
            size = std::max(size, std::size_t{influence.skinJoint} + 1);
        }
    }
    return size;
}

bool areSoundInstances(const rig::Model& model) {
    std::vector<std::size_t> skinSizes(model.meshes.size());
    std::ranges::transform(model.meshes, skinSizes.begin(), skinSizeNeededBy);
    std::vector<bool> isTaken(model.skeleton.joints.size());
    std::size_t morphs = 0;
    for (const rig::MeshInstance& instance : model.instances) {
        if (instance.joint >= isTaken.size() || isTaken[instance.joint] || instance.mesh >= model.meshes.size() ||
            !isAbsentOrIn(instance.skin, model.skins) || instance.firstMorph != morphs ||
            (instance.skin != rig::absent && model.skins[instance.skin].joints.size() < skinSizes[instance.mesh])) {
            return false;
        }
        isTaken[instance.joint] = true;
        morphs += model.morphCount(instance);
    }
    return morphs == model.restMorphWeights.size() && allFinite<float>(model.restMorphWeights);
}

bool isSoundMaterial(const rig::Material& material, const rig::Model& model) {
    const auto isSoundTexture = [&](const rig::Texture* texture) {
        return isAbsentOrIn(texture->image, model.images) && texture->uvSet <= 1;
    };
    return rig::hasFiniteNumbers(material) && std::ranges::all_of(rig::texturesOf(material), isSoundTexture);
}

bool isSoundImage(const rig::Image& image) {
    return std::min(image.width, image.height) > 0 && std::max(image.width, image.height) <= rig::limits::imageSide &&
           image.rgba.size() == std::size_t{4} * image.width * image.height;
}

bool isSoundClip(const rig::Clip& clip, const rig::Model& model) {
    std::vector<std::pair<std::uint32_t, rig::Channel>> driven;
    for (const rig::Curve& curve : clip.curves) {
        if (curve.joint >= model.skeleton.joints.size() || curve.width != rig::widthFor(curve, model) ||
            !rig::faultOf(curve).empty()) {
            return false;
        }
        driven.emplace_back(curve.joint, curve.channel);
    }
    std::ranges::sort(driven);
    return std::ranges::adjacent_find(driven) == driven.end() && !clip.name.empty() && clip.duration >= 0.0 &&
           clip.duration <= rig::limits::clipSeconds && std::isfinite(clip.fps) && clip.fps > 0.0 &&
           clip.firstFrame >= -rig::limits::firstFrame && clip.firstFrame <= rig::limits::firstFrame &&
           std::ranges::all_of(clip.marks.events, rig::isSoundEvent) &&
           std::ranges::all_of(clip.marks.bookmarks, rig::isSoundBookmark);
}

} // namespace

std::string brokenPromise(const rig::Model& model) {
    std::string fault;
    const auto check = [&](const auto& items, std::string_view noun, const auto& isSound) {
        for (std::size_t index = 0; index < items.size() && fault.empty(); ++index) {
            fault = isSound(items[index], model) ? "" : fmt::format("{} {} is not valid", noun, index);
        }
    };
    if (!isSoundSkeleton(model.skeleton)) {
        return "the skeleton is not valid";
    }
    if (!areSoundInstances(model)) {
        return "a mesh does not fit its joint, skin or morph weights";
    }
    if (!areDistinct(model.clips, &rig::Clip::name)) {
        return "two clips have one name";
    }
    check(model.meshes, "mesh", [](const rig::Mesh& mesh, const rig::Model& owner) {
        return std::ranges::all_of(mesh.primitives,
                                   [&](const auto& part) { return isSoundPrimitive(part, mesh, owner); });
    });
    check(model.skins, "skin", isSoundSkin);
    check(model.materials, "material", isSoundMaterial);
    check(model.images, "image", [](const rig::Image& image, const rig::Model&) { return isSoundImage(image); });
    check(model.clips, "clip", isSoundClip);
    return fault;
}

} // namespace sinew::trace
