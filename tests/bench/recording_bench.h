#pragma once

namespace sinew::test {

void registerRecordingBenchmarks();

} // namespace sinew::test
