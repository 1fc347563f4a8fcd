// Highway includes this file once for each instruction set, so its guard toggles.
#if defined(SINEW_POSE_MATH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SINEW_POSE_MATH_INL_H
#undef SINEW_POSE_MATH_INL_H
#else
#define SINEW_POSE_MATH_INL_H
#endif

#include <sinew/pose/joint_group.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sinew::pose::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, groupSize>;
using Floats = hn::Vec<Tag>;
constexpr std::size_t width = hn::MaxLanes(Tag());

struct Triple {
    Floats x, y, z;
};

struct Quaternion {
    Floats x, y, z, w;
};

HWY_INLINE Floats splat(float value) {
    return hn::Set(Tag(), value);
}

HWY_INLINE Floats load(const GroupFloats& floats, std::size_t lane) {
    return hn::Load(Tag(), floats.lane.data() + lane);
}

HWY_INLINE void store(Floats value, GroupFloats& floats, std::size_t lane) {
    hn::Store(value, Tag(), floats.lane.data() + lane);
}

HWY_INLINE Triple loadTriple(const GroupFloats* planes, std::size_t lane) {
    return {load(planes[0], lane), load(planes[1], lane), load(planes[2], lane)};
}

HWY_INLINE Quaternion loadQuaternion(const GroupFloats* planes, std::size_t lane) {
    return {load(planes[0], lane), load(planes[1], lane), load(planes[2], lane), load(planes[3], lane)};
}

HWY_INLINE void store(const Triple& value, GroupFloats* planes, std::size_t lane) {
    store(value.x, planes[0], lane);
    store(value.y, planes[1], lane);
    store(value.z, planes[2], lane);
}

HWY_INLINE void store(const Quaternion& value, GroupFloats* planes, std::size_t lane) {
    store(Triple{value.x, value.y, value.z}, planes, lane);
    store(value.w, planes[3], lane);
}

HWY_INLINE Floats lerp(Floats from, Floats to, Floats t) {
    return hn::MulAdd(to - from, t, from);
}

HWY_INLINE Triple lerp(const Triple& from, const Triple& to, Floats t) {
    return {lerp(from.x, to.x, t), lerp(from.y, to.y, t), lerp(from.z, to.z, t)};
}

HWY_INLINE Triple subtract(const Triple& a, const Triple& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

HWY_INLINE Triple addScaled(const Triple& base, const Triple& added, Floats t) {
    return {hn::MulAdd(added.x, t, base.x), hn::MulAdd(added.y, t, base.y), hn::MulAdd(added.z, t, base.z)};
}

HWY_INLINE Floats dot(const Quaternion& a, const Quaternion& b) {
    return hn::MulAdd(a.x, b.x, a.y * b.y) + hn::MulAdd(a.z, b.z, a.w * b.w);
}

HWY_INLINE Quaternion multiply(const Quaternion& a, const Quaternion& b) {
    return {hn::MulAdd(a.w, b.x, hn::MulAdd(a.x, b.w, hn::MulSub(a.y, b.z, a.z * b.y))),
            hn::MulAdd(a.w, b.y, hn::MulAdd(a.y, b.w, hn::MulSub(a.z, b.x, a.x * b.z))),
            hn::MulAdd(a.w, b.z, hn::MulAdd(a.z, b.w, hn::MulSub(a.x, b.y, a.y * b.x))),
            hn::MulSub(a.w, b.w, hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, a.z * b.z)))};
}

/// The rotation that, applied after `from` in its own space, gives `to`.
HWY_INLINE Quaternion difference(const Quaternion& from, const Quaternion& to) {
    return multiply({hn::Neg(from.x), hn::Neg(from.y), hn::Neg(from.z), from.w}, to);
}

/// Slerp at a fixed fraction, as a normalised lerp whose fraction is corrected by a cubic in 1 − cos(half angle). The
/// constants are a minimax fit: the error is under 0.003° for turns up to 90°, and under 0.03° up to 180°.
class Slerp {
public:
    HWY_INLINE explicit Slerp(Floats t) : t_(t) {
        const Floats centred = t - splat(0.5F);
        const Floats squared = centred * centred;
        const Floats shape = t * centred * (t - splat(1.0F));
        linear_ = shape * hn::MulAdd(squared, splat(0.10610897F), splat(0.67290143F));
        quadratic_ = shape * hn::MulAdd(squared, splat(-0.06802291F), splat(0.09646246F));
        cubic_ = shape * hn::MulAdd(squared, splat(1.01351366F), splat(0.08173137F));
    }

    HWY_INLINE Quaternion shortest(const Quaternion& from, const Quaternion& to) const {
        const Floats cosine = dot(from, to);
        const Floats gap = splat(1.0F) - hn::Abs(cosine);
        const Floats t = hn::MulAdd(hn::MulAdd(cubic_, gap, quadratic_), gap * gap, hn::MulAdd(linear_, gap, t_));
        const Floats rest = splat(1.0F) - t;
        // Both are of unit length, so that of their sum is known. The root is not the approximate instruction, whose
        // result differs between makers of processors.
        const Floats scale = splat(1.0F) / hn::Sqrt(hn::NegMulAdd(t * (gap + gap), rest, splat(1.0F)));
        const Floats ofTo = hn::CopySign(t, cosine);
        const auto part = [&](Floats a, Floats b) HWY_ATTR { return hn::MulAdd(a, rest, b * ofTo) * scale; };
        return {part(from.x, to.x), part(from.y, to.y), part(from.z, to.z), part(from.w, to.w)};
    }

private:
    Floats t_, linear_, quadratic_, cubic_;
};

} // namespace sinew::pose::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
