#pragma once

#include <editor/document/document.h>
#include <editor/document/selection.h>

namespace sinew::editor {

/// Finds states by their names and clips, and transitions by their triggers and guards, in the whole machine.
class GraphSearch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Document* document MEMBER document_ REQUIRED)
    Q_PROPERTY(sinew::editor::Selection* selection MEMBER selection_ REQUIRED)

public:
    /// Each has a `name`, a `text` and a `detail`. A state's name is its id, and a transition has an index too.
    Q_INVOKABLE QVariantList find(const QString& query, bool onlyStates) const;
    /// Selects one of them, and brings it into view.
    Q_INVOKABLE void jumpTo(const QVariantMap& found);

private:
    Document* document_ = nullptr;
    Selection* selection_ = nullptr;
};

} // namespace sinew::editor
