#pragma once

#include <sinew/io/project/json.h>

namespace sinew::io {

/// For a source clip that now begins `seconds` earlier, or later if that is negative: keeps the marks and edits of its
/// entries on their moments. An entry with one that would come before the start is left as it is. The JSON can have
/// any faults.
void delayClipEntries(Json& project, const std::string& clip, double seconds);

} // namespace sinew::io
