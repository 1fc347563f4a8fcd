#pragma once

#include <editor/document/live_rows.h>
#include <sinew/rig/model.h>

#include <QUrl>

namespace sinew::editor {

class Document;
class Selection;

/// The project's clips and imports, and the edits to them. Each edit is one step. An index out of range does nothing.
class Library : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// Roles: name, file, status ("3 clips · retargeted"), failed.
    Q_PROPERTY(sinew::editor::LiveRows* imports READ imports CONSTANT)
    Q_PROPERTY(QStringList importNames READ importNames NOTIFY changed)

public:
    Library(Document& document, Selection& selection);

    LiveRows* imports() const { return imports_; }
    /// Each file's name, or its whole path where names clash.
    QStringList importNames() const;
    Q_INVOKABLE QString importStatus(int index) const;
    /// -1 for one of the model's own.
    Q_INVOKABLE int importOfClip(int clip) const;

    /// Files and folders. The first new clip is selected once it has been read.
    Q_INVOKABLE void importClips(const QList<QUrl>& urls);
    Q_INVOKABLE void importFolder(const QUrl& folder) { importClips({folder}); }
    Q_INVOKABLE void removeImport(int index);
    /// Selects one of the import's clips, unless one is selected already.
    Q_INVOKABLE void showImport(int index);

    /// Returns why the name is refused, or nothing.
    Q_INVOKABLE QString renameClip(int clip, const QString& name);
    /// Selects the copy.
    Q_INVOKABLE void duplicateClip(int clip);
    Q_INVOKABLE void removeClip(int clip);

    // The ids of the states that a removal would change.
    Q_INVOKABLE QStringList statesUsingClip(int clip) const;
    Q_INVOKABLE QStringList statesUsingImport(int index) const;

signals:
    void changed();

private:
    void refresh();
    bool isImport(int index) const;
    /// Null for an index out of range.
    const rig::Clip* clipAt(int index) const;
    std::vector<int> clipsOf(int import) const;

    Document& document_;
    Selection& selection_;
    LiveRows* imports_;
    int awaitedImport_ = -1;
};

} // namespace sinew::editor
