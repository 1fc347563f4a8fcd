#include <editor/transport/transport.h>

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/transport/clip_warmer.h>

#include <cmath>

namespace sinew::editor {

Transport::Transport(Document& document, Selection& selection)
    : document_(document), selection_(selection), clock_([this](double seconds) { advance(seconds); }) {
    quiet_.setSingleShot(true);
    quiet_.setTimerType(Qt::PreciseTimer);
    quiet_.setInterval(quietMilliseconds);
    connect(&quiet_, &QTimer::timeout, this, &Transport::settle);
    connect(&document, &Document::aboutToOpen, this, &Transport::settleIfWaiting);
    connect(&document, &Document::aboutToBeReplaced, this, &Transport::finish);
    connect(&document, &Document::aboutToBeReplaced, this, [this] {
        inOutByClip_.clear();
        usesSceneRange_ = false;
        ownsSceneRange_ = false;
    });
    connect(&document, &Document::jsonChanged, this, &Transport::followSceneRange);
    connect(&document, &Document::factsChanged, this, &Transport::followSceneRange);
    connect(&document, &Document::hostMoved, this, &Transport::followHost);
    connect(&document, &Document::hostAttached, this, &Transport::showHost);
    connect(&document, &Document::replaced, this,
            [this] { hostClip_ = document_.isOpen() ? document_.host()->scene().bookmarks.clip : ""; });
    connect(&selection, &Selection::clipPicked, this, &Transport::loadClip);
    connect(&selection, &Selection::modelFollowed, this, &Transport::followModel);
    new ClipWarmer(document, *this);
}

int Transport::hostFrame() const {
    const std::optional<int> frame = document_.isOpen() ? document_.host()->frame(hostKey()) : std::nullopt;
    if (frame && (document_.blender() != nullptr || (*frame >= startFrame() && *frame <= endFrame()))) {
        return *frame;
    }
    return std::clamp(range_.frameInFirstCycle(frame.value_or(range_.first)), startFrame(), endFrame());
}

double Transport::findPeriod() const {
    const io::blend::SceneFacts* facts = clip_ != nullptr ? document_.sceneFacts() : nullptr;
    if (facts == nullptr || !facts->periods.contains(clip_->name)) {
        return 0.0;
    }
    const rig::Model& read = *document_.host()->scene().model;
    const std::optional<std::size_t> source = read.findClip(clip_->name);
    const bool hasOwnTiming = !source || std::abs(read.clips[*source].duration - clip_->duration) > 1e-6;
    return hasOwnTiming ? 0.0 : facts->periods.at(clip_->name) / range_.fps;
}

void Transport::bindClip() {
    model_ = document_.model();
    clip_ = selection_.clip() >= 0 ? &model_->clips[selection_.clip()] : nullptr;
    const std::optional<SceneRange> scene = model_ ? document_.host()->scene().range : std::nullopt;
    range_ = clip_ != nullptr ? FrameRange::of(*clip_) : FrameRange::of(scene.value_or(SceneRange()));
    range_.period = findPeriod();
    readSceneRange();
    setInOut(inOutByClip_[hostKey()]);
}

void Transport::loadClip() {
    settleIfWaiting();
    bindClip();
    time_ = range_.anyTimeOf(hostFrame());
    isBetweenFrames_ = false;
    setDrivesMachine(false);
    announceClip();
}

void Transport::followHost() {
    const std::string& active = document_.sceneFacts()->activeClip;
    if (std::exchange(hostClip_, active) != active && !drivesMachine_ && !scrubbing_) {
        if (const std::optional<std::size_t> clip = model_->findClip(active)) {
            quiet_.stop();
            selection_.setClip(static_cast<int>(*clip));
        }
    }
    if ((!isPlaying() || drivesMachine_) && !scrubbing_ && !quiet_.isActive()) {
        isBetweenFrames_ = false;
        setTime(range_.anyTimeOf(hostFrame()));
    }
    emit hostFrameChanged();
}

void Transport::showHost() {
    quiet_.stop();
    setPlaying(false);
    setDrivesMachine(false);
    hostClip_.clear();
    followHost();
}

void Transport::followModel() {
    const FrameRange before = range_;
    bindClip();
    if (document_.sceneFacts() != nullptr) {
        // Blender's frame stays, though a moved first key or another rate gives it another time.
        time_ = (before.positionOf(time_) - range_.first) / range_.fps;
    }
    keepWithinLimits();
    announceClip();
}

void Transport::keepWithinLimits() {
    // At rest the frame is Blender's, which may have changed with the limits and not have been followed yet.
    if (document_.blender() != nullptr && !isPlaying() && !scrubbing_) {
        return;
    }
    time_ = std::clamp(time_, range_.anyTimeOf(startFrame()), range_.anyTimeOf(endFrame()));
    if (!isPlaying() && !scrubbing_ && frame() != hostFrame()) {
        quiet_.start();
    }
}

void Transport::announceClip() {
    setPlaying(isPlaying() && canPlay());
    emit clipChanged();
    emit limitsChanged();
    emit inOutChanged();
    emit canPlayChanged();
    emit hostFrameChanged();
    emit timeChanged();
}

void Transport::setLoop(bool loop) {
    if (std::exchange(loop_, loop) != loop) {
        emit loopChanged();
    }
}

void Transport::setSpeed(double speed) {
    constexpr double slowest = 0.01;
    constexpr double fastest = 10.0;
    if (std::isfinite(speed)) {
        speed_ = std::clamp(speed, slowest, fastest);
        emit speedChanged();
    }
}

void Transport::setReverse(bool reverse) {
    if (std::exchange(reverse_, reverse) != reverse) {
        backwards_ = reverse;
        emit loopChanged();
    }
}

void Transport::play() {
    if (!isPlaying()) {
        startPlaying(reverse_);
    }
}

void Transport::shuttle(int direction) {
    constexpr int fastest = 8;
    const bool backwards = direction < 0;
    if (drivesMachine_ && backwards) {
        return;
    }
    const bool isFaster = isPlaying() && (drivesMachine_ || backwards_ == backwards);
    setShuttleRate(isFaster ? std::min(2 * shuttleRate_, fastest) : 1);
    startPlaying(backwards);
}

void Transport::setShuttleRate(int rate) {
    if (std::exchange(shuttleRate_, rate) != rate) {
        emit shuttleChanged();
    }
}

void Transport::startPlaying(bool backwards) {
    if (!canPlay() || scrubbing_) {
        return;
    }
    quiet_.stop();
    backwards_ = backwards;
    isBetweenFrames_ = false;
    const auto [from, to] = playedSpan();
    if (!drivesMachine_ && (time_ < from || time_ > to || time_ == (backwards ? from : to))) {
        setTime(backwards ? to : from);
    }
    setPlaying(true);
}

void Transport::pause() {
    if (isPlaying()) {
        setPlaying(false);
        settle();
    }
}

void Transport::togglePlay() {
    if (isPlaying()) {
        pause();
    } else {
        play();
    }
}

void Transport::step(int frames) {
    if (!drivesMachine_) {
        // Blender can have put the playhead outside the limits, and a step from there is no jump.
        const int goal = frame() + frames;
        placePlayhead(
            range_.anyTimeOf(std::clamp(goal, frame() < startFrame() ? std::min(goal, startFrame()) : startFrame(),
                                        frame() > endFrame() ? std::max(goal, endFrame()) : endFrame())),
            false);
    } else if (frames != 0) {
        setPlaying(false);
        emit machineStepped(frames);
    }
}

void Transport::goToFrame(int frame) {
    placePlayhead(range_.anyTimeOf(std::clamp(frame, startFrame(), endFrame())), false);
}

void Transport::goToPosition(double position) {
    const double time = (position - range_.first) / range_.fps;
    placePlayhead(std::clamp(time, range_.anyTimeOf(startFrame()), range_.anyTimeOf(endFrame())), true);
}

void Transport::placePlayhead(double time, bool isBetweenFrames) {
    setPlaying(false);
    setDrivesMachine(false);
    isBetweenFrames_ = isBetweenFrames;
    setTime(time);
    if (!scrubbing_) {
        quiet_.start();
    }
}

void Transport::beginScrub() {
    scrubbing_ = true;
    quiet_.stop();
    goToFrame(frame());
}

void Transport::endScrub() {
    if (std::exchange(scrubbing_, false)) {
        settle();
        emit scrubEnded();
    }
}

void Transport::advance(double seconds) {
    if (!isPlaying()) {
        return;
    }
    const double passed = seconds * speed_ * shuttleRate_;
    if (drivesMachine_) {
        emit machineAdvanced(passed);
        return;
    }
    const auto [from, to] = playedSpan();
    const double length = to - from;
    double gone = std::clamp(backwards_ ? to - time_ : time_ - from, 0.0, length) + passed;
    if (gone >= length && !loop_ && !pingPong_) {
        setTime(backwards_ ? from : to);
        pause();
        return;
    }
    if (pingPong_ && std::fmod(gone, 2.0 * length) >= length) {
        backwards_ = !backwards_;
    }
    gone = std::fmod(gone, length);
    setTime(backwards_ ? to - gone : from + gone);
}

void Transport::finish() {
    scrubbing_ = false;
    setPlaying(false);
    settle();
}

void Transport::setDrivesMachine(bool drives) {
    if (drives == drivesMachine_) {
        return;
    }
    if (drives) {
        // The playhead comes to rest, though the clock may run on.
        settle();
    }
    drivesMachine_ = drives;
    setPlaying(isPlaying() && canPlay());
    emit drivesMachineChanged();
    emit canPlayChanged();
}

void Transport::setTime(double time) {
    if (std::exchange(time_, time) != time) {
        emit timeChanged();
    }
}

void Transport::setPlaying(bool playing) {
    if (playing == isPlaying()) {
        return;
    }
    if (playing) {
        clock_.start();
    } else {
        clock_.stop();
        setShuttleRate(1);
    }
    emit playingChanged();
}

void Transport::settle() {
    quiet_.stop();
    if (!isBetweenFrames_) {
        setTime(range_.anyTimeOf(frame()));
    }
    if (document_.isOpen() && frame() != hostFrame() &&
        (document_.blender() == nullptr || document_.blender()->takesWrites())) {
        document_.host()->writeFrame(hostKey(), frame());
        emit hostFrameChanged();
    }
}

void Transport::settleIfWaiting() {
    if (quiet_.isActive()) {
        settle();
    }
}

} // namespace sinew::editor
