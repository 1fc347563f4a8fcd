#pragma once

#include <sinew/author/edit/edited_clip.h>
#include <sinew/io/project/json.h>

namespace sinew::io {

/// Gives a clip's entry another stack. Its events, bookmarks and anchor spans stay on their moments. Those that the
/// stack cuts off are kept in `cutMarks`, in the source's time, and come back with their part of the clip.
void changeEditStack(Json& entry, const author::EditedClip& clip, const project::EditStack& stack);

} // namespace sinew::io
