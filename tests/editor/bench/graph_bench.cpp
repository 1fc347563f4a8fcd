#include <editor/graph/graph_view.h>
#include <editor/host/qt_path.h>
#include <editor/shell/editor_window.h>
#include <sinew/io/edits/machine_edits.h>
#include <sinew/io/files.h>
#include <tests/editor/bench/blender_bench.h>
#include <tests/editor/bench/launch_bench.h>
#include <tests/editor/bench/timeline_bench.h>
#include <tests/editor/support/private_home.h>

#include <fmt/format.h>

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QQuickWindow>
#include <QSignalSpy>

#include <ctime>
#include <random>

namespace sinew::test {
namespace {

constexpr int stateCount = 500;

/// Each state plays a clip, leads to the next in its group and to a random one there, and each tenth to any at all.
io::Json largeMachine(int groupSize) {
    const std::array clips{"Idle", "Walk", "Run", "Wave"};
    std::mt19937 random(stateCount);
    const auto idOf = [&](int state) {
        return groupSize == stateCount ? fmt::format("#hero.s{}", state)
                                       : fmt::format("#hero.g{}.s{}", state / groupSize, state);
    };
    io::Json machine{{"id", "hero"}, {"initial", groupSize == stateCount ? "s0" : "g0"}, {"context", {{"speed", 0}}}};
    for (int state = 0; state < stateCount; ++state) {
        const int first = state / groupSize * groupSize;
        const int near = first + (state + 2 + static_cast<int>(random() % 8)) % groupSize;
        io::Json config;
        config["meta"]["animation"] = {{"clip", clips[state % clips.size()]}, {"crossfade", {{"duration", 0.2}}}};
        config["on"]["NEXT"] = idOf((state + 1) % stateCount);
        config["on"][fmt::format("GO_{}", near)] = {{"target", idOf(near)}, {"guard", "speed > 1"}};
        if (state % 10 == 0) {
            config["on"]["FAR"] = idOf(static_cast<int>(random() % stateCount));
        }
        io::Json& parent = groupSize == stateCount ? machine : machine["states"][fmt::format("g{}", state / groupSize)];
        parent["initial"] = fmt::format("s{}", first);
        parent["states"][fmt::format("s{}", state)] = std::move(config);
    }
    return machine;
}

/// Milliseconds on the clock and on the processor, for a number of runs.
class Timings {
public:
    explicit Timings(clockid_t processor) : processor_(processor) {}

    void time(const std::function<void()>& work) {
        const std::array before{now(CLOCK_MONOTONIC), now(processor_)};
        work();
        runs_[0].push_back(now(CLOCK_MONOTONIC) - before[0]);
        runs_[1].push_back(now(processor_) - before[1]);
    }

    std::string summary() {
        std::ranges::for_each(runs_, std::ranges::sort);
        const std::size_t middle = runs_[0].size() / 2;
        return fmt::format("{:7.1f} {:7.1f} {:7.1f}", runs_[0][middle], runs_[0].back(), runs_[1][middle]);
    }

private:
    static double now(clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) * 1e-6;
    }

    clockid_t processor_;
    std::array<std::vector<double>, 2> runs_;
};

/// The real window on a large machine, which is running but paused.
class GraphBench {
public:
    explicit GraphBench(int groupSize) {
        const io::Json project{
            {"sinew", 1}, {"model", sampleFile("mannequin.glb").string()}, {"machine", largeMachine(groupSize)}};
        Timings opening(CLOCK_PROCESS_CPUTIME_ID);
        opening.time([&] {
            window_.session().files()->start({editor::fromPath(folder_.write("large.sinew", io::formatJson(project)))});
            waitFor([&] { return document_.isOpen(); });
            window_.session().transport()->pause();
            rest();
        });
        fmt::print("{:<34}{}\n", "Open, lay out and route", opening.summary());
    }

    void pan(const std::string& name, double zoom) {
        view_.fitAll();
        view_.zoomBy(zoom / view_.zoom());
        const QPoint centre = view_.mapToScene(view_.boundingRect().center()).toPoint();
        QTest::mousePress(window_.window(), Qt::MiddleButton, {}, centre);
        rest();
        Timings frames(CLOCK_PROCESS_CPUTIME_ID);
        for (int frame = 1; frame <= 120; ++frame) {
            // Once around a circle, at 30 pixels a frame.
            const QPointF way(std::sin(frame * 0.05), 1 - std::cos(frame * 0.05));
            frames.time([&] {
                const QPointF pointer = centre + way * 600;
                QMouseEvent move(QEvent::MouseMove, pointer, pointer, Qt::NoButton, Qt::MiddleButton, {});
                QCoreApplication::sendEvent(window_.window(), &move);
                drawFrame();
            });
        }
        QTest::mouseRelease(window_.window(), Qt::MiddleButton, {}, centre);
        fmt::print("{:<34}{}\n", name, frames.summary());
    }

