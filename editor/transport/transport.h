#pragma once

#include <editor/transport/frame_clock.h>
#include <editor/transport/frame_range.h>

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

class Document;
class Selection;

/// The one playhead, on the selected clip, and the clock that moves either it or the machine.
///
/// Nothing here calls the host until the playhead settles: at a pause, at the end of a scrub, or after a quiet spell
/// that follows steps and jumps. Then the frame is written once, unless the host has it already.
class Transport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(double time READ time NOTIFY timeChanged)
    Q_PROPERTY(int frame READ frame NOTIFY timeChanged)
    Q_PROPERTY(int hostFrame READ hostFrame NOTIFY hostFrameChanged)
    Q_PROPERTY(QString clipName READ clipName NOTIFY clipChanged)
    Q_PROPERTY(int firstFrame READ firstFrame NOTIFY clipChanged)
    Q_PROPERTY(int lastFrame READ lastFrame NOTIFY clipChanged)
    Q_PROPERTY(double fps READ fps NOTIFY clipChanged)
    Q_PROPERTY(bool canPlay READ canPlay NOTIFY canPlayChanged)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY playingChanged)
    Q_PROPERTY(bool loop MEMBER loop_ NOTIFY loopChanged)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY speedChanged)

public:
    static constexpr int quietMilliseconds = 250;

    Transport(Document& document, Selection& selection);

    /// Null for a model without clips, whose range is the host's.
    const rig::Clip* clip() const { return clip_; }
    QString clipName() const { return QString::fromStdString(hostKey()); }
    const FrameRange& range() const { return range_; }
    int firstFrame() const { return range_.first; }
    int lastFrame() const { return range_.last; }
    double fps() const { return range_.fps; }

    /// Seconds into the clip.
    double time() const { return time_; }
    int frame() const { return range_.frameAt(time_); }
    /// The frame that the host has for this clip.
    int hostFrame() const;

    bool canPlay() const { return drivesMachine_ || (clip_ != nullptr && range_.last > range_.first); }
    bool isPlaying() const { return clock_.state() == QAbstractAnimation::Running; }
    void setLoop(bool loop);
    double speed() const { return speed_; }
    void setSpeed(double speed);

    Q_INVOKABLE void play();
    /// Comes to rest on a whole frame.
    Q_INVOKABLE void pause();
    Q_INVOKABLE void togglePlay();
    /// Stops at the ends. A machine steps forward only.
    Q_INVOKABLE void step(int frames);

    // These stop play and take the clock from the machine.
    Q_INVOKABLE void goToFrame(int frame);
    /// To the next (1) or previous (-1) key of the selected joint, or of any joint if that one has none.
    Q_INVOKABLE void jumpToKey(int direction);
    /// Until `endScrub`, `goToFrame` does not settle.
    Q_INVOKABLE void beginScrub();
    Q_INVOKABLE void endScrub();

    /// What the clock does on each beat while playing: `seconds` of wall time pass.
    void advance(double seconds);
    /// Stops play and settles now, before the host goes away.
    void finish();

    /// While true the playhead stands, and time goes to `machineAdvanced`. Panels use Stage::mode.
    bool drivesMachine() const { return drivesMachine_; }
    void setDrivesMachine(bool drives);

signals:
    void clipChanged();
    void timeChanged();
    void hostFrameChanged();
    void canPlayChanged();
    void playingChanged();
    void loopChanged();
    void speedChanged();
    void drivesMachineChanged();
    void machineAdvanced(double seconds);

private:
    std::string hostKey() const { return clip_ != nullptr ? clip_->name : std::string(); }
    void bindClip();
    void loadClip();
    void followModel();
    void announceClip();
    void setTime(double time);
    void setPlaying(bool playing);
    void settle();
    void settleIfWaiting();

    Document& document_;
    Selection& selection_;
    rig::ModelPtr model_; ///< Keeps `clip_` alive.
    const rig::Clip* clip_ = nullptr;
    FrameRange range_ = FrameRange::of(SceneRange());
    double time_ = 0.0;
    double speed_ = 1.0;
    bool loop_ = true;
    bool scrubbing_ = false;
    bool drivesMachine_ = false;
    FrameClock clock_;
    QTimer quiet_;
};

} // namespace sinew::editor
