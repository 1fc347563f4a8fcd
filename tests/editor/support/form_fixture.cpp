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

/// By the scroll bar, which moves at once and exactly, where the wheel would start a glide.
void dragIntoView(EditorFixture& editor, const QQuickItem* item, const QQuickItem* scroller) {
    const QList<QQuickItem*> parts = scroller->childItems();
    const auto bar =
        std::ranges::find_if(parts, [](const QQuickItem* part) { return part->inherits("QQuickScrollBar"); });
    if (hiddenBy(item, scroller) == 0.0 || bar == parts.end()) {
        return;
    }
    const double offCentre = item->mapToItem(scroller, item->boundingRect().center()).y() - scroller->height() / 2;
    const double handle = (*bar)->property("position").toDouble() + (*bar)->property("size").toDouble() / 2;
    const double wanted = handle + offCentre / scroller->property("contentHeight").toDouble();
    const auto onBar = [&](double share) {
        return (*bar)->mapToScene({(*bar)->width() / 2, std::clamp(share, 0.0, 1.0) * (*bar)->height()}).toPoint();
    };
    QTest::mousePress(editor.window(), Qt::LeftButton, {}, onBar(handle));
    QTest::mouseMove(editor.window(), onBar(wanted));
    QTest::mouseRelease(editor.window(), Qt::LeftButton, {}, onBar(wanted));
    QCOMPARE(hiddenBy(item, scroller), 0.0);
}

} // namespace

void scrollTo(EditorFixture& editor, const QString& name) {
    const QQuickItem* item = editor.item(name);
    waitForLayouts(editor);
    for (const QQuickItem* outer = item->parentItem(); outer != nullptr; outer = outer->parentItem()) {
        if (outer->inherits("QQuickFlickable") && !outer->inherits("QQuickListView")) {
            dragIntoView(editor, item, outer);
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
