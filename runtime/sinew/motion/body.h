#pragma once

#include <sinew/motion/plane.h>
#include <sinew/project/locomotion.h>

namespace sinew::motion {

constexpr std::array<std::size_t, 2> bothFeet{0, 1}; ///< Left, then right.

struct Leg {
    std::uint32_t thigh = none;
    std::uint32_t shin = none;
    std::uint32_t foot = none;
    std::uint32_t toes = none; ///< The foot, if it has none.
    glm::vec3 hinge{0.0F};     ///< The knee's axis, to the body's left, in the thigh's space.
};

/// The joints that locomotion works on. One that has no two legs still travels, but has no contacts, feet or warp.
struct Body {
    Body() = default;
    Body(rig::ModelPtr withClips, const Affine& toModelSpace, const project::Body& names);

    bool hasLegs() const { return legs[0].thigh != none; }
    /// In model space. It neither allocates nor is quick.
    Affine jointAt(const rig::Clip& clip, std::int32_t joint, double time) const;
    /// The highest joint, down to the hips, that the clip moves.
    std::uint32_t carrierOf(const rig::Clip& clip) const;
    /// Which way the body faces, by the line between its hip joints. Without legs both are its hips.
    double facing(const Affine& left, const Affine& right) const;

    rig::ModelPtr model;
    Affine root;
    std::uint32_t hips = none;
    std::uint32_t chest = none;
    std::array<Leg, 2> legs;
    glm::vec3 restHips{0.0F};
    glm::quat restTurn{1.0F, 0.0F, 0.0F, 0.0F}; ///< Of the hips.
    double toesHeight = 0.0;                    ///< When the foot is down.
    double size = 1.0; ///< The length of its legs, over an adult's. Distances and speeds are judged by it.
};

} // namespace sinew::motion
