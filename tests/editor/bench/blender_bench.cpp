#include <tests/editor/bench/blender_bench.h>

#include <editor/host/blender_host.h>
#include <editor/host/qt_path.h>
#include <editor/shell/editor_window.h>
#include <editor/viewport/scene_view.h>
#include <tests/editor/support/live_blender.h>
#include <tests/editor/support/private_home.h>

#include <fmt/format.h>

#include <QJsonArray>
#include <QQuickFramebufferObject>
#include <QQuickWindow>
#include <QSignalSpy>

namespace sinew::test {
namespace {

/// The same rig in a windowed Blender and in the real editor, each on its own display.
class BlenderBench {
public:
    BlenderBench() {
        blender_.run(QString("import timing, time\nrigs.make_heavy()\n"
                             "bpy.ops.wm.save_as_mainfile(filepath='%1')")
                         .arg(file_));
        blender_.run("driver.in_window(bpy.ops.view3d.view_all)");
        session_.files()->start({file_});
        require(QTest::qWaitFor([&] { return session_.document()->isOpen(); }, 300'000), "the rig did not open");
        window_.window()->requestActivate();
        require(QTest::qWaitForWindowActive(window_.window(), 30'000), "the window is not active");
        QTest::keyClick(window_.window(), Qt::Key_1, Qt::ControlModifier);
        session_.transport()->pause();
        matchViewports();
    }

    /// With overlays, both show their grid and bones. Bare, Blender's anti-aliasing is off too.
    void scrub(bool showsOverlays) {
        editor::ViewOptions* options = window_.window()->findChild<editor::SceneView*>()->options();
        for (const char* overlay : {"showsSkeleton", "showsGrid", "showsShadow"}) {
            options->setProperty(overlay, showsOverlays);
        }
        blender_.run(QString("timing.show_overlays(%1)").arg(showsOverlays ? "True" : "False"));
        blender_.settle();
        std::vector<double> theirs;
        for (const auto& time : blender_.value(QString("timing.scrub(%1)").arg(scrubSteps)).toArray()) {
            theirs.push_back(time.toDouble());
        }
        std::vector<double> ours;
        session_.transport()->beginScrub();
        for (int step = 0; step < scrubSteps; ++step) {
            const editor::StageFramePtr before = session_.stage()->frame();
            QSignalSpy swapped(window_.window(), &QQuickWindow::frameSwapped);
            const double start = now();
            session_.transport()->goToFrame(2 + step * 7 % 97);
            require(swapped.wait() && session_.stage()->frame() != before, "a scrub step was not drawn");
            ours.push_back(now() - start);
        }
        session_.transport()->endScrub();
        const std::string look = showsOverlays ? "with overlays" : "bare";
        const double blenders = print("A scrubbed frame in Blender, " + look, theirs);
        const double ratio = blenders / print("A scrubbed frame in Sinew, " + look, ours);
        fmt::print("  {:.1f} times as fast\n", ratio);
    }

    void moveKeys(const std::string& name) {
        editor::BlenderHost host(blender_.running());
        QSignalSpy read(&host, &editor::Host::sceneRead);
        host.read();
        require(read.wait(300'000), "the live scene was not read");
        std::vector<double> times;
        for (int run = 0; run < 9; ++run) {
            blender_.settle();
            blender_.start("result = time.monotonic() * 1e3; rigs.move_key('Sway', 0.02)");
            require(read.wait(60'000), "a moved key did not arrive");
            const double end = now();
            times.push_back(end - blender_.awaitAnswer().toDouble());
        }
        print(name, times);
    }

    void run() {
        scrub(true);
        scrub(false);
        moveKeys("A moved key arrives");
        blender_.run("rigs.reach('Bone 0.11', 12)");
        moveKeys("A moved key arrives, 100 frames baked");
    }

private:
    static constexpr int scrubSteps = 40;

    static void require(bool holds, const char* otherwise) {
        if (!holds) {
            throw std::runtime_error(otherwise);
        }
    }

    /// Milliseconds, on the clock of Python's time.monotonic.
    static double now() {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
    }

    static double print(const std::string& name, std::vector<double> times) {
        std::ranges::sort(times);
        fmt::print("{:<44}{:9.1f}{:9.1f}\n", name, times[times.size() / 2], times.back());
        std::fflush(stdout);
        return times[times.size() / 2];
    }

    void matchViewports() {
        const QJsonArray size = blender_.value("timing.view_size()").toArray();
        const QSize wanted(size[0].toInt(), size[1].toInt());
        const auto* viewport = window_.window()->findChild<QQuickFramebufferObject*>();
        for (int attempt = 0; attempt < 20 && viewport->size().toSize() != wanted; ++attempt) {
            window_.window()->resize(window_.window()->size() + wanted - viewport->size().toSize());
            QTest::qWait(300);
        }
        require(viewport->size().toSize() == wanted, "the viewports differ in size");
        fmt::print("\n{:<44}{:>9}{:>9}\n",
                   fmt::format("Beside Blender {}, {}x{} (ms)", blender_.running().version.toStdString(),
                               wanted.width(), wanted.height()),
                   "median", "worst");
    }

    PrivateHome home_;
    ScratchFolder folder_;
    QString file_ = editor::fromPath(folder_.path("heavy.blend"));
    LiveBlender blender_{{}, QSize(1280, 720)};
    editor::EditorWindow window_;
    editor::Session& session_ = window_.session();
};

} // namespace

void runBlenderBenchmarks() {
    if (LiveBlender::isAvailable()) {
        BlenderBench().run();
    } else {
        fmt::print("\nBlender or Xvfb is not installed, so there are no figures beside Blender.\n");
    }
}

} // namespace sinew::test
