#pragma once

#include <QAbstractAnimation>
#include <QElapsedTimer>

#include <algorithm>
#include <functional>

namespace sinew::editor {

/// Reports the seconds since its last beat, once a displayed frame. As an animation, it beats in step with the window.
class FrameClock : public QAbstractAnimation {
public:
    explicit FrameClock(std::function<void(double)> beat) : beat_(std::move(beat)) {}

    int duration() const override { return -1; }

private:
    void updateState(State /*newState*/, State /*oldState*/) override { timer_.invalidate(); }

    // The animation's own time counts frames, and so runs slow when they are late.
    void updateCurrentTime(int /*currentTime*/) override {
        constexpr double longestBeat = 0.25;
        const double seconds = timer_.isValid() ? static_cast<double>(timer_.nsecsElapsed()) * 1e-9 : 0.0;
        timer_.start();
        if (seconds > 0.0) {
            beat_(std::min(seconds, longestBeat));
        }
    }

    std::function<void(double)> beat_;
    QElapsedTimer timer_;
};

} // namespace sinew::editor
