#include <sinew/author/edit/track.h>

#include <sinew/author/edit/curve_tools.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sinew::author {
namespace {

using project::Ease;

/// Whether the angles of two keys were chosen with each other in mind.
bool areCoherent(const TrackKey& a, const TrackKey& b) {
    const bool areBothSet = a.origin == rig::absent && b.origin == rig::absent;
    return areBothSet || (a.origin != rig::absent && b.origin != rig::absent && std::abs(a.origin - b.origin) == 1);
}

std::vector<float> valueSeenFrom(const Track& track, const TrackKey& from, const TrackKey& other) {
    if (!track.id.isRotation() || areCoherent(from, other)) {
        return other.value;
    }
    return asFloats(toEuler(fromEuler(asVector(other.value)), asVector(from.value)));
}

/// Euler angles only come near to a spline of quaternions, so the stretches that no edit touched are read from that.
bool isSourceSpline(const Track& track, const TrackKey& from, const TrackKey& to) {
    return track.id.isRotation() && track.source && track.source->interpolation == rig::Interpolation::CubicSpline &&
           from.origin != rig::absent && to.origin == from.origin + 1 && !from.isAltered && !to.isAltered;
}

bool spins(const Track& track, const TrackKey& from, const TrackKey& to) {
    const auto isHalfATurn = [&] {
        return glm::any(glm::greaterThanEqual(glm::abs(asVector(to.value) - asVector(from.value)), glm::dvec3(180.0)));
    };
    const bool isAsInSource = from.origin != rig::absent && !from.isAltered && !to.isAltered;
    return track.id.isRotation() && !isAsInSource && areCoherent(from, to) && isHalfATurn();
}

std::vector<float> valueBetween(const Track& track, std::size_t key, double t) {
    const TrackKey& from = track.keys[key];
    const TrackKey& to = track.keys[key + 1];
    std::vector<float> value = valueSeenFrom(track, from, to);
    if (from.ease == Ease::Bezier) {
        const std::vector<float> leaving = track.slope(key, rig::Side::After);
        const std::vector<float> arriving = track.slope(key + 1, rig::Side::Before);
        for (std::size_t i = 0; i < value.size(); ++i) {
            const double slopes = (to.time - from.time) * t * (1.0 - t) * ((1.0 - t) * leaving[i] - t * arriving[i]);
            value[i] = static_cast<float>(std::lerp<double>(from.value[i], value[i], t * t * (3.0 - 2.0 * t)) + slopes);
        }
        if (isSourceSpline(track, from, to)) {
            const double time = std::lerp<double>(track.source->times[from.origin], track.source->times[to.origin], t);
            return asFloats(toEuler(asRotation(valueOf(*track.source, time)), asVector(value)));
        }
        return value;
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        value[i] = static_cast<float>(std::lerp<double>(from.value[i], value[i], t));
    }
    if (track.id.isRotation() && !spins(track, from, to)) {
        const glm::dquat turned = glm::slerp(fromEuler(asVector(from.value)), fromEuler(asVector(to.value)), t);
        return asFloats(toEuler(turned, asVector(value)));
    }
    return value;
}

/// A spline's tangent, in the terms of its key.
std::vector<float> slopeOfSpline(const rig::Curve& curve, const TrackKey& key, rig::Side side) {
    const std::span<const float> value = curve.keyValue(key.origin);
    const std::span<const float> tangent(
        side == rig::Side::After ? value.data() + curve.width : value.data() - curve.width, curve.width);
    if (curve.channel != rig::Channel::Rotation) {
        return {tangent.begin(), tangent.end()};
    }
    constexpr double moment = 1e-5;
    const glm::dvec3 here = toEuler(asRotation(value), asVector(key.value));
    return asFloats((toEuler(asRotation(value) + asRotation(tangent) * moment, here) - here) / moment);
}

std::vector<float> toCurveValue(const Track& track, const std::vector<float>& value) {
    return track.id.isRotation() ? asFloats(fromEuler(asVector(value))) : value;
}

} // namespace

