#pragma once

namespace sinew::test {

/// Prints how long Sinew and Blender take from launch to a character on the screen, and their memory by then. It throws
/// if either never shows it.
void runLaunchBenchmark();

} // namespace sinew::test
