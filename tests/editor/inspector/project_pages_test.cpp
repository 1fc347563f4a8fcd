#include <sinew/io/project/json.h>
#include <tests/editor/support/form_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

#include <QSignalSpy>

namespace sinew::test {

class ProjectPagesTest : public QObject {
    Q_OBJECT

    /// The sample, paused, on one of the inspector's pages.
    struct Pages : FormFixture {
        explicit Pages(const QString& page) : FormFixture(QString()) { click("page:" + page); }

        /// With single quotes, which are easier to read in a string.
        QString at(const std::string& pointer) {
            return QString::fromStdString(jsonText(*this, pointer)).replace('"', '\'');
        }
        void run(double seconds) {
            transport().play();
            transport().advance(seconds);
            transport().pause();
        }
        const Character& character() { return *stage().character(); }
        bool undoesAll() { return undoesIn(document().history().index()); }
    };

private slots:
    void clipsShowTheirSizeAndErrorUnderBoundsThatCanBeSet() {
        Pages editor("clips");
        editor.stage().showClip(static_cast<int>(editor.document().clipNames().indexOf("Run")));
        editor.open("compression");
        const auto figures = [&](const char* clip) {
            return editor.text(QString("compressed:%1:detail").arg(clip)).split(' ', Qt::SkipEmptyParts);
        };
        QTRY_COMPARE(figures("Walk").size(), 5);
        const QStringList usual = figures("Walk");
        QVERIFY(usual[0].toDouble() > 1.0 && usual[2].toDouble() > 0.0 && usual[2].toDouble() <= 0.1);
        editor.use("projectErrorAdd");
        editor.enter("projectErrorNumber", "30");
        editor.use("projectAngleAdd");
        editor.enter("projectAngleNumber", "5");
        editor.use("clipErrorAdd");
        editor.enter("clipErrorNumber", "0.03");
        QCOMPARE(editor.at("/compression"), "{'error':0.03,'angle':5}");
        QCOMPARE(editor.at("/clips/Run/compression"), "{'error':3e-05}");
        QTRY_VERIFY(figures("Walk")[0].toDouble() < usual[0].toDouble() && figures("Run")[2].toDouble() <= 0.03);
        editor.use("clipErrorClear");
        QCOMPARE(editor.at("/clips/Run/compression"), "null");
        QVERIFY(editor.undoesAll());
    }

    void aParameterIsAddedRenamedRangedSmoothedAndRemoved() {
        Pages editor("parameters");
        editor.enter("parameterCard:speed:name", "pace");
        QCOMPARE(editor.at("/machine/states/arms/states/free/on/WAVE/guard"), "'pace < 3'");
        editor.click("parameterCard:pace:maxAdd");
        editor.enter("parameterCard:pace:maxNumber", "2");
        editor.enter("parameterCard:pace:smoothing", "0.5");
        editor.enter("parameterCard:pace:initialNumber", "1");
        QCOMPARE(editor.at("/parameters"), "{'pace':{'max':2,'smoothing':0.5}}");
        QCOMPARE(editor.at("/machine/context/pace"), "1");
        QCOMPARE(editor.item("parameter:paceSlider")->property("to").toDouble(), 2.0);
        editor.enter("parameter:paceNumber", "9");
        QCOMPARE(editor.stage().parameter("pace"), QVariant(2.0));
        QVERIFY(editor.isShown("parameter:paceSmoothed"));
        editor.run(10.0);
        QVERIFY(!editor.isShown("parameter:paceSmoothed"));

        editor.enter("parameterCard:pace:name", "tired");
        QVERIFY(editor.text("refusalText").contains("tired"));
        QCOMPARE(editor.text("parameterCard:pace:nameInput"), "pace");

        editor.click("addParameter1");
        editor.type("armed\n");
        QCOMPARE(editor.stage().parameter("armed"), QVariant(false));
        editor.pick("parameterCard:armed:kind", "Text");
        QCOMPARE(editor.at("/machine/context/armed"), "''");
        editor.click("parameterCard:armed:remove");
        editor.click("parameterCard:tired:remove");
        QVERIFY(editor.text("removeParameterText").contains("mannequin.breathing.calm"));
        editor.click("removeParameterConfirm");
        QCOMPARE(editor.at("/machine/context"), "{'pace':1}");
        QVERIFY(editor.isShown("staleMachine") && editor.stage().canRunMachine());
        QVERIFY(editor.undoesAll());
    }

