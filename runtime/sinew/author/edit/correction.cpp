#include <sinew/author/edit/correction.h>

#include <sinew/author/edit/curve_tools.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {

std::vector<float> withOffset(rig::Channel channel, std::span<const float> base, std::span<const float> offset,
                              double weight) {
    if (channel == rig::Channel::Rotation) {
        const glm::dquat turn = fromRotationVector(toRotationVector(asRotation(offset)) * weight);
        return asFloats(glm::normalize(asRotation(base) * turn));
    }
    std::vector<float> value(base.size());
    for (std::size_t i = 0; i < value.size(); ++i) {
        value[i] = static_cast<float>(channel == rig::Channel::Scale ? base[i] * (1.0 + (offset[i] - 1.0) * weight)
                                                                     : base[i] + offset[i] * weight);
    }
    return value;
}

std::vector<float> offsetBetween(rig::Channel channel, std::span<const float> base, std::span<const float> value) {
    if (channel == rig::Channel::Rotation) {
        return asFloats(glm::normalize(glm::conjugate(asRotation(base)) * asRotation(value)));
    }
    std::vector<float> offset(base.size());
    for (std::size_t i = 0; i < offset.size(); ++i) {
        if (channel != rig::Channel::Scale) {
            offset[i] = value[i] - base[i];
        } else {
            offset[i] = std::abs(base[i]) < 1e-12F ? 1.0F : value[i] / base[i];
        }
    }
    return offset;
}

CorrectedChannel::CorrectedChannel(const Motion& input, const project::Correction& correction, Track offsets,
                                   const EditRig& rig)
    : input_(input), correction_(correction), offsets_(std::move(offsets)), rig_(rig) {
    const std::vector<TrackKey> keys = offsets_.keys;
    const double overSeam = keys.front().time + input.duration - keys.back().time;
    // With no room to fade out and in again, the last key leads on to the first.
    if (input.isLoop && overSeam > sameTime && overSeam <= 2.0 * correction.falloff.value_or(overSeam)) {
        offsets_.keys.clear();
        for (const double lap : {-input.duration, 0.0, input.duration}) {
            for (const TrackKey& key : keys) {
                offsets_.keys.emplace_back(key).time += lap;
            }
        }
    }
}

double CorrectedChannel::secondsOutside(double time) const {
    return std::max({offsets_.keys.front().time - time, time - offsets_.keys.back().time, 0.0});
}

std::vector<float> CorrectedChannel::valueAt(double time, rig::Side side) const {
    const double lap = input_.isLoop ? input_.duration : 0.0;
    const double nearest =
        std::ranges::min({time, time - lap, time + lap}, {}, [&](double each) { return secondsOutside(each); });
    const double outside = secondsOutside(nearest);
    double weight = correction_.weight;
    if (correction_.falloff && outside > sameTime) {
        weight *=
            outside >= *correction_.falloff ? 0.0 : glm::smoothstep(0.0, 1.0, 1.0 - outside / *correction_.falloff);
    }
    std::vector<float> base = rig_.valueAt(input_, offsets_.id, time, side);
    return weight == 0.0 ? base : withOffset(offsets_.id.channel, base, offsets_.curveValueAt(nearest, side), weight);
}

rig::Curve CorrectedChannel::toCurve() const {
    // With a frame to spare, so that no falloff at all still ends within one.
    const double margin = correction_.falloff.value_or(0.0) + (input_.isLoop ? input_.duration : 1.0 / input_.fps);
    std::vector<float> times =
        input_.frameTimes(offsets_.keys.front().time - margin, offsets_.keys.back().time + margin);
    for (const TrackKey& key : offsets_.keys) {
        if (key.time >= 0.0 && key.time <= input_.duration) {
            times.push_back(static_cast<float>(key.time));
        }
    }
    if (const rig::Curve* base = input_.find(offsets_.id)) {
        std::ranges::copy(shapeTimes(*base), std::back_inserter(times));
    } else {
        times.push_back(0.0F);
    }
    rig::Curve curve{offsets_.id.joint, offsets_.id.channel, rig::Interpolation::Linear,
                     static_cast<std::uint32_t>(valueAt(0.0).size())};
    appendSamples(curve, std::move(times), std::bind_front(&CorrectedChannel::valueAt, this));
    return curve;
}

} // namespace sinew::author
