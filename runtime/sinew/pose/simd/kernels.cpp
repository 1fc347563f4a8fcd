#include <sinew/pose/kernels.h>

// SSSE3 and AVX3_DL would add build time and no speed. SVE and RVV vectors have no size, so cannot be members.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sinew/pose/simd/kernels.cpp"
#include <hwy/foreach_target.h>

#include <sinew/pose/simd/matrix-inl.h>

HWY_BEFORE_NAMESPACE();
namespace sinew::pose::HWY_NAMESPACE {

/// Scratch poses for this many groups fit on the stack and in the first-level cache, whatever the skeleton's size.
constexpr std::size_t tileGroups = 12;

using Registers = std::array<JointGroup*, registerCount>;

HWY_INLINE void execute(const Instruction& step, const Resources& resources, Tile tile, const Registers& registers) {
    const Layout& layout = resources.clips->layout();
    const auto tileOf = [&](const JointGroup* poses, std::size_t index) {
        return poses + index * layout.groupCount() + tile.first;
    };
    JointGroup* target = registers[static_cast<std::size_t>(step.target)];
    const JointGroup* source = registers[static_cast<std::size_t>(step.source)];
    const Mask* mask = step.mask == unused ? nullptr : &resources.masks[step.mask];
    switch (step.operation) {
    case Operation::Rest:
        std::copy_n(tileOf(layout.rest.data(), 0), tile.count, target);
        break;
    case Operation::Sample:
        (step.weight < 1.0F
             ? sampleClip<true>
             : sampleClip<false>)(resources.clips->seek(step.index, step.time), step.weight, mask,
                                  step.reference == unused ? nullptr
                                                           : tileOf(resources.references.data(), step.reference),
                                  tile, target);
        break;
    case Operation::Blend:
        if (step.weight < 1.0F || mask != nullptr) {
            combinePoses<Operation::Blend>(source, step.weight, mask, tile, target);
        } else {
            std::copy_n(source, tile.count, target);
        }
        break;
    case Operation::Add:
        combinePoses<Operation::Add>(source, step.weight, mask, tile, target);
        break;
    case Operation::AddOffset:
        combinePoses<Operation::Add>(tileOf(resources.offsets, step.index), step.weight, nullptr, tile, target);
        break;
    case Operation::Load:
        std::copy_n(tileOf(resources.offsets, step.index), tile.count, target);
        break;
    case Operation::Reorient:
        reorient(layout, source, mask,
                 step.reference == unused ? nullptr : tileOf(resources.references.data(), step.reference),
                 resources.scratch + (registerCount - 1) * layout.groupCount(), target);
        break;
    }
}

void runProgram(const Program& program, const Resources& resources, JointGroup* locals) {
    std::array<JointGroup, (registerCount - 1) * tileGroups> scratch;
    const std::size_t groupCount = resources.clips->layout().groupCount();
    // Model space needs a joint's ancestors, which can be in any tile before it, so the whole pose is then one tile.
    const std::size_t stride = program.reorients() ? groupCount : tileGroups;
    JointGroup* spare = program.reorients() ? resources.scratch : scratch.data();
    for (std::size_t first = 0; first < groupCount; first += stride) {
        const Tile tile{first, std::min(stride, groupCount - first)};
        const Registers registers{locals + first, spare, spare + stride, spare + 2 * stride};
        for (const Instruction& instruction : program.instructions()) {
            execute(instruction, resources, tile, registers);
        }
    }
}

void composeHierarchy(const Layout& layout, const JointGroup* locals, const Affine& root, std::size_t first,
                      std::size_t end, Affine* models) {
    const std::int32_t* parents = layout.parents.data();
    std::array<GroupMatrices, tileGroups> matrices;
    for (std::size_t joint = first; joint < end;) {
        const std::size_t firstGroup = joint / groupSize;
        const std::size_t tileEnd = std::min(end, (firstGroup + tileGroups) * groupSize);
        for (std::size_t group = firstGroup; group < groupsFor(tileEnd); ++group) {
            buildLocalMatrices(locals[group], matrices[group - firstGroup]);
        }
        if (!layout.compensatedJoints.empty()) [[unlikely]] {
            undoParentScales(layout, locals, joint, tileEnd, matrices.data());
        }
        for (; joint < tileEnd; ++joint) {
            const float* local = matrices[joint / groupSize - firstGroup].floats.data() + joint % groupSize * rowSize;
            const Affine& parent = parents[joint] == rig::absent ? root : models[parents[joint]];
            multiplyAffine(parent, local, GroupMatrices::rowStride, models[joint]);
        }
    }
}

void makeOffset(JointGroup* pose, const JointGroup* wanted, std::size_t groupCount) {
    for (std::size_t group = 0; group < groupCount; ++group) {
        for (std::size_t lane = 0; lane < groupSize; lane += width) {
            store(difference(load(pose[group], lane), load(wanted[group], lane)), pose[group], lane);
        }
    }
}

void buildSkinMatrices(const rig::Skin& skin, const Affine* models, std::size_t count, Affine* out) {
    for (std::size_t entry = 0; entry < count; ++entry) {
        const auto* inverseBind = reinterpret_cast<const float*>(&skin.inverseBinds[entry]);
        multiplyAffine(models[skin.joints[entry]], inverseBind, rowSize, out[entry]);
    }
}

} // namespace sinew::pose::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sinew::pose {

HWY_EXPORT(runProgram);
HWY_EXPORT(composeHierarchy);
HWY_EXPORT(makeOffset);
HWY_EXPORT(buildSkinMatrices);

void runProgram(const Program& program, const Resources& resources, JointGroup* locals) {
    HWY_DYNAMIC_DISPATCH(runProgram)(program, resources, locals);
}

void composeHierarchy(const Layout& layout, const JointGroup* locals, const Affine& root, std::size_t first,
                      std::size_t end, Affine* models) {
    HWY_DYNAMIC_DISPATCH(composeHierarchy)(layout, locals, root, first, end, models);
}

void makeOffset(JointGroup* pose, const JointGroup* wanted, std::size_t groupCount) {
    HWY_DYNAMIC_DISPATCH(makeOffset)(pose, wanted, groupCount);
}

void buildSkinMatrices(const rig::Skin& skin, const Affine* models, std::size_t count, Affine* out) {
    HWY_DYNAMIC_DISPATCH(buildSkinMatrices)(skin, models, count, out);
}

} // namespace sinew::pose
#endif
