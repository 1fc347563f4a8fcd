#pragma once

#include <editor/transport/stage_rigging.h>
#include <editor/transport/transition_preview.h>
#include <sinew/character.h>
#include <sinew/rig/local_pose.h>

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

#include <functional>
#include <optional>

namespace sinew::editor {

class Crowd;
class Document;
class Driver;
class Recording;
class Selection;
class Transport;

/// One finished pose with the model that it belongs to. It never changes, so the render thread can keep it.
struct StageFrame {
    rig::ModelPtr model;
    rig::ModelPtr body; ///< It has the same skeleton and meshes, and stays the same while only clips are edited.
    rig::PosedModel pose;
    rig::LocalPose locals; ///< Empty unless it is a clip's. It is from before props and chains.
    StageRigging rigging;
};

using StageFramePtr = std::shared_ptr<const StageFrame>;

/// What the viewport shows: the selected clip at the playhead, or the project's machine as it runs. Every pose comes
/// from the runtime, and at rest nothing ticks. The machine stands still, keeping its state, while a clip is shown.
class Stage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(Mode mode READ mode WRITE setMode NOTIFY modeChanged)
    Q_PROPERTY(bool showsMachine READ showsMachine NOTIFY modeChanged)
    Q_PROPERTY(bool canRunMachine READ canRunMachine NOTIFY canRunMachineChanged)
    Q_PROPERTY(QString caption READ caption NOTIFY captionChanged)
    Q_PROPERTY(double machineTime READ machineTime NOTIFY machineChanged)
    Q_PROPERTY(double poseMilliseconds READ poseMilliseconds NOTIFY frameChanged)
    Q_PROPERTY(sinew::editor::TransitionPreview* preview READ preview CONSTANT)
    Q_MOC_INCLUDE(<editor / transport / driver.h>)
    Q_PROPERTY(sinew::editor::Driver* driver READ driver CONSTANT)
    Q_MOC_INCLUDE(<editor / transport / crowd.h>)
    Q_PROPERTY(sinew::editor::Crowd* crowd READ crowd CONSTANT)
    Q_MOC_INCLUDE(<editor / transport / recording.h>)
    Q_PROPERTY(sinew::editor::Recording* recording READ recording CONSTANT)
    Q_PROPERTY(bool solvesClips READ solvesClips WRITE setSolvesClips NOTIFY solvesClipsChanged)
    Q_PROPERTY(QString liveSockets READ liveSockets NOTIFY liveSocketsChanged)

public:
    enum Mode { Clip, Machine };
    Q_ENUM(Mode)

    Stage(Document& document, Selection& selection, Transport& transport);

    Mode mode() const { return showsMachine() ? Machine : Clip; }
    bool showsMachine() const;
    /// A switch to the machine also sets it playing, unless it is rewound. It is ignored when there is none to run.
    void setMode(Mode mode);
    /// Selects the clip and shows it.
    Q_INVOKABLE void showClip(int clip);
    /// The same by name, on the frame that is nearest to that time of it. The host is told once that has settled.
    Q_INVOKABLE void showClipAt(const QString& clip, double seconds);
    /// "Clip · Walk", "Rest pose", "Machine", "Machine · paused", "Driving", "Crowd · 1 of 100" or "Transition · walk →
    /// run".
    QString caption() const;
    /// While it is shown the mode is Machine, but the frames and the clock are the preview's.
    TransitionPreview* preview() { return &preview_; }
    /// While it is on the mode is Machine, and it plays the game's part in each tick.
    Driver* driver() const { return driver_; }
    /// While it is on the mode is Machine, and the character is one of many.
    Crowd* crowd() const { return crowd_; }
    /// While it is rewound the character is a tick of the past, and an input resumes from there.
    Recording* recording() const { return recording_; }

    /// Null when nothing is open.
    const StageFramePtr& frame() const { return frame_; }
    /// How long the runtime took over the last pose.
    double poseMilliseconds() const { return poseMilliseconds_; }

