#pragma once

#include <sinew/author/humanoid.h>

#include <array>

/// Indices into humanoidRoles() and HumanoidMap::joints.
namespace sinew::author::role {

constexpr int left = 0;
constexpr int right = 1;
inline constexpr std::array sides{left, right};

constexpr int hips = 0;
constexpr int spine = 1;
constexpr int chest = 2;
constexpr int neck = 3;
constexpr int head = 4;

constexpr int fingerCount = 5; ///< From the thumb to the little finger.
constexpr int bonesPerFinger = 3;
constexpr int perSide = 8 + fingerCount * bonesPerFinger;
constexpr int count = head + 1 + 2 * perSide;

constexpr int shoulder(int side) {
    return head + 1 + side * perSide;
}
constexpr int upperArm(int side) {
    return shoulder(side) + 1;
}
constexpr int lowerArm(int side) {
    return shoulder(side) + 2;
}
constexpr int hand(int side) {
    return shoulder(side) + 3;
}
constexpr int finger(int side, int digit, int bone = 0) {
    return hand(side) + 1 + digit * bonesPerFinger + bone;
}
constexpr int upperLeg(int side) {
    return finger(side, fingerCount);
}
constexpr int lowerLeg(int side) {
    return upperLeg(side) + 1;
}
constexpr int foot(int side) {
    return upperLeg(side) + 2;
}
constexpr int toes(int side) {
    return upperLeg(side) + 3;
}

/// The role that this one hangs from; rig::absent for the hips.
int parent(int role);
/// The nearest role above it that has a bone.
int mappedParent(const HumanoidMap& map, int role);

} // namespace sinew::author::role
