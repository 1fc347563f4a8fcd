// Highway includes this file once for each instruction set, so its guard toggles.
#if defined(SINEW_POSE_BLEND_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SINEW_POSE_BLEND_INL_H
#undef SINEW_POSE_BLEND_INL_H
#else
#define SINEW_POSE_BLEND_INL_H
#endif

#include <sinew/core/prefetch.h>
#include <sinew/pose/program.h>
#include <sinew/pose/simd/frames-inl.h>

HWY_BEFORE_NAMESPACE();
namespace sinew::pose::HWY_NAMESPACE {

/// Scratch poses for this many groups fit on the stack and in the first-level cache, whatever the skeleton's size.
constexpr std::size_t tileGroups = 12;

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

/// Clips that are sampled and blended together, so that no clip's whole pose is ever stored.
struct Sampling {
    static constexpr std::size_t mostClips = 4;

    std::array<FrameReader, mostClips> readers;
    std::array<float, mostClips> weights; ///< How far each moves the blend of those before it.
    std::size_t count = 0;
    std::size_t translatedGroups = 0; ///< With the next: as in ClipBlock, for all of the clips.
    std::size_t scaledGroups = 0;

    HWY_INLINE void add(const ClipLibrary::Place& place, float weight) {
        const bool keepsTarget = count == 0 && weight < 1.0F;
        translatedGroups =
            keepsTarget ? SIZE_MAX : std::max<std::size_t>(translatedGroups, place.block->translatedGroups);
        scaledGroups = keepsTarget ? SIZE_MAX : std::max<std::size_t>(scaledGroups, place.block->scaledGroups);
        readers[count] = FrameReader(place);
        weights[count++] = weight;
    }
};

/// Translations or scales. Those that every clip leaves at rest are only copied.
template <std::size_t Channel>
HWY_INLINE void sampleTriples(const Sampling& clips, std::size_t group, const JointGroup& atRest, JointGroup& target) {
    const GroupFloats* rest = &atRest.planes[channelPlanes[Channel].first];
    GroupFloats* out = &target.planes[channelPlanes[Channel].first];
    for (std::size_t lane = 0; lane < groupSize; lane += width) {
        if (group >= (Channel == 0 ? clips.translatedGroups : clips.scaledGroups)) {
            store(loadTriple(rest, lane), out, lane);
            continue;
        }
        Triple value = loadTriple(clips.weights[0] < 1.0F ? out : rest, lane);
        for (std::size_t clip = 0; clip < clips.count; ++clip) {
            const FrameReader& reader = clips.readers[clip];
            const Triple own = reader.triple(reader.track(group, Channel), rest, lane);
            value = clips.weights[clip] < 1.0F ? lerp(value, own, splat(clips.weights[clip])) : own;
        }
        store(value, out, lane);
    }
}

constexpr std::size_t groupModelBytes = groupSize * sizeof(Affine);

/// `out` has the rotations of a group every `stride` planes. `upcoming` is the first group's share of the matrices to
/// fetch meanwhile.
HWY_INLINE void sampleRotations(const FrameReader reader, const Mask* mask, const JointGroup* rest, Tile tile,
                                GroupFloats* out, std::size_t stride, std::span<const std::byte> upcoming) {
    for (std::size_t group = 0; group < tile.count; ++group, out += stride) {
        for (std::size_t line = 0; line < upcoming.size(); line += cacheLine) {
            prefetch(upcoming.data() + group * groupModelBytes + line);
        }
        for (std::size_t lane = 0; lane < groupSize && !isMaskedOut(mask, tile.first + group); lane += width) {
            store(reader.rotation(reader.track(tile.first + group, 1), &rest[group].planes[rotationPlane], lane), out,
                  lane);
        }
    }
}

/// The tile has at most `tileGroups`. `upcoming` has a matrix for each joint of the tile, and is fetched into the cache
/// meanwhile.
inline void sampleClips(const Sampling& clips, const Mask* mask, const JointGroup* rest, Tile tile, JointGroup* target,
                        const std::byte* upcoming) {
    // Two short loops run faster than one long one, since the processor can overlap more of their rounds.
    std::array<GroupFloats, 4 * tileGroups> own;
    const std::size_t share = static_cast<std::uint32_t>(groupModelBytes) / static_cast<std::uint32_t>(clips.count);
    for (std::size_t clip = 0; clip < clips.count; ++clip) {
        const bool blends = clips.weights[clip] < 1.0F;
        sampleRotations(clips.readers[clip], mask, rest, tile, blends ? own.data() : &target->planes[rotationPlane],
                        blends ? 4 : planeCount, {upcoming + clip * share, share});
        if (!blends) {
            continue;
        }
        const Slerp slerp(splat(clips.weights[clip]));
        for (std::size_t group = 0; group < tile.count; ++group) {
            GroupFloats* out = &target[group].planes[rotationPlane];
            for (std::size_t lane = 0; lane < groupSize && !isMaskedOut(mask, tile.first + group); lane += width) {
                store(slerp.shortest(loadQuaternion(out, lane), loadQuaternion(&own[4 * group], lane)), out, lane);
            }
        }
    }
    for (std::size_t group = 0; group < tile.count; ++group) {
        if (!isMaskedOut(mask, tile.first + group)) {
            sampleTriples<0>(clips, tile.first + group, rest[group], target[group]);
            sampleTriples<2>(clips, tile.first + group, rest[group], target[group]);
        }
    }
}

/// The same for one clip's difference from a reference pose.
inline void sampleDifference(const FrameReader& reader, float weight, const Mask* mask, const JointGroup* rest,
                             const JointGroup* reference, Tile tile, JointGroup* target) {
    const Floats t = splat(weight);
    const Slerp slerp(t);
    for (std::size_t group = 0; group < tile.count; ++group) {
        const std::size_t own = tile.first + group;
        const auto& planes = rest[group].planes;
        for (std::size_t lane = 0; lane < groupSize && !isMaskedOut(mask, own); lane += width) {
            const Transforms value = difference(load(reference[group], lane),
                                                {reader.triple(reader.track(own, 0), &planes[translationPlane], lane),
                                                 reader.rotation(reader.track(own, 1), &planes[rotationPlane], lane),
                                                 reader.triple(reader.track(own, 2), &planes[scalePlane], lane)});
            store(weight < 1.0F ? mix(load(target[group], lane), value, t, slerp) : value, target[group], lane);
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
