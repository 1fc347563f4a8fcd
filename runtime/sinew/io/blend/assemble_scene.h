#pragma once

#include <sinew/io/blend/answer.h>
#include <sinew/io/blend/baker.h>

namespace sinew::io::blend {

/// The finished and verified model of a scene that `bake/reading.py` describes. `looks` has its materials and images.
ImportedModel assembleScene(const Answer& scene, const Parts& parts, ImportedModel looks);

/// For the answer to a request to compare.
Comparison compareMeshes(const Answer& scene, const Parts& parts, const rig::Model& model, const rig::PosedModel& pose);

} // namespace sinew::io::blend
