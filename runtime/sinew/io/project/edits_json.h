#pragma once

#include <sinew/io/project/object_reader.h>
#include <sinew/project/edits.h>

/// The keys `edits` and `muteEdits` of a clip's entry.
namespace sinew::io {

/// There is an edit for every entry of `edits`, so that their indices agree. One that cannot be read is muted.
project::EditStack readEditStack(ObjectReader& entry);

/// `old` was read from `entry`. The edits that `stack` shares with it keep their JSON.
void writeEditStack(const project::EditStack& stack, const project::EditStack& old, Json& entry);

/// To the microsecond, which reads well and is finer than any key needs.
double storedTime(double seconds);

/// What `do` can be, in the order of Edit::Action, and then the second name of Travel.
inline const std::vector<std::string> editVerbs{"keys",      "correction", "trim",   "retime", "reverse",    "mirror",
                                                "closeLoop", "inPlace",    "smooth", "reduce", "extractRoot"};
inline const std::vector<std::string> easeNames{"step", "linear", "bezier"};
inline const std::vector<std::string> keyVerbs{"move", "copy", "delete"};
inline const std::vector<std::string> headingNames{"keep", "forward", "follow"};
inline const std::vector<std::string> channelNames{"translation", "rotation", "scale", "weights"};

} // namespace sinew::io
