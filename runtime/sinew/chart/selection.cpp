#include <sinew/chart/selection.h>

#include <sinew/chart/entry_set.h>
#include <sinew/chart/witness.h>

namespace sinew::chart {
namespace {

/// "clip.*" takes "clip", "clip.step" and "clip.step.left".
bool matchesWildcard(std::string_view wildcard, std::string_view event) {
    const std::string_view prefix = wildcard.substr(0, wildcard.size() - 1);
    return event.starts_with(prefix) || event == prefix.substr(0, prefix.size() - 1);
}

bool conflict(const Selected& a, const Selected& b) {
    return std::max(a.first, b.first) < std::min(a.end, b.end);
}

} // namespace

bool answersTo(const Chart& chart, Handler handler, const Occurrence& event) {
    return handler.signal == none ? matchesWildcard(chart.transitions[handler.transition].event, event.name)
                                  : handler.signal == event.signal;
}

bool Selection::selectForEvent() {
    count_ = 0;
    const bool isTaken = offerEvent(0);
    Witness::tell({chart_, memory_, event_, false, transitions()});
    return isTaken;
}

bool Selection::offerEvent(std::uint32_t state) {
    const auto active = memory_.active();
    const std::uint32_t end = chart_.states[state].end;
    bool takenBelow = false;
    for (std::uint32_t child = active.first(state + 1, end); child != end;
         child = active.first(chart_.states[child].end, end)) {
        takenBelow |= offerEvent(child);
    }
    if (takenBelow) {
        return true;
    }
    for (const Handler handler : chart_.program.states[state].handlers.of(chart_.program.handlers)) {
        if (answersTo(chart_, handler, event_) && passes(handler.transition)) {
            add(handler.transition);
            return true;
        }
    }
    return false;
}

bool Selection::selectAlways() {
    count_ = 0;
    // A state that several leaves share answers once.
    StateSet asked(chart_.program.layout);
    for (const std::uint32_t leaf : memory_.leaves()) {
        for (std::uint32_t state = leaf; state != none && !asked.contains(state); state = chart_.states[state].parent) {
            asked.insert(state);
            const auto handlers = chart_.program.states[state].always.of(chart_.program.handlers);
            const auto found =
                std::ranges::find_if(handlers, [&](const Handler& each) { return passes(each.transition); });
            if (found != handlers.end()) {
                add(found->transition);
                break;
            }
        }
    }
    Witness::tell({chart_, memory_, event_, true, transitions()});
    return count_ != 0;
}

bool Selection::passes(std::uint32_t transition) const {
    const std::uint32_t guard = chart_.program.transitions[transition].guard;
    return guard == none || evaluate(chart_.program, guard, memory_, event_).isTrue();
}

void Selection::add(std::uint32_t index) {
    const Transition& transition = chart_.transitions[index];
    Selected added{index, transition.source, 0, 0};
    if (!transition.targets.empty()) {
        added.domain = domainOf(chart_, memory_, transition);
        added.first = added.domain == none ? 0 : added.domain + 1;
        added.end = chart_.states[added.domain == none ? 0 : added.domain].end;
    }
    // Of two that would leave the same state, the one from a descendant wins, and else the earlier.
    for (const Selected& earlier : transitions()) {
        if (conflict(added, earlier) &&
            !chart_.isWithin(transition.source, chart_.transitions[earlier.transition].source)) {
            return;
        }
    }
    count_ = removeEntries(std::span(selected_.data(), count_),
                           [&](const Selected& earlier) { return conflict(added, earlier); });
    selected_[count_++] = added;
}

std::uint32_t Selection::causeOf(std::uint32_t state) const {
    for (const Selected& each : transitions()) {
        if (state >= each.first && state < each.end) {
            return each.transition;
        }
    }
    return count_ == 0 ? none : selected_[0].transition;
}

} // namespace sinew::chart
