// What FileFlow tells the file dialogs and a drop.

#include <editor/shell/file_flow.h>

#include <editor/document/document.h>
#include <editor/host/qt_path.h>
#include <sinew/io/import_model.h>
#include <sinew/io/pack_file.h>
#include <sinew/io/project/project_file.h>

#include <QDir>
#include <QGuiApplication>
#include <QQuickItem>
#include <QQuickWindow>
#include <QRegularExpression>

namespace sinew::editor {
namespace {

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

QObject* FileFlow::shownFolderList() {
    // Qt's styles disagree on its name, and its versions on whether the dialog has a window of its own.
    static const QRegularExpression name("^(file|folder)DialogListView$");
    QList<QQuickItem*> items;
    for (QWindow* each : QGuiApplication::allWindows()) {
        const auto* quick = qobject_cast<QQuickWindow*>(each);
        if (quick != nullptr && quick->isVisible()) {
            items.append(quick->contentItem());
        }
    }
    while (!items.isEmpty()) {
        if (QQuickItem* item = items.takeLast(); item->isVisible()) {
            if (name.match(item->objectName()).hasMatch()) {
                return item;
            }
            items.append(item->childItems());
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

} // namespace sinew::editor
