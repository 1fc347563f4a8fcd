#include <sinew/layers/bone_mask.h>

#include <sinew/core/result.h>
#include <sinew/core/suggestion.h>

#include <fmt/format.h>

namespace sinew::layers {

std::vector<float> resolveBoneMask(const BoneMask& mask, const rig::Skeleton& skeleton, const std::string& place,
                                   Diagnostics& diagnostics) {
    std::vector<float> weights(skeleton.joints.size(), mask.include.empty() ? 1.0F : 0.0F);
    const auto fillSubtrees = [&](const std::vector<std::string>& names, float weight) {
        for (const std::string& name : names) {
            const std::vector<std::size_t> roots = skeleton.findAll(name);
            if (roots.empty()) {
                addError(diagnostics, place,
                         fmt::format(R"(the bone mask names "{}", and the model has no such bone{})", name,
                                     suggestion(name, skeleton.labels())));
            }
            for (const std::size_t root : roots) {
                std::fill(weights.data() + root, weights.data() + skeleton.subtreeEnd(root), weight);
            }
        }
    };
    fillSubtrees(mask.include, 1.0F);
    fillSubtrees(mask.exclude, 0.0F);
    return weights;
}

} // namespace sinew::layers
