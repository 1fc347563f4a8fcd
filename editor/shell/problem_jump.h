#pragma once

#include <editor/document/document.h>
#include <editor/document/selection.h>

namespace sinew::editor {

/// Leads from a row of Problems to the place that it names.
class ProblemJump : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Document* document MEMBER document_ NOTIFY sourcesChanged REQUIRED)
    Q_PROPERTY(sinew::editor::Selection* selection MEMBER selection_ NOTIFY sourcesChanged REQUIRED)

public:
    using QObject::QObject;

    /// Whether a place outside the states, such as "parameters.speed", has an editor.
    Q_INVOKABLE bool hasEditor(const QString& place) const;
    Q_INVOKABLE void jump(int row);

signals:
    void sourcesChanged();
    /// A state or a transition has been selected.
    void graphWanted();
    /// The inspector's page, such as "parameters", and the entry on it, which can be empty. For "rigging" and
    /// "locomotion" the entry is the whole place: "ik.gaze".
    void editorWanted(const QString& page, const QString& name);

private:
    void select(int transition, const QString& state);

    Document* document_ = nullptr;
    Selection* selection_ = nullptr;
};

} // namespace sinew::editor
