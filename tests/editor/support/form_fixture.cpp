#include <tests/editor/support/form_fixture.h>

#include <editor/inspector/json_place.h>
#include <sinew/io/project/json.h>

#include <QSignalSpy>

namespace sinew::test {
namespace {

void waitForLayouts(EditorFixture& editor) {
    QSignalSpy laidOut(editor.window(), &QQuickWindow::afterAnimating);
    editor.window()->update();
    laidOut.wait();
}

/// In pixels: positive if the item is below what shows, and negative if it is above.
double hiddenBy(const QQuickItem* item, const QQuickItem* scroller) {
    const QRectF area = item->mapRectToItem(scroller, item->boundingRect());
    return area.top() < -0.5 ? area.top() : std::max(0.0, std::floor(area.bottom() - scroller->height()));
}

void wheelUntilShown(EditorFixture& editor, const QQuickItem* item, const QQuickItem* scroller) {
    constexpr int mostTurns = 100;
    // At its edge, where no list within it takes the wheel.
    const QPointF position = scroller->mapToScene({1.0, scroller->height() / 2});
    for (int turn = 0; turn < mostTurns && hiddenBy(item, scroller) != 0.0; ++turn) {
        const int notches = hiddenBy(item, scroller) > 0.0 ? -1 : 1;
        QWheelEvent event(position, editor.window()->mapToGlobal(position), {},
                          {0, notches * QWheelEvent::DefaultDeltasPerStep}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(editor.window(), &event);
        QVERIFY(QTest::qWaitFor([&] { return !scroller->property("moving").toBool(); }));
    }
    QCOMPARE(hiddenBy(item, scroller), 0.0);
}

} // namespace

void scrollTo(EditorFixture& editor, const QString& name) {
    const QQuickItem* item = editor.item(name);
    waitForLayouts(editor);
    for (const QQuickItem* outer = item->parentItem(); outer != nullptr; outer = outer->parentItem()) {
        if (outer->inherits("QQuickFlickable") && !outer->inherits("QQuickListView")) {
            wheelUntilShown(editor, item, outer);
        }
    }
}

void clickInForm(EditorFixture& editor, const QString& name) {
    scrollTo(editor, name);
    editor.click(name);
}

void openSection(EditorFixture& editor, const QString& section) {
    if (!editor.item(section)->property("expanded").toBool()) {
        clickInForm(editor, section + "Header");
    }
}

void pickFrom(EditorFixture& editor, const QString& picker, const QString& name) {
    clickInForm(editor, picker);
    editor.type(name);
    editor.click(picker + ':' + name);
}

void typeInto(EditorFixture& editor, const QString& field, const QString& text) {
    clickInForm(editor, editor.isShown(field + "Input") ? field + "Input" : field);
    editor.press(Qt::Key_A, Qt::ControlModifier);
    editor.press(Qt::Key_Backspace);
    editor.type(text + '\n');
}

std::string jsonText(EditorFixture& editor, const std::string& pointer) {
    return editor::jsonAt(editor.document().json(), pointer).dump();
}

int undoAll(EditorFixture& editor) {
    const int steps = editor.document().history().index();
    for (int step = 0; step < steps; ++step) {
        editor.press(Qt::Key_Z, Qt::ControlModifier);
    }
    return steps - editor.document().history().index();
}

FormFixture::FormFixture(const QString& state, const std::filesystem::path& file)
    : EditorFixture(file), original(jsonText(*this, "")) {
    transport().pause();
    selection().setState(state);
}

bool FormFixture::isActive(const char* state) {
    const StateHandle handle = document().definition()->findState(state);
    return handle && stage().activeStates().at(handle.index);
}

} // namespace sinew::test
