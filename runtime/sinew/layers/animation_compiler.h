#pragma once

#include <sinew/layers/layer_set.h>

#include <map>

namespace sinew::layers {

/// Resolves the names in states' animations, adding the masks and reference poses that they need to a layer set.
class AnimationCompiler {
public:
    AnimationCompiler(const chart::Chart& chart, const pose::ClipLibrary& clips, LayerSet& set,
                      Diagnostics& diagnostics);

    Animation compile(const project::Animation& source, std::uint32_t state, std::uint32_t layer);

private:
    Motion compileMotion(const project::Motion& source, const project::Animation& owner, bool sync);
    Motion compileTree(const project::Motion& source, const project::Animation& owner, bool sync);
    std::uint32_t findClip(const std::string& name);
    std::uint32_t findBlendParameter(const std::string& name);
    std::uint16_t addReference(std::uint32_t clip, double time);
    std::uint16_t addMask(const BoneMask& mask, const Motion& motion);
    bool movesAnyOf(const Motion& motion, std::span<const float> jointWeights) const;
    std::uint16_t toIndex(std::size_t index);
    void error(const std::string& message);

    const chart::Chart& chart_;
    const pose::ClipLibrary& clips_;
    const rig::Model& model_;
    LayerSet& set_;
    Diagnostics& diagnostics_;
    std::string stateId_;
    std::map<std::vector<float>, std::uint16_t> masks_;
    std::map<std::pair<std::uint32_t, float>, std::uint16_t> references_;
};

/// The most clips that a motion can play at once.
std::size_t mostClipsAtOnce(const Motion& motion);

} // namespace sinew::layers
