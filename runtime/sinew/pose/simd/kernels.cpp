#include <sinew/pose/kernels.h>

// SSSE3 and AVX3_DL would add build time and no speed. SVE and RVV vectors have no size, so cannot be members.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sinew/pose/simd/kernels.cpp"
#include <hwy/foreach_target.h>

#include <sinew/pose/simd/matrix-inl.h>

HWY_BEFORE_NAMESPACE();
namespace sinew::pose::HWY_NAMESPACE {

using Registers = std::array<JointGroup*, registerCount>;

/// The first samples of the steps that can share a pass. All that it calls is inlined, to pass results in registers.
HWY_FLATTEN void gatherSamples(std::span<const Instruction> steps, const ClipLibrary& library, Sampling& clips) {
    for (const Instruction& step : steps.first(std::min(steps.size(), Sampling::mostClips))) {
        if (step.operation != Operation::Sample || step.target != steps[0].target || step.mask != steps[0].mask ||
            step.reference != unused) {
            break;
        }
        clips.add(library.seek(step.index, step.time), step.weight);
    }
}

/// Does the first of the steps, with any that can share its pass. Returns how many that was.
HWY_INLINE std::size_t execute(std::span<const Instruction> steps, const Resources& resources, Tile tile,
                               const Registers& registers) {
    const Instruction& step = steps.front();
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
    case Operation::Sample: {
        if (step.reference != unused) {
            sampleDifference(FrameReader(resources.clips->seek(step.index, step.time)), step.weight, mask,
                             tileOf(layout.rest.data(), 0), tileOf(resources.references.data(), step.reference), tile,
                             target);
            break;
        }
        Sampling clips;
        gatherSamples(steps, *resources.clips, clips);
        for (std::size_t done = 0; done < tile.count; done += tileGroups) {
            const Tile part{tile.first + done, std::min(tileGroups, tile.count - done)};
            const void* upcoming =
                resources.nextModels + (resources.nextModels != nullptr ? part.first * groupSize : 0);
            sampleClips(clips, mask, &layout.rest[part.first], part, target + done,
                        static_cast<const std::byte*>(upcoming != nullptr ? upcoming : target));
        }
        return clips.count;
    }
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
    return 1;
}

void runProgram(const Program& program, const Resources& resources, JointGroup* locals) {
    std::array<JointGroup, (registerCount - 1) * tileGroups> scratch;
    const std::size_t groupCount = resources.clips->layout().groupCount();
    // Model space needs a joint's ancestors, which can be in any tile before it, so the whole pose is then one tile.
    const std::size_t stride = program.reorients() ? groupCount : tileGroups;
    JointGroup* spare = program.reorients() ? resources.scratch : scratch.data();
    const bool skipsSmall = resources.leastReach > 0.0F && !program.reorients();
    const auto isSmall = [&](std::size_t group) { return resources.clips->groupReach(group) < resources.leastReach; };
    for (std::size_t first = 0; first < groupCount;) {
        Tile tile{first, std::min(stride, groupCount - first)};
        for (std::size_t count = 0; count < tile.count && skipsSmall; ++count) {
            tile.count = isSmall(first + count) ? count : tile.count;
        }
        if (tile.count == 0) {
            locals[first] = resources.clips->layout().rest[first];
            ++first;
            continue;
        }
        const Registers registers{locals + first, spare, spare + stride, spare + 2 * stride};
        for (std::span<const Instruction> steps = program.instructions(); !steps.empty();) {
            steps = steps.subspan(execute(steps, resources, tile, registers));
        }
        first += tile.count;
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
            const float* local = matrices[0].floats.data() + firstRowOf(joint - firstGroup * groupSize);
            const Affine& parent = parents[joint] == rig::absent ? root : models[parents[joint]];
            multiplyAffine(parent, local, GroupMatrices::rowStride, models[joint]);
        }
    }
}

/// Calls `atGroup(index)` for each group of joints and `atLink()` for each joint with a parent, so that the caller's
/// traffic to memory is spread over the work.
template <class AtGroup, class AtLink>
HWY_INLINE void composeLinks(const Layout& layout, const JointGroup* locals, const Affine& root, Affine* models,
                             AtGroup atGroup, AtLink atLink) {
    std::array<GroupMatrices, mostLinkedGroups> matrices;
    for (std::size_t group = 0; group < groupsFor(layout.parents.size()); ++group) {
        atGroup(group);
        buildLocalMatrices(locals[group], matrices[group]);
    }
    const float* floats = matrices[0].floats.data();
    for (const std::uint32_t joint : layout.roots) {
        multiplyAffine(root, floats + firstRowOf(joint), GroupMatrices::rowStride, models[joint]);
    }
    const auto modelAt = [&](std::size_t bytes) -> Affine& {
        return *reinterpret_cast<Affine*>(reinterpret_cast<std::byte*>(models) + bytes);
    };
    for (const Layout::Link& link : layout.links) {
        atLink();
        multiplyAffine(modelAt(link.parentBytes), floats + link.firstRow, GroupMatrices::rowStride,
                       modelAt(link.modelBytes));
    }
}

