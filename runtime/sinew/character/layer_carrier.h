#pragma once

#include <sinew/character/character_state.h>

namespace sinew {

std::string_view renamed(std::string_view name, std::span<const Renames::Rename> renames);

/// Carries the layers of one character over to another, whose machine has already taken over.
class LayerCarrier {
public:
    /// `states` gives each old state's index in the new chart, or `none`.
    LayerCarrier(const CharacterState& from, const CharacterState& to, std::span<const std::uint32_t> states);

    /// `parameters` is the same for them.
    void carry(const Renames& renames, std::span<const std::uint32_t> parameters);

private:
    /// Each of these gives `none`, or an empty playback, for what is gone.
    std::uint32_t translateAnimation(std::uint32_t animation) const;
    std::uint32_t translateTransition(std::uint32_t index) const;
    std::uint32_t translateClip(std::uint32_t clip) const;
    std::uint32_t translateClipSet(std::uint32_t clipSet) const;
    std::uint32_t translateEvent(std::uint32_t event) const;
    layers::Playback translate(layers::Playback playback) const;

    void carryLayer(std::size_t oldIndex) const;
    void carryOffsets(std::size_t oldIndex, layers::LayerState& carried) const;
    void carryLiveSources(const layers::LayerState& old) const;
    void carryEvents() const;

    const CharacterState& from_;
    const CharacterState& to_;
    const layers::LayerSet& oldSet_;
    const layers::LayerSet& set_;
    std::span<const std::uint32_t> states_;
    std::vector<std::uint32_t> layers_; ///< For each old one.
};

} // namespace sinew
