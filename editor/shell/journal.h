#pragma once

#include <sinew/io/project/json.h>

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace sinew::editor {

class Document;

/// Keeps a copy of the unsaved work in the user's state folder, for the launch after a crash.
class Journal : public QObject {
    Q_OBJECT

public:
    /// What an editor that is no longer running has left. No other editor is offered it while this lives.
    struct Abandoned {
        QString file; ///< To open. The JSON's paths are relative to its folder.
        bool isSample = false;
        io::Json json;
        /// When the file that the work began from was written.
        std::optional<std::filesystem::file_time_type> written;
        QString record;
        std::unique_ptr<QLockFile> lock;
    };

    explicit Journal(Document& document);
    /// Only a crash leaves a record.
    ~Journal() override;

    /// The newest.
    static std::optional<Abandoned> findAbandoned();
    /// Writes now what it would soon, and waits for that.
    void flush();

private:
    void write();

    Document& document_;
    QString record_;
    QLockFile lock_;
    QTimer soon_;
    QThreadPool writer_; ///< Of one thread, so that writes keep their order and never hold up a drag.
};

} // namespace sinew::editor
