#pragma once

#include <editor/timeline/timeline_track.h>
#include <tests/editor/support/form_fixture.h>

namespace sinew::test {

/// The editor in its Animate workspace, with the pointer over the timeline. Points are the track's.
struct TimelineFixture : EditorFixture {
    using Frames = QList<double>;

    explicit TimelineFixture(const std::filesystem::path& file);

    editor::TimelineTrack& track() { return *qobject_cast<editor::TimelineTrack*>(item("timelineTrack")); }
    const author::KeyLayer& keys() { return *session().clipEditor()->keys(); }

    QPointF onRuler(double frame) { return {track().xOfFrame(frame), 6.0}; }
    QPointF onBookmarks(double frame) { return {track().xOfFrame(frame), editor::TrackView::bookmarksTop + 10.0}; }
    QPointF onEvents(double frame) { return {track().xOfFrame(frame), editor::TrackView::eventsTop + 10.0}; }
    /// Row -1 is the summary.
    QPointF onRow(int row, double frame) { return {track().xOfFrame(frame), track().view().yOfRow(row) + 10.0}; }
    QPointF onCurve(double frame, double value) { return {track().xOfFrame(frame), track().view().yOfValue(value)}; }

    void pointAt(QPointF point);
    void clickAt(QPointF point, Qt::KeyboardModifiers modifiers = {});
    void dragTo(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {},
                Qt::MouseButton button = Qt::LeftButton) {
        drag("timelineTrack", from, to, button, modifiers);
    }
    void wheelAt(QPointF point, int notches, Qt::KeyboardModifiers modifiers = {});

    /// Of the joint's keys in that channel, and of those that are selected.
    Frames keyFrames(std::uint32_t joint, rig::Channel channel = rig::Channel::Translation);
    Frames selectedFrames(std::uint32_t joint);
    /// The X of the joint in the pose on the stage, in frames at 24 fps: see writeSliderModel.
    double shownX(std::uint32_t joint);
    /// With ' for ".
    QString json(const std::string& pointer) {
        return QString::fromStdString(jsonText(*this, pointer)).replace('"', '\'');
    }
};

} // namespace sinew::test
