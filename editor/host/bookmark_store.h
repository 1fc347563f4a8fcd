#pragma once

#include <editor/host/host.h>

namespace sinew::editor {

/// `$XDG_STATE_HOME/sinew`.
QString stateFolder();

/// One model's bookmarks, in a file of their own under `$XDG_STATE_HOME/sinew/frames`.
class BookmarkStore {
public:
    explicit BookmarkStore(const QString& modelFile);

    /// Empty if none were stored, or if their file is damaged.
    Bookmarks load() const;
    /// Keeps the other clips' frames as they are on disk, where another editor may have written them.
    Result<void> store(const std::string& clip, int frame) const;

private:
    QString modelFile_;
    QString storeFile_;
};

} // namespace sinew::editor
