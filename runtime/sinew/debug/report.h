#pragma once

#include <sinew/io/monitor.h>
#include <sinew/trace/take_file.h>

namespace sinew::debug {

/// Writes `run.sinewtake`, `summary.txt` and `run.mp4` into the folder, which it makes. A video that cannot be made is
/// a warning. Any thread that has no OpenGL context of its own can call it.
Result<Diagnostics> writeReport(trace::Bytes take, const std::filesystem::path& folder,
                                const io::Monitor& monitor = {});

} // namespace sinew::debug
