#include <sinew/author/edit/key_changes.h>

#include <sinew/author/edit/curve_tools.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

using project::KeyChange;

void alter(Stamp& /*stamp*/, const KeyChange& /*change*/) {}

void alter(TrackKey& key, const KeyChange& change) {
    for (std::size_t i = 0; i < std::min(change.add.size(), key.value.size()); ++i) {
        key.value[i] += change.add[i];
    }
    if (change.scale < 0.0) {
        std::swap(key.slopeIn, key.slopeOut);
    }
    for (std::vector<float>* slopes : {&key.slopeIn, &key.slopeOut}) {
        if (change.ease) {
            slopes->clear();
        }
        std::ranges::for_each(*slopes, [&](float& slope) { slope /= static_cast<float>(change.scale); });
    }
    key.ease = change.ease.value_or(key.ease);
    key.isAltered = key.isAltered || !changesOnlyTime(change);
}

/// Both are in order of time.
template <class AnyKey>
void landOn(std::vector<AnyKey>& keys, std::vector<AnyKey> landing) {
    std::vector<AnyKey> merged;
    merged.reserve(keys.size() + landing.size());
    auto next = keys.begin();
    for (AnyKey& key : landing) {
        for (; next != keys.end() && next->time <= key.time + sameTime; ++next) {
            if (next->time < key.time - sameTime) {
                merged.push_back(std::move(*next));
            }
        }
        merged.push_back(std::move(key));
    }
    std::move(next, keys.end(), std::back_inserter(merged));
    keys = std::move(merged);
}

template <class AnyKey>
void changeAnyKeys(std::vector<AnyKey>& keys, std::span<const project::Span> spans, const KeyChange& change,
                   double fps) {
    const auto isChosen = [&](const AnyKey& key) { return contains(spans, key.time); };
    std::vector<AnyKey> landing;
    double lastTime = 0.0;
    for (const AnyKey& key : keys) {
        if (change.verb == KeyChange::Verb::Delete || !isChosen(key)) {
            continue;
        }
        const double time = landingTime(change, key.time, fps);
        // Two keys that were at one time make a jump, and stay a pair.
        if (!landing.empty() && std::abs(landing.back().time - time) <= sameTime && key.time - lastTime > sameTime) {
            landing.pop_back();
        }
        lastTime = key.time;
        alter(landing.emplace_back(key), change);
        landing.back().time = time;
    }
    if (change.scale < 0.0) {
        std::ranges::reverse(landing);
    }
    if (change.verb != KeyChange::Verb::Copy) {
        std::erase_if(keys, isChosen);
    }
    landOn(keys, std::move(landing));
}

} // namespace

bool contains(std::span<const project::Span> spans, double time) {
    const auto found = std::ranges::lower_bound(spans, time - sameTime, {}, &project::Span::last);
    return found != spans.end() && found->first <= time + sameTime;
}

double landingTime(const KeyChange& change, double time, double fps) {
    const double moved = time * change.scale + change.offset;
    // Scaling often ends half-way between frames, where the rounding of a stored time must not decide.
    constexpr double halfAndABit = 0.51;
    return change.snap ? std::floor(moved * fps + halfAndABit) / fps : ontoFrame(moved, fps);
}

bool changesOnlyTime(const KeyChange& change) {
    return !change.ease && std::ranges::all_of(change.add, [](float amount) { return amount == 0.0F; });
}

std::vector<Stamp> stampsOf(const rig::Curve& curve) {
    std::vector<Stamp> stamps(curve.times.size());
    for (std::size_t key = 0; key < stamps.size(); ++key) {
        stamps[key] = {curve.times[key], key};
    }
    return stamps;
}

void changeKeys(std::vector<TrackKey>& keys, std::span<const project::Span> spans, const KeyChange& change,
                double fps) {
    changeAnyKeys(keys, spans, change, fps);
}

void changeKeys(std::vector<Stamp>& keys, std::span<const project::Span> spans, const KeyChange& change, double fps) {
    changeAnyKeys(keys, spans, change, fps);
}

void setKeys(Track& track, const std::vector<project::Key>& keys, double fps) {
    if (!keys.empty()) {
        landOn(track.keys, toTrack(track.id, keys, fps).keys);
    }
}

void revise(Track& track, const ChannelRevision& revision, double fps) {
    if (!revision.spans.empty()) {
        changeKeys(track.keys, revision.spans, revision.change, fps);
    }
    setKeys(track, revision.keys, fps);
}

} // namespace sinew::author
