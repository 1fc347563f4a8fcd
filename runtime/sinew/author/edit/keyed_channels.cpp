#include <sinew/author/edit/keyed_channels.h>

#include <sinew/author/edit/curve_tools.h>
#include <sinew/core/suggestion.h>

#include <fmt/format.h>

#include <algorithm>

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

} // namespace sinew::author
