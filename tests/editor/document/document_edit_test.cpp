#include <sinew/character/definition_data.h>
#include <sinew/io/project/json.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/editor/support/slider_model.h>
#include <tests/support/registry.h>

namespace sinew::test {

class DocumentEditTest : public QObject {
    Q_OBJECT

    static std::filesystem::path sample() { return sampleFile("mannequin.sinew"); }

    const std::string idle_ = "/machine/states/body/states/idle/meta/animation";

private slots:
    void anEditCompilesAndUndoes() {
        SessionFixture editor(sample());
        const io::Json before = editor.document.json();
        QVERIFY(editor.document.setValue("/scale", 2, "Set Scale"));
        QCOMPARE(editor.document.definition()->data().project.space.scale, 2.0);
        QCOMPARE(editor.document.undoText(), "Set Scale");
        QVERIFY(editor.document.isModified());
        editor.document.undo();
        QCOMPARE(editor.document.json().dump(), before.dump());
        QCOMPARE(editor.document.definition()->data().project.space.scale, 1.0);
        QVERIFY(!editor.document.isModified());
        editor.document.redo();
        QCOMPARE(editor.document.definition()->data().project.space.scale, 2.0);
        QCOMPARE(editor.document.hostCalls(), 2); // The reads of the model and of its prop.
    }

    void undoRestoresTheOrderOfKeys() {
        SessionFixture editor(sample());
        const std::string before = editor.document.json().dump();
        QVERIFY(editor.document.removeValue("/machine/states/body", "Remove"));
        QVERIFY(editor.document.removeValue("/layers/1", "Remove"));
        QCOMPARE(editor.document.json()["layers"].dump(), "[\"base\",\"breath\"]");
        editor.document.undo();
        editor.document.undo();
        QCOMPARE(editor.document.json().dump(), before);
    }

    void oneDragIsOneStep() {
        SessionFixture editor(sample());
        for (const auto& drag : {std::vector{0.9, 0.8, 0.7}, std::vector{0.6, 0.5}, std::vector{0.4, 0.5}}) {
            for (const double weight : drag) {
                editor.document.setValue(idle_ + "/weight", weight, "Set Weight", "weight");
            }
            editor.document.endMerge();
        }
        QCOMPARE(editor.document.history().count(), 2); // The third ended where it began.
        editor.document.undo();
        QCOMPARE(editor.document.json()[io::Json::json_pointer(idle_ + "/weight")].get<double>(), 0.7);
    }

    void editsThatChangeNothingOrLeadNowhereAreNoStep() {
        SessionFixture editor(sample());
        QVERIFY(editor.document.setValue(idle_ + "/clip", "Idle", "Same"));
        QVERIFY(!editor.document.setValue("/model/deeper", 1, "Through text"));
        QVERIFY(!editor.document.setValue("no slash", 1, "Malformed"));
        QVERIFY(!editor.document.setValue("/layers/name", 1, "Key in a list"));
        QVERIFY(!editor.document.removeValue("/absent/key", "Absent"));
        QVERIFY(!editor.document.removeValue("", "Everything"));
        QCOMPARE(editor.document.history().count(), 0);
    }

    void missingParentsBecomeObjects() {
        SessionFixture editor(sample());
        QVERIFY(editor.document.setValue("/notes/0/a~1b", true, "Add"));
        QCOMPARE(editor.document.json()["notes"].dump(), "{\"0\":{\"a/b\":true}}");
    }

    void theLastValidDefinitionOutlivesAnError() {
        SessionFixture editor(sample());
        const DefinitionPtr valid = editor.document.definition();
        editor.document.setValue(idle_ + "/clip", "Idel", "Set Clip");
        QVERIFY(editor.document.hasErrors());
        QCOMPARE(editor.document.definition(), valid);
        QVERIFY(editor.stage.showsMachine() && editor.transport.isPlaying());
        const editor::Problem problem = editor.document.problems()->all().at(0);
        QVERIFY(problem.diagnostic.message.find("Idel") != std::string::npos);
        QCOMPARE(problem.stateId, "mannequin.body.idle");
        editor.document.undo();
        QCOMPARE(editor.document.problems()->count(), 0);
    }

    void everyCompiledStateIsFoundInTheJson() {
        SessionFixture editor(sample());
        editor.document.removeValue("/machine/id", "Remove Id");
        editor.document.setValue("/machine/states/body/id", "legs", "Set Id");
        editor.document.setValue("/machine/states/body/states/a~1b", io::Json::object(), "Add State");
        QVERIFY(!editor.document.hasErrors());
        for (const chart::State& state : editor.document.definition()->data().chart.states) {
            const io::Json::json_pointer pointer(editor.document.statePointer(QString::fromStdString(state.id)));
            QVERIFY2(!pointer.empty() && editor.document.json().contains(pointer), state.id.c_str());
            QVERIFY(state.parent == chart::none || pointer.back() == state.key);
        }
    }

    void theSelectionDropsWhatAnEditRemoves() {
        SessionFixture editor(sample());
        editor.selection.setTransition(0);
        editor.selection.setState("mannequin.arms.wave");
        QCOMPARE(editor.selection.transition(), -1);
        editor.document.setValue("/scale", 2, "Set Scale");
        QCOMPARE(editor.selection.state(), "mannequin.arms.wave");
        editor.document.removeValue("/machine/states/arms", "Remove");
        QCOMPARE(editor.selection.state(), "");
        editor.selection.setTransition(0);
        editor.document.undo();
        QCOMPARE(editor.selection.transition(), 0);
        editor.document.removeValue("/machine" + editor.document.chart()->transitions[0].pointer, "Remove");
        QCOMPARE(editor.selection.transition(), -1);
    }

    void aStarterMachineBlendsGaitsAndReturnsFromActions() {
        SessionFixture editor(sampleFile("mannequin.glb"));
        editor.document.createMachine();
        QCOMPARE(editor.document.problems()->count(), 0);
        QVERIFY(editor.stage.showsMachine() && editor.transport.isPlaying());
        QVERIFY(editor.stage.setParameter("speed", 3.0));
        QCOMPARE(std::ranges::max(editor.stage.activeLayers().at(0).clips, {}, &ActiveClip::weight).name, "Run");
        QVERIFY(editor.stage.sendEvent("WAVE"));
        QCOMPARE(editor.stage.activeLayers().at(0).stateId, "character.wave");
        editor.transport.advance(10.0);
        editor.transport.advance(0.1);
        QCOMPARE(editor.stage.activeLayers().at(0).stateId, "character.move");
        editor.document.undo();
        QVERIFY(!editor.stage.showsMachine() && !editor.transport.isPlaying());
        QVERIFY(editor.document.canCreateMachine());
    }

    void aStarterMachineCompilesWhateverTheClipsAreCalled() {
        using Clips = std::vector<SliderClip>;
        for (const Clips& clips :
             {Clips{{"only", 0}}, Clips{{"a.b", 9}, {"#a b", 9}, {"a*b", 9}, {"***", 9}, {"走る", 9}},
              Clips{{"Walk", 9}, {"Rig|idle", 9}, {"move", 9}, {"123", 9}}}) {
            const ScratchFolder folder;
            SessionFixture editor(writeSliderModel(folder, clips));
            editor.document.createMachine();
            QCOMPARE(editor.document.problems()->count(), 0);
            QCOMPARE(editor.stage.activeLayers().size(), 1U);
        }
    }
};

SINEW_TEST(DocumentEditTest)

} // namespace sinew::test

#include "document_edit_test.moc"
