#pragma once

#include <sinew/chart/interpreter.h>
#include <sinew/layers/layer_state.h>

namespace sinew::layers {

/// The layers of one character: a view over its memory that keeps them in step with its machine and poses them.
class LayerStack {
public:
    struct Memory {
        LayerState* layers;
        pose::JointGroup* offsets; ///< A whole pose for each layer.
        pose::JointGroup* locals;  ///< The pose that the layers make.
    };

    /// The start of a character and an edit both take effect at once.
    enum class Fades { AsAuthored, None };

    LayerStack(const LayerSet& set, const pose::ClipLibrary& clips, const chart::Status& machine, Memory memory)
        : set_(set), clips_(clips), machine_(machine), memory_(memory) {}

    /// Starts a playback on each layer whose state has changed or was entered again. It can overwrite the pose.
    void followMachine(Fades fades);
    /// True, once, after the layer's clip has played to its end, if its state is still on that visit.
    bool takeEnded(std::size_t layer);
    void advance(double dt);
    void pose();

private:
    Playback nextPlayback(std::size_t layer) const;
    void begin(std::size_t layer, const Playback& next);
    void absorbOldest(std::size_t layer);
    /// The layers below `layer`, and then `top` in its place.
    void poseUpTo(std::size_t layer, const LayerState& top, pose::JointGroup* out) const;

    const LayerSet& set_;
    const pose::ClipLibrary& clips_;
    const chart::Status& machine_;
    Memory memory_;
};

} // namespace sinew::layers
