#include <sinew/author/edit/key_layer.h>

#include <sinew/author/edit/correction.h>
#include <sinew/author/edit/curve_tools.h>

#include <algorithm>
#include <set>

namespace sinew::author {
namespace {

using project::KeyChange;

std::size_t firstFrom(std::span<const float> times, double time) {
    return std::ranges::lower_bound(times, time) - times.begin();
}

/// The keys that can shape the curve at `time` once the revision is made: a few on each side, moved or not.
std::vector<std::size_t> keysThatMatter(std::span<const float> times, const ChannelRevision& revision, double time) {
    constexpr std::size_t reach = 4;
    std::set<std::size_t> keys;
    const auto addAround = [&](double moment) {
        const std::size_t next = firstFrom(times, moment);
        for (std::size_t key = next - std::min(next, reach); key < std::min(next + reach, times.size()); ++key) {
            keys.insert(key);
        }
    };
    const auto addNearestSpans = [&](double moment) {
        const auto& spans = revision.spans;
        const std::size_t next = std::ranges::lower_bound(spans, moment, {}, &project::Span::last) - spans.begin();
        for (std::size_t span = next - std::min(next, reach); span < std::min(next + reach, spans.size()); ++span) {
            addAround(spans[span].first);
            addAround(spans[span].last);
        }
        addAround(moment);
    };
    addNearestSpans(time);
    addNearestSpans((time - revision.change.offset) / revision.change.scale);
    return {keys.begin(), keys.end()};
}

/// Where the keys in the spans go. In order.
std::vector<project::Span> landingsOf(std::span<const float> times, const ChannelRevision& revision, double fps) {
    std::vector<project::Span> landings;
    for (const project::Span& span : revision.spans) {
        for (std::size_t key = firstFrom(times, span.first - sameTime);
             revision.change.verb != KeyChange::Verb::Delete && key < times.size() &&
             times[key] <= span.last + sameTime;
             ++key) {
            const double time = landingTime(revision.change, times[key], fps);
            landings.push_back({time, time});
        }
    }
    std::ranges::sort(landings);
    return landings;
}

} // namespace

KeyLayer::KeyLayer(std::shared_ptr<const EditedClip> clip, std::optional<std::size_t> correction)
    : clip_(std::move(clip)), index_(correction.value_or(clip_->steps.size())), exists_(correction.has_value()) {
    const auto editAt = [&](std::size_t index) -> const project::Edit& { return *clip_->stack.edits[index]; };
    if (correction) {
        correction_ = std::get_if<project::Correction>(&editAt(index_).action);
        std::ranges::transform(clip_->steps[index_]->channels, std::back_inserter(channels_),
                               [](const auto& channel) { return channel.first; });
        return;
    }
    // The clip's own keys lie below the corrections that end the stack.
    for (std::size_t above = index_; above > 0; --above) {
        const project::Edit& edit = editAt(above - 1);
        if (std::holds_alternative<project::Correction>(edit.action)) {
            index_ = index_ == above ? above - 1 : index_;
        } else if (!edit.muted) {
            exists_ = std::holds_alternative<project::KeysEdit>(edit.action);
            index_ = exists_ ? above - 1 : index_;
            break;
        }
    }
    std::ranges::transform(output().curves, std::back_inserter(channels_),
                           [](const auto& curve) { return curve.first; });
}

bool KeyLayer::canEdit(const project::EditStack& stack, std::size_t index) {
    if (stack.muted || index >= stack.edits.size() || stack.edits[index]->muted ||
        !std::holds_alternative<project::Correction>(stack.edits[index]->action)) {
        return false;
    }
    return std::ranges::none_of(std::span(stack.edits).subspan(index), [](const auto& edit) {
        return changesTime(*edit) || (!edit->muted && std::holds_alternative<project::Mirror>(edit->action));
    });
}

const ChannelEdit* KeyLayer::editOf(ChannelId id) const {
    return exists_ && clip_->steps[index_]->channels.contains(id) ? &clip_->steps[index_]->channels.at(id) : nullptr;
}

bool KeyLayer::isPlainCurve(ChannelId id) const {
    const ChannelEdit* edit = editOf(id);
    const rig::Curve* source = input().find(id);
    if (isCorrection() || source == nullptr || output().find(id) == nullptr) {
        return false;
    }
    return edit == nullptr || (edit->keys.empty() && source->interpolation != rig::Interpolation::CubicSpline &&
                               std::ranges::all_of(edit->changes, changesOnlyTime, &ChannelEdit::Change::change));
}

std::span<const float> KeyLayer::times(ChannelId id) const {
    if (isPlainCurve(id)) {
        return output().find(id)->times;
    }
    const auto [entry, isNew] = times_.try_emplace(id);
    if (isNew) {
        std::ranges::transform(track(id).keys, std::back_inserter(entry->second),
                               [](const TrackKey& key) { return static_cast<float>(key.time); });
    }
    return entry->second;
}

const Track& KeyLayer::track(ChannelId id) const {
    const auto [entry, isNew] = tracks_.try_emplace(id);
    if (isNew) {
        const bool hasSource = !isCorrection() && input().curves.contains(id);
        const ChannelEdit* edit = editOf(id);
        entry->second = editedTrack(id, hasSource ? input().curves.at(id) : nullptr,
                                    edit != nullptr ? *edit : ChannelEdit(), fps());
    }
    return entry->second;
}

Track KeyLayer::keysAround(ChannelId id, const ChannelRevision& revision, double time) const {
    if (isCorrection()) {
        return track(id);
    }
    const std::vector<std::size_t> indices = keysThatMatter(times(id), revision, time);
    // Angles are added to the continuous ones that the whole track has.
    if (isPlainCurve(id) && changesOnlyTime(revision.change) && revision.keys.empty()) {
        return toTrack(output().curves.at(id), indices);
    }
    const Track& whole = track(id);
    Track part{id, {}, whole.source};
    std::ranges::transform(indices, std::back_inserter(part.keys), [&](std::size_t key) { return whole.keys[key]; });
    return part;
}

std::vector<float> KeyLayer::valueWith(const Track& track, double time) const {
    if (track.keys.empty()) {
        return rig().valueAt(isCorrection() ? input() : Motion(), track.id, time);
    }
    if (!isCorrection()) {
        return track.curveValueAt(time);
    }
    return CorrectedChannel(input(), *correction_, track, rig()).valueAt(time);
}

std::vector<float> KeyLayer::offsetOfLaterEdits(ChannelId id, double time) const {
    return offsetBetween(id.channel, rig().valueAt(output(), id, time), rig().valueAt(clip_->result(), id, time));
}

project::Key KeyLayer::keyFor(ChannelId id, double time, std::span<const float> value) const {
    const auto inverse = [&](const std::vector<float>& offset) {
        return offsetBetween(id.channel, offset, offsetBetween(id.channel, offset, offset));
    };
    std::vector<float> own = withOffset(id.channel, value, inverse(offsetOfLaterEdits(id, time)));
    if (isCorrection()) {
        constexpr double leastWeight = 0.01;
        own = offsetBetween(id.channel, rig().valueAt(input(), id, time), own);
        own = withOffset(id.channel, offsetBetween(id.channel, own, own), own,
                         1.0 / std::max(correction_->weight, leastWeight));
    }
    project::Key key{time, std::move(own)};
    const Track& keys = track(id);
    if (id.isRotation()) {
        key.value = asFloats(
            toEuler(asRotation(key.value), keys.keys.empty() ? glm::dvec3(0.0) : asVector(keys.valueAt(time))));
    }
    if (isCorrection()) {
        // An offset is a difference of floats, and their noise would hide a round number in the project's file.
        const float noise = id.isRotation() ? 2e-4F : 5e-7F;
        for (float& number : key.value) {
            number = std::abs(number - std::round(number)) < noise ? std::round(number) + 0.0F : number;
        }
    }
    if (!keys.keys.empty()) {
        const TrackKey& before = keys.keys[std::max<std::size_t>(firstFrom(times(id), time + sameTime), 1) - 1];
        key.ease = before.ease;
        if (std::abs(before.time - time) <= sameTime) {
            key.slopeIn = before.slopeIn;
            key.slopeOut = before.slopeOut;
        }
    }
    return key;
}

void KeyLayer::preview(const Revision& revision, double time, rig::LocalPose& pose) const {
    for (const auto& [id, change] : revision) {
        Track keys = keysAround(id, change, time);
        revise(keys, change, fps());
        rig::setChannelValue(*rig().model, pose, id.joint, id.channel,
                             withOffset(id.channel, valueWith(keys, time), offsetOfLaterEdits(id, time)));
    }
}

void KeyLayer::reviseSetKeys(ChannelId id, const ChannelRevision& revision, project::ChannelKeys& keys) const {
    const project::ChannelName name = rig().nameOf(id);
    Track own = toTrack(id, keys[name], fps());
    if (!own.keys.empty()) {
        // A key of the source's can land on one that was set, too.
        const std::vector<project::Span> landings = landingsOf(times(id), revision, fps());
        std::erase_if(own.keys, [&](const TrackKey& key) {
            return contains(landings, key.time) && !contains(revision.spans, key.time);
        });
    }
    revise(own, revision, fps());
    keys[name].assign(own.keys.begin(), own.keys.end());
    if (own.keys.empty()) {
        keys.erase(name);
    }
}

void KeyLayer::reviseSourceKeys(const Revision& revision, project::KeysEdit& edit) const {
    std::vector<project::SourceChange> added;
    for (const auto& [id, change] : revision) {
        const rig::Curve* source = input().find(id);
        const ChannelEdit* old = editOf(id);
        const auto isChosen = [&spans = change.spans](const Stamp& stamp) { return contains(spans, stamp.time); };
        if (source == nullptr || change.spans.empty() ||
            std::ranges::none_of(changedStamps(*source, old != nullptr ? *old : ChannelEdit(), fps()), isChosen)) {
            continue;
        }
        const auto isAlike = [&wanted = change](const project::SourceChange& other) {
            return other.spans == wanted.spans && other.change == wanted.change;
        };
        const auto alike = std::ranges::find_if(added, isAlike);
        project::SourceChange& group =
            alike != added.end() ? *alike : added.emplace_back(project::SourceChange{{}, change.spans, change.change});
        group.channels.push_back(rig().nameOf(id));
    }
    std::ranges::move(added, std::back_inserter(edit.changes));
}

project::EditStack KeyLayer::revised(const Revision& revision) const {
    project::Edit edit = exists_ ? *clip_->stack.edits[index_] : project::Edit{project::KeysEdit()};
    if (auto* correction = std::get_if<project::Correction>(&edit.action)) {
        for (const auto& [id, change] : revision) {
            reviseSetKeys(id, change, correction->keys);
        }
    } else if (auto* keys = std::get_if<project::KeysEdit>(&edit.action)) {
        reviseSourceKeys(revision, *keys);
        for (const auto& [id, change] : revision) {
            reviseSetKeys(id, change, keys->keys);
            const std::vector<project::Span> landings = landingsOf(times(id), change, fps());
            const double last = std::max(landings.empty() ? 0.0 : landings.back().last,
                                         change.keys.empty() ? 0.0 : change.keys.back().time);
            keys->lasts = last > output().duration + sameTime ? std::max(keys->lasts, last) : keys->lasts;
        }
    }
    project::EditStack stack = clip_->stack;
    const auto place = stack.edits.begin() + static_cast<std::ptrdiff_t>(index_);
    if (edit.action == project::Edit::Action(project::KeysEdit())) {
        stack.edits.erase(place, place + (exists_ ? 1 : 0));
    } else if (exists_) {
        *place = std::make_shared<const project::Edit>(std::move(edit));
    } else {
        stack.edits.insert(place, std::make_shared<const project::Edit>(std::move(edit)));
    }
    return stack;
}

} // namespace sinew::author
