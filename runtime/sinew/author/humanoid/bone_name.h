#pragma once

#include <sinew/rig/skeleton.h>

namespace sinew::author {

/// What a name calls its bone. Conventions disagree on Shoulder, Arm, Hip, Leg and Foot, so the bones around decide.
enum class Noun {
    None,
    Root,
    Hip,
    Spine,
    Neck,
    Head,
    Clavicle,
    Shoulder,
    UpperArm,
    Arm,
    Forearm,
    Wrist,
    Hand,
    Thigh,
    Leg,
    Shin,
    Foot,
    Toe,
    Thumb,
    Index,
    Middle,
    Ring,
    Little
};

struct BoneName {
    Noun noun = Noun::None;
    int side = rig::absent;    ///< role::left or role::right.
    bool isHelper = false;     ///< A control, a twist bone, a socket or an end marker: it plays no role.
    bool isControl = false;    ///< An animator's handle, whose effect is baked into other bones.
    bool isEnd = false;        ///< It only marks the tip of its parent.
    bool isMetacarpal = false; ///< If it is part of a finger, it lies in the palm.
    bool isDeformer = false;   ///< Marked as the copy of a bone that the skin follows.
};

BoneName readBoneName(std::string_view name);

} // namespace sinew::author
