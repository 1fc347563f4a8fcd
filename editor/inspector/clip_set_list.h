#pragma once

#include <editor/document/live_rows.h>
#include <editor/inspector/project_part.h>

namespace sinew::editor {

/// The project's `clipSets`, and the one that the running character uses.
class ClipSetList : public sinew::editor::ProjectPart {
    Q_OBJECT
    QML_ELEMENT
    /// Roles: name, and two lists of one length: clips and replacements.
    Q_PROPERTY(sinew::editor::LiveRows* sets MEMBER sets_ CONSTANT)
    Q_PROPERTY(QStringList names MEMBER names_ NOTIFY refreshed)
    Q_PROPERTY(QStringList textParameters MEMBER textParameters_ NOTIFY refreshed)
    /// Empty for none.
    Q_PROPERTY(QString running MEMBER running_ NOTIFY runningChanged)

public:
    explicit ClipSetList(QObject* parent = nullptr);

    /// Returns its name.
    Q_INVOKABLE QString add();
    Q_INVOKABLE void rename(const QString& name, const QString& to);
    Q_INVOKABLE void remove(const QString& name);
    /// An empty `replacement` takes the clip out of the set.
    Q_INVOKABLE void replace(const QString& set, const QString& clip, const QString& replacement);
    /// Gives a row another clip to replace.
    Q_INVOKABLE void setClip(const QString& set, const QString& clip, const QString& to);
    /// Switches the running character. Empty for none.
    Q_INVOKABLE void use(const QString& name);

signals:
    void runningChanged();

private:
    void follow() override;
    void refresh() override;

    LiveRows* sets_;
    QStringList names_;
    QStringList textParameters_;
    QString running_;
};

} // namespace sinew::editor
