#pragma once

#include <sinew/layers/layer_set.h>

#include <map>
#include <tuple>

namespace sinew::layers {

/// Resolves the names in animations, adding the masks and reference poses that they need to a layer set, which must
/// have its events and clip sets already.
class AnimationCompiler {
public:
    AnimationCompiler(const chart::Chart& chart, const pose::ClipLibrary& clips, LayerSet& set,
                      Diagnostics& diagnostics);

    /// Faults are reported there from now on.
    void setPlace(std::string place);

    /// `source` has had its defaults filled in from its layer and the project.
    Animation compile(const project::Animation& source, std::uint32_t state, std::uint32_t layer);
    /// `user` is for messages: "the speed".
    Driven compile(const project::Driven& source, std::string_view user);
    /// `unused` for one that covers everything.
    std::uint16_t addMask(const BoneMask& mask);

private:
    Variant compileVariant(const project::Animation& source, const Animation& animation);
    Motion compileMotion(const project::Motion& source, const project::Animation& owner, bool sync);
    Motion compileTree(const project::Motion& source, const project::Animation& owner, bool sync);
    void arrangeChildren(const project::Motion& source, Motion& tree);
    bool isChangedBy(const ClipSet& clipSet, const project::Motion& motion) const;
    void applyMask(const Animation& animation, Variant& variant);
    std::uint32_t findClip(const std::string& name);
    std::uint32_t findParameter(const std::string& name, std::string_view user);
    /// Unless it `isWhole`, it is at rest wherever the clip `played` has no curve, so that nothing is added there.
    std::uint16_t addReference(const project::Animation& owner, std::uint32_t played, bool isWhole);
    std::uint16_t toIndex(std::size_t index);
    void report(Severity severity, const std::string& message);

    const chart::Chart& chart_;
    const pose::ClipLibrary& clips_;
    const rig::Model& model_;
    LayerSet& set_;
    Diagnostics& diagnostics_;
    std::string place_;
    std::size_t firstOfPlace_ = 0; ///< Into the diagnostics.
    std::uint32_t clipSet_ = none; ///< The one whose variant is being compiled.
    std::map<std::vector<float>, std::uint16_t> masks_;
    std::map<std::tuple<std::uint32_t, float, std::uint32_t>, std::uint16_t> references_;
};

} // namespace sinew::layers
