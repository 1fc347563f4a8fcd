#pragma once

#include <editor/host/host.h>
#include <editor/host/running_blenders.h>
#include <sinew/io/blend/baker.h>

#include <QJsonObject>
#include <QThreadPool>

#include <chrono>

namespace sinew::editor {

class BlenderConnection;
class CopyReader;

/// The Blender that an animator is working in, reached through our add-on.
///
/// Blender tells of its changes, so nothing is polled. After the first `read`, new content ends in `sceneRead` by
/// itself. The scene outlives every fault, and the link mends itself until `disconnectFromBlender`.
class BlenderHost : public Host {
    Q_OBJECT

public:
    enum class Link {
        Connecting,
        Connected,
        Busy,      ///< It does not answer: a render, a long job or a hang.
        Lost,      ///< It crashed or quit, or we disconnected.
        OtherFile, ///< It has loaded another file.
        Refused,   ///< A wrong token or version, or a bad message.
    };
    Q_ENUM(Link)

    explicit BlenderHost(RunningBlender blender);
    ~BlenderHost() override;

    QString name() const override;
    void cancelRead() override;
    /// The scene's frame, whatever the clip.
    std::optional<int> frame(const std::string& clip) const override;
    /// Our private copy. It is removed when the second read after it ends.
    std::filesystem::path blendFile() const override;

    Link link() const;
    /// False while the link is down. A busy Blender takes them later.
    bool takesWrites() const;
    bool isReading() const { return isReading_; }
    /// A sentence for people.
    QString status() const;
    /// Blender's own file. Empty if it is unsaved.
    std::filesystem::path file() const;
    /// For the next read.
    void setTextureFolders(std::vector<std::filesystem::path> folders) { textureFolders_ = std::move(folders); }
    /// How long Blender can be silent before it is `Busy`.
    void setPatience(std::chrono::milliseconds patience);

    /// All of the scene's markers, as one undo step there. The facts follow at once; without a link it ends in
    /// `writeFailed` instead.
    void writeMarkers(std::vector<io::blend::Marker> markers);
    /// A new action, assigned to nothing. `model` is the one that the clip animates, with the host's joints in it.
    /// Ends in `actionSent` or `sendFailed`, never before it returns.
    void sendAction(rig::ModelPtr model, const rig::Clip& clip, const std::string& name);
    /// The scene as it is now, in a file that the caller removes. `done` gets a sentence for people if there is none.
    void fetchCopy(std::function<void(tl::expected<io::blend::Source, QString>)> done);
    /// The last read's.
    io::blend::Source lastCopy() const { return sourceOf(blendFile()); }
    /// For good: nothing is written afterwards. The scene stays.
    void disconnectFromBlender();

signals:
    /// `link`, `status`, `name` or `file` has changed.
    void linkChanged();
    void readingChanged();
    /// `name` is the one that Blender gave it.
    void actionSent(const QString& name, const QStringList& warnings);
    void sendFailed(const QString& reason);
    /// "Open in Sinew" was clicked in this Blender.
    void showRequested();

private:
    /// A value of which only the last matters: one is on its way at most, and one waits.
    template <class Value>
    struct LatestWrite {
        std::optional<Value> sent;
        std::optional<Value> waiting;

        bool isIdle() const { return !sent && !waiting; }
    };

    void startRead() override;
    void startWrite(const std::string& clip, int frame) override;

    void followLink();
    /// Sends what waits, reads what has changed, and takes over the rest of Blender's state.
    void catchUp();
    void sendWrites();
    void requestCopy();
    void setReading(bool isReading);
    io::blend::Source sourceOf(const std::filesystem::path& copy) const;
    void bake(const QJsonObject& answer, int number);
    void endRead(Result<HostScene> result, int number);
    void failRead(const QString& reason);
    void followState();
    void warn(const QString& message);
    /// The file, for diagnostics.
    std::string title() const;

    std::unique_ptr<BlenderConnection> connection_;
    std::unique_ptr<CopyReader> reader_;
    std::vector<std::filesystem::path> textureFolders_;
    LatestWrite<int> frameWrite_;
    LatestWrite<std::vector<io::blend::Marker>> markerWrite_;
    std::optional<int> frame_;
    std::string followedClip_; ///< Blender's active action, when we last followed it.
    QString contentRead_;      ///< The fingerprint of the last read, even a failed or cancelled one.
    int readNumber_ = 0;       ///< A read that began under another number has been replaced or cancelled.
    bool isReading_ = false;
    bool isReadDue_ = false;
    bool isFollowing_ = false; ///< New content is read unasked.
    QThreadPool samplers_;
};

} // namespace sinew::editor
