#pragma once

#include <sinew/io/project/object_reader.h>
#include <sinew/trace/input.h>

namespace sinew::io {

/// The inputs of a script's step that go to the layers: `clipSet`, `stop`, `playLoop`, `play` and `seek`, in that
/// order.
std::vector<trace::Input> readPlaySteps(ObjectReader& step, const Definition& definition);

} // namespace sinew::io
