#include <sinew/layers/fire_events.h>

#include <cmath>

namespace sinew::layers {
namespace {

/// One clip's way through one advance, in its own cycles. Play that runs backwards is mirrored, so `to` is never less
/// than `from`.
class Crossing {
public:
    Crossing(const ClipMix& mix, const Motion& clip, const Playback& playback, const Stride& stride, Slice slice)
        : mix_(mix), clip_(clip), playback_(playback), stride_(stride), slice_(slice),
          from_(mix.clipCycles(clip, playback, stride.fromPhase, stride.fromClock)),
          to_(mix.clipCycles(clip, playback, stride.toPhase, stride.toClock)),
          isBackwards_(to_ == from_ ? mix.speed() < 0.0 : to_ < from_) {
        if (isBackwards_) {
            from_ = 1.0 - from_;
            to_ = 1.0 - to_;
        }
    }

    /// `weight` is the clip's in its mix.
    void fireInstant(std::uint32_t index, const ClipEvent& event, double weight, EventLog& log) const {
        if (event.time < clip_.start - roundingSlack || event.time > clip_.start + clip_.duration + roundingSlack) {
            return;
        }
        const double place = clip_.duration > 0.0 ? placeOf(event.time) : from_;
        // A loop that starts on its seam has not come from the end of an earlier cycle.
        const bool firesAtStart = stride_.isFirst && mix_.speed() != 0.0 && (place < 1.0 || !mix_.loops());
        if (clip_.duration <= 0.0 && !firesAtStart) {
            return;
        }
        const double after = from_ + (firesAtStart ? -roundingSlack : roundingSlack);
        double next = mix_.loops() ? place + std::floor(after - place) + 1.0 : place;
        for (std::size_t count = 0; count <= EventLog::maxFired && next > after && hasPassed(next); ++count) {
            if (const FiredEvent fired = firedAt(index, next, weight); isHeavyEnough(fired)) {
                log.add(fired);
            }
            next = mix_.loops() && clip_.duration > 0.0 ? next + 1.0 : after;
        }
    }

    void fireRange(std::uint32_t index, const ClipEvent& event, double weight, EventLog& log) const {
        if (clip_.duration <= 0.0 || event.end <= clip_.start || event.time >= clip_.start + clip_.duration) {
            return;
        }
        const OpenRange range{index, playback_.animation, playback_.visit, clip_.ordinal, playback_.source};
        const auto setInside = [&](bool isInside, double place) {
            const FiredEvent fired = firedAt(index, place, weight);
            if (OpenRange* open = log.find(range); open != nullptr && !isInside) {
                log.end(open, fired);
            } else if (open == nullptr && isInside && isHeavyEnough(fired)) {
                log.begin(range, fired);
            }
        };
        const double begin = std::min(placeOf(event.time), placeOf(event.end));
        const double end = std::max(placeOf(event.time), placeOf(event.end));
        const double start = from_ + roundingSlack;
        double cycle = mix_.loops() ? std::floor(start) : 0.0;
        setInside(cycle + begin <= start && start < cycle + end, from_);
        const std::size_t most = mix_.loops() ? EventLog::maxFired : 1;
        for (std::size_t count = 0; count < most && hasPassed(cycle + begin); ++count, ++cycle) {
            if (cycle + begin > start) {
                setInside(true, cycle + begin);
            }
            if (cycle + end > start && hasPassed(cycle + end)) {
                setInside(false, cycle + end);
            }
        }
        if (OpenRange* open = log.find(range)) {
            open->isKept = true;
        }
    }

    bool endsCycle(const ClipEvent& event) const {
        return mix_.loops() && clip_.duration > 0.0 && std::max(placeOf(event.time), placeOf(event.end)) >= 1.0;
    }

private:
    double placeOf(double time) const {
        const double place = std::clamp((time - clip_.start) / clip_.duration, 0.0, 1.0);
        return isBackwards_ ? 1.0 - place : place;
    }

    bool hasPassed(double place) const { return place <= to_ + roundingSlack; }
    bool isHeavyEnough(const FiredEvent& fired) const {
        return fired.weight >= static_cast<float>(mix_.animation().eventWeight) && mix_.weight() > 0.0;
    }

    FiredEvent firedAt(std::uint32_t event, double place, double weight) const {
        const double fraction = to_ > from_ ? std::clamp((place - from_) / (to_ - from_), 0.0, 1.0) : 0.0;
        const double share = std::lerp(stride_.fromShare, stride_.toShare, fraction);
        return {.event = {event},
                .layer = {mix_.animation().layer},
                .weight = static_cast<float>(share * weight * mix_.weight()),
                .delay = static_cast<float>(slice_.start + fraction * slice_.duration)};
    }

    const ClipMix& mix_;
    const Motion& clip_;
    const Playback& playback_;
    const Stride& stride_;
    Slice slice_;
    double from_;
    double to_;
    bool isBackwards_;
};

/// Its clips keep in step, so the heaviest speaks for them all, as if a game had played it.
void fireOuterEvents(const Context& context, const Playback& playback, Stride stride, Slice slice, EventLog& log) {
    if (context.outer->count == 0 || !playback.isLive) {
        return;
    }
    const OuterClip clip = std::ranges::max(context.outer->clips(), {}, &OuterClip::weight);
    const double wholeCycles = clip.loops != 0 ? std::floor(clip.from) : 0.0;
    stride.fromPhase = clip.from - wholeCycles;
    stride.toPhase = clip.to - wholeCycles;
    stride.isFirst = clip.isFirst != 0;
    fireEvents(context,
               {.animation = playback.animation,
                .visit = clip.visit,
                .source = clip.loops != 0 ? Source::Loop : Source::Shot,
                .played = {clip.clip, 0, clip.start, clip.start + clip.duration, 1.0, 1.0}},
               stride, slice, log);
}

} // namespace

void fireEvents(const Context& context, const Playback& playback, const Stride& stride, Slice slice, EventLog& log) {
    const ClipMix mix(context, playback);
    if (playback.source == Source::State && mix.animation().isOuter()) {
        fireOuterEvents(context, playback, stride, slice, log);
    }
    // Matched clips reach a matched event together, so the heaviest speaks for them all.
    const ClipMix::Entry* speaker = nullptr;
    double matchedWeight = 0.0;
    for (const ClipMix::Entry& entry : mix.entries()) {
        if (entry.motion->isMatched) {
            matchedWeight += entry.weight;
            speaker = speaker == nullptr || entry.weight > speaker->weight ? &entry : speaker;
        }
    }
    for (const ClipMix::Entry& entry : mix.entries()) {
        const Crossing crossing(mix, *entry.motion, playback, stride, slice);
        const auto fire = [&](std::uint32_t index, const ClipEvent& event) {
            if (event.isRange()) {
                crossing.fireRange(index, event, entry.weight, log);
            } else if (!entry.motion->isMatched || std::ranges::count(mix.variant().matchedNames, event.nameId) == 0) {
                crossing.fireInstant(index, event, entry.weight, log);
            } else if (&entry == speaker) {
                crossing.fireInstant(index, event, matchedWeight, log);
            }
        };
        // On a loop's seam, the end of one cycle comes before the start of the next.
        const auto [first, count] = context.set.eventsOfClip[entry.motion->clip];
        for (const bool endsCycle : {true, false}) {
            for (std::uint32_t index = first; index < first + count; ++index) {
                if (crossing.endsCycle(context.set.events[index]) == endsCycle) {
                    fire(index, context.set.events[index]);
                }
            }
        }
    }
}

} // namespace sinew::layers
