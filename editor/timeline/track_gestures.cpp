#include <editor/timeline/track_gestures.h>

#include <editor/timeline/track_picking.h>

#include <cmath>

namespace sinew::editor {
namespace {

constexpr double leastDrag = 4.0;

int wholeFrameAt(const TrackView& view, double x) {
    return static_cast<int>(std::clamp(std::round(view.frames().frameAt(x)), -1e9, 1e9));
}

class ScrubGesture : public TrackGesture {
public:
    ScrubGesture(const TrackView& view, Transport& transport) : view_(view), transport_(transport) {
        transport.beginScrub();
    }

    void move(QPointF point, Qt::KeyboardModifiers modifiers) override {
        if (modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
            transport_.goToPosition(view_.frames().frameAt(point.x()));
        } else {
            transport_.goToFrame(wholeFrameAt(view_, point.x()));
        }
    }
    void finish() override { transport_.endScrub(); }
    void cancel() override { finish(); }

private:
    const TrackView& view_;
    Transport& transport_;
};

class InOutGesture : public TrackGesture {
public:
    InOutGesture(const TrackView& view, Transport& transport, bool isIn)
        : view_(view), transport_(transport), isIn_(isIn) {}

    void move(QPointF point, Qt::KeyboardModifiers /*modifiers*/) override {
        // The grip lies beside its frame.
        grip_ = grip_.value_or(point.x() - view_.frames().xOf(isIn_ ? transport_.inFrame() : transport_.outFrame()));
        const int frame = wholeFrameAt(view_, point.x() - *grip_);
        isIn_ ? transport_.setInFrame(std::min(frame, transport_.outFrame() - 1))
              : transport_.setOutFrame(std::max(frame, transport_.inFrame() + 1));
    }
    QString status() const override {
        return KeyEditor::tr("In %1, out %2: %3 frames")
            .arg(transport_.inFrame())
            .arg(transport_.outFrame())
            .arg(transport_.outFrame() - transport_.inFrame());
    }

private:
    const TrackView& view_;
    Transport& transport_;
    bool isIn_;
    std::optional<double> grip_;
};

class ViewPanGesture : public TrackGesture {
public:
    ViewPanGesture(QPointF start, std::function<void(QPointF, Qt::KeyboardModifiers)> pan)
        : last_(start), pan_(std::move(pan)) {}

    void move(QPointF point, Qt::KeyboardModifiers modifiers) override {
        pan_(point - std::exchange(last_, point), modifiers);
    }

private:
    QPointF last_;
    std::function<void(QPointF, Qt::KeyboardModifiers)> pan_;
};

class KeyBoxGesture : public TrackGesture {
public:
    KeyBoxGesture(const TrackView& view, KeyEditor& editor, QPointF start, bool extends)
        : view_(view), editor_(editor), start_(start), end_(start), extends_(extends) {}

    void move(QPointF point, Qt::KeyboardModifiers /*modifiers*/) override { end_ = point; }
    void finish() override {
        if (!extends_) {
            editor_.selectNone();
        }
        if (!box().isNull()) {
            selectArea(view_, editor_, box());
        }
    }
    bool takesKeys() const override { return true; }
    QRectF box() const override {
        return (end_ - start_).manhattanLength() < leastDrag ? QRectF() : QRectF(start_, end_).normalized();
    }

private:
    const TrackView& view_;
    KeyEditor& editor_;
    QPointF start_;
    QPointF end_;
    bool extends_;
};

class KeyDragGesture : public TrackGesture {
public:
    KeyDragGesture(const TrackView& view, KeyEditor& editor, KeyAction action, std::function<void()> onClick)
        : view_(view), editor_(editor), action_(action), onClick_(std::move(onClick)),
          pivot_(editor.transport->time()) {}

    void move(QPointF point, Qt::KeyboardModifiers modifiers) override {
        start_ = start_.value_or(point);
        way_ = point - *start_;
        modifiers_ = modifiers;
        if (!onClick_ || way_.manhattanLength() >= leastDrag) {
            onClick_ = nullptr;
            show();
        }
    }
    void finish() override { onClick_ ? onClick_() : editor_.commit(); }
    void cancel() override { editor_.cancel(); }
    bool takesKeys() const override { return true; }

