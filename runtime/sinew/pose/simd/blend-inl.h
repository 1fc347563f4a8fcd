// Highway includes this file once for each instruction set, so its guard toggles.
#if defined(SINEW_POSE_BLEND_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SINEW_POSE_BLEND_INL_H
#undef SINEW_POSE_BLEND_INL_H
#else
#define SINEW_POSE_BLEND_INL_H
#endif

#include <sinew/pose/program.h>
#include <sinew/pose/simd/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace sinew::pose::HWY_NAMESPACE {

/// The run of groups that a program works on at once. Every pose pointer below starts at its first group.
struct Tile {
    std::size_t first;
    std::size_t count;
};

/// One vector's worth of joints.
struct Transforms {
    Triple translation;
    Quaternion rotation;
    Triple scale;
};

HWY_INLINE Transforms load(const JointGroup& group, std::size_t lane) {
    return {loadTriple(&group.planes[translationPlane], lane), loadQuaternion(&group.planes[rotationPlane], lane),
            loadTriple(&group.planes[scalePlane], lane)};
}

HWY_INLINE void store(const Transforms& value, JointGroup& group, std::size_t lane) {
    store(value.translation, &group.planes[translationPlane], lane);
    store(value.rotation, &group.planes[rotationPlane], lane);
    store(value.scale, &group.planes[scalePlane], lane);
}

HWY_INLINE Transforms difference(const Transforms& from, const Transforms& to) {
    return {subtract(to.translation, from.translation), difference(from.rotation, to.rotation),
            subtract(to.scale, from.scale)};
}

HWY_INLINE Transforms mix(const Transforms& from, const Transforms& to, Floats t, const Slerp& slerp) {
    return {lerp(from.translation, to.translation, t), slerp.shortest(from.rotation, to.rotation),
            lerp(from.scale, to.scale, t)};
}

HWY_INLINE Transforms addDifference(const Transforms& base, const Transforms& added, Floats t) {
    const Quaternion identity{splat(0.0F), splat(0.0F), splat(0.0F), splat(1.0F)};
    return {addScaled(base.translation, added.translation, t),
            multiply(base.rotation, Slerp(t).shortest(identity, added.rotation)),
            addScaled(base.scale, added.scale, t)};
}

HWY_INLINE bool isMaskedOut(const Mask* mask, std::size_t group) {
    return mask != nullptr && mask->groupIsUsed[group] == 0;
}

/// Reads a block between two of its frames.
class FrameReader {
public:
    HWY_INLINE explicit FrameReader(const ClipLibrary::Place& place)
        : groups_(place.block->groups.data()), constants_(place.block->constants.data()), from_(place.cursor.from),
          to_(place.cursor.to), fraction_(splat(place.cursor.fraction)), slerp_(fraction_) {}

    HWY_INLINE Transforms read(std::size_t group, std::size_t lane) const {
        const ClipBlock::GroupTracks tracks = groups_[group];
        return {triple(tracks.translation, lane), rotation(tracks.rotation, lane), triple(tracks.scale, lane)};
    }

private:
    HWY_INLINE Triple triple(ClipBlock::Track track, std::size_t lane) const {
        if (track.moves == 0) {
            return loadTriple(constants_ + track.offset, lane);
        }
        return lerp(loadTriple(from_ + track.offset, lane), loadTriple(to_ + track.offset, lane), fraction_);
    }

    HWY_INLINE Quaternion rotation(ClipBlock::Track track, std::size_t lane) const {
        if (track.moves == 0) {
            return loadQuaternion(constants_ + track.offset, lane);
        }
        return slerp_.aligned(loadQuaternion(from_ + track.offset, lane), loadQuaternion(to_ + track.offset, lane));
    }

    const ClipBlock::GroupTracks* groups_;
    const GroupFloats* constants_;
    const GroupFloats* from_;
    const GroupFloats* to_;
    Floats fraction_;
    Slerp slerp_;
};

/// Sampling and blending are one pass, so a blended clip's own pose is never stored.
template <bool Blends>
void sampleClip(const ClipLibrary::Place& place, float weight, const Mask* mask, const JointGroup* reference, Tile tile,
                JointGroup* target) {
    const FrameReader reader(place);
    const Floats t = splat(weight);
    const Slerp slerp(t);
    for (std::size_t group = 0; group < tile.count; ++group) {
        if (isMaskedOut(mask, tile.first + group)) {
            continue;
        }
        for (std::size_t lane = 0; lane < groupSize; lane += width) {
            Transforms value = reader.read(tile.first + group, lane);
            if (reference != nullptr) {
                value = difference(load(reference[group], lane), value);
            }
            if constexpr (Blends) {
                value = mix(load(target[group], lane), value, t, slerp);
            }
            store(value, target[group], lane);
        }
    }
}

template <Operation Kind>
void combinePoses(const JointGroup* source, float weight, const Mask* mask, Tile tile, JointGroup* target) {
    for (std::size_t group = 0; group < tile.count; ++group) {
        if (isMaskedOut(mask, tile.first + group)) {
            continue;
        }
        for (std::size_t lane = 0; lane < groupSize; lane += width) {
            const Floats t =
                mask == nullptr ? splat(weight) : splat(weight) * load(mask->weights[tile.first + group], lane);
            const Transforms below = load(target[group], lane);
            const Transforms above = load(source[group], lane);
            store(Kind == Operation::Blend ? mix(below, above, t, Slerp(t)) : addDifference(below, above, t),
                  target[group], lane);
        }
    }
}

} // namespace sinew::pose::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
