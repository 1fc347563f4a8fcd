#include <tests/editor/bench/launch_bench.h>

#include <sinew/io/blend/baker.h>
#include <sinew/io/files.h>
#include <tests/editor/support/private_home.h>

#include <fmt/format.h>

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QThread>

namespace sinew::test {
namespace {

struct Launch {
    double seconds = 0.0;
    double megabytes = 0.0;
};

void runToItsEnd(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(300'000) || process.exitCode() != 0) {
        throw std::runtime_error(process.readAllStandardError().toStdString());
    }
}

/// A few rows of the screen are enough, and take next to nothing from the program that is being timed.
bool isMagentaOnTheScreen() {
    int count = 0;
    for (int y = 150; y < 600; y += 45) {
        const QImage row = QGuiApplication::primaryScreen()->grabWindow(0, 0, y, -1, 1).toImage();
        for (int x = 0; x < row.width(); ++x) {
            const QRgb pixel = row.pixel(x, 0);
            count += std::min(qRed(pixel), qBlue(pixel)) > qGreen(pixel) + 60 ? 1 : 0;
        }
    }
    return count >= 20;
}

Launch timeLaunch(const QString& program, const QStringList& arguments) {
    if (!QTest::qWaitFor([] { return !isMagentaOnTheScreen(); })) {
        throw std::runtime_error("the last character is still on the screen");
    }
    QProcess process;
    QElapsedTimer clock;
    clock.start();
    process.start(program, arguments);
    while (!isMagentaOnTheScreen()) {
        if (clock.elapsed() > 120'000) {
            throw std::runtime_error(program.toStdString() + " showed no character");
        }
        QThread::msleep(10);
    }
    const double seconds = static_cast<double>(clock.elapsed()) / 1000.0;
    const std::string status = io::readFile(fmt::format("/proc/{}/status", process.processId())).value();
    process.kill();
    process.waitForFinished();
    return {seconds, std::stod(status.substr(status.find("VmHWM:") + 6)) * 1024.0 / 1e6};
}

Launch printLaunches(const char* name, std::vector<Launch> all) {
    const Launch first = all.front();
    all.erase(all.begin());
    std::ranges::sort(all, {}, &Launch::seconds);
    const Launch median = all[all.size() / 2];
    fmt::print("{:<28}{:8.2f}{:8.0f}{:14.2f}{:8.0f}\n", name, median.seconds, median.megabytes, first.seconds,
               first.megabytes);
    return median;
}

} // namespace

void runLaunchBenchmark() {
    const PrivateHome home;
    const ScratchFolder folder;
    const QString blender = io::blend::findBlender().c_str();
    if (blender.isEmpty()) {
        fmt::print("Blender is not installed, so launches are not compared\n");
        return;
    }
    // Both start with no compiled shaders or QML.
    qputenv("XDG_CACHE_HOME", folder.path("cache").c_str());
    const QString sinew = (buildDirectory() / "bin/sinew").c_str();
    const QString blend = folder.path("rig.blend").c_str();
    const QString glb = folder.path("rig.glb").c_str();
    runToItsEnd(blender, {"--background", "--factory-startup", "--python-exit-code", "1", "--python",
                          (sourceDirectory() / "tests/reference/blender_link/launch_rig.py").c_str(), "--", blend});
    runToItsEnd(sinew, {"export", blend, "-o", glb});
    std::vector<Launch> ours;
    std::vector<Launch> theirs;
    for (int run = 0; run < 6; ++run) {
        ours.push_back(timeLaunch(sinew, {glb}));
        theirs.push_back(timeLaunch(
            blender, {"--factory-startup", "-noaudio", "--window-geometry", "0", "300", "1600", "900", blend}));
    }
    fmt::print("\n{:<28}{:>8}{:>8}{:>14}{:>8}\n", "Launch to a character", "s", "MB", "the first: s", "MB");
    const double own = printLaunches("Sinew", ours).seconds;
    fmt::print("  {:.2f} of Blender's time\n", own / printLaunches("Blender", theirs).seconds);
}

} // namespace sinew::test
