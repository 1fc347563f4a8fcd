#pragma once

#include <sinew/core/result.h>
#include <sinew/io/blend/scene_facts.h>
#include <sinew/rig/model.h>

#include <QObject>

#include <filesystem>
#include <map>
#include <optional>

namespace sinew::editor {

/// The frames of a host's scene, both ends included.
struct SceneRange {
    int first = 1;
    int last = 250;
    double fps = 24.0;
};

/// Where a host's playhead stands.
struct Bookmarks {
    std::string clip;                  ///< The current clip's name. Empty if there is none.
    std::map<std::string, int> frames; ///< By clip name. The scene's own frame is under "".
};

/// All that one read of a host gives.
struct HostScene {
    rig::ModelPtr model;
    Diagnostics warnings;
    std::optional<SceneRange> range;
    Bookmarks bookmarks;
    std::vector<std::filesystem::path> files; ///< All that the scene would change with.
    std::optional<io::blend::SceneFacts> blender;
};

/// The source of a rig and its clips. It is read once for each version, and told the frame when the transport settles.
///
/// `read` and `writeFrame` are the only calls: each is counted and returns at once. All else answers from our copy.
/// Destroying a host cancels its read.
class Host : public QObject {
    Q_OBJECT

public:
    /// For people: "hero.glb".
    virtual QString name() const = 0;

    /// Ends in `sceneRead` or `readFailed`, never before it returns. It takes the place of a read that is running, and
    /// if it fails the scene stays as it was.
    void read();
    /// Nothing more is heard of the read that is running.
    virtual void cancelRead() = 0;
    /// Makes `clip` the host's current one, at `frame`.
    void writeFrame(const std::string& clip, int frame);

    int callCount() const { return callCount_; }
    /// Empty until `sceneRead`. Its bookmarks follow our writes.
    const HostScene& scene() const { return scene_; }
    /// The frame that the host has for the clip, if it has one.
    virtual std::optional<int> frame(const std::string& clip) const;
    /// A `.blend` file that holds what `scene` shows. Empty for any other host.
    virtual std::filesystem::path blendFile() const = 0;

signals:
    /// `fraction` runs from 0 to 1.
    void progressed(double fraction, const QString& stage);
    void sceneRead();
    void readFailed(const sinew::Diagnostic& error);
    void writeFailed(const sinew::Diagnostic& warning);
    void called();
    /// The host's own user has changed the current clip or frame, and the bookmarks have followed.
    void moved();
    /// The markers, the selection or the range have changed there, and the model has not.
    void factsChanged();

protected:
    /// Must lead to one `finishRead`, later and on this object's thread.
    virtual void startRead() = 0;
    virtual void startWrite(const std::string& clip, int frame) = 0;
    void finishRead(Result<HostScene> result);
    void countCall();
    HostScene& editableScene() { return scene_; }

private:
    HostScene scene_;
    int callCount_ = 0;
};

} // namespace sinew::editor
