#pragma once

#include <sinew/io/project/object_reader.h>
#include <sinew/project/project.h>

namespace sinew::io {

/// Reads the keys that say how a project's model is put together: its space, `imports`, `clips` and the like.
///
/// There is an import for every entry of `imports`, so that their indices agree. One with a fault can have no file.
void readLibrary(ObjectReader& reader, project::Project& project, Diagnostics& diagnostics);

/// "+x" to "-z".
std::string_view axisName(project::Axis axis);
/// Where a character faces if only `up` is given.
project::Axis usualForward(project::Axis up);

/// The key `window`.
std::optional<project::Window> readWindow(ObjectReader& reader);

} // namespace sinew::io