    void aFieldKeepsTheKeyboardWhileTheMachineTicks() {
        Pages editor("parameters");
        editor.transport().play();
        editor.click("parameterCard:tired:name");
        editor.press(Qt::Key_End);
        editor.type("O");
        editor.transport().advance(0.5);
        editor.stage().setParameter("tired", true);
        editor.type("ut\n");
        QCOMPARE(editor.stage().parameter("tiredOut"), QVariant(true));
    }

    void layersAreAddedOrderedMutedAndRemoved() {
        Pages editor("layers");
        editor.click("addLayer");
        editor.type("face\n");
        editor.click("layerSettings:face:moveUp");
        editor.enter("layerSettings:upper:name", "arms");
        QCOMPARE(editor.at("/layers"), "['base','arms','face','breath']");
        QCOMPARE(editor.character().definition()->findLayer("face").index, 2U);
        editor.click("layerSettings:breath:mute");
        QCOMPARE(editor.at("/layerOptions"), "{'breath':{'mute':true}}");
        QCOMPARE(editor.stage().activeLayers().back().weight, 0.0);
        editor.click("layerSettings:breath:mute");
        editor.click("layerSettings:breath:solo");
        QCOMPARE(editor.at("/layerOptions"), "{'breath':{'solo':true}}");
        QCOMPARE(editor.stage().activeLayers().front().weight, 0.0);

        editor.click("layerSettings:breath:expand");
        editor.enter("layerWeightNumber", "0.5");
        QCOMPARE(editor.stage().activeLayers().back().weight, 0.25);

        editor.click("layerSettings:arms:remove");
        QVERIFY(editor.text("refusalText").contains("wave"));
        editor.click("layerSettings:face:remove");
        QCOMPARE(editor.at("/layers"), "['base','arms','breath']");
        QVERIFY(!editor.isShown("refusal") && editor.undoesAll());
    }

    void aClipEventIsAddedAtThePlayheadMarkedAndFired() {
        Pages editor("clips");
        editor.pick("eventsClip", "Walk");
        editor.enter("frameField", QString::number(editor.transport().fps() / 2));
        editor.press(Qt::Key_E);
        editor.type("step\n");
        editor.enter("clipEvent0:value", "left");
        QCOMPARE(editor.at("/clips"), "{'Walk':{'events':[{'time':0.5,'name':'step','value':'left'}]}}");
        QCOMPARE(editor.item("eventMark:step")->x(), editor.item("playhead")->x());
        editor.click("clipEvent0:endAdd");
        editor.enter("clipEvent0:time", "0.25");
        QCOMPARE(editor.at("/clips/Walk/events/0/end"), "0.35");
        editor.enter("eventWeight", "0.3");
        QCOMPARE(editor.at("/eventWeight"), "0.3");

        editor.click("page:live");
        editor.stage().restart();
        editor.run(0.4);
        QCOMPARE(editor.text("fired1"), "step = left begins");
        QCOMPARE(editor.text("fired0"), "step = left ends");
        editor.click("page:clips");
        editor.click("clipEvent0:remove");
        QCOMPARE(editor.at("/clips"), "null");
        QVERIFY(editor.undoesAll());
    }

    void aClipSetIsBuiltAndUsed() {
        Pages editor("clips");
        editor.click("addClipSet");
        editor.type("hurry\n");
        editor.pick("clipSet:hurry:add", "Walk");
        editor.pick("clipSet:hurry:with0", "Run");
        QCOMPARE(editor.at("/clipSets"), "{'hurry':{'Walk':'Run'}}");
        editor.click("clipSet:hurry:use");
        editor.run(1.0);
        QCOMPARE(editor.stage().activeLayers().front().clips.back().name, "Run");
        editor.use("clipSet");
        editor.type("hurry\n");
        editor.enter("clipSet:hurry:name", "rush");
        QCOMPARE(editor.at("/clipSet"), "'rush'");
        QCOMPARE(editor.text("clipSet:rush:use"), "In use");
        editor.click("clipSet:rush:remove");
        QCOMPARE(editor.document().json().dump(), editor.original);
        QVERIFY(editor.undoesAll());
    }

