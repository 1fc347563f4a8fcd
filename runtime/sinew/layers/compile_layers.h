#pragma once

#include <sinew/layers/layer_set.h>
#include <sinew/project/project.h>

namespace sinew::layers {

/// Resolves each state's animation against the model and the chart, and compiles the clips that they play, so that no
/// tick has to. `chart` is that of the project's machine, and gets its parameters' ranges. With an error, the result
/// must not be played.
LayerSet compileLayers(const project::Project& project, chart::Chart& chart, const pose::ClipLibrary& clips,
                       Diagnostics& diagnostics);

} // namespace sinew::layers
