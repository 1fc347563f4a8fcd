#pragma once

#include <editor/document/selection.h>
#include <editor/inspector/json_field.h>

namespace sinew::editor {

/// The selected state's `meta.animation`: whether it plays nothing, a clip, a blend tree or locomotion.
class MotionEditor : public sinew::editor::JsonField {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Selection* selection MEMBER selection_ REQUIRED)
    Q_PROPERTY(sinew::editor::MotionEditor::Plays plays READ plays NOTIFY changed)
    /// The label of the locomotion set that it plays, and that set's place as Problems names it.
    Q_PROPERTY(QString set READ set NOTIFY changed)
    Q_PROPERTY(QString setPlace READ setPlace NOTIFY changed)

public:
    enum Plays { Nothing, Clip, Tree, Locomotion };
    Q_ENUM(Plays)

    using JsonField::JsonField;

    Plays plays() const;
    QString set() const;
    QString setPlace() const;
    Q_INVOKABLE QStringList sets() const;
    Q_INVOKABLE void playSet(const QString& label);
    /// `plays` is a Plays. The state's other settings stay, unless it is Nothing.
    Q_INVOKABLE void setPlays(int plays);

private:
    Selection* selection_ = nullptr;
};

} // namespace sinew::editor
