#pragma once

#include <editor/document/selection.h>
#include <editor/inspector/json_field.h>

namespace sinew::editor {

/// The selected state's `meta.animation`: whether it plays nothing, a clip or a blend tree.
class MotionEditor : public sinew::editor::JsonField {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Selection* selection MEMBER selection_ REQUIRED)
    Q_PROPERTY(Plays plays READ plays NOTIFY changed)

public:
    enum Plays { Nothing, Clip, Tree };
    Q_ENUM(Plays)

    using JsonField::JsonField;

    Plays plays() const;
    /// `plays` is a Plays. The state's other settings stay, unless it is Nothing.
    Q_INVOKABLE void setPlays(int plays);

private:
    Selection* selection_ = nullptr;
};

} // namespace sinew::editor