std::vector<float> Track::valueAt(double time, rig::Side side) const {
    // As a curve compares them, so that a frame lands on its key.
    const auto timeOf = [](const TrackKey& key) { return static_cast<float>(key.time); };
    const auto next = side == rig::Side::After ? std::ranges::upper_bound(keys, static_cast<float>(time), {}, timeOf)
                                               : std::ranges::lower_bound(keys, static_cast<float>(time), {}, timeOf);
    if (next == keys.begin()) {
        return keys.front().value;
    }
    const TrackKey& from = *(next - 1);
    if (next == keys.end() || from.ease == Ease::Step) {
        return from.value;
    }
    return valueBetween(*this, next - keys.begin() - 1,
                        std::clamp((time - from.time) / (next->time - from.time), 0.0, 1.0));
}

std::vector<float> Track::curveValueAt(double time, rig::Side side) const {
    return toCurveValue(*this, valueAt(time, side));
}

std::vector<float> Track::slope(std::size_t key, rig::Side side) const {
    const TrackKey& here = keys[key];
    if (const std::vector<float>& given = side == rig::Side::After ? here.slopeOut : here.slopeIn;
        given.size() == here.value.size()) {
        return given;
    }
    std::vector<float> slopes(here.value.size());
    if (key == 0 || key + 1 == keys.size() || keys[key - 1].time == here.time || keys[key + 1].time == here.time) {
        return slopes;
    }
    const std::vector<float> before = valueSeenFrom(*this, here, keys[key - 1]);
    const std::vector<float> after = valueSeenFrom(*this, here, keys[key + 1]);
    for (std::size_t i = 0; i < slopes.size(); ++i) {
        const double arriving = (here.value[i] - before[i]) / (here.time - keys[key - 1].time);
        const double leaving = (after[i] - here.value[i]) / (keys[key + 1].time - here.time);
        // Up to three times the gentler side's slope, a cubic cannot overshoot.
        const double steepest = arriving * leaving > 0.0 ? 3.0 * std::min(std::abs(arriving), std::abs(leaving)) : 0.0;
        slopes[i] = static_cast<float>(std::clamp((arriving + leaving) / 2.0, -steepest, steepest));
    }
    return slopes;
}

Track toTrack(const CurvePtr& curve) {
    std::vector<std::size_t> all(curve->times.size());
    std::iota(all.begin(), all.end(), 0);
    return toTrack(curve, all);
}

Track toTrack(const CurvePtr& curve, std::span<const std::size_t> keys) {
    Track track{{curve->joint, curve->channel}, {}, curve};
    track.keys.reserve(keys.size());
    glm::dvec3 angles(0.0);
    for (const std::size_t index : keys) {
        TrackKey& key = track.keys.emplace_back();
        key.time = curve->times[index];
        key.origin = static_cast<std::int32_t>(index);
        const std::span<const float> value = curve->keyValue(index);
        if (track.id.isRotation()) {
            angles = toEuler(asRotation(value), angles);
            key.value = asFloats(angles);
        } else {
            key.value.assign(value.begin(), value.end());
        }
        if (curve->interpolation == rig::Interpolation::CubicSpline) {
            key.slopeIn = slopeOfSpline(*curve, key, rig::Side::Before);
            key.slopeOut = slopeOfSpline(*curve, key, rig::Side::After);
        } else {
            key.ease = curve->interpolation == rig::Interpolation::Step ? Ease::Step : Ease::Linear;
        }
    }
    return track;
}

Track toTrack(ChannelId id, const std::vector<project::Key>& keys, double fps) {
    Track track{id};
    for (const project::Key& key : keys) {
        track.keys.push_back({key});
        track.keys.back().time = ontoFrame(key.time, fps);
    }
    return track;
}

rig::Curve toCurve(const Track& track) {
    const bool isStepped = std::ranges::all_of(track.keys, [](const TrackKey& key) { return key.ease == Ease::Step; });
    rig::Curve curve{track.id.joint, track.id.channel,
                     isStepped ? rig::Interpolation::Step : rig::Interpolation::Linear};
    for (std::size_t index = 0; index < track.keys.size(); ++index) {
        const TrackKey& key = track.keys[index];
        const std::vector<float> value = toCurveValue(track, key.value);
        curve.width = static_cast<std::uint32_t>(value.size());
        appendKey(curve, key.time, value);
        if (isStepped || index + 1 == track.keys.size()) {
            continue;
        }
        const TrackKey& next = track.keys[index + 1];
        if (key.ease == Ease::Step) {
            appendKey(curve, next.time, value);
        } else if (key.ease == Ease::Bezier || spins(track, key, next)) {
            appendBetween(curve, key.time, next.time, std::bind_front(&Track::curveValueAt, &track));
        }
    }
    return curve;
}

} // namespace sinew::author
