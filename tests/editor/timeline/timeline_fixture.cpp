#include <tests/editor/timeline/timeline_fixture.h>

#include <cmath>

namespace sinew::test {
namespace {

TimelineFixture::Frames framesOfTimes(std::span<const float> times, double fps) {
    TimelineFixture::Frames frames;
    for (const float time : times) {
        frames.append(std::round(time * fps * 100.0) / 100.0);
    }
    return frames;
}

} // namespace

TimelineFixture::TimelineFixture(const std::filesystem::path& file) : EditorFixture(file) {
    press(Qt::Key_1, Qt::ControlModifier);
    type({});
    pointAt(onRuler(1));
}

void TimelineFixture::pointAt(QPointF point) {
    QTest::mouseMove(window(), inWindow("timelineTrack", point));
    type({});
}

void TimelineFixture::clickAt(QPointF point, Qt::KeyboardModifiers modifiers) {
    pointAt(point);
    QTest::mouseClick(window(), Qt::LeftButton, modifiers, inWindow("timelineTrack", point));
    type({});
}

void TimelineFixture::wheelAt(QPointF point, int notches, Qt::KeyboardModifiers modifiers) {
    const QPointF position = track().mapToScene(point);
    QWheelEvent event(position, window()->mapToGlobal(position), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep},
                      Qt::NoButton, modifiers, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(window(), &event);
}

TimelineFixture::Frames TimelineFixture::keyFrames(std::uint32_t joint, rig::Channel channel) {
    return framesOfTimes(keys().times({joint, channel}), keys().fps());
}

TimelineFixture::Frames TimelineFixture::selectedFrames(std::uint32_t joint) {
    return framesOfTimes(editor::timesWithin(keys().times({joint}), track().editor().selected().part({joint}).spans),
                         keys().fps());
}

double TimelineFixture::shownX(std::uint32_t joint) {
    return std::round(stage().frame()->locals.joints.at(joint).translation.x * 2400.0) / 100.0;
}

} // namespace sinew::test
