#include <editor/host/file_watcher.h>

#include <editor/host/qt_path.h>

#include <QFileInfo>

namespace sinew::editor {
namespace {

QString nearestFolder(const std::filesystem::path& file) {
    std::filesystem::path folder = file.parent_path();
    std::error_code ignored;
    while (folder.has_relative_path() && !std::filesystem::is_directory(folder, ignored)) {
        folder = folder.parent_path();
    }
    return fromPath(folder);
}

} // namespace

FileWatcher::FileWatcher() {
    rest_.setSingleShot(true);
    rest_.setInterval(restMilliseconds);
    connect(&rest_, &QTimer::timeout, this, &FileWatcher::look);
    connect(&system_, &QFileSystemWatcher::fileChanged, this, &FileWatcher::lookSoon);
    connect(&system_, &QFileSystemWatcher::directoryChanged, this, &FileWatcher::lookSoon);
}

void FileWatcher::watch(const PathSet& files) {
    std::erase_if(entries_, [&](const auto& entry) { return !files.contains(entry.first); });
    for (const std::filesystem::path& file : files) {
        if (!entries_.contains(file)) {
            const Stamp stamp = stampOf(file);
            entries_[file] = {stamp, stamp};
            lookSoon();
        }
    }
}

FileWatcher::Stamp FileWatcher::stampOf(const std::filesystem::path& file) {
    const QFileInfo info(fromPath(file));
    return info.exists() ? Stamp{info.size(), info.lastModified(), info.metadataChangeTime()} : Stamp();
}

void FileWatcher::lookSoon() {
    // Not restarted, or a busy folder would put the look off for ever.
    if (!rest_.isActive()) {
        rest_.start();
    }
}

void FileWatcher::look() {
    subscribe();
    PathSet rested;
    for (auto& [file, entry] : entries_) {
        const Stamp stamp = stampOf(file);
        if (std::exchange(entry.seen, stamp) != stamp) {
            lookSoon();
        } else if (std::exchange(entry.told, stamp) != stamp) {
            rested.insert(file);
        }
    }
    if (!rested.empty()) {
        emit changed(rested);
    }
}

/// Afresh each time, because the system follows a file and not its name. A folder tells of the files that appear in it.
void FileWatcher::subscribe() {
    if (const QStringList old = system_.files() + system_.directories(); !old.isEmpty()) {
        system_.removePaths(old);
    }
    QStringList paths;
    for (const auto& [file, entry] : entries_) {
        paths << fromPath(file) << nearestFolder(file);
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isReadable(); });
    if (!paths.isEmpty()) {
        system_.addPaths(paths);
    }
}

} // namespace sinew::editor
