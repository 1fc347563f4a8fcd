#pragma once

#include <editor/document/live_rows.h>
#include <editor/inspector/inspector_part.h>

namespace sinew::editor {

/// Edits what the selected state plays: nothing, a clip or a blend tree. Each change is an undoable step.
class MotionEditor : public sinew::editor::InspectorPart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Plays plays MEMBER plays_ NOTIFY refreshed)
    Q_PROPERTY(QString clip MEMBER clip_ NOTIFY refreshed)
    Q_PROPERTY(QString parameter MEMBER parameter_ NOTIFY refreshed)
    /// The context's numbers and booleans.
    Q_PROPERTY(QStringList parameterNames MEMBER parameterNames_ NOTIFY refreshed)
    /// Of a tree. Roles: clipName, isTree, threshold, sync.
    Q_PROPERTY(sinew::editor::LiveRows* branches MEMBER branches_ CONSTANT)

public:
    enum Plays { Nothing, Clip, Tree };
    Q_ENUM(Plays)

    explicit MotionEditor(QObject* parent = nullptr);

    /// `plays` is a Plays. The state's other settings stay, unless it is Nothing.
    Q_INVOKABLE void setPlays(int plays);
    Q_INVOKABLE void setClip(const QString& name);
    Q_INVOKABLE void setParameter(const QString& name);
    Q_INVOKABLE void addBranch(const QString& clip);
    Q_INVOKABLE void removeBranch(int index);
    Q_INVOKABLE void setBranchClip(int index, const QString& name);
    Q_INVOKABLE void setThreshold(int index, double threshold);
    Q_INVOKABLE void setSync(int index, bool sync);

private:
    void follow() override;
    void refresh() override;
    /// The clip that a new motion starts with: the one it had, else the timeline's.
    QString startingClip() const;

    Plays plays_ = Nothing;
    QString clip_;
    QString parameter_;
    QStringList parameterNames_;
    LiveRows* branches_;
};

} // namespace sinew::editor
