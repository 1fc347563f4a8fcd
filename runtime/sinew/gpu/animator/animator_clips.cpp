// An Animator's clips: their curves, their clocks, and binding them to nodes.

#include <sinew/gpu/animator/animator_data.h>

namespace sinew::gpu {
namespace {

std::uint32_t widthOf(const Track& track) {
    if (track.channel != Track::Channel::MorphWeights) {
        return track.channel == Track::Channel::Rotation ? 4 : 3;
    }
    const std::size_t values = track.times.size() * (track.interpolation == Track::Interpolation::CubicSpline ? 3 : 1);
    return static_cast<std::uint32_t>(track.values.size() / std::max<std::size_t>(values, 1));
}

/// Nothing if it is not valid.
std::optional<rig::Curve> curveOf(const Track& track) {
    const rig::Curve curve{.channel = static_cast<rig::Channel>(track.channel),
                           .interpolation = static_cast<rig::Interpolation>(track.interpolation),
                           .width = widthOf(track),
                           .times = {track.times.begin(), track.times.end()},
                           .values = {track.values.begin(), track.values.end()}};
    bool isValid = track.target != 0 && track.channel <= Track::Channel::MorphWeights && curve.width > 0 &&
                   track.interpolation <= Track::Interpolation::CubicSpline && !track.times.empty() &&
                   track.values.size() == track.times.size() * curve.floatsPerKey() && areFinite(track.times) &&
                   areFinite(track.values) && std::ranges::is_sorted(track.times);
    for (std::size_t key = 0; isValid && curve.channel == rig::Channel::Rotation && key < curve.times.size(); ++key) {
        isValid = std::ranges::any_of(curve.keyValue(key), [](float part) { return std::abs(part) > 1e-6F; });
    }
    return isValid ? std::optional(curve) : std::nullopt;
}

Digest digestOf(const rig::Curve& curve) {
    Hasher hasher;
    hasher.add(curve.channel);
    hasher.add(curve.interpolation);
    hasher.addBytes(std::as_bytes(std::span(curve.times)));
    hasher.addBytes(std::as_bytes(std::span(curve.values)));
    return hasher.digest();
}

} // namespace

Registered<ClipId> Animator::addClip(std::span<const Track> tracks) {
    Data& own = *data_;
    std::vector<rig::Curve> curves;
    for (const Track& track : tracks) {
        std::optional<rig::Curve> curve = curveOf(track);
        if (!curve) {
            return {{}, Error::Invalid};
        }
        if (const Data::Place* place = own.find(track.target); place != nullptr && !place->node.isAnimatable) {
            return {{}, Error::NotAnimatable};
        }
        curves.push_back(std::move(*curve));
    }
    const ClipId id{++own.lastId};
    Data::Clip& clip = own.clips[id.value];
    float duration = 0.0F;
    for (rig::Curve& curve : curves) {
        duration = std::max(duration, curve.times.back());
        const auto stored = own.curves.try_emplace(digestOf(curve)).first;
        if (Data::Curve& shared = stored->second; shared.users++ == 0) {
            const std::size_t floats = curve.times.size() + curve.values.size();
            shared.first = own.keyRanges.take(floats);
            std::ranges::copy(curve.values,
                              std::ranges::copy(curve.times, own.keys.edit(shared.first, floats).begin()).out);
            shared.keys = std::move(curve);
        }
        clip.tracks.emplace_back(tracks[clip.tracks.size()].target, stored);
    }
    clip.clock = own.clockSlots.take(1);
    own.clocks.edit(clip.clock) = {.duration = duration, .weight = 1.0F};
    setLoop(id, true);
    own.complete(clip);
    return {id};
}

void Animator::Data::complete(Clip& clip) {
    const auto exists = [&](const auto& track) { return track.first == 0 || places.contains(track.first); };
    if (clip.status != Status::Waiting || !std::ranges::all_of(clip.tracks, exists)) {
        return;
    }
    const auto allows = [&](const auto& track) { return track.first == 0 || find(track.first)->node.isAnimatable; };
    if (!std::ranges::all_of(clip.tracks, allows)) {
        clip.status = Status::Failed;
        return;
    }
    for (const auto& [node, curve] : clip.tracks) {
        if (node != 0) {
            places[node].bindings.push_back({&clip, &curve->second});
            clip.hasTargets = true;
        }
    }
    clip.status = Status::Ready;
    clocks.edit(clip.clock).rate = clip.plays ? clip.rate : 0.0F;
    needsLinking = true;
}

void Animator::Data::dropFromClips(NodeId node) {
    for (auto& [id, clip] : clips) {
        clip.hasTargets = false;
        for (auto& [target, curve] : clip.tracks) {
            target = target == node ? 0 : target;
            clip.hasTargets = clip.hasTargets || target != 0;
        }
    }
}

Error Animator::remove(ClipId clip) {
    Data& own = *data_;
    const auto found = own.clips.find(clip.value);
    if (found == own.clips.end()) {
        return Error::StaleId;
    }
    const Data::Clip* gone = &found->second;
    std::vector<std::pair<NodeId, Transform>> freed;
    for (const auto& track : gone->tracks) {
        const auto place = own.places.find(track.first);
        if (place == own.places.end() || std::ranges::count(place->second.bindings, gone, &Data::Binding::clip) == 0) {
            continue;
        }
        std::vector<Data::Binding>& bindings = place->second.bindings;
        const Transform shown = own.localOf(place->second);
        std::erase_if(bindings, [&](const Data::Binding& binding) { return binding.clip == gone; });
        // A channel that no other clip has stays as it was displayed.
        const auto isFree = [&](rig::Channel channel) {
            return std::ranges::none_of(bindings,
                                        [&](const Data::Binding& each) { return each.curve->keys.channel == channel; });
        };
        const Transform& below = place->second.node.local;
        own.write(place->second, {isFree(rig::Channel::Translation) ? shown.translation : below.translation,
                                  isFree(rig::Channel::Rotation) ? shown.rotation : below.rotation,
                                  isFree(rig::Channel::Scale) ? shown.scale : below.scale});
        place->second.shown = bindings.empty() ? std::nullopt : std::optional(shown);
        own.needsLinking = true;
        if (bindings.empty()) {
            freed.emplace_back(track.first, shown);
        }
    }
    own.freezeFreeMorphs();
    for (const auto& [node, curve] : gone->tracks) {
        if (Data::Curve& shared = curve->second; --shared.users == 0) {
            own.keyRanges.release(shared.first, shared.keys.times.size() + shared.keys.values.size());
            own.curves.erase(curve);
        }
    }
    own.clocks.edit(gone->clock) = {};
    own.clockSlots.release(gone->clock, 1);
    own.clips.erase(found);
    for (const auto& [node, local] : std::span(freed).first(own.handBack ? freed.size() : 0)) {
        own.handBack(node, local);
    }
    return Error::None;
}

template <class Change>
Error Animator::Data::change(ClipId id, bool isValid, Change edit) {
    const auto found = clips.find(id.value);
    if (found == clips.end() || found->second.status == Status::Failed) {
        return found == clips.end() ? Error::StaleId : Error::NotAnimatable;
    }
    if (!isValid) {
        return Error::Invalid;
    }
    Clip& clip = found->second;
    ClockRow& clock = clocks.edit(clip.clock);
    edit(clip, clock);
    clock.rate = clip.plays && clip.status == Status::Ready ? clip.rate : 0.0F;
    return Error::None;
}

Error Animator::start(ClipId clip) {
    return data_->change(clip, true, [](Data::Clip& own, ClockRow& /*clock*/) { own.plays = true; });
}

Error Animator::stop(ClipId clip) {
    return data_->change(clip, true, [](Data::Clip& own, ClockRow& /*clock*/) { own.plays = false; });
}

Error Animator::setTime(ClipId clip, float seconds) {
    return data_->change(clip, std::isfinite(seconds), [&](Data::Clip& /*own*/, ClockRow& clock) {
        const bool wraps = clock.frequency > 0.0F && (seconds < 0.0F || seconds > clock.duration);
        clock.time = std::clamp(wraps ? seconds - std::floor(seconds / clock.duration) * clock.duration : seconds, 0.0F,
                                clock.duration);
    });
}

Error Animator::setRate(ClipId clip, float rate) {
    constexpr float fastest = 1e6F; // So that no clock can overflow.
    return data_->change(clip, std::abs(rate) <= fastest,
                         [&](Data::Clip& own, ClockRow& /*clock*/) { own.rate = rate; });
}

Error Animator::setWeight(ClipId clip, float weight) {
    return data_->change(clip, std::isfinite(weight) && weight >= 0.0F,
                         [&](Data::Clip& /*own*/, ClockRow& clock) { clock.weight = weight; });
}

Error Animator::setLoop(ClipId clip, bool loops) {
    return data_->change(clip, true, [&](Data::Clip& /*own*/, ClockRow& clock) {
        clock.frequency = loops && clock.duration > 1e-6F ? 1.0F / clock.duration : 0.0F;
    });
}

std::optional<float> Animator::time(ClipId clip) const {
    const auto found = data_->clips.find(clip.value);
    return found == data_->clips.end() ? std::nullopt : std::optional(data_->clocks[found->second.clock].time);
}

std::optional<float> Animator::duration(ClipId clip) const {
    const auto found = data_->clips.find(clip.value);
    return found == data_->clips.end() ? std::nullopt : std::optional(data_->clocks[found->second.clock].duration);
}

Status Animator::status(ClipId clip) const {
    return statusIn(data_->clips, clip.value);
}

std::size_t Animator::curveBytes() const {
    return data_->keyRanges.end() * sizeof(float);
}

} // namespace sinew::gpu
