#pragma once

#include <sinew/project/edits.h>

/// What a stack does to a clip's time, and changes to a stack that leave its other edits on their moments.
namespace sinew::author {

struct TimeMap {
    double scale = 1.0;
    double offset = 0.0;

    double operator()(double time) const { return time * scale + offset; }
    TimeMap inverse() const { return {1.0 / scale, -offset / scale}; }
    TimeMap then(const TimeMap& next) const { return {scale * next.scale, next(offset)}; }
    bool isIdentity() const;
};

struct Timing {
    double duration = 0.0;
    TimeMap fromSource;

    Timing after(const project::Edit& edit) const;
};

/// Whether the edit moves keys to other times.
bool changesTime(const project::Edit& edit);
/// The part of the window that a clip has. Nothing if that is none.
std::optional<project::Window> windowWithin(project::Window window, double duration);
Timing timingOf(const project::EditStack& stack, double sourceDuration);

/// Times can come out negative: cutMarks drops those.
rig::Marks mapMarks(rig::Marks marks, const TimeMap& map);

/// Puts `edit` in the place of the one at `index`, or with null removes that.
project::EditStack withEditReplaced(const project::EditStack& stack, std::size_t index,
                                    const std::shared_ptr<const project::Edit>& edit, double sourceDuration);
/// Adds a tool. A change of time goes below the layers of keys that can follow it, so that they can still be edited.
project::EditStack withTool(const project::EditStack& stack, project::Edit::Action tool, double sourceDuration);

} // namespace sinew::author
