#include <editor/shell/file_flow.h>

#include <editor/document/document.h>
#include <editor/host/qt_path.h>
#include <editor/shell/preferences.h>
#include <sinew/io/files.h>
#include <sinew/io/project/tidy_text.h>

#include <QCoreApplication>
#include <QDir>

namespace sinew::editor {

FileFlow::FileFlow(Document& document) : document_(document) {
    connect(&document, &Document::failed, this, [this] { setLostProject({}); });
    connect(&document, &Document::modelMissing, this, &FileFlow::setLostProject);
}

void FileFlow::start(const QStringList& files) {
    QList<QUrl> others;
    for (const QString& other : files.mid(1)) {
        others.append(QUrl::fromLocalFile(QFileInfo(other).absoluteFilePath()));
    }
    if (!others.isEmpty()) {
        // It waits for this opening only.
        auto* waiter = new QObject(this);
        connect(&document_, &Document::failed, waiter, &QObject::deleteLater);
        connect(
            &document_, &Document::replaced, waiter,
            [this, waiter, others] {
                waiter->deleteLater();
                emit importWanted(others);
            },
            Qt::QueuedConnection);
    }
    recovery_.launch([&] {
        if (!files.isEmpty()) {
            document_.open(files.first());
        } else if (Preferences::atLaunch() == Preferences::LastFile && QFileInfo::exists(RecentFiles::last())) {
            document_.open(RecentFiles::last());
        } else if (Preferences::atLaunch() != Preferences::Nothing) {
            openSample();
        }
    });
}

void FileFlow::open(const QUrl& file) {
    if (!file.isLocalFile()) {
        emit document_.failed(tr("Cannot open %1").arg(file.fileName()),
                              tr("%1 is not a file on this computer. Copy it here first.").arg(file.toDisplayString()));
        return;
    }
    onceSafe([this, file] { document_.open(file.toLocalFile()); });
}

void FileFlow::openSample() {
    const QString sample = QCoreApplication::applicationDirPath() + "/../share/sinew/samples/mannequin.sinew";
    onceSafe([this, sample] { document_.openSample(QDir::cleanPath(sample)); });
}

void FileFlow::locateModel(const QUrl& model) {
    // Any unsaved work was asked about before the opening that failed.
    document_.open(lostProject_, toPath(model.toLocalFile()));
}

QUrl FileFlow::lostProjectsFolder() const {
    return QUrl::fromLocalFile(QFileInfo(lostProject_).path());
}

void FileFlow::connectTo(const RunningBlender& blender) {
    if (document_.hasModelOf(blender)) {
        document_.connectTo(blender);
    } else {
        onceSafe([this, blender] { document_.connectTo(blender); });
    }
}

void FileFlow::reload() {
    if (document_.storage().hasChangedOnDisk()) {
        onceSafe([this] { document_.open(fromPath(document_.storage().file)); });
    } else {
        document_.reload();
    }
}

void FileFlow::close() {
    onceSafe([this] { document_.close(); });
}

bool FileFlow::mayQuit() {
    if (quitting_ || !document_.isModified()) {
        return true;
    }
    onceSafe([this] {
        quitting_ = true;
        emit quitAllowed();
    });
    return false;
}

void FileFlow::save() {
    if (document_.isUntitled()) {
        emit askForFileName();
    } else {
        writeOnceSafe(fromPath(document_.storage().file));
    }
}

void FileFlow::writeOnceSafe(const QString& file) {
    const bool isOwn = toPath(file) == document_.storage().file;
    replacement_ = [this, file] { write(file); };
    if (QFileInfo::exists(file) && (!isOwn || document_.storage().hasChangedOnDisk())) {
        emit askToReplace(QFileInfo(file).fileName(), isOwn);
    } else if (isOwn && document_.isModified() && io::TidyText(io::readFile(toPath(file)).value_or("")).hadComments) {
        emit askToDropComments(QFileInfo(file).fileName());
    } else {
        replace();
    }
}

void FileFlow::saveAs(const QString& folder, const QString& name) {
    writeOnceSafe(typedPath(folder, name, ".sinew"));
}

void FileFlow::exportPack(const QString& folder, const QString& name) {
    const QString target = typedPath(folder, name, ".sinewpack");
    if (QFileInfo::exists(target)) {
        replacement_ = [this, target] { document_.exportPack(target); };
        emit askToReplace(QFileInfo(target).fileName(), false);
    } else {
        document_.exportPack(target);
    }
}

void FileFlow::replace() {
    if (const std::function<void()> action = std::exchange(replacement_, nullptr)) {
        action();
    }
}

void FileFlow::discard() {
    if (const std::function<void()> action = std::exchange(waiting_, nullptr)) {
        action();
    }
}

void FileFlow::onceSafe(std::function<void()> action) {
    waiting_ = std::move(action);
    if (document_.isModified()) {
        emit askToSave();
    } else {
        discard();
    }
}

void FileFlow::write(const QString& file) {
    if (document_.saveAs(file)) {
        discard();
    } else {
        cancel();
    }
}

void FileFlow::setLostProject(const QString& file) {
    lostProject_ = file;
    emit locatingChanged();
}

} // namespace sinew::editor
