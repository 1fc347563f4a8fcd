#pragma once

#include <string>
#include <vector>

namespace sinew::editor {

/// Opens the editor on the first of `files`; with none, on the last project or the sample. Returns the exit status:
/// 1, after a message, if there is no display. `blender` is empty, or the id of a running one to connect to instead.
int runEditor(int argc, char** argv, const std::vector<std::string>& files, const std::string& blender);

} // namespace sinew::editor
