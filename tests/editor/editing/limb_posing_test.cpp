#include <tests/editor/support/form_fixture.h>
#include <tests/editor/viewport/viewport_fixture.h>
#include <tests/support/registry.h>

#include <QSignalSpy>

namespace sinew::test {

class LimbPosingTest : public QObject {
    Q_OBJECT

    struct Limbs : ViewportFixture {
        Limbs() {
            stage().showClip(1);
            transport().pause();
            transport().goToFrame(8);
        }

        glm::quat turnOf(const QString& name) { return decompose(stage().frame()->pose.joints[joint(name)]).rotation; }
        glm::vec3 placeAt(int frame, const QString& name) {
            transport().goToFrame(frame);
            return placeOf(name);
        }
        float lengthOf(const QString& from, const QString& to) { return glm::distance(placeOf(from), placeOf(to)); }
    };

    static bool isAt(glm::vec3 a, glm::vec3 b) { return glm::distance(a, b) < 1e-4F; }
    static bool isTurnedAs(glm::quat a, glm::quat b) { return std::abs(glm::dot(a, b)) > 1.0F - 1e-6F; }

private slots:
    void aMovedHandBendsItsArmAndIsKeyedAsRotations() {
        Limbs editor;
        const glm::vec3 before = editor.placeOf("hand.L");
        const glm::vec3 shoulder = editor.placeOf("upper_arm.L");
        const glm::quat turn = editor.turnOf("hand.L");
        editor.hold("hand.L");
        editor.chooseFromMenu("togglePoseByIk");
        QVERIFY(editor.item("poseByIkButton")->property("checked").toBool());
        editor.hold("hand.L");
        editor.press(Qt::Key_Comma);
        editor.type("gy0.25\n");
        const auto hasReached = [&] {
            return isAt(editor.placeOf("hand.L"), before + glm::vec3(0, 0.25F, 0)) &&
                   isAt(editor.placeOf("upper_arm.L"), shoulder) && isTurnedAs(editor.turnOf("hand.L"), turn) &&
                   std::abs(editor.lengthOf("forearm.L", "hand.L") - 0.26F) < 1e-5F;
        };
        QVERIFY(hasReached());
        editor.click("unkeyedKey");
        editor.transport().goToFrame(0);
        editor.transport().goToFrame(8);
        QVERIFY(hasReached());
        QCOMPARE(undoAll(editor), 1);
        QVERIFY(isAt(editor.placeOf("hand.L"), before));
    }

    void aGestureThatComesBackOrIsCancelledLeavesTheLimb() {
        Limbs editor;
        const glm::vec3 knee = editor.placeOf("shin.R");
        editor.hold("foot.R");
        editor.press(Qt::Key_K, Qt::ShiftModifier);
        editor.type("gy0.2");
        QVERIFY(!isAt(editor.placeOf("shin.R"), knee));
        editor.press(Qt::Key_Backspace);
        QVERIFY(isAt(editor.placeOf("shin.R"), knee));
        editor.type("3");
        editor.press(Qt::Key_Escape);
        QVERIFY(isAt(editor.placeOf("shin.R"), knee) && !editor.session().poser()->isUnkeyed());
    }

    void theNumbersReachTooAndTheHipsOnlyMove() {
        Limbs editor;
        editor.press(Qt::Key_1, Qt::ControlModifier);
        editor.press(Qt::Key_K, Qt::ShiftModifier);
        editor.selection().setJoint(editor.joint("hand.R"));
        const glm::vec3 wanted = editor.placeOf("hand.R") + editor.turnOf("forearm.R") * glm::vec3(0, 0.1F, 0);
        typeInto(editor, "poseMoveY", "-0.16");
        QVERIFY(isAt(editor.placeOf("hand.R"), wanted));
        QVERIFY(std::abs(editor.lengthOf("forearm.R", "hand.R") - 0.26F) < 1e-5F);
        editor.selection().setJoint(editor.joint("hips"));
        typeInto(editor, "poseMoveY", "0.5");
        QVERIFY(std::abs(editor.placeOf("hips").y - 0.5F) < 1e-5F);
    }

    void aPinnedTipHoldsOverTheRangeAndBlendsOutsideIt_data() {
        QTest::addColumn<bool>("corrects");
        QTest::newRow("on the clip's keys") << false;
        QTest::newRow("on a correction") << true;
    }

    void aPinnedTipHoldsOverTheRangeAndBlendsOutsideIt() {
        QFETCH(bool, corrects);
        Limbs editor;
        if (corrects) {
            editor.chooseFromMenu("addCorrection");
        }
        std::vector<glm::vec3> before;
        for (int frame = 0; frame <= 32; ++frame) {
            before.push_back(editor.placeAt(frame, "hand.R"));
        }
        editor.transport().setInFrame(8);
        editor.transport().setOutFrame(20);
        editor.transport().goToFrame(8);
        editor.hold("hand.R");
        editor.press(Qt::Key_K, Qt::ShiftModifier);
        editor.press(Qt::Key_Comma);
        editor.type("gy0.15\n");
        const glm::vec3 held = before[8] + glm::vec3(0, 0.15F, 0);
        const glm::quat turn = editor.turnOf("hand.R");
        editor.chooseFromMenu("pinLimb");
        QVERIFY(!editor.session().poser()->isUnkeyed());
        for (int frame = 0; frame <= 32; ++frame) {
            const glm::vec3 place = editor.placeAt(frame, "hand.R");
            QCOMPARE(isAt(place, held) && isTurnedAs(editor.turnOf("hand.R"), turn), frame >= 8 && frame <= 20);
            QCOMPARE(isAt(place, before[frame]), frame <= 3 || frame >= 25);
        }
        QCOMPARE(undoAll(editor), corrects ? 2 : 1);
    }

    void pinningSaysWhatItCannotDo() {
        Limbs editor;
        editor.hold("hips");
        editor.chooseFromMenu("pinLimb");
        QVERIFY(editor.text("refusalText").contains("hand or foot") && !editor.document().isModified());
        const QSignalSpy notices(&editor.document(), &editor::Document::noticed);
        editor.transport().goToFrame(0);
        editor.hold("foot.L");
        editor.chooseFromMenu("pinLimb");
        QVERIFY(!notices.isEmpty() && notices.last().first().toString().contains("too short"));
    }
};

SINEW_TEST(LimbPosingTest)

} // namespace sinew::test

#include "limb_posing_test.moc"
