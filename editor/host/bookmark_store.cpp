#include <editor/host/bookmark_store.h>

#include <editor/host/qt_path.h>
#include <sinew/io/files.h>

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace sinew::editor {
namespace {

QJsonObject readObject(const QString& file) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(io::readFile(toPath(file)).value_or(""))).object();
}

} // namespace

QString stateFolder() {
    // The XDG specification has a relative path ignored.
    const QString chosen = qEnvironmentVariable("XDG_STATE_HOME");
    return (QDir::isAbsolutePath(chosen) ? chosen : QDir::homePath() + "/.local/state") + "/sinew";
}

BookmarkStore::BookmarkStore(const QString& modelFile) : modelFile_(QFileInfo(modelFile).canonicalFilePath()) {
    const QByteArray key = QCryptographicHash::hash(modelFile_.toUtf8(), QCryptographicHash::Sha1).toHex();
    storeFile_ = stateFolder() + "/frames/" + QString::fromLatin1(key) + ".json";
}

Bookmarks BookmarkStore::load() const {
    const QJsonObject stored = readObject(storeFile_);
    Bookmarks bookmarks{.clip = stored["clip"].toString().toStdString()};
    const QJsonObject frames = stored["frames"].toObject();
    for (auto entry = frames.begin(); entry != frames.end(); ++entry) {
        bookmarks.frames[entry.key().toStdString()] = entry.value().toInt();
    }
    return bookmarks;
}

Result<void> BookmarkStore::store(const std::string& clip, int frame) const {
    const QString name = QString::fromStdString(clip);
    QJsonObject frames = readObject(storeFile_).value("frames").toObject();
    frames[name] = frame;
    const QJsonObject stored{{"file", modelFile_}, {"clip", name}, {"frames", frames}};
    QDir().mkpath(QFileInfo(storeFile_).path());
    return io::writeFileAtomically(toPath(storeFile_), QJsonDocument(stored).toJson().toStdString());
}

} // namespace sinew::editor
