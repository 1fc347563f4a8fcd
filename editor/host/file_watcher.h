#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <filesystem>
#include <map>
#include <set>

namespace sinew::editor {

using PathSet = std::set<std::filesystem::path>;

/// Tells when files are written, replaced, removed or made. A file that is still changing is not told of until it
/// rests.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    static constexpr int restMilliseconds = 150;

    FileWatcher();

    /// In place of the last set. Neither a file nor its folder has to exist.
    void watch(const PathSet& files);

signals:
    void changed(const sinew::editor::PathSet& files);

private:
    struct Stamp {
        qint64 size = -1;
        QDateTime written;
        QDateTime replaced;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };
    struct Entry {
        Stamp told;
        Stamp seen;
    };

    static Stamp stampOf(const std::filesystem::path& file);
    void lookSoon();
    void look();
    void subscribe();

    std::map<std::filesystem::path, Entry> entries_;
    QFileSystemWatcher system_;
    QTimer rest_;
};

} // namespace sinew::editor
