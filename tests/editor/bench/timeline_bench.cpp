#include <tests/editor/bench/timeline_bench.h>

#include <editor/host/qt_path.h>
#include <editor/shell/editor_window.h>
#include <editor/timeline/timeline_track.h>
#include <editor/viewport/scene_view.h>
#include <sinew/io/project/json.h>
#include <tests/editor/support/private_home.h>

#include <fmt/format.h>

#include <QQuickWindow>
#include <QSignalSpy>

#include <ctime>

namespace sinew::test {
namespace {

constexpr int takeBones = 60;
constexpr int takeRate = 30;
constexpr int takeFrames = 10 * 60 * takeRate;

/// Five limbs of twelve bones. Each bone has a position and a rotation key on every frame.
std::filesystem::path writeLongTake(const ScratchFolder& folder) {
    io::Json gltf{{"asset", {{"version", "2.0"}}}, {"scene", 0}, {"scenes", {{{"nodes", {0}}}}}};
    std::string bytes;
    const auto addAccessor = [&](const char* type, const std::function<std::vector<float>(float seconds)>& valueAt) {
        const std::size_t start = bytes.size();
        for (int frame = 0; frame <= takeFrames; ++frame) {
            const std::vector<float> value = valueAt(static_cast<float>(frame) / takeRate);
            bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof(float));
        }
        const std::size_t index = gltf["accessors"].size();
        gltf["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", start}, {"byteLength", bytes.size() - start}});
        gltf["accessors"].push_back(
            {{"bufferView", index}, {"componentType", 5126}, {"count", takeFrames + 1}, {"type", type}});
        return index;
    };
    const std::size_t times = addAccessor("SCALAR", [](float seconds) { return std::vector{seconds}; });
    io::Json take{{"name", "Take"}, {"channels", io::Json::array()}, {"samplers", io::Json::array()}};
    for (int bone = 0; bone < takeBones; ++bone) {
        gltf["nodes"].push_back({{"name", fmt::format("bone{}", bone)}, {"translation", {0, 0.14, 0}}});
        if (bone > 0) {
            gltf["nodes"][bone % 12 == 0 ? 0 : bone - 1]["children"].push_back(bone);
        }
        const auto wave = [bone](float seconds, float rate) {
            return std::sin(seconds * rate + static_cast<float>(bone)) *
                   (0.7F + 0.3F * std::sin(seconds * rate / 40.0F));
        };
        const std::size_t positions = addAccessor("VEC3", [&](float t) {
            return std::vector{0.01F * wave(t, 2.0F), 0.14F + 0.01F * wave(t, 3.0F), 0.01F * wave(t, 5.0F)};
        });
        const std::size_t rotations = addAccessor("VEC4", [&](float t) {
            const glm::quat turn(glm::vec3(0.4F * wave(t, 6.0F), 0.2F * wave(t, 2.3F), 0.3F * wave(t, 1.1F)));
            return std::vector{turn.x, turn.y, turn.z, turn.w};
        });
        for (const auto& [path, values] : {std::pair{"translation", positions}, {"rotation", rotations}}) {
            take["channels"].push_back(
                {{"sampler", take["samplers"].size()}, {"target", {{"node", bone}, {"path", path}}}});
            take["samplers"].push_back({{"input", times}, {"output", values}});
        }
    }
    gltf["animations"].push_back(take);
    gltf["buffers"].push_back({{"uri", "take.bin"}, {"byteLength", bytes.size()}});
    folder.write("take.bin", bytes);
    return folder.write("take.gltf", gltf.dump());
}

double millisecondsOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) * 1e-6;
}

/// The median and the 99th percentile, on the clock and on the processor.
class Spread {
public:
    explicit Spread(clockid_t processor) : processor_(processor) {}

    void time(const std::function<void()>& work) {
        start();
        work();
        stop();
    }

    void start() { before_ = {millisecondsOn(CLOCK_MONOTONIC), millisecondsOn(processor_)}; }

    void stop() {
        runs_[0].push_back(millisecondsOn(CLOCK_MONOTONIC) - before_[0]);
        runs_[1].push_back(millisecondsOn(processor_) - before_[1]);
    }

