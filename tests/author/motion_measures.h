#pragma once

#include <sinew/author/retarget.h>

/// Measures a retargeted clip against its source from joint positions and skinned vertices, by the scalar reference.
namespace sinew::test {

/// A rig's limb joints by name, so that no measure rests on the map that it checks.
struct LimbNames {
    /// Upper arm, forearm, hand, thigh, shin, foot and toes, with % for the side.
    std::array<std::string, 7> patterns;
    std::array<std::string, 2> sides;
};

/// How far a leg may swing to hold its foot, with a little for rounding.
constexpr float mostLegSwing = 3.1F;

const LimbNames& sampleLimbs();
const LimbNames& quaterniusLimbs();
const LimbNames& rogueLimbs();
const LimbNames& accadLimbs();
const LimbNames& o3deLimbs();

struct PlayedClip {
    const rig::Model& model;
    std::size_t clip;
    const LimbNames& limbs;
    project::Space space;
};

/// Lengths are the target's metres.
struct MotionMeasures {
    float limbDegrees = 0.0F;  ///< The worst direction of an upper arm, forearm, thigh or shin.
    float armDegrees = 0.0F;   ///< The same of the arms alone, which never swing to hold a foot.
    float hingeDegrees = 0.0F; ///< The most that a well bent elbow or knee leaves its plane.
    float wristDegrees = 0.0F; ///< The largest twist of a hand about its forearm, from the rest pose.
    float lowestSole = 0.0F;   ///< Of the feet's skin, in any frame.
    float plantedSole = 0.0F;  ///< The highest that a foot's skin is while the source's is planted.
    float meanPlantedSole = 0.0F;
    float highestSole = 0.0F; ///< Of the lower foot.
    float travelRatio = 0.0F; ///< The length of the hips' path over the source's, each in its own legs.
    int plantedFrames = 0;
};

/// At `rate` times a second, from `start` to the end.
MotionMeasures measureMotion(const PlayedClip& source, const PlayedClip& target, double rate, double start = 0.0);

/// The mean, over ticks at 60 Hz, of the horizontal speed of the slowest ankle or toe joint. In legs a second.
float footSlide(const PlayedClip& played);
/// The height of the lowest skinned vertex.
float lowestSkin(const rig::Model& model, double time);

author::HumanoidMap automaticMap(const rig::Model& model);
/// The target with the source's clips in place of its own.
rig::Model withClipsOf(const rig::Model& source, const rig::Model& target, const project::Space& sourceSpace = {},
                       const project::Space& targetSpace = {});

} // namespace sinew::test
