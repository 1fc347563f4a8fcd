#pragma once

namespace sinew::test {

/// Prints a scrubbed frame's time here and in Blender, and how long an edit there takes to arrive. It throws if either
/// does not do what is being timed.
void runBlenderBenchmarks();

} // namespace sinew::test
