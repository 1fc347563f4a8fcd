#pragma once

#include <sinew/author/edit/motion.h>

namespace sinew::author {

struct TrackKey : project::Key {
    std::int32_t origin = rig::absent; ///< Its index in the source's curve. Absent for a key that was set.
    bool isAltered = false;            ///< Its value or its ease is no longer the source's.
};

/// The keys of one channel as people edit them: each has an ease, and rotations are continuous Euler angles.
///
/// A linear rotation turns about one axis, as glTF's does. It follows the angles instead where one of them changes by
/// half a turn or more, so that two keys make a spin. From a key that was set to one of the source's, it never spins.
struct Track {
    ChannelId id;
    std::vector<TrackKey> keys; ///< In order of time.
    CurvePtr source;            ///< Can be null.

    /// In the keys' own terms. It must have a key.
    std::vector<float> valueAt(double time, rig::Side side = rig::Side::After) const;
    /// The same as a curve holds it, with a rotation as a quaternion.
    std::vector<float> curveValueAt(double time, rig::Side side = rig::Side::After) const;
    /// The change a second of each component, as a Bézier stretch arrives at the key or leaves it.
    std::vector<float> slope(std::size_t key, rig::Side side) const;
};

Track toTrack(const CurvePtr& curve);
/// Only those keys, in rising order.
Track toTrack(const CurvePtr& curve, std::span<const std::size_t> keys);
Track toTrack(ChannelId id, const std::vector<project::Key>& keys, double fps);

/// A curve that plays as the track does. Times before 0 are kept.
rig::Curve toCurve(const Track& track);

} // namespace sinew::author
