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

constexpr std::size_t rowSize = 4;

/// The local matrices of one group: row 0 of each joint in turn, then row 1, then row 2.
struct alignas(32) GroupMatrices {
    static constexpr std::size_t rowStride = groupSize * rowSize;

    std::array<float, 3 * rowStride> floats;
};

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
        float* row = out.floats.data() + lane * rowSize;
        hn::StoreInterleaved4(hn::NegMulAdd(q.z, twice.z, lessYY) * s.x, hn::NegMulAdd(q.w, twice.z, xy) * s.y,
                              hn::MulAdd(q.w, twice.y, xz) * s.z, t.x, Tag(), row);
        row += GroupMatrices::rowStride;
        hn::StoreInterleaved4(hn::MulAdd(q.w, twice.z, xy) * s.x, hn::NegMulAdd(q.z, twice.z, lessXX) * s.y,
                              hn::NegMulAdd(q.w, twice.x, yz) * s.z, t.y, Tag(), row);
        row += GroupMatrices::rowStride;
        hn::StoreInterleaved4(hn::NegMulAdd(q.w, twice.y, xz) * s.x, hn::MulAdd(q.w, twice.x, yz) * s.y,
                              hn::NegMulAdd(q.y, twice.y, lessXX) * s.z, t.z, Tag(), row);
    }
}

/// Takes the parent's scale out of those joints from `first` up to `end` that ignore it. `matrices` start with the
/// group of `first`.
inline HWY_NOINLINE void undoParentScales(const Layout& layout, const JointGroup* locals, std::size_t first,
                                          std::size_t end, GroupMatrices* matrices) {
    const std::vector<std::uint32_t>& joints = layout.compensatedJoints;
    for (auto joint = std::ranges::lower_bound(joints, first); joint != joints.end() && *joint < end; ++joint) {
        const glm::vec3 factors = rig::undoingScale(readSlot(locals, layout.parents[*joint]).scale);
        float* row = matrices[*joint / groupSize - first / groupSize].floats.data() + *joint % groupSize * rowSize;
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
    alignas(16) static constexpr std::array<float, rowSize> lastRow{0.0F, 0.0F, 0.0F, 1.0F};
    const auto* HWY_RESTRICT factors = reinterpret_cast<const float*>(&parent);
    auto* HWY_RESTRICT product = reinterpret_cast<float*>(&out);
    for (std::size_t column = 0; column < rowSize; column += hn::MaxLanes(tag)) {
        const auto x = hn::LoadU(tag, child + column);
        const auto y = hn::LoadU(tag, child + childStride + column);
        const auto z = hn::LoadU(tag, child + 2 * childStride + column);
        const auto w = hn::Load(tag, lastRow.data() + column);
        HWY_UNROLL(3)
        for (std::size_t row = 0; row < 3 * rowSize; row += rowSize) {
            auto sum = hn::LoadU(tag, factors + row + column) * w;
            sum = hn::MulAdd(hn::Set(tag, factors[row]), x, sum);
            sum = hn::MulAdd(hn::Set(tag, factors[row + 1]), y, sum);
            hn::StoreU(hn::MulAdd(hn::Set(tag, factors[row + 2]), z, sum), tag, product + row + column);
        }
    }
}

} // namespace sinew::pose::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
