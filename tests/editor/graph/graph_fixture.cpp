#include <tests/editor/graph/graph_fixture.h>

#include <sinew/io/project/json.h>

namespace sinew::test {

using editor::graph::GraphScene;

GraphFixture::GraphFixture(const std::filesystem::path& file) : EditorFixture(file) {
    transport().pause();
    waitForLayout();
}

void GraphFixture::waitForLayout() {
    QVERIFY(QTest::qWaitFor([&] { return !view().isBehind() && !view().isBusy(); }, 60'000));
}

QString GraphFixture::id(const QString& path) {
    const QString root = document().chart()->states.empty() ? "" : document().chart()->states[0].id.c_str();
    return path.isEmpty() ? root : root + '.' + path;
}

std::uint32_t GraphFixture::transition(const QString& trigger) {
    const auto& all = view().scene().content->transitions;
    return std::ranges::find(all, trigger, &editor::graph::TransitionContent::trigger) - all.begin();
}

QPointF GraphFixture::grip(const QString& path) {
    const QPointF name = view().camera().toView(view().scene().name(state(path))).center();
    return view().scene().isOpen(state(path)) ? name : QPointF(name.x(), box(path).center().y());
}

QPointF GraphFixture::label(const QString& trigger) {
    const QRectF& label = view().scene().layout->labels.at(transition(trigger));
    return view().camera().toView(label.center() - QPointF(8, 0));
}

QPointF GraphFixture::sendButton(const QString& trigger) {
    return view().camera().toView(view().scene().sendButton(transition(trigger))).center();
}

QPointF GraphFixture::emptyRoom(const QString& path) {
    const GraphScene& scene = view().scene();
    const editor::graph::Hit room{editor::graph::Hit::Kind::Inside, state(path)};
    std::vector<QRectF> taken = scene.layout->labels;
    for (const std::uint32_t child : scene.shape().children(room.index)) {
        taken.push_back(scene.layout->boxes[child]);
    }
    QPointF best = scene.name(room.index).center();
    double widest = -1;
    const QRect inside = scene.layout->boxes.at(room.index).toRect().adjusted(12, 32, -12, -12);
    for (int y = inside.top(); y <= inside.bottom(); y += 8) {
        for (int x = inside.left(); x <= inside.right(); x += 8) {
            double clearance = 1000;
            for (const QRectF& rect : taken) {
                clearance = std::min(clearance,
                                     std::max({rect.left() - x, x - rect.right(), rect.top() - y, y - rect.bottom()}));
            }
            if (clearance > widest && hitTest(scene, QPointF(x, y), view().zoom(), chart::none) == room) {
                widest = clearance;
                best = QPointF(x, y);
            }
        }
    }
    return view().camera().toView(best);
}

bool GraphFixture::hasOverlaps() {
    const GraphScene& scene = view().scene();
    std::map<std::uint32_t, std::vector<QRectF>> groups;
    for (std::uint32_t index = 0; index < scene.layout->boxes.size(); ++index) {
        groups[scene.shape().boxes[index].parent].push_back(scene.layout->boxes[index]);
    }
    groups[chart::none] = scene.layout->labels;
    return std::ranges::any_of(groups, [](const auto& group) {
        return std::ranges::any_of(group.second, [&](const QRectF& one) {
            return std::ranges::count_if(group.second, [&](const QRectF& other) { return one.intersects(other); }) > 1;
        });
    });
}

std::string GraphFixture::at(const QString& path, const std::string& pointer) {
    const std::string state = document().statePointer(id(path));
    const io::Json::json_pointer whole(state + pointer);
    return !state.empty() && document().json().contains(whole) ? document().json()[whole].dump() : "";
}

void GraphFixture::fit() {
    waitForLayout();
    if (!showsAll()) {
        click("fitGraphButton");
        waitForLayout();
    }
}

void GraphFixture::select(const QString& path, Qt::KeyboardModifiers modifiers) {
    fit();
    QTest::mouseClick(window(), Qt::LeftButton, modifiers, inWindow("graphView", grip(path)));
}

void GraphFixture::selectTransition(const QString& trigger) {
    fit();
    click("graphView", label(trigger));
}

void GraphFixture::doubleClick(QPointF position) {
    QTest::mouseDClick(window(), Qt::LeftButton, {}, inWindow("graphView", position));
}

void GraphFixture::hold(const QString& name, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers) {
    constexpr int steps = 4;
    const QPoint start = inWindow(name, from);
    const QPoint end = inWindow("graphView", to);
    QTest::mousePress(window(), Qt::LeftButton, modifiers, start);
    for (int step = 1; step <= steps; ++step) {
        QTest::mouseEvent(QTest::MouseMove, window(), Qt::NoButton, modifiers, start + (end - start) * step / steps);
    }
}

void GraphFixture::letGo(QPointF position, Qt::KeyboardModifiers modifiers) {
    QTest::mouseRelease(window(), Qt::LeftButton, modifiers, inWindow("graphView", position));
    waitForLayout();
}

void GraphFixture::dragClip(const QString& clip, QPointF to, Qt::KeyboardModifiers modifiers) {
    const QString row = "clip:" + clip;
    if (!isShown(row) || !item("clip")->contains(item("clip")->mapFromScene(inWindow(row, centre(row))))) {
        click("outlinerSearch");
        press(Qt::Key_A, Qt::ControlModifier);
        type(clip);
    }
    hold(row, centre(row), to, modifiers);
    letGo(to, modifiers);
}

void GraphFixture::addClipState(const QString& clip, const QString& parent) {
    fit();
    dragClip(clip, view().isEmpty() ? QPointF(100, 80) : emptyRoom(parent));
}

void GraphFixture::dropClipOn(const QString& clip, const QString& path, Qt::KeyboardModifiers modifiers) {
    fit();
    dragClip(clip, grip(path), modifiers);
}

void GraphFixture::dragWire(const QString& source, QPointF to) {
    hold("graphView", view().camera().toView(view().scene().connectHandle(state(source))), to);
    letGo(to);
}

void GraphFixture::pickTrigger(const QString& trigger) {
    item("triggerSearch");
    if (trigger.front().isDigit()) {
        type(trigger + '\n');
    } else {
        type(trigger == "clipEnds" ? "clip ends" : trigger);
        click("trigger:" + trigger);
    }
    waitForLayout();
}

void GraphFixture::connect(const QString& source, const QString& target, const QString& trigger) {
    fit();
    // With a transition selected, the handle of its end could be in the way.
    select(source);
    dragWire(source, grip(target));
    pickTrigger(trigger);
}

void GraphFixture::retarget(const QString& trigger, const QString& target) {
    selectTransition(trigger);
    hold("graphView", view().camera().toView(view().scene().tips(transition(trigger)).front()), grip(target));
    letGo(grip(target));
}

void GraphFixture::move(const QString& path, QPointF by) {
    fit();
    const QPointF to = grip(path) + by * view().zoom();
    hold("graphView", grip(path), to, Qt::ShiftModifier);
    letGo(to, Qt::ShiftModifier);
}

void GraphFixture::nest(const QString& path, const QString& parent) {
    fit();
    const QPointF to = view().scene().isOpen(state(parent)) ? emptyRoom(parent) : grip(parent);
    hold("graphView", grip(path), to);
    letGo(to);
}

void GraphFixture::rename(const QString& path, const QString& name) {
    select(path);
    press(Qt::Key_F2);
    type(name + '\n');
}

void GraphFixture::addRegion(const QString& path, const QString& name) {
    select(path);
    press(Qt::Key_R);
    type(name + '\n');
    waitForLayout();
}

} // namespace sinew::test
