#pragma once

#include <editor/host/host.h>
#include <sinew/io/blend/baker.h>

#include <QTemporaryDir>
#include <QThreadPool>

namespace sinew::editor {

/// Reads the copies that a live Blender writes, through a background Blender that stays up between them.
class CopyReader : public QObject {
    Q_OBJECT

public:
    CopyReader();
    /// Ends the read and the background Blender, and removes the copies.
    ~CopyReader() override;

    /// Takes `source.file` away into a private folder. `done` is called once, later and on this object's thread.
    void read(io::blend::Source source, std::vector<std::filesystem::path> textureFolders,
              std::function<void(Result<HostScene>)> done);
    /// The read that is running ends soon, with an error.
    void cancel() { std::exchange(stop_, {}).request_stop(); }
    /// Of the last good read. The one before it stays too, because a comparison can still be opening it.
    const std::filesystem::path& copy() const { return kept_[0]; }

signals:
    void progressed(double fraction, const QString& stage);

private:
    QTemporaryDir folder_;
    std::array<std::filesystem::path, 2> kept_;
    std::stop_source stop_;
    std::unique_ptr<io::blend::Baker> baker_;
    QThreadPool worker_;
};

} // namespace sinew::editor
