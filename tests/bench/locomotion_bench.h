#pragma once

namespace sinew::test {

/// Those that need the public test data are left out without it.
void registerLocomotionBenchmarks();

} // namespace sinew::test
