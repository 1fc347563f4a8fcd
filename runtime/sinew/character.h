#pragma once

#include <sinew/chains.h>
#include <sinew/definition.h>
#include <sinew/inspection.h>
#include <sinew/locomotion.h>
#include <sinew/memory.h>
#include <sinew/pose.h>
#include <sinew/value.h>

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace sinew {

class History;

/// Where a character stands in the world.
struct Placement {
    glm::dvec3 position{0.0}; ///< Metres, Y up.
    double heading = 0.0;     ///< Degrees about Y: 0 faces +Z, and positive turns toward +X.
};

/// From model space to the world.
Affine toAffine(const Placement& placement);

/// What the clips' root motion moved a character by.
struct RootMotion {
    glm::dvec3 translation{0.0}; ///< Metres, in the character's own space as it stood before.
    double turn = 0.0;           ///< Degrees of heading.
};

/// What a game knows a character by. It takes no part in play, and need not be unique.
struct Identity {
    std::string name;
    std::uint64_t id = 0;
};

/// How much work a character's pose gets. Its machine, events and travel are the same at any detail.
struct Detail {
    std::uint16_t period = 1; ///< It is posed in one tick of this many, and holds that pose in the others.
    std::uint16_t phase = 0;  ///< Which of them. Give neighbours different ones, to spread the work.
    /// Metres. Joints that reach less far than this, with all below them, may stay at rest: 0.15 suits fingers and
    /// faces.
    float leastBone = 0.0F;
    bool solves = true; ///< False leaves out IK chains, feet, warp and spring bones.
};

/// What an edit renamed, so that rebind can follow it.
struct Renames {
    struct Rename {
        std::string from;
        std::string to;
    };
    std::vector<Rename> states; ///< By id. The states below one follow it.
    std::vector<Rename> parameters;
    std::vector<Rename> layers;
};

/// All that changes over time, over a shared Definition. It is a value: a copy runs on exactly as the original does,
/// and nothing changes it but the inputs and ticks below. Inputs and ticks never allocate.
///
/// One thread at a time may use a character. A moved-from one can only be assigned to or destroyed.
class Character {
public:
    /// Starts the machine and poses the character, as a tick of 0 s would. `definition` must not be null.
    explicit Character(DefinitionPtr definition, Identity identity = {});
    ~Character();
    Character(const Character& other);
    Character(Character&& other) noexcept;
    Character& operator=(const Character& other);
    Character& operator=(Character&& other) noexcept;

    const DefinitionPtr& definition() const { return definition_; }
    const Identity& identity() const { return identity_; }
    void setIdentity(Identity identity) { identity_ = std::move(identity); }

    // Inputs. The machine takes each one to completion at once; the layers follow at the next advance.

    /// False, and nothing changes, if the value is not finite or not of the parameter's type.
    bool set(ParameterHandle parameter, const Value& value);
    /// Sets them together, so that no `always` transition sees only some. All are set, or none.
    bool set(std::span<const ParameterValue> values);
    /// True if a transition took the event.
    bool send(EventHandle event, std::span<const EventField> fields = {});
    bool send(std::string_view event, std::span<const EventField> fields = {});
    /// Moves what the layer shows to `time` seconds of its cycle. No event that it jumps over fires.
    void seek(LayerHandle layer, double time);
    /// Plays a clip once, over the layer's looping clip and its state, and interrupts an earlier `play` there. At the
    /// end the layer fades back to those, or holds the final pose if it has neither. A `play` straight after the tick
    /// that ended the last blends from that one's final pose. Gives a false handle if an option is not valid.
    PlayHandle play(LayerHandle layer, ClipHandle clip, const PlayOptions& options = {});
    /// Makes it the layer's looping clip, which covers its state until `stop`, and interrupts what was playing.
    PlayHandle playLoop(LayerHandle layer, ClipHandle clip, const PlayOptions& options = {});
    /// Interrupts both, and fades to the layer's state, or to nothing.
    void stop(LayerHandle layer, double fadeOut = PlayOptions().fadeOut);
    /// A false handle goes back to the clips that the states name.
    void useClipSet(ClipSetHandle set);
    /// Moves the character as travel does: for its position after collision, say.
    void place(const Placement& placement);
    /// Moves the character with no travel in between: the tick's `travel` leaves the jump out, and spring bones rest.
    void teleport(const Placement& placement);
    /// Has this tick's `finish` move the joint `weight` (0 to 1) of the way to `local`. False if the tick already has
    /// maxJointOverrides for other joints.
    bool overrideJoint(JointHandle joint, const Transform& local, float weight = 1.0F);
    static constexpr std::size_t maxJointOverrides = 16;

    /// For a distant character. It stands until the next.
    void setDetail(const Detail& detail);
    Detail detail() const;

    // Locomotion. These take effect at the next `advance`, and do nothing in a project that has none.

    /// It stands until the next. The horizontal length of `direction`, up to 1, is how hard the stick is pushed, and
    /// under 0.0001 halts the character. A false `gait` keeps the last. `face` turns one who stands or strafes.
    void move(glm::dvec3 direction, GaitHandle gait = {}, Bearing face = {}, bool strafe = false);
    /// With the next: one part of the last `move` alone.
    void face(Bearing bearing);
    void useGait(GaitHandle gait);
    /// Plays a clip once in place of locomotion, and ignores the stick meanwhile. False if an option is not valid, or
    /// if there is no such clip, which `faults` then warns of. The first use of a clip that is not prepared allocates.
    bool act(ClipHandle clip, const ActOptions& options = {});
    bool act(std::string_view clip, const ActOptions& options = {});
    /// The velocity that the game gives the body, for warping. Under `data` displacement the character moves by it.
    /// It stands until the next, and nothing takes it back.
    void setVelocity(std::optional<glm::dvec3> velocity);
    /// Takes effect at the next `finish`, and stands until the next. With no ground the foot lets go.
    void setGround(Foot foot, std::optional<Ground> ground);

    // IK, sockets and props. These take effect at the next `finish`, so they can come between the halves of a tick.

    /// False if the name is in use, empty or longer than maxChainNameBytes, if the chain is not valid as for
    /// `setChain`, or if there are maxAddedChains more than the project has.
    ChainHandle addChain(std::string_view name, const Chain& chain);
    static constexpr std::size_t maxAddedChains = 8;
    static constexpr std::size_t maxChainNameBytes = 63;
    /// Its handle never names another. False if it is not there.
    bool removeChain(ChainHandle handle);
    /// False, and nothing changes, if a number is not finite, a handle names nothing, or the joints that would turn are
    /// not above the bone. Numbers are clamped to their ranges.
    bool setChain(ChainHandle handle, const Chain& chain);
    /// The same for its target alone.
    bool setTarget(ChainHandle handle, glm::dvec3 world);
    void useSockets(SocketSetHandle live);
    /// It lasts until the next change by the game or a clip event, or until another state has its say.
    bool setProp(PropHandle prop, const PropChange& change);

    // Ticks. `dt` is in seconds; one that is negative or not finite counts as 0.

    /// The first half: runs the machine and the layers. The pose can be read after it.
    void advance(double dt);
    /// The second half: applies the late inputs to the pose, and then warp, feet, IK chains and spring bones.
    void finish();
    void tick(double dt);
    /// Poses the character now if this tick has not, for its Detail or because the GPU does that.
    void updatePose();

    // Results.

    PoseView pose() const;
    Placement placement() const;
    /// How far the last tick moved the character, in world space and metres.
    glm::dvec3 travel() const;
    /// The last tick's, which has already moved the placement. To apply it yourself, `place` the character after it.
    RootMotion rootMotion() const;
    /// Seconds ticked since the start.
    double time() const;
    bool isActive(StateHandle state) const;
    /// True if an active state has the tag.
    bool hasTag(std::string_view tag) const;
    Value get(ParameterHandle parameter) const;
    /// The parameter as blend trees, weights and speeds see it: a number, after its smoothing.
    double smoothed(ParameterHandle parameter) const;
    ClipSetHandle clipSet() const;
    /// The clip events of the last tick, in order of time.
    std::span<const FiredEvent> events() const;
    /// The outcomes of the last rememberedPlays that ended are kept. An older one reads as interrupted at its start.
    PlayStatus status(PlayHandle handle) const;
    static constexpr std::size_t rememberedPlays = 32;
    /// Those that ended in the last tick, or by the inputs before it.
    std::span<const EndedPlay> endedPlays() const;
    /// The actions reported to the game in the last tick, in order, those of the inputs before it included.
    std::span<const ActionHandle> actions() const;
    ChainHandle findChain(std::string_view name) const;
    /// Allocates.
    std::vector<ChainHandle> chains() const;
    /// It lasts until the chain is removed.
    std::string_view name(ChainHandle handle) const;
    std::optional<Chain> chain(ChainHandle handle) const;
    ChainStatus status(ChainHandle handle) const;
    SocketSetHandle liveSockets() const;
    /// In model space, with no scale. Nothing if the set, by default the live one, has no such socket.
    std::optional<Transform> socket(SocketHandle socket, SocketSetHandle set = {}) const;
    /// A hidden prop is posed as any other: leave out the meshes on its joints when you draw.
    bool isVisible(PropHandle prop) const;
    /// False for a joint of a hidden prop.
    bool isVisible(JointHandle joint) const;
    /// Nothing unless the project has a locomotion set.
    std::optional<LocomotionStatus> locomotion() const;
    /// Allocates.
    LocomotionChoice locomotionChoice() const;
    /// Nothing unless the project has locomotion, and the model two legs.
    std::optional<FootStatus> foot(Foot foot) const;
    /// What went wrong while the machine ran, such as an endless loop that was stopped. Allocates.
    Diagnostics faults() const;
    /// What made the pose, bottom layer first. Allocates, and costs nothing unless it is called.
    std::vector<ActiveLayer> activeLayers() const;

    /// The whole value, pose included. Equal characters have equal bytes.
    std::span<const std::byte> bytes() const;
    /// Becomes the character that gave `bytes`, which must come unchanged from this build of Sinew. False, and nothing
    /// changes, if that character had another definition.
    bool restore(std::span<const std::byte> bytes);

    /// Records at least the last `seconds` of its inputs and ticks from now on, for <sinew/take.h> and <sinew/link.h>.
    /// 0 ends that. A history is no part of the value: a move takes it along, and a copy has none. While it has one,
    /// inputs and ticks allocate now and then.
    void keepHistory(double seconds);

private:
    friend class CharacterState;
    struct Release {
        void operator()(std::byte* memory) const;

        std::pmr::memory_resource* resource;
        std::size_t bytes;
    };
    using Memory = std::unique_ptr<std::byte, Release>;

    static Memory allocate(const Definition& definition);

    DefinitionPtr definition_;
    Memory memory_;
    std::shared_ptr<History> history_;
    Identity identity_;
};

/// Moves the character to another definition, carrying its states, parameters, clip times and fades over by name. A
/// removed state falls back to its parent's initial one. The character is posed again, and no time passes.
void rebind(Character& character, DefinitionPtr definition, const Renames& renames = {});

} // namespace sinew
