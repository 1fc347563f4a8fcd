#include <editor/shell/recent_files.h>

#include <editor/document/document.h>
#include <editor/host/qt_path.h>

#include <QDir>
#include <QSettings>
#include <QUrl>

namespace sinew::editor {
namespace {

constexpr const char* lastFileKey = "lastFile";
constexpr const char* recentFilesKey = "recentFiles";

} // namespace

RecentFiles::RecentFiles(Document& document) : document_(document) {
    connect(&document, &Document::fileChanged, this, &RecentFiles::remember);
}

QString RecentFiles::last() {
    return QSettings().value(lastFileKey).toString();
}

QVariantList RecentFiles::entries() {
    QVariantList all;
    for (const QString& path : QSettings().value(recentFilesKey).toStringList()) {
        const QFileInfo file(path);
        all.append(QVariantMap{{"name", file.fileName()},
                               {"folder", QDir::toNativeSeparators(file.path())},
                               {"url", QUrl::fromLocalFile(path)}});
    }
    return all;
}

void RecentFiles::forget() {
    QSettings().remove(recentFilesKey);
    emit changed();
}

void RecentFiles::remember() {
    constexpr qsizetype mostKept = 12;
    if (!document_.isOpen()) {
        return;
    }
    QSettings settings;
    const QString file =
        document_.storage().isSample ? QString() : QDir::cleanPath(fromPath(document_.storage().current()));
    settings.setValue(lastFileKey, file);
    if (!file.isEmpty()) {
        QStringList files = QStringList{file} + settings.value(recentFilesKey).toStringList();
        files.removeDuplicates();
        settings.setValue(recentFilesKey, files.mid(0, mostKept));
        emit changed();
    }
}

} // namespace sinew::editor
