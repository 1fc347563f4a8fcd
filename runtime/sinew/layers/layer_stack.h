#pragma once

#include <sinew/layers/fire_events.h>
#include <sinew/layers/play_log.h>
#include <sinew/layers/program_writer.h>

namespace sinew::layers {

/// What the layers of one character share.
struct StackHeader {
    pose::GroundMove rootMotion;       ///< Of this tick so far.
    std::uint32_t followedChanges = 0; ///< The machine's change count when the layers last followed it.
    std::uint32_t clipSet = none;
    std::uint32_t parameterSet = none; ///< The one that the clip set's parameter named when it was last read.
    bool hasInputs = false;            ///< The layers have yet to show a play, a stop or a change of clip set.
    bool hasEndedShots = false;        ///< A layer holds the final pose of a clip that the game played.
    bool hasEndsToReport = false;      ///< The play log is not at rest, which spares most ticks from reading it.
    bool spare = false;
};

static_assert(sizeof(StackHeader) == 40);

/// The layers of one character: a view over its memory that keeps them in step with its machine and poses them.
class LayerStack {
public:
    struct Memory {
        StackHeader* header;
        LayerState* layers;
        Spring* springs;
        PlayLog* plays;
        EventLog* events;          ///< Null if no clip has any.
        pose::JointGroup* offsets; ///< LayerSet::offsetsPerLayer whole poses for each layer.
        pose::JointGroup* locals;  ///< The pose that the layers make.
        pose::JointGroup* scratch; ///< scratchPoses of them.
        const OuterSource* outer;
    };

    /// Whole poses that a stack works in, and that hold nothing between calls.
    static std::size_t scratchPoses(const LayerSet& set);

    /// The start of a character and an edit both take effect at once.
    enum class Fades { AsAuthored, None };

    LayerStack(const LayerSet& set, const pose::ClipLibrary& clips, const chart::Status& machine, const Memory& memory)
        : context_{set, clips, machine, memory.springs, memory.outer}, memory_(memory) {}

    const Context& context() const { return context_; }

    /// True if the machine or an input has changed what a layer should show.
    bool isBehind() const;
    /// Starts and fades playbacks until each layer shows what it should. It can overwrite the pose.
    void follow(Fades fades);
    /// True, once, after the clip of the layer's state has played to its end, if the state is still on that visit.
    bool takeEnded(std::size_t layer);
    /// How much of `dt` can pass before a fade ends.
    double timeBeforeFadeEnds(double dt) const;
    void advance(Slice slice);
    /// The same for a whole tick, if each layer only loops in place, as in most ticks. False, and nothing changes, if
    /// not.
    bool coast(double dt);
    void seek(std::size_t layer, double time);
    /// What guards read of the layer.
    chart::Measure measure(std::size_t layer) const;
    /// The newest playback of the outer source that shows. Null for none.
    const Playback* shownOuter() const;
    /// The animation of the outer source that an active state has, shown yet or not. Null for none.
    const Animation* activeOuter() const;
    /// Whether `follow` could work out a pose, and keep its difference from another.
    bool mayStorePose() const;
    /// How much of the joint's pose is the outer source's, 0 to 1.
    double outerShareOf(std::uint32_t joint) const;
    /// `writer` must be new, and over this stack's context.
    const pose::Program& write(ProgramWriter& writer) const;
    /// `leastBone` is as in Detail, and `nextModels` as in pose::Resources.
    void pose(float leastBone, const Affine* nextModels, pose::JointGroup* locals) const;

    // In layer_stack_plays.cpp: what a game asks for.
    PlayHandle play(std::size_t layer, Source source, std::uint32_t clip, const PlayOptions& options);
    void stop(std::size_t layer, double fadeOut);
    void useClipSet(std::uint32_t clipSet);
    /// Lets each clip that played through in an earlier tick give way, if its layer has something to go back to.
    void releaseEndedShots();
    PlayStatus status(PlayHandle handle) const;

private:
    std::uint32_t clipSetOfParameter() const;
    std::uint16_t variantFor(const Playback& playback) const;
    std::uint32_t activeAnimation(std::size_t layer) const;
    void followState(std::size_t layer);
    void followClipSet(std::size_t layer, Fades fades);
    void showTopSource(std::size_t layer, Fades fades);
    void advanceSprings(double dt);

    void interrupt(LayerState& layer, Source source, const Fade& fadeOut);
    void noteEnd(const Playback& playback, bool playedThrough);
    /// From where it started, in either direction.
    static double progressOf(const Playback& playback);

    // In layer_stack_fades.cpp: the stack of playbacks, and the poses that stand for those it drops.
    void begin(std::size_t layer, Playback next, Fades fades);
    void absorbOldest(std::size_t layer);
    void inertialize(std::size_t layer, const Playback& next);
    pose::JointGroup* offsetOf(std::size_t layer) const;
    /// The layers below `layer`, and then `top` in its place, as they will be `ahead` seconds from now.
    void poseUpTo(std::size_t layer, const LayerState& top, double ahead, pose::JointGroup* out) const;

    Context context_;
    Memory memory_;
};

/// Compiles what playing the clip can need, under any clip set.
void prepareClip(const LayerSet& set, const pose::ClipLibrary& clips, std::uint32_t clip, bool forRootMotion);

} // namespace sinew::layers
