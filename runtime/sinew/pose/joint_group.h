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

Transform readSlot(const JointGroup* pose, std::size_t slot);
void writeSlot(JointGroup* pose, std::size_t slot, const Transform& transform);

} // namespace sinew::pose
