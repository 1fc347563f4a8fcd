#include <tests/editor/support/editor_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstLaunchShowsEveryPanelWithTheSamplePlaying() {
        EditorFixture editor;
        for (const char* panel : {"outlinerPanel", "viewportPanel", "graphPanel", "inspectorPanel", "timelinePanel"}) {
            QVERIFY2(editor.item(panel)->width() > 150 && editor.item(panel)->height() > 100, panel);
        }
        QVERIFY(editor.document().isUntitled());
        QVERIFY(editor.stage().showsMachine());
        QTRY_VERIFY(editor.stage().machineTime() > 0.1);
    }
};

SINEW_TEST(WindowTest)

} // namespace sinew::test

#include "window_test.moc"
