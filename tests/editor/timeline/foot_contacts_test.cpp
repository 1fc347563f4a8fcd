#include <editor/timeline/contact_lanes.h>
#include <tests/editor/support/locomotion_project.h>
#include <tests/editor/timeline/timeline_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class FootContactsTest : public QObject {
    Q_OBJECT

    /// The mannequin's clips have 30 frames a second.
    struct Feet : ScratchFolder, TimelineFixture {
        Feet(const QString& members, const QString& clip) : TimelineFixture(writeLocomotionProject(*this, members)) {
            stage().showClip(static_cast<int>(document().clipNames().indexOf(clip)));
            type({});
        }

        const editor::ContactEditor::Contacts& contacts() {
            return qobject_cast<editor::ContactLanes*>(item("contactLanes"))->editor().contacts();
        }
        QPointF at(int foot, double seconds) { return {track().view().xOfMoment(seconds), 7.0 + 14.0 * foot}; }
        void pull(int foot, double from, double to) { drag("contactLanes", at(foot, from), at(foot, to)); }
        QString left() { return json("/locomotion/idle/contacts/left"); }
    };

    const QString given_ = "'idle': {'clip': 'Idle', 'contacts': {'left': [[0.2, 0.5], [1, 1.4]], 'right': []}},"
                           "'gaits': {'walk': 'Walk'}";

private slots:
    void anEditKeepsTheOtherMeasuredBarsAndGoesToEveryEntryOfTheClip() {
        Feet editor(idleAndWalk + ", 'sets': {'armed': {" + idleAndWalk + "}}", "Walk");
        QTRY_COMPARE(editor.text("contactStatus"), "measured");
        const editor::ContactEditor::Contacts measured = editor.contacts();
        // Walk begins as the left heel lands.
        QVERIFY(!measured[0].empty() && measured[0][0].start < 0.2 && measured[0][0].end > 0.4);
        editor.pull(0, measured[0][0].end, 0.3);
        QCOMPARE(editor.text("contactStatus"), "edited");
        const project::Locomotion& locomotion = *editor.document().project().locomotion;
        editor::ContactEditor::Contacts expected = measured;
        expected[0][0].end = 0.3;
        QVERIFY(locomotion.sets[0].gaits[0].contacts == expected && locomotion.sets[1].gaits[0].contacts == expected);
        editor.click("resetContactsButton");
        QCOMPARE(editor.json("/locomotion/sets/armed/gaits"), "{'walk':'Walk'}");
        QTRY_VERIFY(editor.contacts() == measured);
        QCOMPARE(undoAll(editor), 2);
    }

    void barsAreMovedDrawnJoinedAndDeleted() {
        Feet editor(given_, "Idle");
        editor.pull(0, 0.4, 0.0);
        QCOMPARE(editor.left(), "[[0,0.3],[1,1.4]]");
        editor.pull(0, 1.0, 0.8);
        editor.pull(0, 2.0, 1.7);
        QCOMPARE(editor.left(), "[[0,0.3],[0.8,1.4],[1.7,2]]");
        editor.pull(0, 1.4, 1.8);
        QCOMPARE(editor.left(), "[[0,0.3],[0.8,2]]");
        editor.press(Qt::Key_Delete);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.left(), "[[0,0.3]]");
        editor.click("contactLanes", editor.at(0, 0.1), Qt::RightButton);
        editor.click("menuItem:deleteContact");
        editor.transport().goToFrame(30);
        editor.chooseFromMenu("addRightContact");
        QCOMPARE(editor.json("/locomotion/idle/contacts"), "{'left':[],'right':[[1,1.2]]}");
        QCOMPARE(undoAll(editor), 7);
    }

    void escapeCancelsADrag() {
        Feet editor(given_, "Idle");
        const QPoint end = editor.inWindow("contactLanes", editor.at(0, 0.8));
        QTest::mousePress(editor.window(), Qt::LeftButton, {}, editor.inWindow("contactLanes", editor.at(0, 0.5)));
        QTest::mouseMove(editor.window(), end);
        SINEW_COMPARE_NEAR(editor.contacts()[0][0].end, 0.8, 1e-6);
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(editor.window(), Qt::LeftButton, {}, end);
        QVERIFY(editor.contacts()[0][0].end == 0.5 && !editor.document().isModified());
    }

    void aClipInNoSetShowsThemOnRequestAndSaysHowToEditThem() {
        Feet editor(idleAndWalk, "Run");
        QVERIFY(!editor.isShown("contactLanes"));
        editor.chooseFromMenu("showContacts");
        QTRY_VERIFY(!editor.contacts()[0].empty() && !editor.contacts()[1].empty());
        editor.pull(0, 0.3, 0.6);
        QVERIFY(editor.text("refusalText").contains("Locomotion page") && !editor.document().isModified());
    }
};

SINEW_TEST(FootContactsTest)

} // namespace sinew::test

#include "foot_contacts_test.moc"
