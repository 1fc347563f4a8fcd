#pragma once

#include <sinew/character.h>
#include <sinew/rig/posed_model.h>

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace sinew::editor {

class Document;
class Selection;
class Transport;

/// One finished pose with the model that it belongs to. It never changes, so the render thread can keep it.
struct StageFrame {
    rig::ModelPtr model;
    rig::PosedModel pose;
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

public:
    enum Mode { Clip, Machine };
    Q_ENUM(Mode)

    Stage(Document& document, Selection& selection, Transport& transport);

    Mode mode() const { return showsMachine() ? Machine : Clip; }
    bool showsMachine() const;
    /// A switch to the machine also sets it playing. It is ignored when there is none to run.
    void setMode(Mode mode);
    /// Selects the clip and shows it.
    Q_INVOKABLE void showClip(int clip);
    /// "Clip · Walk", "Rest pose", "Machine" or "Machine · paused".
    QString caption() const;

    /// Null when nothing is open.
    const StageFramePtr& frame() const { return frame_; }
    /// How long the runtime took over the last pose.
    double poseMilliseconds() const { return poseMilliseconds_; }

    // The machine, in either mode. Its handles are those of `character()->definition()`, which is the document's by the
    // time that a panel hears Document::definitionChanged.

    bool canRunMachine() const { return character_.has_value(); }
    /// Null without a machine that compiles.
    const Character* character() const { return character_ ? &*character_ : nullptr; }
    /// Seconds since it started.
    double machineTime() const { return character_ ? character_->time() : 0.0; }
    /// Bottom first; empty without a machine. Worked out on demand, once a tick.
    const std::vector<ActiveLayer>& activeLayers() const;
    /// By StateHandle::index; empty without a machine.
    const std::vector<bool>& activeStates() const { return activeStates_; }
    /// A bool, a double or a string. Invalid for null and for an unknown name.
    Q_INVOKABLE QVariant parameter(const QString& name) const;

    // Inputs. While a clip is shown, each switches to the running machine; a paused machine stays paused.

    /// True if a transition took the event.
    Q_INVOKABLE bool sendEvent(const QString& event);
    /// False for an unknown name or a value of the wrong type. It changes the running context, not the project.
    Q_INVOKABLE bool setParameter(const QString& name, const QVariant& value);
    Q_INVOKABLE void restart();

signals:
    /// There is a new `frame()`.
    void frameChanged();
    /// The machine ticked, took an input or was rebound: its layers and parameters may differ.
    void machineChanged();
    /// `activeStates()` differs. `machineChanged` follows.
    void activeStatesChanged();
    void modeChanged();
    void canRunMachineChanged();
    void captionChanged();

private:
    void load();
    void followDefinition();
    void tickMachine(double seconds);
    void announceMachine();
    void showClipPose();
    void publish(const PoseView& pose, const Affine& modelToWorld);

    Document& document_;
    Selection& selection_;
    Transport& transport_;
    DefinitionPtr definition_;
    std::optional<ClipSampler> sampler_;
    std::optional<Character> character_;
    StageFramePtr frame_;
    std::vector<bool> activeStates_;
    mutable std::optional<std::vector<ActiveLayer>> activeLayers_;
    double poseMilliseconds_ = 0.0;
};

} // namespace sinew::editor