    void print(const std::string& name) {
        fmt::print("{:<44}", name);
        for (std::vector<double>& runs : runs_) {
            std::ranges::sort(runs);
            fmt::print("{:9.2f}{:9.2f}", runs[runs.size() / 2], runs[runs.size() * 99 / 100]);
        }
        fmt::print("\n");
        std::fflush(stdout);
    }

private:
    clockid_t processor_;
    std::array<double, 2> before_{};
    std::array<std::vector<double>, 2> runs_;
};

/// The real window in its Animate workspace, with one bone selected. Points are the track's.
class TimelineBench {
public:
    TimelineBench() {
        session_.files()->start({editor::fromPath(writeLongTake(folder_))});
        require(QTest::qWaitFor([&] { return session_.document()->isOpen(); }, 300'000), "the take did not open");
        window_.window()->requestActivate();
        require(QTest::qWaitForWindowActive(window_.window(), 30'000), "the window is not active");
        QTest::keyClick(window_.window(), Qt::Key_1, Qt::ControlModifier);
        session_.selection()->setJoint(1);
        // For the take to be compiled in the background.
        QTest::qWait(3000);
        drawFrame();
    }

    void scrub(const char* name, double pixelsPerStep) {
        const int calls = session_.document()->hostCalls();
        Spread steps(CLOCK_THREAD_CPUTIME_ID);
        Spread poses(CLOCK_THREAD_CPUTIME_ID);
        send(QEvent::MouseButtonPress, {30.0, 6.0}, Qt::LeftButton);
        // The last to hear of the pose, so the viewport has it by then. The playhead and the readouts come after.
        const auto posed = QObject::connect(session_.stage(), &editor::Stage::frameChanged, [&] { poses.stop(); });
        for (int step = 1; step <= 400; ++step) {
            const editor::StageFramePtr before = session_.stage()->frame();
            const double x = 30.0 + std::fmod(step * pixelsPerStep, track_.width() - 60.0);
            poses.start();
            steps.time([&] { send(QEvent::MouseMove, {x, 6.0}, Qt::LeftButton); });
            require(session_.stage()->frame() != before, "a scrub step gave no pose");
            drawFrame();
        }
        QObject::disconnect(posed);
        const int made = session_.document()->hostCalls() - calls;
        send(QEvent::MouseButtonRelease, {30.0, 6.0}, Qt::LeftButton);
        poses.print(fmt::format("{} ({} host calls)", name, made));
        steps.print("  and the playhead and readouts");
    }

    /// In from the whole take to a few frames and out again, and then a pan with about a thousand frames in view.
    void zoomAndPan(const std::string& name) {
        track_.frameAll();
        drawFrame();
        const QPointF middle(track_.width() / 2.0, 120.0);
        Spread zooms(CLOCK_PROCESS_CPUTIME_ID);
        for (int frame = 0; frame < 120; ++frame) {
            zooms.time([&] {
                wheel(middle, frame < 60 ? 60 : -60);
                drawFrame();
            });
        }
        zooms.print("Zoom, " + name);
        wheel(middle, 11 * QWheelEvent::DefaultDeltasPerStep);
        Spread pans(CLOCK_PROCESS_CPUTIME_ID);
        send(QEvent::MouseButtonPress, middle, Qt::MiddleButton);
        for (int frame = 1; frame <= 120; ++frame) {
            pans.time([&] {
                send(QEvent::MouseMove, middle + QPointF(frame * 30.0, 20.0 * std::sin(frame * 0.1)), Qt::MiddleButton);
                drawFrame();
            });
        }
        send(QEvent::MouseButtonRelease, middle, Qt::MiddleButton);
        pans.print("Pan, " + name);
    }

    /// With `takesAll`, all keys are selected first.
    void dragKey(const std::string& name, const std::function<double(int frame)>& yOfKey, bool takesAll = false) {
        Spread steps(CLOCK_THREAD_CPUTIME_ID);
        Spread commits(CLOCK_THREAD_CPUTIME_ID);
        for (int run = 0; run < 5; ++run) {
            const int frame = 9000 + 200 * run;
            track_.frameAll();
            session_.transport()->goToFrame(frame + 5);
            track_.zoomBy(takeFrames / 100.0);
            takesAll ? track_.editor().selectAll() : track_.editor().selectNone();
            drawFrame();
            const auto pointAt = [&, y = yOfKey(frame)](int moved) {
                return QPointF(track_.xOfFrame(frame + moved), y);
            };
            send(QEvent::MouseButtonPress, pointAt(0), Qt::LeftButton);
            for (int moved = 1; moved <= 20; ++moved) {
                const editor::StageFramePtr before = session_.stage()->frame();
                steps.time([&] { send(QEvent::MouseMove, pointAt(moved), Qt::LeftButton); });
                require(session_.stage()->frame() != before, "a key's drag gave no pose");
                drawFrame();
            }
            const int step = session_.document()->history().index();
            commits.time([&] { send(QEvent::MouseButtonRelease, pointAt(20), Qt::LeftButton); });
            require(session_.document()->history().index() == step + 1, "a key's drag made no step");
        }
        steps.print("Drag to pose, " + name);
        commits.print("Release, " + name);
        while (session_.document()->history().canUndo()) {
            session_.document()->undo();
        }
    }

    void rest() {
        QTest::qWait(2000);
        const std::array before{millisecondsOn(CLOCK_MONOTONIC), millisecondsOn(CLOCK_PROCESS_CPUTIME_ID)};
        // Not QTest::qWait, which polls.
        QEventLoop loop;
        QTimer::singleShot(5000, &loop, &QEventLoop::quit);
        loop.exec();
        fmt::print("Paused: {:.3f}% of a core\n", 100.0 * (millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - before[1]) /
                                                      (millisecondsOn(CLOCK_MONOTONIC) - before[0]));
    }

    void run() {
        scrub("Scrub, the whole take", 7.0);
        track_.zoomBy(takeFrames / 200.0);
        scrub("Scrub, 200 frames in view", 7.0);
        showOverlays(true);
        scrub("Scrub, onion skins, a trail", 7.0);
        showOverlays(false);
        dragKey("one bone's key", [&](int) { return track_.view().yOfRow(1) + 10.0; });
        dragKey("a summary key", [&](int) { return track_.view().yOfRow(-1) + 10.0; });
        dragKey("all keys", [&](int) { return track_.view().yOfRow(-1) + 10.0; }, true);
        showCurves(true);
        dragKey("a curve's key", [&](int frame) {
            const author::Track& track = track_.editor().sheet->keys()->track({1, rig::Channel::Rotation});
            return track_.view().yOfValue(track.valueAt(static_cast<double>(frame) / takeRate)[0]);
        });
        track_.editor().selectNone();
        for (const std::string place : {"", ", maximised"}) {
            showCurves(false);
            zoomAndPan("dope sheet" + place);
            showCurves(true);
            zoomAndPan("curves" + place);
            session_.workspace()->toggleMaximised("timeline");
            drawFrame();
        }
        rest();
    }

private:
    static void require(bool holds, const char* otherwise) {
        if (!holds) {
            throw std::runtime_error(otherwise);
        }
    }

    void showCurves(bool shows) { track_.editor().sheet->setProperty("showsCurves", shows); }

    void showOverlays(bool shows) {
        editor::ViewOptions* options = window_.window()->findChild<editor::SceneView*>()->options();
        options->setProperty("showsOnionSkins", shows);
        options->setProperty("showsTrails", shows);
    }

    void send(QEvent::Type type, QPointF point, Qt::MouseButton button) {
        const QPointF place = track_.mapToScene(point);
        QMouseEvent event(type, place, window_.window()->mapToGlobal(place),
                          type == QEvent::MouseMove ? Qt::NoButton : button,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
        QCoreApplication::sendEvent(window_.window(), &event);
    }

    void wheel(QPointF point, int angle) {
        const QPointF place = track_.mapToScene(point);
        QWheelEvent event(place, place, {}, {0, angle}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(window_.window(), &event);
    }

    void drawFrame() {
        QSignalSpy swapped(window_.window(), &QQuickWindow::frameSwapped);
        window_.window()->update();
        swapped.wait();
    }

    PrivateHome home_;
    ScratchFolder folder_;
    editor::EditorWindow window_;
    editor::Session& session_ = window_.session();
    editor::TimelineTrack& track_ = *window_.window()->findChild<editor::TimelineTrack*>();
};

} // namespace

void runTimelineBenchmarks() {
    fmt::print("\n{:<44}{:>9}{:>9}{:>9}{:>9}\n", "Ten minutes of 60 bones (ms)", "median", "99%", "CPU", "CPU 99%");
    TimelineBench().run();
}

} // namespace sinew::test
