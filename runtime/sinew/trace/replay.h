#pragma once

#include <sinew/trace/take_file.h>

namespace sinew::trace {

/// A take, played over its own character with locomotion's stored choices.
struct Replay {
    std::shared_ptr<History> history;
    /// Of another machine or release: a cut, a start that could not be restored, other states or events, or drift in
    /// pose.
    Diagnostics warnings;
};

Replay replay(const Take& take);

struct Check {
    std::shared_ptr<History> expected; ///< The replay.
    std::shared_ptr<History> today;
    std::optional<Difference> difference;
    Diagnostics warnings; ///< The replay's.
};

/// Runs its inputs under today's definition, deciding afresh. States and events must be as stored, and poses within
/// `tolerance` metres.
Check check(const Take& take, const DefinitionPtr& today, double tolerance = usualTolerance);

} // namespace sinew::trace
