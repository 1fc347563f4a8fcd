#pragma once

namespace sinew::test {

/// Prints the timeline's figures. It throws if the editor does not do what is being timed.
void runTimelineBenchmarks();

} // namespace sinew::test
