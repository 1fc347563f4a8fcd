#include <sinew/io/blend/baker.h>

#include <tests/support/blend_files.h>
#include <tests/support/paths.h>

#include <benchmark/benchmark.h>

namespace sinew::test {
namespace {

/// A warm baker reads, in turn, two files that differ in one key of the active action.
void rereadAfterMovedKey(benchmark::State& state, const std::string& scene) {
    const ScratchFolder folder;
    const std::string move =
        "; k = curves(bpy.context.object.animation_data.action)[1].keyframe_points; k[1].co.y += 0.02";
    const std::array files{generateBlend(folder.path("a.blend"), scene),
                           generateBlend(folder.path("b.blend"), scene + move)};
    io::blend::Baker baker;
    std::size_t turn = 0;
    bool isRead = baker.read({files[0]}).has_value();
    while (state.KeepRunning()) {
        isRead = baker.read({files.at(++turn % 2)}) && baker.partsLastRead().size() == 2 && isRead;
    }
    if (!isRead) {
        state.SkipWithError("Blender did not read just the clip and its keys");
    }
}

BENCHMARK_CAPTURE(rereadAfterMovedKey, curves, "heavy()")->Iterations(6)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(rereadAfterMovedKey, baked, "heavy_ik()")
    ->Iterations(4)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sinew::test
