#include <tests/editor/support/form_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class AnimationFormTest : public QObject {
    Q_OBJECT

private slots:
    void everyFieldWritesItsKeyAndUndoes() {
        FormFixture form("mannequin.body.idle");
        form.pick("stateClip", "Run");
        form.enter("stateSpeedNumber", "-1.5");
        form.use("stateLoop");
        form.enter("stateFadeDuration", "0.5");
        form.pick("stateFadeEasing", "Ease out");
        for (const char* check : {"stateFadeWarp", "stateFadeSync", "stateFadeInertialize"}) {
            form.use(check);
        }
        form.pick("stateLayer", "face");
        form.open("stateBlending");
        form.enter("stateWeightNumber", "7");
        form.enter("stateWeightNumber", "0.25");
        form.use("stateBlendMode1");
        form.pick("referenceClip", "Walk");
        form.enter("referenceTime", "0.1");
        form.use("stateSpace1");
        form.open("stateTiming");
        form.enter("stateOffset", "0.2");
        form.enter("stateFadeOut", "2");
        form.enter("stateEventWeight", "0.4");
        form.use("stateRootMotion");
        QCOMPARE(form.animation(),
                 R"({"clip":"Run","crossfade":{"duration":0.5,"easing":"easeOut","warp":true,"sync":true,)"
                 R"("inertialize":true},"speed":-1.5,"loop":false,"layer":"face","weight":0.25,"blendMode":"additive",)"
                 R"("reference":{"clip":"Walk","time":0.1},"space":"model","offset":0.2,"fadeOut":2,)"
                 R"("eventWeight":0.4,"rootMotion":true})");
        QCOMPARE(jsonText(form, "/layers"), R"(["base","upper","breath","face"])");
        QVERIFY(!form.document().hasErrors());
        QVERIFY(form.undoesIn(18));
        QCOMPARE(form.item("stateClip")->property("current").toString(), "Idle");
    }

    void aTransitionGetsASecondTargetAndItsFadeFitsTheInspector() {
        FormFixture form("mannequin.body.idle");
        scrollTo(form, "stateFadeInertialize");
        const QQuickItem* check = form.item("stateFadeInertialize");
        QVERIFY(check->mapToItem(form.item("stateForm"), {check->width(), 0}).x() <= form.item("stateForm")->width());
        form.selection().setTransition(0);
        form.use("addTarget");
        form.pick("transitionTarget1", "arms.wave");
        QCOMPARE(form.document().chart()->transitions[0].targets.size(), 2);
        form.use("removeTarget1");
        QCOMPARE(form.document().chart()->transitions[0].targets.size(), 1);
        QVERIFY(form.undoesIn(2));
    }

    void goingBackToADefaultLeavesNoKey() {
        FormFixture form("mannequin.body.idle");
        form.use("stateLoop");
        form.use("stateLoop");
        form.enter("stateSpeedNumber", "2");
        form.enter("stateSpeedNumber", "1");
        form.open("stateBlending");
        form.use("stateBlendMode1");
        form.pick("referenceClip", "Walk");
        form.use("resetReference");
        form.use("stateBlendMode0");
        form.open("stateTiming");
        form.enter("stateFadeOut", "2");
        form.use("resetFadeOut");
        form.enter("stateEventWeight", "0.4");
        form.use("resetEventWeight");
        QCOMPARE(jsonText(form, ""), form.original);
        form.enter("stateFadeDuration", "0");
        QCOMPARE(form.animation(), R"({"clip":"Idle"})");
        form.use("plays0");
        QCOMPARE(form.inState(""), R"({"on":{"GO":"move","DRIVE":"drive"}})");
    }

    void aDragIsOneStepAndANewParameterDrivesTheRunningWeight() {
        FormFixture form("mannequin.breathing.calm");
        const auto weight = [&] { return form.stage().activeLayers().back().weight; };
        form.open("stateBlending");
        scrollTo(form, "stateWeightNumber");
        form.drag("stateWeightNumber", {5, 10}, {45, 10});
        SINEW_COMPARE_NEAR(weight(), 0.9, 1e-6);
        form.pick("stateWeightParameter", "effort");
        QCOMPARE(form.inState("/meta/animation/weight"), R"({"parameter":"effort","scale":0.9})");
        QVERIFY(form.stage().setParameter("effort", 0.5));
        form.press(Qt::Key_Right);
        SINEW_COMPARE_NEAR(weight(), 0.45, 1e-6);
        form.enter("stateWeightNumber", "1");
        QCOMPARE(form.inState("/meta/animation/weight"), R"("effort")");
        form.use("stateWeightUndrive");
        QCOMPARE(form.inState("/meta/animation/weight"), "null");
        QVERIFY(form.undoesIn(4));
    }

    void typingSurvivesTicksAndStaysWithItsState() {
        FormFixture form("mannequin.body.idle");
        form.press(Qt::Key_Space);
        form.use("stateSpeedNumber");
        form.type("2");
        const double time = form.stage().machineTime();
        form.stage().sendEvent("STOP");
        QTRY_VERIFY(form.stage().machineTime() > time + 0.1);
        form.type(".5");
        form.selection().setState("mannequin.arms.wave");
        QCOMPARE(jsonText(form, "/machine/states/body/states/idle/meta/animation/speed"), "2.5");
        QCOMPARE(form.inState("/meta/animation/speed"), "null");
    }

    void aNewAnimationTakesAFreeLayerAndAClashIsShown() {
        FormFixture form("mannequin.arms.free");
        form.use("plays1");
        QCOMPARE(form.animation(), R"({"clip":"Idle","layer":"upper"})");
        form.pick("stateLayer", "base");
        QVERIFY(form.document().hasErrors() && form.isActive("mannequin.body.move"));
        QVERIFY(form.text("stateProblem").contains("can both be active"));
        form.pick("stateLayer", "upper");
        QVERIFY(!form.isShown("stateProblem") && !form.document().hasErrors());
    }

    void valuesOfTheWrongTypeCanBeMended() {
        const ScratchFolder folder;
        copySample(folder);
        FormFixture form("m", folder.write("bad.sinew", R"({"sinew": 1, "model": "mannequin.glb", "machine": {"id": "m",
            "meta": {"animation": {"clip": "Wlak", "crossfade": 0.2, "speed": [2]}}}})"));
        QCOMPARE(form.document().problems()->errorCount(), 3);
        form.pick("stateClip", "Walk");
        form.enter("stateFadeDuration", "0.2");
        form.enter("stateSpeedNumber", "2");
        QVERIFY(form.stage().canRunMachine());
        form.use("plays2");
        QVERIFY(!form.document().hasErrors() && form.stage().parameter("blend").isValid());
    }
};

SINEW_TEST(AnimationFormTest)

} // namespace sinew::test

#include "animation_form_test.moc"