    /// Each run edits another state, which is selected and in view.
    void edit(const char* name, const std::function<void(std::uint32_t box, int run)>& change) {
        Timings applying(CLOCK_THREAD_CPUTIME_ID);
        Timings showing(CLOCK_PROCESS_CPUTIME_ID);
        view_.zoomBy(1 / view_.zoom());
        for (int run = 0; run < 9; ++run) {
            const QString key = QString("s%1").arg(nextState_ = (nextState_ + 37) % stateCount);
            const auto& states = view_.scene().content->states;
            const std::uint32_t box =
                std::ranges::find(states, key, &editor::graph::StateContent::name) - states.begin();
            view_.editor()->select(box);
            view_.centreOn(view_.scene().layout->boxes[box].center());
            rest();
            const int step = document_.history().index();
            showing.time([&] {
                applying.time([&] { change(box, run); });
                drawFrame();
            });
            if (document_.history().index() != step + 1 || document_.hasErrors() || view_.isBehind()) {
                throw std::runtime_error(fmt::format("\"{}\" did not apply", name));
            }
            rest();
        }
        fmt::print("{:<34}{}   {}\n", name, applying.summary(), showing.summary());
    }

    void runEdits() {
        // The popups that would ask for a trigger or a name are left out: they open before the edit.
        QObject::disconnect(view_.editor(), &editor::GraphEditor::triggerWanted, nullptr, nullptr);
        QObject::disconnect(view_.editor(), &editor::GraphEditor::textWanted, nullptr, nullptr);
        editor::GraphEditor& graph = *view_.editor();
        edit("Move a state", [&](std::uint32_t box, int) { graph.move({box}, {48, 40}, chart::none); });
        edit("Set a state's speed", [&](std::uint32_t box, int) {
            const std::string state = document_.statePointer(view_.scene().content->states[box].id);
            document_.setValue(state + "/meta/animation/speed", 1.5, "Set Speed");
        });
        edit("Add a state", [&](std::uint32_t box, int) {
            const QPointF point = view_.scene().layout->boxes[box].bottomRight() + QPointF(4, 4);
            graph.dropClip("Run", {.spot = editor::graph::spotAt(view_.scene(), point)});
        });
        edit("Add a transition", [&](std::uint32_t box, int) {
            const editor::graph::GraphShape& shape = view_.scene().shape();
            graph.startTransition(box, shape.boxes[box].parent + 1);
            graph.chooseTrigger("HIT", 0);
        });
        edit("Rename a state", [&](std::uint32_t, int run) {
            graph.startRenaming();
            graph.finishText(QString("a longer name %1").arg(run));
        });
    }

    void runPans() {
        for (const char* place : {"in its panel", "maximised"}) {
            for (const double zoom : {1.0, 0.5, 0.15}) {
                pan(fmt::format("Pan at {:.0f}%, {}", zoom * 100, place), zoom);
            }
            window_.session().workspace()->toggleMaximised("graph");
            rest();
        }
    }

private:
    static void waitFor(const std::function<bool()>& condition) {
        if (!QTest::qWaitFor(condition, 300'000)) {
            throw std::runtime_error("the editor did not come to rest");
        }
    }

    void drawFrame() {
        QSignalSpy swapped(window_.window(), &QQuickWindow::frameSwapped);
        window_.window()->update();
        swapped.wait();
    }

    void rest() {
        drawFrame();
        waitFor([&] { return !view_.isBusy() && !view_.isEmpty(); });
        drawFrame();
    }

    PrivateHome home_;
    ScratchFolder folder_;
    editor::EditorWindow window_;
    editor::Document& document_ = *window_.session().document();
    editor::GraphView& view_ = *window_.window()->findChild<editor::GraphView*>();
    int nextState_ = 0;
};

} // namespace
} // namespace sinew::test

/// With "timeline" or "blender", only that. With a number, only the machine whose groups have that many states; with a
/// second, only its edits.
int main(int argc, char** argv) {
    sinew::editor::prepareApplication();
    const QGuiApplication application(argc, argv);
    try {
        if (argc < 2 || std::string_view(argv[1]) == "timeline") {
            sinew::test::runTimelineBenchmarks();
        }
        if (argc < 2 || std::string_view(argv[1]) == "blender") {
            sinew::test::runBlenderBenchmarks();
        }
        if (argc < 2 || std::string_view(argv[1]) == "launch") {
            sinew::test::runLaunchBenchmark();
        }
        for (const int groupSize : {20, sinew::test::stateCount}) {
            if (argc < 2 || std::to_string(groupSize) == argv[1]) {
                fmt::print("\n{:<34}{:>7} {:>7} {:>7}   and with the next frame\n",
                           fmt::format("500 states, {} a level (ms)", groupSize), "median", "worst", "CPU");
                sinew::test::GraphBench bench(groupSize);
                if (argc < 3) {
                    bench.runPans();
                }
                bench.runEdits();
            }
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "editor_benchmarks: %s\n", error.what());
        return 1;
    }
    return 0;
}
