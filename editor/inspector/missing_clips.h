#pragma once

#include <editor/inspector/project_part.h>

namespace sinew::editor {

/// The entries of the project's `clips` whose clip is not there. They keep their events and edits until the user
/// decides.
class MissingClips : public sinew::editor::ProjectPart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList names MEMBER names_ NOTIFY refreshed)

public:
    using ProjectPart::ProjectPart;

    /// The entry's keys: "events, edits".
    Q_INVOKABLE QString contentsOf(const QString& name) const;
    /// That clip gets the entry, and whatever played the missing one plays it.
    Q_INVOKABLE void handTo(const QString& name, const QString& clip);
    Q_INVOKABLE void remove(const QString& name);

private:
    void refresh() override;

    QStringList names_;
};

} // namespace sinew::editor
