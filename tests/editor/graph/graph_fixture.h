#pragma once

#include <editor/graph/graph_view.h>
#include <tests/editor/support/editor_fixture.h>

namespace sinew::test {

/// The editor on the sample, paused, with ways to find the graph's parts on the screen.
class GraphFixture : public EditorFixture {
public:
    explicit GraphFixture(const std::filesystem::path& file = sampleFile("mannequin.sinew")) : EditorFixture(file) {
        transport().pause();
        waitForLayout();
    }

    editor::GraphView& view() { return *qobject_cast<editor::GraphView*>(item("graphView")); }

    void waitForLayout() {
        QVERIFY(QTest::qWaitFor([&] { return !view().isEmpty() && !view().isBusy(); }, 60'000));
    }

    std::uint32_t state(const QString& path) { return view().scene().findState("mannequin." + path); }

    std::uint32_t transition(const QString& trigger) {
        const auto& all = view().scene().content->transitions;
        return std::ranges::find(all, trigger, &editor::graph::TransitionContent::trigger) - all.begin();
    }

    QRectF box(const QString& path) { return view().camera().toView(view().scene().layout->boxes.at(state(path))); }

    QPointF label(const QString& trigger) {
        return view().camera().toView(view().scene().layout->labels.at(transition(trigger))).center() - QPointF(8, 0);
    }

    QPointF sendButton(const QString& trigger) {
        return view().camera().toView(view().scene().sendButton(transition(trigger))).center();
    }

    bool isLit(const QString& path) { return view().looks().states.at(state(path)).isActive; }
    bool showsAll() { return view().boundingRect().contains(view().camera().toView(view().scene().bounds())); }
};

} // namespace sinew::test
