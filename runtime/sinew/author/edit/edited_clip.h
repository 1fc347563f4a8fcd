#pragma once

#include <sinew/author/edit/keyed_channels.h>
#include <sinew/author/edit/timing.h>

namespace sinew::author {

/// What one edit made of the motion before it. A muted edit, or one that cannot apply, hands that on.
struct EditStep {
    std::shared_ptr<const project::Edit> edit;
    Motion result;
    ChannelEdits channels; ///< Of an edit that holds keys.
    std::vector<std::string> warnings;
    bool hasFailed = false;
};

/// A clip with its stack applied, and all the stages between.
struct EditedClip {
    std::shared_ptr<const EditRig> rig;
    std::shared_ptr<const rig::Clip> source;
    Motion start; ///< The source's.
    project::EditStack stack;
    std::vector<std::shared_ptr<const EditStep>> steps; ///< One for each edit; none if the stack is muted.

    /// What the edit at `index` is given. Past the last: the result.
    const Motion& before(std::size_t index) const;
    const Motion& result() const { return before(steps.size()); }
    /// The source, with the result's curves and with its marks on their moments.
    rig::Clip toClip() const;
};

/// `previous` can be null. It only saves time: what it has worked out from the same inputs is shared.
EditedClip editClip(std::shared_ptr<const EditRig> rig, std::shared_ptr<const rig::Clip> source,
                    const project::EditStack& stack, const EditedClip* previous = nullptr);

struct Assembly;

/// With an empty stack for a clip that has no edits.
std::shared_ptr<const EditedClip> editedClipOf(const Assembly& assembly, std::size_t clip);

} // namespace sinew::author