    /// X and Y keep it to time or to value, and a number gives the amount.
    void type(const QKeyEvent& event) override {
        if (event.key() == Qt::Key_X || event.key() == Qt::Key_Y) {
            const Axis axis = event.key() == Qt::Key_X ? Axis::Time : Axis::Value;
            axis_ = axis_ == axis || !changesValues() ? Axis::Both : axis;
        } else if (event.key() == Qt::Key_Backspace) {
            typed_.chop(1);
        } else if (event.key() == Qt::Key_Minus) {
            typed_ = typed_.startsWith('-') ? typed_.mid(1) : '-' + typed_;
        } else if ((event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9) || event.key() == Qt::Key_Period) {
            typed_ += QChar(event.key());
        }
        if (!onClick_) {
            show();
        }
    }

    QString status() const override {
        if (onClick_) {
            return {};
        }
        const KeyShift shift = editor_.pending().value_or(KeyShift());
        const QString frames = QString::number(std::round(shift.change.offset * view_.range.fps * 100.0) / 100.0 + 0.0);
        const QString done =
            action_ == KeyAction::Scale ? KeyEditor::tr("Scale × %1").arg(shift.change.scale, 0, 'f', 2)
            : changesValues()           ? KeyEditor::tr("Frames %1, value %2").arg(frames).arg(shift.value, 0, 'g', 4)
                                        : KeyEditor::tr("Frames %1").arg(frames);
        return changesValues()
                   ? KeyEditor::tr("%1   ·   X, Y or Shift: one axis   ·   Ctrl: no snap   ·   Esc: cancel").arg(done)
                   : KeyEditor::tr("%1   ·   Ctrl: no snap   ·   Esc: cancel").arg(done);
    }

private:
    enum class Axis { Both, Time, Value };

    bool changesValues() const {
        return editor_.sheet->showsCurves() && editor_.hasKeys() && action_ != KeyAction::Scale;
    }

    double draggedScale() const {
        // From too near the playhead, a pixel would be a leap.
        constexpr double shortestLever = 60.0;
        const double lever = start_.value_or(QPointF()).x() - view_.seconds().xOf(pivot_);
        return 1.0 + way_.x() / std::copysign(std::max(std::abs(lever), shortestLever), lever);
    }

    void show() {
        bool isTyped = false;
        const double typed = std::clamp(typed_.toDouble(&isTyped), -1e9, 1e9);
        KeyShift shift{{.snap = !modifiers_.testFlag(Qt::ControlModifier)}};
        if (action_ == KeyAction::Scale) {
            shift.change.scale = isTyped ? typed : draggedScale();
            shift.change.offset = pivot_ * (1.0 - shift.change.scale);
            editor_.preview(shift);
            return;
        }
        Axis axis = changesValues() ? axis_ : Axis::Time;
        if (axis == Axis::Both && (isTyped || modifiers_.testFlag(Qt::ShiftModifier))) {
            axis = isTyped || std::abs(way_.x()) >= std::abs(way_.y()) ? Axis::Time : Axis::Value;
        }
        if (const double frames = way_.x() / view_.frames().pixelsPerFrame(); axis != Axis::Value) {
            shift.change.snap = shift.change.snap && (!isTyped || typed == std::round(typed));
            shift.change.offset = (isTyped ? typed : shift.change.snap ? std::round(frames) : frames) / view_.range.fps;
        }
        if (axis != Axis::Time) {
            shift.value = isTyped ? typed : -way_.y() / view_.pixelsPerValue();
        }
        using Verb = project::KeyChange::Verb;
        shift.change.verb = action_ == KeyAction::Duplicate ? Verb::Copy : Verb::Move;
        editor_.preview(shift);
    }

    const TrackView& view_;
    KeyEditor& editor_;
    KeyAction action_;
    std::function<void()> onClick_;
    double pivot_;
    std::optional<QPointF> start_;
    QPointF way_;
    Qt::KeyboardModifiers modifiers_;
    Axis axis_ = Axis::Both;
    QString typed_;
};

class RangeEndGesture : public TrackGesture {
public:
    RangeEndGesture(const TrackView& view, KeyEditor& editor, project::Span range)
        : view_(view), editor_(editor), range_(range) {}

