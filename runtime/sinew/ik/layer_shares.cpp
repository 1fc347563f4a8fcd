#include <sinew/ik/layer_shares.h>

namespace sinew::ik {

float weightUnderStates(const Rig& rig, const Sources& sources, std::uint32_t chain, float own) {
    for (std::size_t index = 0; index < sources.layers.size() && !rig.weightsOfAnimation.empty(); ++index) {
        const auto weightIn = [&, below = own](std::uint32_t animation) {
            for (const ChainWeight& set :
                 animation == none ? std::span<const ChainWeight>() : rig.weightsOfAnimation[animation]) {
                if (set.chain == chain) {
                    return set.weight;
                }
            }
            return below;
        };
        const layers::LayerState& layer = sources.layers[index];
        if (sources.context->set.layers[index].isMuted) {
            continue;
        }
        // A stored pose stands for the state that the oldest playback fades in over.
        own = weightIn(layer.heldAtStart > 0.0 ? layer.stack[0].cameFrom : layer.stack[0].animation);
        for (const layers::Playback& playback : layer.playbacks()) {
            own = std::lerp(own, weightIn(playback.animation), static_cast<float>(playback.fade()));
        }
    }
    return own;
}

} // namespace sinew::ik
