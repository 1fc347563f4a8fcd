#include <sinew/layers/bone_mask.h>

#include <sinew/core/result.h>
#include <sinew/core/suggestion.h>

#include <fmt/format.h>

namespace sinew::layers {

std::vector<float> resolveBoneMask(const BoneMask& mask, const rig::Skeleton& skeleton, const std::string& place,
                                   Diagnostics& diagnostics) {
    const auto findBones = [&](const std::string& name) {
        std::vector<std::size_t> bones = skeleton.findAll(name);
        if (bones.empty()) {
            addError(diagnostics, place,
                     fmt::format(R"(the bone mask names "{}", and the model has no such bone{})", name,
                                 suggestion(name, skeleton.labels())));
        }
        return bones;
    };
    std::vector<float> weights(skeleton.joints.size(), mask.include.empty() ? 1.0F : 0.0F);
    const auto fillSubtrees = [&](const std::vector<std::string>& names, float weight) {
        for (const std::string& name : names) {
            for (const std::size_t root : findBones(name)) {
                std::fill(weights.data() + root, weights.data() + skeleton.subtreeEnd(root), weight);
            }
        }
    };
    fillSubtrees(mask.include, 1.0F);
    for (const auto& [name, weight] : mask.weights) {
        for (const std::size_t bone : findBones(name)) {
            weights[bone] = static_cast<float>(weight);
        }
    }
    fillSubtrees(mask.exclude, 0.0F);
    return weights;
}

} // namespace sinew::layers
