#pragma once

#include <editor/shell/recent_files.h>
#include <editor/shell/recovery.h>

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace sinew::editor {

class Document;
struct RunningBlender;

/// Opening, saving, closing and quitting, with the questions that keep work from being lost.
///
/// An action that would discard changes waits while the window shows each `ask…` signal's dialog. It goes ahead after
/// a save or `discard`, and is dropped by `cancel` or by a save that fails.
class FileFlow : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(sinew::editor::RecentFiles* recent READ recent CONSTANT)
    Q_PROPERTY(sinew::editor::Recovery* recovery READ recovery CONSTANT)
    /// The last failure was of a project whose model is not where it says.
    Q_PROPERTY(bool canLocateModel READ canLocateModel NOTIFY locatingChanged)

public:
    explicit FileFlow(Document& document);

    /// Opens the first file and imports the others' clips; with none, what the Preferences say.
    void start(const QStringList& files);
    Q_INVOKABLE void open(const QUrl& file);
    Q_INVOKABLE void openSample();
    RecentFiles* recent() { return &recent_; }
    Recovery* recovery() { return &recovery_; }
    bool canLocateModel() const { return !lostProject_.isEmpty(); }
    /// Opens that project again, with this model.
    Q_INVOKABLE void locateModel(const QUrl& model);
    Q_INVOKABLE QUrl lostProjectsFolder() const;
    void connectTo(const RunningBlender& blender);
    /// Reads the model and the imports again; or opens the project again, if another program has changed it.
    Q_INVOKABLE void reload();
    Q_INVOKABLE void close();
    /// If it is false, `quitAllowed` comes once the user has decided.
    Q_INVOKABLE bool mayQuit();

    Q_INVOKABLE void save();
    /// Adds ".sinew" if the name lacks it, and asks before it replaces another file.
    Q_INVOKABLE void saveAs(const QString& folder, const QString& name);
    /// The same with ".sinewpack".
    Q_INVOKABLE void exportPack(const QString& folder, const QString& name);
    Q_INVOKABLE void replace();
    Q_INVOKABLE void discard();
    Q_INVOKABLE void cancel() { waiting_ = nullptr; }
    /// Does it now, or once the user has saved or discarded the changes.
    void onceSafe(std::function<void()> action);

    // For the file dialogs.
    /// The folder can start with "~". The extension is added if the name lacks it.
    static QString typedPath(const QString& folder, const QString& name, const QString& extension);
    Q_INVOKABLE QUrl folder() const;
    Q_INVOKABLE static QString pathOf(const QUrl& url) { return url.toLocalFile(); }
    /// The list in Qt's own folder dialog, if that is open.
    Q_INVOKABLE static QObject* shownFolderList();
    Q_INVOKABLE QString suggestedName() const;
    Q_INVOKABLE bool savingCopiesModel() const;
    Q_INVOKABLE static QStringList openFilters();
    Q_INVOKABLE static QStringList importFilters();

    // What dragged files can be dropped for. At least one is true.
    Q_INVOKABLE bool canOpen(const QList<QUrl>& urls) const;
    Q_INVOKABLE bool canImport(const QList<QUrl>& urls) const;
    /// The project among them, or else the first model.
    Q_INVOKABLE void openOneOf(const QList<QUrl>& urls);

signals:
    void askToSave();
    void askForFileName();
    /// `isOwn`: it is the open project's own file, which another program has changed.
    void askToReplace(const QString& name, bool isOwn);
    /// `replace` goes ahead.
    void askToDropComments(const QString& name);
    void locatingChanged();
    void quitAllowed();
    void importWanted(const QList<QUrl>& urls);

private:
    void writeOnceSafe(const QString& file);
    void write(const QString& file);
    void setLostProject(const QString& file);

    Document& document_;
    Recovery recovery_{document_, *this};
    RecentFiles recent_{document_};
    QString lostProject_;
    std::function<void()> waiting_;
    std::function<void()> replacement_;
    bool quitting_ = false;
};

} // namespace sinew::editor
