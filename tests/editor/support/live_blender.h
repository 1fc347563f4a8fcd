#pragma once

#include <editor/host/running_blenders.h>
#include <tests/support/paths.h>

#include <QJsonValue>
#include <QProcess>
#include <QSize>

namespace sinew::test {

/// A real windowed Blender with the add-on, on a display of its own. Make it inside a PrivateHome, whose state folder
/// it uses. Every wait keeps our event loop running, and a failure throws.
class LiveBlender {
public:
    /// Without a file it has the rig of tests/reference/blender_link/rigs.py: the armature "Rig" with the bones "Root",
    /// "Arm" and "Hand", the mesh "Body" with the shape key "Bulge", the actions "Wave" (active, frames 1 to 25) and
    /// "Late" (101 to 111), the marker "Hit" at 12, and the frame at 5.
    explicit LiveBlender(const std::filesystem::path& file = {}, QSize window = {480, 360});
    ~LiveBlender();

    static bool isAvailable();

    /// Runs Python in it, between two of its events, and gives the variable `result`. Variables are kept, and `bpy`,
    /// `rigs` and `driver` are imported.
    QJsonValue run(const QString& python);
    QJsonValue value(const QString& expression) { return run("result = " + expression); }
    /// The same, without waiting for it to end.
    void start(const QString& python);
    QJsonValue awaitAnswer();
    /// The messages that the add-on has received, of one type or of all.
    int requests(const QString& type = {});
    /// Returns when Blender has noticed all changes so far, and we have had the time to hear of them.
    void settle();
    editor::RunningBlender running() const;

    void crash();
    void freeze();
    void thaw();
    /// After a crash or a quit.
    void restart(const std::filesystem::path& file);

private:
    ScratchFolder folder_;
    QProcess screen_;
    QProcess blender_;
    QSize window_; ///< Small by default, because it draws without a graphics card.
    QString display_;
    int asked_ = 0;
};

} // namespace sinew::test

#define SINEW_SKIP_WITHOUT_LIVE_BLENDER()                                                                              \
    if (!sinew::test::LiveBlender::isAvailable()) {                                                                    \
        QSKIP("Blender or Xvfb is not installed");                                                                     \
    }
