#pragma once

#include <sinew/rig/model.h>

#include <editor/document/edited_mask.h>

#include <QObject>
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
    Q_PROPERTY(QString state READ state WRITE setState NOTIFY stateChanged)
    Q_PROPERTY(int transition READ transition WRITE setTransition NOTIFY transitionChanged)
    Q_PROPERTY(int importIndex READ importIndex WRITE setImport NOTIFY importChanged)
    Q_PROPERTY(int hoveredLayer READ hoveredLayer WRITE setHoveredLayer NOTIFY hoveredLayerChanged)
    Q_PROPERTY(sinew::editor::EditedMask* mask READ mask CONSTANT)

public:
    explicit Selection(Document& document);

    /// Into Model::clips: the one on the timeline. -1 only for a model without clips.
    int clip() const { return clip_; }
    /// Into the skeleton's joints.
    int joint() const { return joint_; }
    /// A state's id, or empty. Selecting a state clears the transition, and the other way round.
    QString state() const { return state_; }
    /// Into the definition's chart.transitions. Cleared when an edit adds or removes transitions.
    int transition() const { return transition_; }
    /// Into the project's imports. It excludes a state, a transition, a joint and another file's clip.
    int importIndex() const { return import_; }
    /// A LayerHandle's index: the layer under the pointer, whose bones the viewport tints.
    int hoveredLayer() const { return hoveredLayer_; }
    EditedMask* mask() { return &mask_; }

    /// An index that is out of range is ignored.
    void setClip(int clip);
    void setJoint(int joint);
    void setState(const QString& id);
    void setTransition(int transition);
    void setImport(int index);
    Q_INVOKABLE void deselect();
    void setHoveredLayer(int layer);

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

private:
    void reset();
    void followModel();
    void followImports();
    void dropWhatIsGone();
    void change(int& field, int value, void (Selection::*changed)());

    Document& document_;
    EditedMask mask_;
    rig::ModelPtr model_; ///< What the indices are into.
    std::string importFile_;
    int import_ = -1;
    int clip_ = -1;
    int joint_ = -1;
    QString state_;
    int transition_ = -1;
    int hoveredLayer_ = -1;
    int transitionCount_ = 0;
};

} // namespace sinew::editor
