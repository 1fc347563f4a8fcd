#include <editor/editing/key_selection.h>

#include <sinew/author/edit/curve_tools.h>

#include <algorithm>
#include <cstring>

namespace sinew::editor {
namespace {

/// Each shrinks to the keys in it, and those that overlap join.
KeySpans fittedToKeys(KeySpans spans, std::span<const float> times) {
    std::ranges::sort(spans);
    KeySpans fitted;
    for (const project::Span& span : spans) {
        const std::span<const float> keys = timesWithin(times, span);
        if (keys.empty()) {
            continue;
        }
        if (fitted.empty() || keys.front() > fitted.back().last + author::sameTime) {
            fitted.push_back({keys.front(), keys.back()});
        }
        fitted.back().last = std::max<double>(fitted.back().last, keys.back());
    }
    return fitted;
}

} // namespace

std::span<const float> timesWithin(std::span<const float> times, project::Span span) {
    const auto first = std::ranges::lower_bound(times, span.first - author::sameTime);
    return {first, std::upper_bound(first, times.end(), span.last + author::sameTime)};
}

std::vector<float> timesWithin(std::span<const float> times, const KeySpans& spans) {
    std::vector<float> within;
    for (const project::Span& span : spans) {
        const std::span<const float> run = timesWithin(times, span);
        within.insert(within.end(), run.begin(), run.end());
    }
    return within;
}

std::vector<float> landingTimes(std::vector<float> times, const project::KeyChange& change, double fps) {
    for (float& time : times) {
        time = static_cast<float>(author::landingTime(change, time, fps));
    }
    if (change.scale < 0.0) {
        std::ranges::reverse(times);
    }
    return times;
}

KeySpans spansOf(std::span<const float> times, std::span<const float> chosen) {
    KeySpans spans;
    bool isInRun = false;
    auto next = chosen.begin();
    for (const float time : times) {
        while (next != chosen.end() && *next < time - author::sameTime) {
            ++next;
        }
        const bool isChosen = next != chosen.end() && *next <= time + author::sameTime;
        if (isChosen && isInRun) {
            spans.back().last = time;
        } else if (isChosen) {
            spans.push_back({time, time});
        }
        isInRun = isChosen;
    }
    return spans;
}

bool areSameTimes(std::span<const float> a, std::span<const float> b) {
    return a.size() == b.size() && (a.empty() || std::memcmp(a.data(), b.data(), a.size_bytes()) == 0);
}

const KeySelection::Part& KeySelection::part(author::ChannelId id) const {
    static const Part nothing;
    const auto found = parts_.find(id);
    return found != parts_.end() ? found->second : nothing;
}

std::optional<project::Span> KeySelection::extent() const {
    std::optional<project::Span> whole;
    for (const auto& [id, part] : parts_) {
        const project::Span own{part.spans.front().first, part.spans.back().last};
        whole = whole ? project::Span{std::min(whole->first, own.first), std::max(whole->last, own.last)} : own;
    }
    return whole;
}

void KeySelection::add(author::ChannelId id, std::span<const float> times, const KeySpans& spans, int component) {
    const KeySpans added = fittedToKeys(spans, times);
    if (added.empty()) {
        return;
    }
    Part& part = parts_[id];
    if (component < 0) {
        part.components.clear();
    } else if (part.spans.empty() || !part.components.empty()) {
        part.components.insert(component);
    }
    part.spans.insert(part.spans.end(), added.begin(), added.end());
    part.spans = fittedToKeys(std::move(part.spans), times);
}

void KeySelection::remove(author::ChannelId id, std::span<const float> times, project::Span span) {
    constexpr double clearance = 2.0 * author::sameTime;
    KeySpans left;
    for (const project::Span& own : part(id).spans) {
        if (own.first < span.first - author::sameTime) {
            left.push_back({own.first, std::min(own.last, span.first - clearance)});
        }
        if (own.last > span.last + author::sameTime) {
            left.push_back({std::max(own.first, span.last + clearance), own.last});
        }
    }
    parts_[id].spans = fittedToKeys(std::move(left), times);
    if (parts_[id].spans.empty()) {
        parts_.erase(id);
    }
}

void KeySelection::keepWithin(const author::KeyLayer& keys, const std::vector<author::ChannelId>& channels) {
    for (auto& [id, part] : parts_) {
        part.spans = std::ranges::binary_search(channels, id) ? fittedToKeys(part.spans, keys.times(id)) : KeySpans();
    }
    std::erase_if(parts_, [](const auto& each) { return each.second.spans.empty(); });
}

void KeySelection::follow(const project::KeyChange& change, const author::KeyLayer& before,
                          const author::KeyLayer& after) {
    // In motion capture all channels have the same times, so one answer serves for all.
    std::optional<author::ChannelId> last;
    KeySpans lastSpans;
    for (auto& [id, part] : parts_) {
        if (last && part.spans == lastSpans && areSameTimes(before.times(id), before.times(*last)) &&
            areSameTimes(after.times(id), after.times(*last))) {
            part.spans = parts_.at(*last).spans;
            continue;
        }
        last = id;
        lastSpans = part.spans;
        part.spans =
            spansOf(after.times(id), landingTimes(timesWithin(before.times(id), part.spans), change, before.fps()));
    }
    std::erase_if(parts_, [](const auto& each) { return each.second.spans.empty(); });
}

} // namespace sinew::editor
