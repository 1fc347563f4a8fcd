#pragma once

#include <sinew/author/edit/key_changes.h>

/// The edits that hold keys, a channel at a time.
namespace sinew::author {

/// What a `keys` edit or a correction says of one channel.
struct ChannelEdit {
    struct Change {
        std::vector<project::Span> spans;
        project::KeyChange change;

        friend bool operator==(const Change&, const Change&) = default;
    };

    std::vector<Change> changes;
    std::vector<project::Key> keys;

    friend bool operator==(const ChannelEdit&, const ChannelEdit&) = default;
};

using ChannelEdits = std::map<ChannelId, ChannelEdit>;

/// What does not fit the rig is left out, with a warning.
ChannelEdits channelEditsOf(const project::Edit::Action& action, const EditRig& rig,
                            std::vector<std::string>& warnings);

/// `source` can be null.
Track editedTrack(ChannelId id, const CurvePtr& source, const ChannelEdit& edit, double fps);
/// The source's keys that the changes leave, at their new times.
std::vector<Stamp> changedStamps(const rig::Curve& source, const ChannelEdit& edit, double fps);
/// It has no keys if none are left.
rig::Curve editedCurve(ChannelId id, const Motion& input, const ChannelEdit& edit);

} // namespace sinew::author
