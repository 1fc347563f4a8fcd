#pragma once

#include <editor/host/bookmark_store.h>

namespace sinew::editor {

/// A model or motion file as a host. The file is never written: its frames are kept in the user's state folder.
class FileHost : public Host {
public:
    explicit FileHost(QString file);
    /// Waits for the frames that are being written, but not for a read.
    ~FileHost() override;

    QString name() const override;

private:
    void startRead() override;
    void startWrite(const std::string& clip, int frame) override;

    QString file_;
    BookmarkStore store_;
};

} // namespace sinew::editor
