#pragma once

#include <sinew/transform.h>

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace sinew::rig {
struct LocalPose;
}

namespace sinew::editor {

class ClipEditor;
class Document;
class Selection;
class Stage;
class Transport;

/// Posing the selected clip at the playhead. As in Blender, a pose is unkeyed until a key is set, and goes when the
/// playhead moves; with auto-key each gesture sets its keys. Unkeyed gestures have an undo of their own.
class Poser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// A clip is shown.
    Q_PROPERTY(bool canPose READ canPose NOTIFY stateChanged)
    Q_PROPERTY(bool isUnkeyed READ isUnkeyed NOTIFY stateChanged)
    Q_PROPERTY(bool autoKey READ autoKey WRITE setAutoKey NOTIFY stateChanged)
    /// Moving the tip of a limb bends the limb, and does not stretch it.
    Q_PROPERTY(bool posesByIk MEMBER posesByIk_ NOTIFY stateChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY stateChanged)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY stateChanged)
    Q_PROPERTY(bool canPaste READ canPaste NOTIFY stateChanged)

public:
    enum Channel { Translation, Rotation, Scale, Weights };
    Q_ENUM(Channel)

    Poser(Document& document, Selection& selection, Transport& transport, Stage& stage, ClipEditor& editor);
    ~Poser() override;

    bool canPose() const;
    /// What the viewport shows. Null unless `canPose`.
    const rig::LocalPose* pose() const;
    bool isUnkeyed() const;
    bool autoKey() const { return autoKey_; }
    void setAutoKey(bool on);

    // A gesture is any number of these, and then `finishGesture` or `cancelGesture`. The first one pauses play.

    /// Joints with their transforms, relative to the parent, in the model's units.
    using Locals = std::vector<std::pair<int, Transform>>;
    /// `way` leads there from the gesture's start, over the same joints. It tells a turn of 200° from one of −160°.
    void setLocals(const Locals& locals, const std::vector<Locals>& way = {});
    /// A rotation's components are Euler angles in degrees.
    Q_INVOKABLE void setComponent(int joint, sinew::editor::Poser::Channel channel, int component, double value);
    /// `text` names the step if it sets keys: "Rotate".
    Q_INVOKABLE void finishGesture(const QString& text);
    Q_INVOKABLE void cancelGesture();

    /// Angles are the nearest to those of the clip's own curve, or to those last given.
    QList<double> components(int joint, Channel channel) const;

    // These work on the selected joints, or with none on all bones.

    /// Also keys whatever else is unkeyed.
    Q_INVOKABLE void setKey();
    /// Back to the rest pose, or on a correction layer to the clip's.
    Q_INVOKABLE void reset(sinew::editor::Poser::Channel channel);
    Q_INVOKABLE void copy();
    /// Each joint changes places with its partner on the other side.
    Q_INVOKABLE void mirror();

    /// Keys the selected limbs so that their tips stay where they are now, from the in point to the out point.
    Q_INVOKABLE void pinLimbs();

    bool canPaste() const;
    Q_INVOKABLE void paste(bool mirrored);
    Q_INVOKABLE void discard();

    bool canUndo() const;
    bool canRedo() const;
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

signals:
    void stateChanged();

private:
    struct State;

    glm::dvec3 keyedAngles(int joint) const;
    bool beginGesture();
    void show();
    void forget();
    void followPlayhead();
    void keyUnkeyed(const QString& text);
    QList<int> targetJoints() const;
    /// Those joints in their order, and then the others that bend to bring the moved tips there.
    Locals reached(const Locals& locals) const;

    Document& document_;
    Selection& selection_;
    Transport& transport_;
    Stage& stage_;
    ClipEditor& editor_;
    std::unique_ptr<State> state_;
    bool autoKey_ = false;
    bool posesByIk_ = false;
};

} // namespace sinew::editor
