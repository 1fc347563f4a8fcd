#pragma once

#include <editor/timeline/curve_picture.h>

#include <QKeyEvent>

namespace sinew::editor {

/// What the pointer is doing on the timeline's track, from a press or a command until it ends. Points are the track's.
class TrackGesture {
public:
    virtual ~TrackGesture() = default;

    virtual void move(QPointF point, Qt::KeyboardModifiers modifiers) = 0;
    virtual void finish() {}
    virtual void cancel() {}
    /// Such a gesture takes all keys: Escape cancels it, and nothing else can change the project under it.
    virtual bool takesKeys() const { return false; }
    virtual void type(const QKeyEvent& /*event*/) {}
    /// What it has done so far, in words.
    virtual QString status() const { return {}; }
    virtual QRectF box() const { return {}; }
};

using TrackGesturePtr = std::unique_ptr<TrackGesture>;

/// In whole frames, unless Ctrl or Shift is held.
TrackGesturePtr scrubGesture(const TrackView& view, Transport& transport);
TrackGesturePtr inOutGesture(const TrackView& view, Transport& transport, bool isIn);
/// Calls back with each step of the pointer.
TrackGesturePtr panGesture(QPointF start, std::function<void(QPointF step, Qt::KeyboardModifiers)> pan);
/// A click selects nothing, and a drag what is in its box.
TrackGesturePtr boxGesture(const TrackView& view, KeyEditor& editor, QPointF start, bool extends);

enum class KeyAction { Move, Scale, Duplicate };

/// Changes the selected keys and marks. It measures from the first point that it is given. With `onClick` it waits
/// until the pointer has really moved, and calls that if it never does.
TrackGesturePtr keyGesture(const TrackView& view, KeyEditor& editor, KeyAction action,
                           std::function<void()> onClick = {});
/// Drags the end of the one selected mark, which has that range.
TrackGesturePtr rangeEndGesture(const TrackView& view, KeyEditor& editor, project::Span range);
/// The other handle keeps in line, unless Ctrl is held or they were broken before.
TrackGesturePtr handleGesture(const TrackView& view, KeyEditor& editor, const CurveHandle& handle);

} // namespace sinew::editor
