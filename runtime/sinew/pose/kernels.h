#pragma once

#include <sinew/pose/program.h>

/// Stateless SIMD kernels over the caller's buffers. They run on the best instruction set that the processor has.
namespace sinew::pose {

/// Writes Layout::groupCount groups of local transforms.
void runProgram(const Program& program, const Resources& resources, JointGroup* locals);

/// Writes the model-space matrices of joints `first` up to `end`. Those of their parents must be up to date.
void composeHierarchy(const Layout& layout, const JointGroup* locals, const Affine& root, std::size_t first,
                      std::size_t end, Affine* models);

/// The same for all joints, and faster. Meanwhile it fetches `nextLocals` into the cache: a crowd does not fit there,
/// and fetching a character all at once would stall.
void composeWhole(const Layout& layout, const JointGroup* locals, const Affine& root, Affine* models,
                  const JointGroup* nextLocals);

/// The local matrices of this many groups fit on the stack at once.
constexpr std::size_t mostLinkedGroups = 32;

inline bool canStream(const Layout& layout) {
    return layout.groupCount() <= mostLinkedGroups && layout.compensatedJoints.empty();
}

/// As composeWhole, for a layout that `canStream`, but it writes `models` and a copy of `locals` past the caches, so
/// that their lines need not be read first. `models` is aligned as a JointGroup is. Other threads may not see either
/// until this one has called `finishStreaming`.
void composeAndStream(const Layout& layout, const JointGroup* locals, const Affine& root, Affine* models,
                      JointGroup* copy);
void finishStreaming();

/// Turns `pose` into the offset that, added to it, gives `wanted`.
void makeOffset(JointGroup* pose, const JointGroup* wanted, std::size_t groupCount);

/// Writes the first `count` matrices of the skin.
void buildSkinMatrices(const rig::Skin& skin, const Affine* models, std::size_t count, Affine* out);

} // namespace sinew::pose
