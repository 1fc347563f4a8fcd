#pragma once

#include <editor/host/bookmark_store.h>
#include <sinew/io/child/import_child.h>

#include <QFutureWatcher>
#include <QThreadPool>

#include <stop_token>

namespace sinew::editor {

/// A model or motion file as a host, read by a child process. The file is never written: its frames are kept in the
/// user's state folder.
class FileHost : public Host {
    Q_OBJECT

public:
    explicit FileHost(QString file);
    /// Waits for the frames that are being written, but not for a read.
    ~FileHost() override;

    QString name() const override;
    /// From now on the source is this copy of the file, which takes over its frames.
    void moveTo(QString copy);
    /// For the next read.
    void setTextureFolders(std::vector<std::filesystem::path> folders) { textureFolders_ = std::move(folders); }
    void cancelRead() override;
    std::filesystem::path blendFile() const override;
    /// The threads that wait for the children. Not the global pool's, which Qt waits for while it draws.
    static QThreadPool& readers();
    /// The importer and its limits, for the reads that start from now on.
    static io::ChildSettings& childSettings();

private:
    void startRead() override;
    void startWrite(const std::string& clip, int frame) override;

    QString file_;
    BookmarkStore store_;
    std::vector<std::filesystem::path> textureFolders_;
    std::stop_source stop_;
    QFutureWatcher<void>* watcher_ = nullptr;
};

} // namespace sinew::editor