void composeWhole(const Layout& layout, const JointGroup* locals, const Affine& root, Affine* models,
                  const JointGroup* nextLocals) {
    if (groupsFor(layout.parents.size()) > mostLinkedGroups || !layout.compensatedJoints.empty()) {
        HWY_NAMESPACE::composeHierarchy(layout, locals, root, 0, layout.parents.size(), models);
        return;
    }
    const auto* upcoming = reinterpret_cast<const std::byte*>(nextLocals);
    composeLinks(
        layout, locals, root, models, [](std::size_t /*group*/) {},
        [&] {
            prefetch(upcoming);
            upcoming += sizeof(JointGroup) / groupSize;
        });
}

HWY_INLINE void stream(const JointGroup& group, JointGroup& copy) {
    for (std::size_t plane = 0; plane < planeCount; ++plane) {
        for (std::size_t lane = 0; lane < groupSize; lane += width) {
            hn::Stream(load(group.planes[plane], lane), Tag(), &copy.planes[plane].lane[lane]);
        }
    }
}

/// Only whole lines pass the caches: the rest of the last one is not ours.
HWY_INLINE void streamFloats(std::span<const float> floats, float* copy) {
    const std::size_t streamed = floats.size_bytes() / cacheLine * cacheLine / sizeof(float);
    for (std::size_t index = 0; index < streamed; index += width) {
        hn::Stream(hn::Load(Tag(), &floats[index]), Tag(), copy + index);
    }
    std::ranges::copy(floats.subspan(streamed), copy + streamed);
}

void composeAndStream(const Layout& layout, const JointGroup* locals, const Affine& root, Affine* models,
                      JointGroup* copy) {
    const auto streamGroup = [&](std::size_t group) HWY_ATTR { stream(locals[group], copy[group]); };
    // Floats, since matrices would each be initialised. Parents are read back, so they cannot be streamed as they come.
    constexpr std::size_t matrixFloats = sizeof(Affine) / sizeof(float);
    alignas(cacheLine) std::array<float, mostLinkedGroups * groupSize * matrixFloats> own;
    composeLinks(layout, locals, root, reinterpret_cast<Affine*>(own.data()), streamGroup, [] {});
    streamFloats(std::span(own).first(layout.parents.size() * matrixFloats), reinterpret_cast<float*>(models));
    for (std::size_t group = groupsFor(layout.parents.size()); group < layout.groupCount(); ++group) {
        streamGroup(group);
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
HWY_EXPORT(composeWhole);
HWY_EXPORT(composeAndStream);
HWY_EXPORT(makeOffset);
HWY_EXPORT(buildSkinMatrices);

void runProgram(const Program& program, const Resources& resources, JointGroup* locals) {
    HWY_DYNAMIC_DISPATCH(runProgram)(program, resources, locals);
}

void composeHierarchy(const Layout& layout, const JointGroup* locals, const Affine& root, std::size_t first,
                      std::size_t end, Affine* models) {
    HWY_DYNAMIC_DISPATCH(composeHierarchy)(layout, locals, root, first, end, models);
}

void composeWhole(const Layout& layout, const JointGroup* locals, const Affine& root, Affine* models,
                  const JointGroup* nextLocals) {
    HWY_DYNAMIC_DISPATCH(composeWhole)(layout, locals, root, models, nextLocals);
}

void composeAndStream(const Layout& layout, const JointGroup* locals, const Affine& root, Affine* models,
                      JointGroup* copy) {
    HWY_DYNAMIC_DISPATCH(composeAndStream)(layout, locals, root, models, copy);
}

void finishStreaming() {
    hwy::FlushStream();
}

void makeOffset(JointGroup* pose, const JointGroup* wanted, std::size_t groupCount) {
    HWY_DYNAMIC_DISPATCH(makeOffset)(pose, wanted, groupCount);
}

void buildSkinMatrices(const rig::Skin& skin, const Affine* models, std::size_t count, Affine* out) {
    HWY_DYNAMIC_DISPATCH(buildSkinMatrices)(skin, models, count, out);
}

} // namespace sinew::pose
#endif
