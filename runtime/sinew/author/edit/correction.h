#pragma once

#include <sinew/author/edit/track.h>

namespace sinew::author {

/// `offset` is in a curve's terms, like `base`.
std::vector<float> withOffset(rig::Channel channel, std::span<const float> base, std::span<const float> offset,
                              double weight = 1.0);
/// The offset that leads from `base` to `value`.
std::vector<float> offsetBetween(rig::Channel channel, std::span<const float> base, std::span<const float> value);

/// One channel of a motion, with a correction's offsets on it. On a loop they go round the seam.
class CorrectedChannel {
public:
    /// `offsets` has a key. The others must outlive this.
    CorrectedChannel(const Motion& input, const project::Correction& correction, Track offsets, const EditRig& rig);

    std::vector<float> valueAt(double time, rig::Side side = rig::Side::After) const;
    rig::Curve toCurve() const;

private:
    double secondsOutside(double time) const;

    const Motion& input_;
    const project::Correction& correction_;
    Track offsets_;
    const EditRig& rig_;
};

} // namespace sinew::author
