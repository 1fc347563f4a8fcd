#include <sinew/author/edit/keyed_channels.h>

#include <sinew/author/edit/curve_tools.h>
#include <sinew/core/suggestion.h>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

std::optional<ChannelId> findOrWarn(const project::ChannelName& name, const EditRig& rig,
                                    std::vector<std::string>& warnings) {
    const std::optional<ChannelId> id = rig.find(name);
    if (!id) {
        const rig::Skeleton& skeleton = rig.model->skeleton;
        const std::string warning =
            skeleton.findAll(name.joint).empty()
                ? fmt::format(R"(the model has no bone "{}", so its keys do not play{})", name.joint,
                              suggestion(name.joint, skeleton.labels()))
                : fmt::format(R"("{}" has no morph targets, so its weights do not play)", name.joint);
        if (std::ranges::find(warnings, warning) == warnings.end()) {
            warnings.push_back(warning);
        }
    }
    return id;
}

void addChannelKeys(const project::ChannelKeys& all, const EditRig& rig, ChannelEdits& edits,
                    std::vector<std::string>& warnings) {
    for (const auto& [name, keys] : all) {
        const std::optional<ChannelId> id = findOrWarn(name, rig, warnings);
        if (!id || keys.empty()) {
            continue;
        }
        const std::size_t width = rig.keyWidth(*id);
        bool fits = true;
        for (project::Key& key : edits[*id].keys = keys) {
            fits = fits && key.value.size() == width;
            key.value.resize(width);
        }
        if (!fits) {
            warnings.push_back(fmt::format(R"("{}" has {} morph targets, and its keys have another number of weights)",
                                           name.joint, width));
        }
    }
}

} // namespace

ChannelEdits channelEditsOf(const project::Edit::Action& action, const EditRig& rig,
                            std::vector<std::string>& warnings) {
    ChannelEdits edits;
    if (const auto* correction = std::get_if<project::Correction>(&action)) {
        addChannelKeys(correction->keys, rig, edits, warnings);
    } else if (const auto* keys = std::get_if<project::KeysEdit>(&action)) {
        for (const project::SourceChange& change : keys->changes) {
            for (const project::ChannelName& name : change.channels) {
                if (const std::optional<ChannelId> id = findOrWarn(name, rig, warnings)) {
                    edits[*id].changes.push_back({change.spans, change.change});
                }
            }
        }
        addChannelKeys(keys->keys, rig, edits, warnings);
    }
    return edits;
}

Track editedTrack(ChannelId id, const CurvePtr& source, const ChannelEdit& edit, double fps) {
    Track track = source ? toTrack(source) : Track{id};
    for (const auto& [spans, change] : edit.changes) {
        changeKeys(track.keys, spans, change, fps);
    }
    setKeys(track, edit.keys, fps);
    return track;
}

std::vector<Stamp> changedStamps(const rig::Curve& source, const ChannelEdit& edit, double fps) {
    std::vector<Stamp> stamps = stampsOf(source);
    for (const auto& [spans, change] : edit.changes) {
        changeKeys(stamps, spans, change, fps);
    }
    return stamps;
}

rig::Curve editedCurve(ChannelId id, const Motion& input, const ChannelEdit& edit) {
    const CurvePtr source = input.curves.contains(id) ? input.curves.at(id) : nullptr;
    const bool isOnlyRetimed =
        edit.keys.empty() && std::ranges::all_of(edit.changes, changesOnlyTime, &ChannelEdit::Change::change);
    if (!source || !isOnlyRetimed || source->interpolation == rig::Interpolation::CubicSpline) {
        return toCurve(editedTrack(id, source, edit, input.fps));
    }
    // Most edits of motion capture are of this kind, and a long take is too much to turn into Euler angles.
    rig::Curve curve = emptyLike(*source);
    curve.interpolation = source->interpolation;
    for (const Stamp& stamp : changedStamps(*source, edit, input.fps)) {
        appendKey(curve, stamp.time, source->keyValue(stamp.key));
    }
    return curve;
}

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

double correctionWeight(const project::Correction& correction, const Track& offsets, double time) {
    const double outside = std::max(offsets.keys.front().time - time, time - offsets.keys.back().time);
    if (!correction.falloff || outside <= sameTime) {
        return correction.weight;
    }
    return outside >= *correction.falloff
               ? 0.0
               : correction.weight * glm::smoothstep(0.0, 1.0, 1.0 - outside / *correction.falloff);
}

rig::Curve correctedCurve(const Motion& input, const project::Correction& correction, const Track& offsets,
                          const EditRig& rig) {
    const ChannelId id = offsets.id;
    const rig::Curve baked = toCurve(offsets);
    const double falloff = correction.falloff.value_or(0.0);
    // With a frame to spare, so that no falloff at all still ends within one.
    const double margin = falloff + 1.0 / input.fps;
    std::vector<float> times =
        input.frameTimes(offsets.keys.front().time - margin - sameTime, offsets.keys.back().time + margin);
    std::ranges::copy_if(baked.times, std::back_inserter(times),
                         [&](float time) { return time >= 0.0F && time <= input.duration; });
    if (const rig::Curve* base = input.find(id)) {
        std::ranges::copy(shapeTimes(*base), std::back_inserter(times));
    } else {
        times.push_back(0.0F);
    }
    rig::Curve curve = emptyLike(baked);
    appendSamples(curve, std::move(times), [&](double time, rig::Side side) {
        std::vector<float> base = rig.valueAt(input, id, time, side);
        const double weight = correctionWeight(correction, offsets, time);
        return weight == 0.0 ? base : withOffset(id.channel, base, valueOf(baked, time, side), weight);
    });
    return curve;
}

} // namespace sinew::author
