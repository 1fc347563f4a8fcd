#pragma once

#include <sinew/motion/controller_state.h>

namespace sinew::motion {

/// Turns a stick into clips and travel. It is a view over one character's memory, and never allocates.
///
/// One voice plays at a time, and each change of voice is an inertialization.
class Controller {
public:
    static constexpr std::size_t storedPoses = 3; ///< Its pose, an offset, and that offset's velocity.
    static constexpr std::size_t scratchPoses = 4;
    static constexpr double longestStep = 1.0 / 30.0 + 1e-9;

    struct Memory {
        ControllerState* state;
        pose::JointGroup* poses;
        pose::JointGroup* scratch;
    };

    /// `clips` are the model's, and `heading` is the character's.
    Controller(const Locomotion& locomotion, const pose::ClipLibrary& clips, const Memory& memory, double heading)
        : locomotion_(locomotion), repertoire_(*locomotion.repertoire), clips_(clips), memory_(memory),
          own_(*memory.state), heading_(heading) {}

    ControllerState& state() const { return own_; }

    void move(Flat direction, std::uint32_t gait, std::optional<double> face, bool strafes);
    void face(double heading);
    /// The game has turned the character.
    void followTurn(double angle);
    bool act(std::uint32_t clip, const ActOptions& options);

    /// `fade` is for a change of set, or 0 for the usual. `speed` is what the character has if this was asleep.
    void advance(std::uint32_t set, double fade, double speed, double seconds);
    /// For the next tick. One that does not fit these takes is ignored.
    void impose(const Decree& decree);
    /// No layer shows it.
    void sleep();
    /// Writes the first stored pose.
    void pose() const { poseVoice(own_.voice, own_.inertia, memory_.poses); }

    /// Nothing during an action.
    std::optional<std::array<bool, 2>> planted() const;
    double turnRemaining() const;
    double phase() const;
    /// Seconds into the heaviest clip. Nothing for a loop.
    std::optional<double> exitTime() const;
    /// Where the simulation will be, from where the character is, along the world's axes.
    GroundMove predict(double seconds) const;
    /// What a search would look for now.
    MatchDatabase::Features query() const;

private:
    /// Times the project's `blend`. Two takes are further apart than an animator's clips.
    static constexpr double takeBlend = 1.6;
    static constexpr double settlingBlend = 2.5;

    const MoveSet& set() const { return repertoire_.sets[set_]; }
    double size() const { return repertoire_.body.size; }
    bool isPushed() const { return own_.stick.push > 0.0; }
    /// Of the clips, and not of the game's collisions.
    double speed() const { return glm::length(own_.clipVelocity); }
    double error() const { return wrapped(own_.stick.goal - heading_); }
    Flat wantedVelocity() const;
    double paceHalflife() const;
    /// Seconds. An action says its own.
    double blendOf(double times) const { return own_.voice.mode == Mode::Action ? fade_ : times * fade_; }
    void setState(LocomotionState state);

    // In controller_choices.cpp.
    void decide();
    void obey();
    bool loopsWouldAnswerSooner() const;
    bool goesOn() const;
    void chooseWhilePushed(bool isStanding);
    void chooseWhileReleased(bool hasJustLanded);
    Weighed weigh(std::uint32_t index, const Stance& now) const;
    bool tryShot(Role role, LocomotionState state);
    void enterCycle(double speed);
    bool isSearchDue() const { return own_.untilSearch <= 1e-9; }

    // In controller_match.cpp.
    void match();

    // In controller_action.cpp.
    void beginAction();
    bool actionGoesOn() const;
    void endAction();
    GroundMove travelOfAction(const Action& action, const GroundMove& centring, double from, double to) const;
    GroundMove stepAction(double from, double seconds);
    GroundMove centringOf(std::uint32_t clip) const;
    Stance stanceOfAction() const;

    // In controller_travel.cpp.
    void step(double seconds);
    double phaseToSetOffIn(Flat pace) const;
    double topSpeedToward(double direction) const;
    void advancePace(double seconds);
    double steer(const GroundMove& own, double from, double seconds);
    Flat relieveSupport(const Mix& before, const Mix& after, const GroundMove& move, const Stance& was, double seconds);
    double leeway() const;
    Flat giveWay(double seconds);
    Flat aimTravel(Flat travel, Flat extra) const;
    Flat followSimulation(Flat travel, double seconds);

    // In controller_pose.cpp.
    Stance stance() const;
    /// With what is left of the voice before.
    Stance shownStance() const;
    void changeVoice(Voice next, double seconds);
    void poseVoice(const Voice& voice, const Inertia& inertia, pose::JointGroup* out) const;
    void listClips(const Voice& before);

    const Locomotion& locomotion_;
    const Repertoire& repertoire_;
    const pose::ClipLibrary& clips_;
    Memory memory_;
    ControllerState& own_;
    double heading_;
    std::uint32_t set_ = own_.voice.set;
    double fade_ = locomotion_.tuning.blend; ///< For the next change of voice.
};

} // namespace sinew::motion
