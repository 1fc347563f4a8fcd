// Highway includes this file once for each instruction set, so its guard toggles.
#if defined(SINEW_POSE_MATRIX_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SINEW_POSE_MATRIX_INL_H
#undef SINEW_POSE_MATRIX_INL_H
#else
#define SINEW_POSE_MATRIX_INL_H
#endif

#include <sinew/pose/simd/blend-inl.h>

#include <algorithm>

HWY_BEFORE_NAMESPACE();
namespace sinew::pose::HWY_NAMESPACE {

/// `out` is the row of the first of these lanes.
HWY_INLINE void storeRows(Floats x, Floats y, Floats z, Floats w, float* out) {
#if HWY_TARGET == HWY_SCALAR
    hn::StoreInterleaved4(x, y, z, w, Tag(), out);
#else
    const Tag tag;
    const Floats lowXz = hn::InterleaveLower(tag, x, z);
    const Floats lowYw = hn::InterleaveLower(tag, y, w);
    const Floats highXz = hn::InterleaveUpper(tag, x, z);
    const Floats highYw = hn::InterleaveUpper(tag, y, w);
    hn::Store(hn::InterleaveLower(tag, lowXz, lowYw), tag, out);
    hn::Store(hn::InterleaveUpper(tag, lowXz, lowYw), tag, out + 2 * rowSize);
    hn::Store(hn::InterleaveLower(tag, highXz, highYw), tag, out + 4 * rowSize);
    hn::Store(hn::InterleaveUpper(tag, highXz, highYw), tag, out + 6 * rowSize);
#endif
}

HWY_INLINE void buildLocalMatrices(const JointGroup& group, GroupMatrices& out) {
    for (std::size_t lane = 0; lane < groupSize; lane += width) {
        const auto [t, q, s] = load(group, lane);
        const Floats one = splat(1.0F);
        const Triple twice{q.x + q.x, q.y + q.y, q.z + q.z};
        const Floats xy = q.x * twice.y;
        const Floats xz = q.x * twice.z;
        const Floats yz = q.y * twice.z;
        const Floats lessXX = hn::NegMulAdd(q.x, twice.x, one);
        const Floats lessYY = hn::NegMulAdd(q.y, twice.y, one);
        float* row = out.floats.data() + firstRowOf(lane);
        storeRows(hn::NegMulAdd(q.z, twice.z, lessYY) * s.x, hn::NegMulAdd(q.w, twice.z, xy) * s.y,
                  hn::MulAdd(q.w, twice.y, xz) * s.z, t.x, row);
        row += GroupMatrices::rowStride;
        storeRows(hn::MulAdd(q.w, twice.z, xy) * s.x, hn::NegMulAdd(q.z, twice.z, lessXX) * s.y,
                  hn::NegMulAdd(q.w, twice.x, yz) * s.z, t.y, row);
        row += GroupMatrices::rowStride;
        storeRows(hn::NegMulAdd(q.w, twice.y, xz) * s.x, hn::MulAdd(q.w, twice.x, yz) * s.y,
                  hn::NegMulAdd(q.y, twice.y, lessXX) * s.z, t.z, row);
    }
}

/// Takes the parent's scale out of those joints from `first` up to `end` that ignore it. `matrices` start with the
/// group of `first`.
inline HWY_NOINLINE void undoParentScales(const Layout& layout, const JointGroup* locals, std::size_t first,
                                          std::size_t end, GroupMatrices* matrices) {
    const std::vector<std::uint32_t>& joints = layout.compensatedJoints;
    for (auto joint = std::ranges::lower_bound(joints, first); joint != joints.end() && *joint < end; ++joint) {
        const glm::vec3 factors = rig::undoingScale(readSlot(locals, layout.parents[*joint]).scale);
        float* row = matrices->floats.data() + firstRowOf(*joint - first / groupSize * groupSize);
        for (int axis = 0; axis < 3; ++axis, row += GroupMatrices::rowStride) {
            for (int column = 0; column < 3; ++column) {
                row[column] *= factors[axis];
            }
        }
    }
}

/// out = parent × child, where the child's rows are `childStride` floats apart.
HWY_INLINE void multiplyAffine(const Affine& parent, const float* HWY_RESTRICT child, std::size_t childStride,
                               Affine& out) {
    const hn::CappedTag<float, rowSize> tag;
    // A mask keeps the parent's translation sooner than a product with 0, 0, 0, 1 would.
    alignas(16) static constexpr std::array<std::uint32_t, rowSize> lastBits{0, 0, 0, ~0U};
    const auto* lastRow = reinterpret_cast<const float*>(lastBits.data());
    const auto* HWY_RESTRICT factors = reinterpret_cast<const float*>(&parent);
    auto* HWY_RESTRICT product = reinterpret_cast<float*>(&out);
#if HWY_MAX_BYTES > 16
    // The first two rows share a vector.
    const Tag both;
    const Floats x = hn::LoadDup128(both, child);
    const Floats y = hn::LoadDup128(both, child + childStride);
    const Floats z = hn::LoadDup128(both, child + 2 * childStride);
    const Floats w = hn::LoadDup128(both, lastRow);
    const Floats upper = hn::LoadU(both, factors);
    const Floats sum =
        hn::MulAdd(hn::Broadcast<1>(upper), y, hn::MulAdd(hn::Broadcast<0>(upper), x, hn::And(upper, w)));
    auto last =
        hn::MulAdd(hn::Set(tag, factors[8]), hn::LowerHalf(x), hn::And(hn::LoadU(tag, factors + 8), hn::LowerHalf(w)));
    last = hn::MulAdd(hn::Set(tag, factors[9]), hn::LowerHalf(y), last);
    hn::StoreU(hn::MulAdd(hn::Broadcast<2>(upper), z, sum), both, product);
    hn::StoreU(hn::MulAdd(hn::Set(tag, factors[10]), hn::LowerHalf(z), last), tag, product + 8);
#else
    for (std::size_t column = 0; column < rowSize; column += hn::MaxLanes(tag)) {
        const auto x = hn::LoadU(tag, child + column);
        const auto y = hn::LoadU(tag, child + childStride + column);
        const auto z = hn::LoadU(tag, child + 2 * childStride + column);
        const auto w = hn::Load(tag, lastRow + column);
        HWY_UNROLL(3)
        for (std::size_t row = 0; row < 3 * rowSize; row += rowSize) {
            auto sum = hn::And(hn::LoadU(tag, factors + row + column), w);
            sum = hn::MulAdd(hn::Set(tag, factors[row]), x, sum);
            sum = hn::MulAdd(hn::Set(tag, factors[row + 1]), y, sum);
            hn::StoreU(hn::MulAdd(hn::Set(tag, factors[row + 2]), z, sum), tag, product + row + column);
        }
    }
#endif
}

} // namespace sinew::pose::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