    void aClipIsTriedAsAGameWouldPlayIt() {
        Pages editor("trial");
        editor.pick("trialClip", "Wave");
        editor.pick("trialLayer", "upper");
        editor.enter("trialEnd", "0.5");
        editor.click("trialPlay");
        editor.run(0.25);
        QCOMPARE(editor.text("trialStatus"), "Playing, 50%");
        editor.run(0.3);
        QCOMPARE(editor.text("trialStatus"), "Played through");
        editor.click("trialLoop");
        editor.run(0.6);
        QCOMPARE(editor.text("trialStatus"), "Looping, 20%");
        editor.click("page:live");
        QVERIFY(editor.isShown("layer:upper:clip:Wave"));
        editor.click("page:trial");
        editor.click("trialStop");
        QCOMPARE(editor.text("trialStatus"), "Interrupted at 20%");
        editor.enter("trialStart", "0.1");
        editor.enter("trialSpeed", "2");
        editor.enter("trialFadeIn", "0");
        editor.click("trialPlay");
        editor.run(0.05);
        QCOMPARE(editor.text("trialStatus"), "Playing, 25%");
        QVERIFY(!editor.document().isModified());
    }

    void aBlendIsScrubbedAndItsFadeDraggedInOneStep() {
        Pages editor("live");
        editor::TransitionPreview& preview = *editor.stage().preview();
        editor.selection().setTransition(0);
        editor.press(Qt::Key_Space);
        QCOMPARE(editor.text("viewportCaption"), "Transition · move → idle · paused");
        for (const QString track : {"blendTrack", "stripTrack"}) {
            preview.scrub(0.0);
            editor.click(track, {editor.centre(track).x(), 10.0});
            SINEW_COMPARE_NEAR(preview.weight(), 0.5, 0.05);
        }
        QVERIFY(editor.isShown("layer:base:clip:Walk") && editor.isShown("layer:base:clip:Idle"));

        const double time = preview.time();
        const QPointF grip = editor.centre("stripTrackEdge");
        const double scale = editor.item("stripTrack")->property("pixelsPerSecond").toDouble();
        editor.drag("stripTrackEdge", grip, grip + QPointF(std::round(0.3 * scale), 0.0));
        QCOMPARE(editor.at("/machine/states/body/states/move/on/STOP"),
                 "{'target':'idle','meta':{'crossfade':{'duration':0.6}}}");
        QCOMPARE(preview.time(), time);
        QCOMPARE(editor.document().history().count(), 1);
        QVERIFY(editor.undoesAll());

        editor.click("send:STOP");
        QCOMPARE(editor.text("viewportCaption"), "Machine · paused");
        QCOMPARE(editor.text("layer:base:state"), "idle");
    }

    void problemsLeadToTransitionsAndPages() {
        Pages editor("live");
        editor.click("problemCount");
        const QSignalSpy revealed(&editor.selection(), &editor::Selection::revealWanted);
        editor.document().setValue("/machine/states/arms/states/free/on/WAVE/guard", "sped < 3", "Set Guard");
        editor.click("problem0");
        QCOMPARE(editor.document().chart()->transitions.at(editor.selection().transition()).event, "WAVE");
        QCOMPARE(revealed.count(), 1);
        for (const auto& [pointer, shown] : {std::pair("/layerOptions/upper/weight", "layerWeight"),
                                             std::pair("/clipSets/rifle/Walk", "clipSet:rifle"),
                                             std::pair("/parameters/speed/min", "parameterCard:speed"),
                                             std::pair("/clips/Run/events", "eventsClip")}) {
            editor.document().undo();
            editor.click("page:live");
            editor.document().setValue(pointer, "nothing", "Break It");
            editor.click("problem0");
            QVERIFY2(editor.isShown(shown), pointer);
        }
        QCOMPARE(editor.transport().clipName(), "Run");
    }

    void onASmallScreenAStateIsEditedBesideTheLiveLists() {
        Pages editor("live");
        editor.window()->resize(1366, 768);
        editor.selection().setState("mannequin.body.move");
        QTRY_VERIFY(editor.window()->height() == 768 && editor.item("inspectorParts")->height() < 540);
        editor.click("parameter:tired");
        QCOMPARE(editor.stage().parameter("tired"), QVariant(true));
        QVERIFY(editor.item("selectionSection")->height() > 270);
        QVERIFY(editor.item("layersSectionScroller")->height() >= editor.item("layer:base")->height());
        const QPointF handle = editor.centre("inspectorPartsHandle");
        editor.drag("inspectorPartsHandle", handle, handle + QPointF(0, 150));
        QVERIFY(editor.item("selectionSection")->height() > 420);
    }
};

SINEW_TEST(ProjectPagesTest)

} // namespace sinew::test

#include "project_pages_test.moc"
