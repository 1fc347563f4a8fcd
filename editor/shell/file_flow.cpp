#include <editor/shell/file_flow.h>

#include <editor/document/document.h>
#include <editor/host/qt_path.h>
#include <sinew/io/files.h>
#include <sinew/io/import_model.h>
#include <sinew/io/pack_file.h>
#include <sinew/io/project/project_file.h>
#include <sinew/io/project/tidy_text.h>

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace sinew::editor {
namespace {

constexpr const char* lastFileKey = "lastFile";

/// Each pattern twice: as people and Windows read it, and then as one that matches in any letter case.
QString patternsFor(const QStringList& extensions) {
    QStringList plain;
    QStringList anyCase;
    for (const QString& extension : extensions) {
        plain.append('*' + extension);
        anyCase.append("*.");
        for (const QChar letter : extension.mid(1)) {
            anyCase.last() += QString("[%1%2]").arg(letter, letter.toUpper());
        }
    }
    return (plain + anyCase).join(' ');
}

QStringList importableExtensions() {
    QStringList extensions;
    for (const std::string_view extension : io::modelExtensions()) {
        extensions.append(QString::fromStdString(std::string(extension)));
    }
    return extensions << ".sinewpack";
}

bool isProjectUrl(const QUrl& url) {
    const std::filesystem::path name = toPath(url.fileName());
    return io::isProjectFile(name) || io::isTakeFile(name);
}

} // namespace

FileFlow::FileFlow(Document& document) : document_(document) {
    connect(&document, &Document::fileChanged, this, &FileFlow::remember);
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
    const QString last = QSettings().value(lastFileKey).toString();
    if (!files.isEmpty()) {
        document_.open(files.first());
    } else if (QFileInfo::exists(last)) {
        document_.open(last);
    } else {
        openSample();
    }
    abandoned_ = Journal::findAbandoned();
    offerRecovery();
}

/// Once the opening has ended, or its prompt would take the keyboard from this one.
void FileFlow::offerRecovery() {
    if (abandoned_ && document_.loadingFile().isEmpty()) {
        emit askToRecover(QFileInfo(abandoned_->file).fileName());
    } else if (abandoned_) {
        connect(&document_, &Document::loadingChanged, this, &FileFlow::offerRecovery, Qt::SingleShotConnection);
    }
}

void FileFlow::recover() {
    if (!abandoned_) {
        return;
    }
    abandoned_->isSample ? document_.openSample(abandoned_->file) : document_.open(abandoned_->file);
    if (document_.loadingFile().isEmpty()) {
        return;
    }
    // It waits for this opening only. If that fails, the record stays.
    auto* waiter = new QObject(this);
    connect(&document_, &Document::aboutToOpen, waiter, [waiter] { delete waiter; });
    connect(&document_, &Document::loadingChanged, waiter, [this, waiter] {
        const std::optional<Journal::Abandoned> work = std::exchange(abandoned_, std::nullopt);
        if (work && document_.isOpen() && fromPath(document_.storage().opened) == work->file) {
            document_.setJson(work->json, tr("Recover Unsaved Work"));
            journal_.flush();
            QFile::remove(work->record);
        }
        waiter->deleteLater();
    });
}

void FileFlow::dropAbandoned() {
    if (const std::optional<Journal::Abandoned> work = std::exchange(abandoned_, std::nullopt)) {
        QFile::remove(work->record);
    }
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

QString FileFlow::typedPath(const QString& folder, const QString& name, const QString& extension) {
    const bool startsAtHome = folder == "~" || folder.startsWith("~/");
    const QString path = QDir(startsAtHome ? QDir::homePath() + folder.mid(1) : folder).absoluteFilePath(name);
    return path.endsWith(extension, Qt::CaseInsensitive) ? path : path + extension;
}

QUrl FileFlow::folder() const {
    const bool isUsers = document_.isOpen() && !document_.storage().isSample;
    return QUrl::fromLocalFile(isUsers ? fromPath(document_.storage().current().parent_path()) : QDir::homePath());
}

QString FileFlow::suggestedName() const {
    return fromPath(document_.storage().current().stem());
}

bool FileFlow::savingCopiesModel() const {
    return document_.storage().isSample;
}

QObject* FileFlow::shownFolderList(QObject* window) {
    // Qt's styles disagree on its name.
    static const QRegularExpression name("^(file|folder)DialogListView$");
    for (QObject* list : window != nullptr ? window->findChildren<QObject*>(name) : QObjectList()) {
        if (list->property("visible").toBool()) {
            return list;
        }
    }
    return nullptr;
}

QStringList FileFlow::openFilters() {
    return {tr("Projects, models and motion (%1)")
                .arg(patternsFor(QStringList{".sinew", ".sinewtake"} + importableExtensions())),
            tr("Sinew projects (*.sinew)"), tr("All files (*)")};
}

QStringList FileFlow::importFilters() {
    return {tr("Models and motion (%1)").arg(patternsFor(importableExtensions())), tr("All files (*)")};
}

bool FileFlow::canOpen(const QList<QUrl>& urls) const {
    return !canImport(urls) || (urls.size() == 1 && !QFileInfo(urls.first().toLocalFile()).isDir());
}

bool FileFlow::canImport(const QList<QUrl>& urls) const {
    return document_.isOpen() && std::ranges::none_of(urls, isProjectUrl);
}

void FileFlow::openOneOf(const QList<QUrl>& urls) {
    const auto isModel = [](const QUrl& url) {
        return QDir::match(patternsFor(importableExtensions()), url.fileName());
    };
    auto found = std::ranges::find_if(urls, isProjectUrl);
    if (found == urls.end()) {
        found = std::ranges::find_if(urls, isModel);
    }
    open(found == urls.end() ? urls.value(0) : *found);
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

void FileFlow::remember() const {
    if (document_.isOpen()) {
        QSettings().setValue(lastFileKey,
                             document_.storage().isSample ? QString() : fromPath(document_.storage().current()));
    }
}

} // namespace sinew::editor
