#include <tests/bench/import_bench.h>

#include <sinew/character/compile.h>
#include <sinew/io/import_model.h>
#include <sinew/pose.h>

#include <tests/bench/large_models.h>

#include <QProcess>
#include <benchmark/benchmark.h>

#include <sys/resource.h>

#include <fstream>
#include <iostream>

namespace sinew::test {
namespace {

struct Cost {
    double seconds = HUGE_VAL;
    double cpuSeconds = HUGE_VAL;
    double bytes = HUGE_VAL;
};

double cpuSecondsOf(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-6 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

/// Our own comes from /proc, because getrusage counts that of the program which started us too.
double peakBytesOfBoth() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double ownKibibytes = 0.0;
    status >> ownKibibytes;
    rusage child{};
    getrusage(RUSAGE_CHILDREN, &child);
    return 1024 * (ownKibibytes + static_cast<double>(child.ru_maxrss));
}

/// Keeps the least of each figure, which is the one that other work has disturbed least.
bool measure(const std::filesystem::path& file, Cost& least) {
    QProcess process;
    process.start(std::filesystem::read_symlink("/proc/self/exe").c_str(),
                  {std::string(firstPoseOption).c_str(), file.c_str()});
    process.waitForFinished(-1);
    const QList<QByteArray> figures = process.readAllStandardOutput().split(' ');
    if (figures.size() == 3) {
        least = {std::min(least.seconds, figures[0].toDouble()), std::min(least.cpuSeconds, figures[1].toDouble()),
                 std::min(least.bytes, figures[2].toDouble())};
    }
    return figures.size() == 3;
}

void compareSizes(benchmark::State& state, const std::filesystem::path& small, const std::filesystem::path& large) {
    Cost once;
    Cost tenfold;
    while (state.KeepRunning()) {
        if (!measure(small, once) || !measure(large, tenfold)) {
            state.SkipWithError("a file could not be imported");
            return;
        }
        state.SetIterationTime(once.seconds);
    }
    state.SetLabel(
        QString::asprintf("best %.3f s (CPU %.3f s), %.0f MB; ten times as large: time x%.1f (CPU x%.1f), memory x%.1f",
                          once.seconds, once.cpuSeconds, once.bytes / 1e6, tenfold.seconds / once.seconds,
                          tenfold.cpuSeconds / once.cpuSeconds, tenfold.bytes / once.bytes)
            .toStdString());
}

} // namespace

int printFirstPoseCost(const std::filesystem::path& file) {
    const auto start = std::chrono::steady_clock::now();
    const double cpuAtStart = cpuSecondsOf(RUSAGE_SELF);
    Result<io::ImportedModel> imported = io::importInChild(file);
    if (!imported) {
        return 1;
    }
    const DefinitionResult compiled =
        compileDefinition(std::make_shared<const rig::Model>(std::move(imported->model)), {});
    ClipSampler(compiled.definition).sample(ClipHandle{0}, 0.0);
    std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() << ' '
              << cpuSecondsOf(RUSAGE_SELF) - cpuAtStart + cpuSecondsOf(RUSAGE_CHILDREN) << ' ' << peakBytesOfBoth();
    return 0;
}

void registerImportBenchmarks(const std::filesystem::path& model) {
    const auto ofTheModel = [model](benchmark::State& state) {
        const ScratchFolder folder;
        compareSizes(state, model, writeRepeatedModel(model, 10, folder));
    };
    const auto ofOneMesh = [](benchmark::State& state) {
        const ScratchFolder folder;
        compareSizes(state, writeSkinnedStrip(200'000, folder), writeSkinnedStrip(2'000'000, folder));
    };
    for (auto* each : {benchmark::RegisterBenchmark("file to first pose: the model", ofTheModel),
                       benchmark::RegisterBenchmark("file to first pose: 200,000 vertices", ofOneMesh)}) {
        each->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(5);
    }
}

} // namespace sinew::test
