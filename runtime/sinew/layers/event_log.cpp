#include <sinew/layers/event_log.h>

namespace sinew::layers {

bool EventLog::add(const FiredEvent& event) {
    // Room is held back for the end of every range that is open.
    if (event.edge != EventEdge::End &&
        firedCount + openCount + (event.edge == EventEdge::Begin ? 1U : 0U) >= maxFired) {
        hasLostSome = 1;
        return false;
    }
    FiredEvent* place = std::to_address(std::ranges::upper_bound(fired(), event.delay, {}, &FiredEvent::delay));
    ++firedCount;
    std::shift_right(place, firedEvents.data() + firedCount, 1);
    *place = event;
    return true;
}

void EventLog::clearFired() {
    std::ranges::fill(fired(), FiredEvent{{0}, {0}});
    firedCount = 0;
}

OpenRange* EventLog::find(OpenRange range) {
    for (OpenRange& each : open()) {
        range.isKept = each.isKept;
        if (each == range) {
            return &each;
        }
    }
    return nullptr;
}

void EventLog::begin(const OpenRange& range, FiredEvent event) {
    event.edge = EventEdge::Begin;
    if (openCount == maxOpen) {
        hasLostSome = 1;
    } else if (add(event)) {
        openRanges[openCount++] = range;
    }
}

void EventLog::end(OpenRange* range, FiredEvent event) {
    *std::shift_left(range, openRanges.data() + openCount, 1) = {};
    --openCount;
    event.edge = EventEdge::End;
    add(event);
}

void EventLog::endAbandoned(const LayerSet& set, float delay) {
    for (std::size_t index = 0; index < openCount;) {
        OpenRange& range = openRanges[index];
        if (std::exchange(range.isKept, false)) {
            ++index;
        } else {
            end(&range, {.event = {range.event}, .layer = {set.animations[range.animation].layer}, .delay = delay});
        }
    }
}

} // namespace sinew::layers
