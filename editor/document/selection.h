#pragma once

#include <sinew/character.h>
#include <sinew/rig/model.h>

#include <editor/document/edited_mask.h>

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

class Document;

/// What the user has picked, shared by all panels. An index is -1 for nothing. It is reset when another file opens,
/// and follows by name when the model changes.
class Selection : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(int clip READ clip WRITE setClip NOTIFY clipChanged)
    Q_PROPERTY(int joint READ joint WRITE setJoint NOTIFY jointChanged)
    Q_PROPERTY(QList<int> joints READ joints WRITE setJoints NOTIFY jointChanged)
    Q_PROPERTY(QString state READ state WRITE setState NOTIFY stateChanged)
    Q_PROPERTY(QStringList states READ states WRITE setStates NOTIFY stateChanged)
    Q_PROPERTY(int transition READ transition WRITE setTransition NOTIFY transitionChanged)
    Q_PROPERTY(int importIndex READ importIndex WRITE setImport NOTIFY importChanged)
    Q_PROPERTY(int hoveredLayer READ hoveredLayer WRITE setHoveredLayer NOTIFY hoveredLayerChanged)
    Q_PROPERTY(QString handle READ handle WRITE setHandle NOTIFY handleChanged)
    Q_PROPERTY(bool isRigging READ isRigging WRITE setRigging NOTIFY riggingChanged)
    Q_PROPERTY(sinew::editor::EditedMask* mask READ mask CONSTANT)

public:
    explicit Selection(Document& document);

    /// Into Model::clips: the one on the timeline. -1 only for a model without clips.
    int clip() const { return clip_; }
    /// Into the skeleton's joints, in the order in which they were picked.
    const QList<int>& joints() const { return joints_; }
    /// The last of them, which has the gizmo and the inspector.
    int joint() const { return joints_.isEmpty() ? -1 : joints_.back(); }
    /// Ids. Selecting a state clears the transition, and the other way round. Both follow renames.
    const QStringList& states() const { return states_; }
    /// The last of them, which the inspector shows. Empty for none.
    QString state() const { return states_.isEmpty() ? QString() : states_.back(); }
    /// Into Document::chart's transitions.
    int transition() const { return transition_; }
    /// Into the project's imports. It excludes a state, a transition, a joint and another file's clip.
    int importIndex() const { return import_; }
    /// A LayerHandle's index: the layer under the pointer, whose bones the viewport tints.
    int hoveredLayer() const { return hoveredLayer_; }
    /// A JSON pointer to the target, pole, socket, prop or collider that has the gizmo. It excludes a joint.
    QString handle() const { return handle_; }
    /// The inspector shows the rigging, so the viewport shows its handles.
    bool isRigging() const { return isRigging_; }
    EditedMask* mask() { return &mask_; }

    /// An index that is out of range is ignored.
    void setClip(int clip);
    void setJoint(int joint) { setJoints(joint < 0 ? QList<int>() : QList<int>{joint}); }
    void setJoints(const QList<int>& joints);
    /// As a click with Shift: it becomes the last, or is dropped if it was the last already.
    Q_INVOKABLE void toggleJoint(int joint);
    void setState(const QString& id) { setStates(id.isEmpty() ? QStringList() : QStringList(id)); }
    void setStates(const QStringList& ids);
    void setTransition(int transition);
    void setImport(int index);
    Q_INVOKABLE void deselect();
    void setHoveredLayer(int layer);
    void setHandle(const QString& pointer);
    void setRigging(bool isRigging);

signals:
    /// Another clip is selected. `clipChanged` follows.
    void clipPicked();
    /// The indices are now into another version of the model. `clipChanged` follows.
    void modelFollowed();
    void clipChanged();
    void importChanged();
    void jointChanged();
    void stateChanged();
    void transitionChanged();
    void hoveredLayerChanged();
    void handleChanged();
    void riggingChanged();
    /// Asks the graph to bring the selection into view.
    void revealWanted();

private:
    void reset();
    void followModel();
    void followImports();
    void followMachine(const Renames& renames);
    void selectEdited(const QStringList& states, const QString& transition);
    void change(int& field, int value, void (Selection::*changed)());

    Document& document_;
    EditedMask mask_;
    rig::ModelPtr model_; ///< What the indices are into.
    std::string importFile_;
    int import_ = -1;
    int clip_ = -1;
    QList<int> joints_;
    QStringList states_;
    int transition_ = -1;
    std::string transitionSource_; ///< With the next, what the transition is known by across an edit.
    std::string transitionPlace_;  ///< Its pointer from its source's.
    int hoveredLayer_ = -1;
    QString handle_;
    bool isRigging_ = false;
};

} // namespace sinew::editor
