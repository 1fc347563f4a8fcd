#include <editor/host/running_blenders.h>

#include <editor/host/bookmark_store.h>

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <cerrno>
#include <csignal>
#include <optional>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sinew::editor {
namespace {

constexpr qint64 largestRecord = 64 * 1024;

bool isPrivateFile(int descriptor) {
    struct stat status{};
    return fstat(descriptor, &status) == 0 && status.st_uid == getuid() && (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

std::optional<RunningBlender> readRecord(const QFileInfo& entry, qint64 process) {
    QFile file(entry.filePath());
    // The add-on holds a lock on it. A process id alone can have passed to another program.
    if (!entry.isFile() || entry.isSymLink() || !file.open(QIODevice::ReadOnly) || !isPrivateFile(file.handle()) ||
        flock(file.handle(), LOCK_SH | LOCK_NB) == 0) {
        return std::nullopt;
    }
    const QJsonObject record = QJsonDocument::fromJson(file.read(largestRecord)).object();
    const int port = record["port"].toInt();
    if (port <= 0 || port > std::numeric_limits<quint16>::max()) {
        return std::nullopt;
    }
    return RunningBlender{.id = entry.completeBaseName(),
                          .file = record["file"].toString(),
                          .version = record["blender"].toString(),
                          .scene = record["scene"].toString(),
                          .process = process,
                          .port = static_cast<quint16>(port),
                          .token = record["token"].toString(),
                          .program = record["program"].toString()};
}

} // namespace

QString blenderLinkFolder() {
    return stateFolder() + "/blenders";
}

QList<RunningBlender> runningBlenders() {
    QList<RunningBlender> found;
    // Every name there starts with its maker's process id and a dash.
    for (const QFileInfo& entry : QDir(blenderLinkFolder()).entryInfoList({"*-*"}, QDir::Files | QDir::Dirs)) {
        const int process = entry.fileName().section('-', 0, 0).toInt();
        if (process <= 0) {
            continue;
        }
        if (kill(process, 0) != 0 && errno == ESRCH) {
            entry.isDir() && !entry.isSymLink() ? QDir(entry.filePath()).removeRecursively()
                                                : QFile::remove(entry.filePath());
        } else if (entry.suffix() == "json") {
            if (const std::optional<RunningBlender> blender = readRecord(entry, process)) {
                found << *blender;
            }
        }
    }
    std::ranges::sort(found, {}, [](const RunningBlender& blender) { return std::pair(blender.file, blender.id); });
    return found;
}

} // namespace sinew::editor
