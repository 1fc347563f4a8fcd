#pragma once

#include <sinew/ik/posing.h>
#include <sinew/locomotion.h>
#include <sinew/motion/repertoire.h>

namespace sinew::motion {

/// Like all of a character, these have no pointers and no padding. They are in the world.
struct FootState {
    Ground ground;
    glm::dvec3 ankle{0.0}; ///< With the next: where the layers and the warp last put it.
    glm::dvec3 toes{0.0};
    Spring<Flat> offset;   ///< From there to where it is held.
    Spring<Flat> stepFrom; ///< With the next two: the step by which a standing foot catches up.
    Flat stepTo{0.0};
    double stepLeft = 0.0; ///< Seconds.
    Spring<double> height; ///< Of the ground that it is fitted to.
    glm::dvec3 normal{0.0, 1.0, 0.0};
    glm::dvec3 fitted{0.0}; ///< Where that was, at the height of the character.
    double bend = 0.0;      ///< Radians that the knee has been bent beyond the clip.
    std::uint16_t hasGround = 1;
    std::uint16_t isReported = 0; ///< Else the ground is level with the character.
    std::uint16_t isPlanted = 0;
    std::uint16_t isLocked = 0;
};

struct LegsState {
    std::array<FootState, 2> feet;
    Spring<double> pelvis;   ///< The height of the ground that the pelvis stands over.
    double lastHeight = 0.0; ///< The character's.
    double sag = 0.0;        ///< How far the pelvis is lowered, so that held feet can be reached.
    double hipsHeight = 0.0; ///< In the last pose, before that.
    Spring<double> stride{1.0};
    Spring<double> twist;
    Spring<double> stepping;          ///< How much of the `step` warp applies.
    Flat clipVelocity{0.0};           ///< As the lower foot shows it, in the body's space.
    std::array<glm::dvec3, 2> toes{}; ///< In the last pose, before any warp.
    Flat velocity{0.0};               ///< That the character had in the last tick, collisions included.
    double seconds = 0.0;             ///< That have passed since the last solve.
    std::uint64_t hasHistory = 0;
};

/// What the tick knows of how the body moves. Velocities are in its own space.
struct Going {
    GroundMove place;
    double height = 0.0;
    std::optional<Flat> velocity;
    std::optional<Flat> clipVelocity;           ///< Else it is read from the feet.
    std::optional<std::array<bool, 2>> planted; ///< Likewise.
    bool letsGo = false;
    bool isBlending = false; ///< The pose is not yet the one that `planted` is of.
    bool setsOff = false;    ///< The clips are about to step.
};

/// The steps of a tick's second half that work on the legs: warp, and then feet.
class Legs {
public:
    Legs(const Locomotion& locomotion, const ik::Posing& pose, LegsState& state, const Going& going)
        : locomotion_(locomotion), body_(locomotion.repertoire->body), pose_(pose), state_(state), going_(going),
          seconds_(state.seconds) {}

    void solve();

private:
    /// Where a foot is to go, in model space.
    struct Aim {
        glm::dvec3 ankle{0.0};
        glm::quat turn = ik::noTurn; ///< On top of its animated rotation.
        bool isMoved = false;
    };

    // In warp.cpp.
    void warp();
    void readPaceFromFeet();
    void twistHips(double angle) const;
    void warpStep(const Leg& leg, double share, Aim& aim) const;

    // In feet.cpp.
    void hold(std::size_t foot);
    void followLock(std::size_t foot, Flat drift);
    double fitToGround();
    double sagToReach(double drop);
    glm::vec3 easeKnee(std::size_t foot);

    const Locomotion& locomotion_;
    const Body& body_;
    const ik::Posing& pose_;
    LegsState& state_;
    const Going& going_;
    double seconds_;
    std::array<Aim, 2> aims_;
};

} // namespace sinew::motion
