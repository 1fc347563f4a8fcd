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
    Q_PROPERTY(double position READ position NOTIFY timeChanged)
    Q_PROPERTY(int hostFrame READ hostFrame NOTIFY hostFrameChanged)
    Q_PROPERTY(QString clipName READ clipName NOTIFY clipChanged)
    Q_PROPERTY(int firstFrame READ firstFrame NOTIFY clipChanged)
    Q_PROPERTY(int lastFrame READ lastFrame NOTIFY clipChanged)
    Q_PROPERTY(double fps READ fps NOTIFY clipChanged)
    Q_PROPERTY(bool usesSceneRange READ usesSceneRange WRITE setUsesSceneRange NOTIFY limitsChanged)
    Q_PROPERTY(bool ownsSceneRange READ ownsSceneRange NOTIFY limitsChanged)
    Q_PROPERTY(int startFrame READ startFrame NOTIFY limitsChanged)
    Q_PROPERTY(int endFrame READ endFrame NOTIFY limitsChanged)
    Q_PROPERTY(double inTime READ inTime NOTIFY inOutChanged)
    Q_PROPERTY(double outTime READ outTime NOTIFY inOutChanged)
    Q_PROPERTY(int inFrame READ inFrame NOTIFY inOutChanged)
    Q_PROPERTY(int outFrame READ outFrame NOTIFY inOutChanged)
    Q_PROPERTY(bool hasInOut READ hasInOut NOTIFY inOutChanged)
    Q_PROPERTY(bool canPlay READ canPlay NOTIFY canPlayChanged)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY playingChanged)
    Q_PROPERTY(bool loop MEMBER loop_ NOTIFY loopChanged)
    Q_PROPERTY(bool pingPong MEMBER pingPong_ NOTIFY loopChanged)
    Q_PROPERTY(bool reverse READ isReverse WRITE setReverse NOTIFY loopChanged)
    Q_PROPERTY(int shuttleRate READ shuttleRate NOTIFY shuttleChanged)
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

    /// The playhead keeps to the scene's frames instead of the clip's. Outside the clip the nearest end pose holds.
    bool usesSceneRange() const { return usesSceneRange_; }
    void setUsesSceneRange(bool uses);
    /// The project's `timeline` sets it, and not the host.
    bool ownsSceneRange() const { return ownsSceneRange_; }
    /// One step, or part of one until Document::endMerge.
    Q_INVOKABLE void setSceneRange(int start, int end);
    Q_INVOKABLE void resetSceneRange();
    /// The frames that the playhead can reach.
    int startFrame() const { return usesSceneRange_ ? scene_.first : range_.first; }
    int endFrame() const { return usesSceneRange_ ? scene_.last : range_.last; }

    /// Play keeps between them. They are whole frames within the clip, in before out, and its ends while unset. Each
    /// clip keeps its own until the file is closed.
    int inFrame() const { return inOut_.in.value_or(range_.first); }
    int outFrame() const { return inOut_.out.value_or(range_.last); }
    double inTime() const { return inOut_.in ? range_.timeOf(*inOut_.in) : 0.0; }
    double outTime() const { return range_.timeOf(outFrame()); }
    bool hasInOut() const { return inOut_.in || inOut_.out; }
    /// One that passes the other clears it.
    Q_INVOKABLE void setInFrame(int frame);
    Q_INVOKABLE void setOutFrame(int frame);
    Q_INVOKABLE void clearInOut();

    /// Seconds into the clip. In the scene's range it can be past the clip's end, but it is never below 0. Outside an
    /// action that cycles in Blender, it is the same moment of the first cycle.
    double time() const { return std::max(range_.intoFirstCycle(time_), 0.0); }
    /// The nearest.
    int frame() const { return range_.anyFrameAt(time_); }
    /// The one whose pose is shown. It differs only outside an action that cycles.
    int posedFrame() const { return range_.frameInFirstCycle(frame()); }
    /// In frames, with the fraction.
    double position() const { return range_.positionOf(time_); }
    /// The frame that the host has for this clip. A running Blender's can be beyond the playhead's reach.
    int hostFrame() const;

    bool canPlay() const { return drivesMachine_ || (clip_ != nullptr && endFrame() > startFrame()); }
    bool isPlaying() const { return clock_.state() == QAbstractAnimation::Running; }
    void setLoop(bool loop);
    bool isReverse() const { return reverse_; }
    void setReverse(bool reverse);
    double speed() const { return speed_; }
    void setSpeed(double speed);

    Q_INVOKABLE void play();
    /// Comes to rest on a whole frame.
    Q_INVOKABLE void pause();
    Q_INVOKABLE void togglePlay();
    /// J (-1) and L (1): plays that way, and twice as fast if it does already. A machine runs forward only.
    Q_INVOKABLE void shuttle(int direction);
    /// The factor that `shuttle` has put on the speed.
    int shuttleRate() const { return shuttleRate_; }
    /// Stops at the ends.
    Q_INVOKABLE void step(int frames);

    // These stop play and take the clock from the machine.
    Q_INVOKABLE void goToFrame(int frame);
    /// It can be between frames, and stays there when it settles.
    void goToPosition(double position);
    /// Until `endScrub`, `goToFrame` does not settle.
    Q_INVOKABLE void beginScrub();
    Q_INVOKABLE void endScrub();
    bool isScrubbing() const { return scrubbing_; }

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
    void scrubEnded();
    void limitsChanged();
    void inOutChanged();
    void shuttleChanged();
    void hostFrameChanged();
    void canPlayChanged();
    void playingChanged();
    void loopChanged();
    void speedChanged();
    void drivesMachineChanged();
    void machineAdvanced(double seconds);
    void machineStepped(int frames);

private:
    struct InOut {
        std::optional<int> in;
        std::optional<int> out;
    };

    std::string hostKey() const { return clip_ != nullptr ? clip_->name : std::string(); }
    void bindClip();
    double findPeriod() const;
    void loadClip();
    void followModel();
    void followHost();
    void showHost();
    void announceClip();
    void readSceneRange();
    void followSceneRange();
    void keepWithinLimits();
    void setInOut(InOut points);
    /// In seconds: what play keeps to.
    std::pair<double, double> playedSpan() const;
    void startPlaying(bool backwards);
    void setShuttleRate(int rate);
    void placePlayhead(double time, bool isBetweenFrames);
    void setTime(double time);
    void setPlaying(bool playing);
    void settle();
    void settleIfWaiting();

    Document& document_;
    Selection& selection_;
    rig::ModelPtr model_; ///< Keeps `clip_` alive.
    const rig::Clip* clip_ = nullptr;
    FrameRange range_ = FrameRange::of(SceneRange());
    SceneRange scene_;
    std::string hostClip_; ///< The host's own current clip, when we last heard of it.
    InOut inOut_;
    std::map<std::string, InOut> inOutByClip_;
    double time_ = 0.0;
    int shuttleRate_ = 1;
    bool usesSceneRange_ = false;
    bool ownsSceneRange_ = false;
    bool pingPong_ = false;
    bool reverse_ = false;
    bool backwards_ = false; ///< The way that it plays now.
    bool isBetweenFrames_ = false;
    double speed_ = 1.0;
    bool loop_ = true;
    bool scrubbing_ = false;
    bool drivesMachine_ = false;
    FrameClock clock_;
    QTimer quiet_;
};

} // namespace sinew::editor
