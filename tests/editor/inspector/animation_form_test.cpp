#include <sinew/io/project/json.h>

#include <tests/editor/support/editor_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class AnimationFormTest : public QObject {
    Q_OBJECT

    /// The sample, with the inspector given the whole window so that no field is scrolled out of reach.
    struct Form : EditorFixture {
        explicit Form(const char* state, const std::filesystem::path& file = sampleFile("mannequin.sinew"))
            : EditorFixture(file) {
            selection().setState(state);
            click("inspectorPanelMaximise");
        }

        std::string animation() {
            const io::Json& state =
                document().json().at(io::Json::json_pointer(document().statePointer(selection().state())));
            return state.contains("meta") ? state["meta"]["animation"].dump() : "none";
        }
        void pick(const QString& picker, const QString& name) {
            click(picker);
            type(name);
            click(picker + ':' + name);
        }
        void enter(const QString& field, const QString& text) {
            click(field);
            type(text + '\n');
        }
    };

private slots:
    void everyFieldWritesItsKeyAndUndoes() {
        Form form("mannequin.body.idle");
        const io::Json original = form.document().json();
        form.pick("stateClip", "Run");
        form.enter("stateSpeed", "-1.5");
        form.click("stateLoop");
        form.enter("stateCrossfade", "0.5");
        form.click("stateWarp");
        form.enter("stateFadeOut", "2");
        form.click("newLayer");
        form.type("face\n");
        form.enter("stateWeightNumber", "7");
        form.enter("stateWeightNumber", "0.25");
        form.click("stateBlendMode1");
        form.pick("referenceClip", "Walk");
        form.enter("referenceTime", "0.1");
        form.pick("maskIncludeAdd", "spine");
        form.pick("maskExcludeAdd", "neck");
        QCOMPARE(form.animation(),
                 R"({"clip":"Run","crossfade":{"duration":0.5,"warp":true},"speed":-1.5,"loop":false,"fadeOut":2,)"
                 R"("layer":"face","weight":0.25,"blendMode":"additive","reference":{"clip":"Walk","time":0.1},)"
                 R"("boneMask":{"include":["spine"],"exclude":["neck"]}})");
        QVERIFY(form.document().json()["layers"].back() == "face");
        QCOMPARE(form.document().problems()->count(), 0);

        QCOMPARE(form.document().history().count(), 13);
        for (int step = 0; step < 13; ++step) {
            form.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(form.document().json().dump(), original.dump());
        QCOMPARE(form.item("stateClip")->property("current").toString(), "Idle");
    }

    void goingBackToADefaultLeavesNoKey() {
        Form form("mannequin.body.idle");
        const std::string original = form.animation();
        form.click("stateLoop");
        form.click("stateBlendMode1");
        form.pick("referenceClip", "Walk");
        form.pick("maskIncludeAdd", "spine");
        form.enter("stateFadeOut", "2");
        for (const char* control :
             {"stateLoop", "resetReference", "stateBlendMode0", "maskInclude:spine", "resetFadeOut"}) {
            form.click(control);
        }
        QCOMPARE(form.animation(), original);
    }

    void aDragIsOneStepAndAppliesWhileTheMachineRuns() {
        Form form("mannequin.breathing.calm");
        QTRY_VERIFY(form.stage().machineTime() > 0.1);
        const double timeBefore = form.stage().machineTime();
        const QPointF middle = form.centre("stateWeightSlider");
        form.drag("stateWeightSlider", middle, {2 * middle.x(), middle.y()});
        QCOMPARE(form.document().history().count(), 1);
        QCOMPARE(form.text("layer:breath:mode"), "additive × 1.00");
        QVERIFY(form.transport().isPlaying() && form.stage().machineTime() >= timeBefore);
        form.drag("stateWeightSlider", {2 * middle.x() - 6, middle.y()}, {0, middle.y()});
        QCOMPARE(form.document().history().count(), 2);
        form.press(Qt::Key_Z, Qt::ControlModifier);
        form.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(form.text("layer:breath:mode"), "additive × 0.50");
        SINEW_COMPARE_NEAR(form.item("stateWeightSlider")->property("value").toDouble(), 0.5, 1e-9);
    }

    void aClipBecomesATreeAndBack() {
        Form form("mannequin.body.idle");
        form.click("plays2");
        form.pick("addBranch", "Run");
        form.pick("addBranch", "Wave");
        form.enter("threshold2", "2.5");
        form.pick("branchClip2", "Walk");
        form.pick("blendParameter", "tired");
        form.click("syncBranch1");
        form.click("removeBranch0");
        QCOMPARE(
            form.animation(),
            R"({"blendTree":{"type":"1d","parameter":"tired","children":[{"clip":"Run","threshold":1,"sync":false},)"
            R"({"clip":"Walk","threshold":2.5}]},"crossfade":{"duration":0.3}})");
        form.click("plays1");
        QCOMPARE(form.animation(), R"({"clip":"Run","crossfade":{"duration":0.3}})");
        form.click("plays0");
        QCOMPARE(form.animation(), "none");
    }

    void aNewAnimationTakesALayerWhereItDoesNotClash() {
        Form form("mannequin.arms.free");
        form.click("plays1");
        QCOMPARE(form.animation(), R"({"clip":"Idle","layer":"upper"})");
        form.selection().setState("mannequin.arms");
        form.click("plays1");
        QCOMPARE(form.animation(), R"({"clip":"Idle","layer":"arms"})");
        QCOMPARE(form.document().problems()->count(), 0);
    }

    void aClashIsShownAndTheLastGoodMachineRunsOn() {
        Form form("mannequin.arms.wave");
        form.pick("stateLayer", "base");
        QVERIFY(form.text("stateProblem").contains("can both be active"));
        QCOMPARE(form.text("layer:base:state"), "move");
        form.pick("stateLayer", "upper");
        QVERIFY(!form.isShown("stateProblem") && !form.document().hasErrors());
    }

    void valuesOfTheWrongTypeCanBeMended() {
        const ScratchFolder folder;
        copySample(folder);
        Form form("m", folder.write("bad.sinew", R"({"sinew": 1, "model": "mannequin.glb", "machine": {"id": "m",
            "meta": {"animation": {"clip": "Wlak", "crossfade": 0.2, "speed": "fast"}}}})"));
        QCOMPARE(form.document().problems()->errorCount(), 3);
        form.pick("stateClip", "Walk");
        form.enter("stateCrossfade", "0.2");
        form.enter("stateSpeed", "2");
        QVERIFY(form.stage().canRunMachine());
        form.click("plays2");
        QVERIFY(!form.document().hasErrors() && form.isShown("parameter:blendSlider"));
    }
};

SINEW_TEST(AnimationFormTest)

} // namespace sinew::test

#include "animation_form_test.moc"
