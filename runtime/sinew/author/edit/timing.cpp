#include <sinew/author/edit/timing.h>

#include <sinew/author/edit/key_changes.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sinew::author {
namespace {

using project::Edit;
using EditPtr = std::shared_ptr<const Edit>;

void mapRange(double& first, double& last, const TimeMap& map) {
    std::tie(first, last) = std::pair<double, double>(std::minmax(map(first), map(last)));
}

void mapKeys(project::ChannelKeys& all, const TimeMap& map) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    const std::array everything{project::Span{-endless, endless}};
    // Frames are not this function's concern, and at this rate nothing moves to reach one.
    constexpr double anyRate = 1e9;
    for (auto& [name, keys] : all) {
        Track track = toTrack({}, keys, anyRate);
        changeKeys(track.keys, everything, {.scale = map.scale, .offset = map.offset}, anyRate);
        keys.assign(track.keys.begin(), track.keys.end());
    }
}

void mapChange(project::SourceChange& source, const TimeMap& map) {
    for (project::Span& span : source.spans) {
        mapRange(span.first, span.last, map);
    }
    std::ranges::sort(source.spans);
    source.change.offset = map.inverse().then({source.change.scale, source.change.offset}).then(map).offset;
}

/// The same edit, for a clip whose time has changed.
EditPtr following(const EditPtr& old, const TimeMap& map) {
    if (map.isIdentity()) {
        return old;
    }
    Edit edit = *old;
    if (auto* keys = std::get_if<project::KeysEdit>(&edit.action)) {
        mapKeys(keys->keys, map);
        std::ranges::for_each(keys->changes, [&](project::SourceChange& change) { mapChange(change, map); });
        keys->lasts = keys->lasts > 0.0 && map.scale > 0.0 ? std::max(map(keys->lasts), 0.0) : 0.0;
    } else if (auto* correction = std::get_if<project::Correction>(&edit.action)) {
        mapKeys(correction->keys, map);
        if (correction->falloff) {
            *correction->falloff *= std::abs(map.scale);
        }
    } else if (auto* trim = std::get_if<project::Trim>(&edit.action)) {
        mapRange(trim->window.start, trim->window.end, map);
    }
    return edit == *old ? old : std::make_shared<const Edit>(std::move(edit));
}

/// Takes out `removed` edits at `index`, and puts in `added` unless that is null.
project::EditStack spliced(const project::EditStack& stack, std::size_t index, std::size_t removed,
                           const EditPtr& added, double sourceDuration) {
    project::EditStack result{{}, stack.muted};
    Timing before{sourceDuration};
    Timing now{sourceDuration};
    for (std::size_t at = 0; at <= stack.edits.size(); ++at) {
        if (at == index && added) {
            now = now.after(*result.edits.emplace_back(added));
        }
        if (at == stack.edits.size()) {
            break;
        }
        if (at < index || at >= index + removed) {
            const TimeMap change = before.fromSource.inverse().then(now.fromSource);
            now = now.after(*result.edits.emplace_back(following(stack.edits[at], change)));
        }
        before = before.after(*stack.edits[at]);
    }
    return result;
}

} // namespace

bool TimeMap::isIdentity() const {
    return std::abs(scale - 1.0) < 1e-12 && std::abs(offset) < 1e-9;
}

Timing Timing::after(const Edit& edit) const {
    if (edit.muted) {
        return *this;
    }
    if (const auto* keys = std::get_if<project::KeysEdit>(&edit.action)) {
        return {std::max(duration, keys->lasts), fromSource};
    }
    if (const auto* retime = std::get_if<project::Retime>(&edit.action)) {
        return {duration / retime->speed, fromSource.then({1.0 / retime->speed, 0.0})};
    }
    if (std::holds_alternative<project::Reverse>(edit.action)) {
        return {duration, fromSource.then({-1.0, duration})};
    }
    const auto* trim = std::get_if<project::Trim>(&edit.action);
    if (const auto window = trim != nullptr ? windowWithin(trim->window, duration) : std::nullopt) {
        return {window->end - window->start, fromSource.then({1.0, -window->start})};
    }
    return *this;
}

bool changesTime(const Edit& edit) {
    return !edit.muted && (std::holds_alternative<project::Trim>(edit.action) ||
                           std::holds_alternative<project::Retime>(edit.action) ||
                           std::holds_alternative<project::Reverse>(edit.action));
}

std::optional<project::Window> windowWithin(project::Window window, double duration) {
    const project::Window within{std::max(window.start, 0.0), std::min(window.end, duration)};
    return within.start < within.end ? std::optional(within) : std::nullopt;
}

Timing timingOf(const project::EditStack& stack, double sourceDuration) {
    Timing timing{sourceDuration};
    for (const EditPtr& edit : stack.edits) {
        timing = stack.muted ? timing : timing.after(*edit);
    }
    return timing;
}

rig::Marks mapMarks(rig::Marks marks, const TimeMap& map) {
    const auto move = [&](auto& list) {
        for (auto& mark : list) {
            double last = mark.end.value_or(mark.time);
            mapRange(mark.time, last, map);
            mark.end = mark.end ? std::optional(last) : std::nullopt;
        }
        if (map.scale < 0.0) {
            std::ranges::reverse(list);
        }
    };
    move(marks.events);
    move(marks.bookmarks);
    return marks;
}

project::EditStack withEditReplaced(const project::EditStack& stack, std::size_t index, const EditPtr& edit,
                                    double sourceDuration) {
    return spliced(stack, index, 1, edit, sourceDuration);
}

project::EditStack withTool(const project::EditStack& stack, Edit::Action tool, double sourceDuration) {
    const auto edit = std::make_shared<const Edit>(Edit{std::move(tool)});
    const auto canFollow = [&](const Edit& below) {
        const auto* keys = std::get_if<project::KeysEdit>(&below.action);
        const bool isRetime = std::holds_alternative<project::Retime>(edit->action);
        return std::holds_alternative<project::Correction>(below.action) ||
               (isRetime && keys != nullptr && keys->changes.empty());
    };
    std::size_t index = stack.edits.size();
    while (index > 0 && changesTime(*edit) && canFollow(*stack.edits[index - 1])) {
        --index;
    }
    return spliced(stack, index, 0, edit, sourceDuration);
}

} // namespace sinew::author
