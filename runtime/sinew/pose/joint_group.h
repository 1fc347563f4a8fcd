#pragma once

#include <sinew/transform.h>

#include <array>
#include <cstddef>

namespace sinew::pose {

/// Joints a group. The layout is the same on every instruction set: a narrower one takes a group in several steps.
constexpr std::size_t groupSize = 8;

/// One float for each joint of a group.
struct alignas(32) GroupFloats {
    std::array<float, groupSize> lane;
};

/// Where each channel starts among JointGroup's planes.
constexpr std::size_t translationPlane = 0;
constexpr std::size_t rotationPlane = 3;
constexpr std::size_t scalePlane = 7;
constexpr std::size_t planeCount = 10;

/// The local transforms of eight joints, a component at a time. A pose is an array of these.
struct JointGroup {
    std::array<GroupFloats, planeCount> planes;
};

constexpr std::size_t groupsFor(std::size_t slotCount) {
    return (slotCount + groupSize - 1) / groupSize;
}

constexpr std::size_t rowSize = 4;

/// The local matrices of one group: row 0 of each joint, then row 1, then row 2.
struct alignas(32) GroupMatrices {
    static constexpr std::size_t rowStride = groupSize * rowSize;

    std::array<float, 3 * rowStride> floats;
};

/// Where a joint's first row is, among the floats of GroupMatrices that start with group 0. The two halves of a group
/// take turns, since they are transposed side by side.
constexpr std::size_t firstRowOf(std::size_t joint) {
    const std::size_t lane = joint % groupSize;
    return joint / groupSize * 3 * GroupMatrices::rowStride + (lane % 4 * 2 + lane / 4) * rowSize;
}

Transform readSlot(const JointGroup* pose, std::size_t slot);
void writeSlot(JointGroup* pose, std::size_t slot, const Transform& transform);

} // namespace sinew::pose