    /// What an edit that is not in the project yet, such as a drag, does to the clip's pose. False if it does nothing.
    using Draft = std::function<bool(rig::LocalPose& pose)>;
    /// It is asked, after those added before, for every pose of a clip.
    void addDraft(Draft draft) { drafts_.push_back(std::move(draft)); }
    /// Call it when a draft has changed.
    void showClipPose();

    /// Whether the project's chains are solved on a clip too. A machine always solves them.
    bool solvesClips() const { return solvesClips_; }
    void setSolvesClips(bool solves);
    /// The name of the socket set that the frame has live. Empty without one.
    QString liveSockets() const { return liveSockets_; }
    /// Makes it live in either mode, until the project's `liveSockets` changes. It does not change the project.
    Q_INVOKABLE void useSockets(const QString& set);
    /// Shows the prop at that offset from its own parent, in either mode, or with none as the project has it again.
    void tryProp(PropHandle prop, const std::optional<Transform>& offset);

    // The machine, in either mode. Its handles are those of `character()->definition()`, which is the document's by the
    // time that a panel hears Document::definitionChanged.

    bool canRunMachine() const { return character_.has_value(); }
    /// Null without a machine that compiles, or locomotion that plays without one.
    const Character* character() const { return character_ ? &*character_ : nullptr; }
    /// Seconds since it started.
    double machineTime() const { return character_ ? character_->time() : 0.0; }
    /// Bottom first; empty without a machine. Worked out on demand, once a tick.
    const std::vector<ActiveLayer>& activeLayers() const;
    /// The same, but those of a transition's preview while that is shown.
    const std::vector<ActiveLayer>& shownLayers() const;
    /// By StateHandle::index; empty without a machine.
    const std::vector<bool>& activeStates() const { return activeStates_; }
    /// A bool, a double or a string. Invalid for null and for an unknown name.
    Q_INVOKABLE QVariant parameter(const QString& name) const;

    // Inputs. While a clip is shown, each switches to the running machine; a paused machine stays paused.
    // All but setParameter also end a preview.

    /// True if a transition took the event.
    Q_INVOKABLE bool sendEvent(const QString& event);
    /// False for an unknown name or a value of the wrong type. It changes the running context, not the project.
    Q_INVOKABLE bool setParameter(const QString& name, const QVariant& value);
    Q_INVOKABLE void restart();
    /// Gives the character any other input, as a game would. It is not called without a machine.
    void drive(const std::function<void(Character&)>& input);
    /// Takes back all travel by root motion.
    Q_INVOKABLE void returnToOrigin();

signals:
    /// There is a new `frame()`.
    void frameChanged();
    /// The machine ticked, took an input or was rebound: its layers and parameters may differ.
    void machineChanged();
    /// The machine ticked or started, so its character has new events and actions. `machineChanged` follows.
    void ticked();
    /// `shownLayers()` may differ.
    void layersChanged();
    /// `activeStates()` differs. `machineChanged` follows.
    void activeStatesChanged();
    void modeChanged();
    void canRunMachineChanged();
    void captionChanged();
    void solvesClipsChanged();
    void liveSocketsChanged();

private:
    void load();
    void followDefinition();
    void tickMachine(double seconds);
    void announceMachine();
    void showCharacter();
    void publish(RiggedPose rigged, rig::LocalPose locals = {});
    void carryTriedSockets();

    Document& document_;
    Selection& selection_;
    Transport& transport_;
    DefinitionPtr definition_;
    std::optional<ClipSampler> sampler_;
    std::optional<Character> character_;
    std::vector<Draft> drafts_;
    StageFramePtr frame_;
    std::vector<bool> activeStates_;
    mutable std::optional<std::vector<ActiveLayer>> activeLayers_;
    mutable std::optional<std::vector<ActiveLayer>> previewLayers_;
    double poseMilliseconds_ = 0.0;
    bool solvesClips_ = false;
    QString liveSockets_;
    std::string triedSockets_;                                   ///< Empty for the project's.
    std::optional<std::pair<JointHandle, Transform>> triedProp_; ///< Its joint, and that one's local transform.
    TransitionPreview preview_;
    Driver* driver_;
    Crowd* crowd_;
    Recording* recording_;
};

} // namespace sinew::editor
