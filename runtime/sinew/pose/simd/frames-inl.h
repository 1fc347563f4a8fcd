// Highway includes this file once for each instruction set, so its guard toggles.
#if defined(SINEW_POSE_FRAMES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SINEW_POSE_FRAMES_INL_H
#undef SINEW_POSE_FRAMES_INL_H
#else
#define SINEW_POSE_FRAMES_INL_H
#endif

#include <sinew/pose/clip_library.h>
#include <sinew/pose/simd/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace sinew::pose::HWY_NAMESPACE {

/// One component's whole numbers of steps, for the lanes from `lane` on.
template <bool IsSplit>
HWY_INLINE Floats unpack(const std::uint8_t* plane, std::size_t lowBytes, const GroupFloats& shuffle,
                         std::size_t lane) {
    const std::uint8_t* order = reinterpret_cast<const std::uint8_t*>(&shuffle) + lane * sizeof(float);
    const std::uint8_t* first = plane + (lane < groupSize / 2 ? 0 : lowBytes);
#if HWY_TARGET == HWY_SCALAR
    std::uint32_t steps = 0;
    for (std::size_t byte = 0; order[byte] != ClipBlock::noByte; ++byte) {
        steps |= std::uint32_t{first[order[byte]]} << (8 * byte);
    }
    return splat(static_cast<float>(steps));
#else
    const hn::Repartition<std::uint8_t, Tag> bytes;
#if HWY_MAX_BYTES > 16
    const hn::Half<decltype(bytes)> half;
    const auto packed = IsSplit ? hn::Combine(bytes, hn::LoadU(half, plane + lowBytes), hn::LoadU(half, first))
                                : hn::BitCast(bytes, hn::LoadDup128(Tag(), reinterpret_cast<const float*>(first)));
#else
    const auto packed = hn::LoadU(bytes, first);
#endif
    const auto spread = hn::TableLookupBytesOr0(packed, hn::Load(bytes, order));
    return hn::ConvertTo(Tag(), hn::BitCast(hn::RebindToSigned<Tag>(), spread));
#endif
}

/// Reads a block between two of its frames.
class FrameReader {
public:
    using Track = ClipBlock::Track;

    FrameReader() = default;
    HWY_INLINE explicit FrameReader(const ClipLibrary::Place& place)
        : groups_(place.block->groups.data()), tables_(place.block->tables.data()), from_(place.cursor.from),
          to_(place.cursor.to), fraction_(place.cursor.fraction) {
        // A lerp at this series in the squared distance between the ends is a slerp, to 0.0002° for a turn of 45°.
        const float centred = 2.0F * fraction_ - 1.0F;
        const float shape = 0.5F * centred * (centred * centred - 1.0F);
        linear_ = shape * (1.0F / 12.0F);
        quadratic_ = shape * (1.0F + centred * centred) * (1.0F / 120.0F);
    }

    HWY_INLINE const Track& track(std::size_t group, std::size_t channel) const { return groups_[group][channel]; }

    HWY_INLINE Triple triple(const Track& track, const GroupFloats* rest, std::size_t lane) const {
        if (track.kind != Track::Kind::Moving) {
            return loadTriple(track.kind == Track::Kind::Rest ? rest : tables_ + track.table, lane);
        }
        const Floats t = splat(fraction_);
        return {line<true>(track, 0, lane).at(t), line<true>(track, 1, lane).at(t), line<true>(track, 2, lane).at(t)};
    }

    HWY_INLINE Quaternion rotation(const Track& track, const GroupFloats* rest, std::size_t lane) const {
        if (track.kind != Track::Kind::Moving) {
            return loadQuaternion(track.kind == Track::Kind::Rest ? rest : tables_ + track.table, lane);
        }
        const auto [x, y, z, w] = track.lowBytes == 0 ? lines<false>(track, lane) : lines<true>(track, lane);
        const Quaternion change{x.change, y.change, z.change, w.change};
        const Floats square = dot(change, change);
        const Floats t = hn::MulAdd(hn::MulAdd(splat(quadratic_), square, splat(linear_)), square, splat(fraction_));
        const Quaternion sum{x.at(t), y.at(t), z.at(t), w.at(t)};
        // So near to unit length, a series is as exact as a square root and a division, and much quicker.
        const Floats lack = splat(1.0F) - dot(sum, sum);
        const Floats scale = hn::MulAdd(hn::MulAdd(lack, splat(0.325F), splat(0.375F)), lack * lack,
                                        hn::MulAdd(lack, splat(0.5F), splat(1.0F)));
        return {sum.x * scale, sum.y * scale, sum.z * scale, sum.w * scale};
    }

private:
    struct Line {
        Floats start;
        Floats change;

        HWY_INLINE Floats at(Floats t) const { return hn::MulAdd(change, t, start); }
    };

    template <bool IsSplit>
    HWY_INLINE Line line(const Track& track, std::size_t part, std::size_t lane) const {
        const GroupFloats* table = tables_ + track.table;
        const std::size_t offset = track.offset + part * track.planeBytes;
        const Floats from = unpack<IsSplit>(from_ + offset, track.lowBytes, table[0], lane);
        const Floats to = unpack<IsSplit>(to_ + offset, track.lowBytes, table[0], lane);
        const Floats step = load(table[2 + 2 * part], lane);
        return {hn::MulAdd(from, step, load(table[1 + 2 * part], lane)), (to - from) * step};
    }

    template <bool IsSplit>
    HWY_INLINE std::array<Line, 4> lines(const Track& track, std::size_t lane) const {
        return {line<IsSplit>(track, 0, lane), line<IsSplit>(track, 1, lane), line<IsSplit>(track, 2, lane),
                line<IsSplit>(track, 3, lane)};
    }

    const std::array<Track, 3>* groups_;
    const GroupFloats* tables_;
    const std::uint8_t* from_;
    const std::uint8_t* to_;
    float fraction_;
    float linear_;
    float quadratic_;
};

} // namespace sinew::pose::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