    void move(QPointF point, Qt::KeyboardModifiers /*modifiers*/) override {
        start_ = start_.value_or(point.x());
        if (std::abs(point.x() - *start_) >= leastDrag || editor_.pending()) {
            const int frame = std::max(wholeFrameAt(view_, point.x()), view_.range.frameAt(range_.first) + 1);
            const double scale = (view_.range.timeOf(frame) - range_.first) / (range_.last - range_.first);
            editor_.preview({{.scale = scale, .offset = range_.first * (1.0 - scale)}});
        }
    }
    void finish() override { editor_.commit(); }
    void cancel() override { editor_.cancel(); }
    bool takesKeys() const override { return true; }

private:
    const TrackView& view_;
    KeyEditor& editor_;
    project::Span range_;
    std::optional<double> start_;
};

class HandleGesture : public TrackGesture {
public:
    HandleGesture(const TrackView& view, KeyEditor& editor, const CurveHandle& handle)
        : view_(view), editor_(*editor.clipEditor), handle_(handle),
          key_(keyWithSlopes(editor.sheet->keys()->track(handle.key.curve.channel), handle.key.index)) {}

    void move(QPointF point, Qt::KeyboardModifiers modifiers) override {
        start_ = start_.value_or(point);
        if (point == *start_ && editor_.pending() == nullptr) {
            return;
        }
        const bool leaves = handle_.side == rig::Side::After;
        const QPointF way = (handle_.tip + point - *start_ - handle_.root) * (leaves ? 1.0 : -1.0);
        const double seconds = std::max(way.x(), 1.0) / view_.seconds().pixelsPerFrame();
        const auto slope = static_cast<float>(-way.y() / view_.pixelsPerValue() / seconds);
        const int component = handle_.key.curve.component;
        project::Key key = key_;
        const bool areInLine = std::abs(key.slopeIn[component] - key.slopeOut[component]) <=
                               1e-4F * std::max(std::abs(key.slopeIn[component]), 1.0F);
        (leaves ? key.slopeOut : key.slopeIn)[component] = slope;
        if (areInLine && !modifiers.testFlag(Qt::ControlModifier)) {
            (leaves ? key.slopeIn : key.slopeOut)[component] = slope;
        }
        editor_.preview({{handle_.key.curve.channel, {.keys = {key}}}});
    }
    void finish() override {
        if (editor_.pending() != nullptr) {
            editor_.apply(*editor_.pending(), KeyEditor::tr("Move Handle"));
        }
    }
    void cancel() override { editor_.cancel(); }
    bool takesKeys() const override { return true; }
    QString status() const override { return KeyEditor::tr("Ctrl: break the handles   ·   Esc: cancel"); }

private:
    const TrackView& view_;
    ClipEditor& editor_;
    CurveHandle handle_;
    project::Key key_;
    std::optional<QPointF> start_;
};

} // namespace

TrackGesturePtr scrubGesture(const TrackView& view, Transport& transport) {
    return std::make_unique<ScrubGesture>(view, transport);
}

TrackGesturePtr inOutGesture(const TrackView& view, Transport& transport, bool isIn) {
    return std::make_unique<InOutGesture>(view, transport, isIn);
}

TrackGesturePtr panGesture(QPointF start, std::function<void(QPointF, Qt::KeyboardModifiers)> pan) {
    return std::make_unique<ViewPanGesture>(start, std::move(pan));
}

TrackGesturePtr boxGesture(const TrackView& view, KeyEditor& editor, QPointF start, bool extends) {
    return std::make_unique<KeyBoxGesture>(view, editor, start, extends);
}

TrackGesturePtr keyGesture(const TrackView& view, KeyEditor& editor, KeyAction action, std::function<void()> onClick) {
    return std::make_unique<KeyDragGesture>(view, editor, action, std::move(onClick));
}

TrackGesturePtr rangeEndGesture(const TrackView& view, KeyEditor& editor, project::Span range) {
    return std::make_unique<RangeEndGesture>(view, editor, range);
}

TrackGesturePtr handleGesture(const TrackView& view, KeyEditor& editor, const CurveHandle& handle) {
    return std::make_unique<HandleGesture>(view, editor, handle);
}

} // namespace sinew::editor
