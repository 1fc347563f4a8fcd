#include <sinew/io/project/json.h>
#include <tests/editor/timeline/timeline_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

class AnchorSpansTest : public QObject {
    Q_OBJECT

    using Tools = editor::ClipTools;

    /// The mannequin, on a clip of 100 frames at 10 a second.
    struct Spans : TimelineFixture {
        Spans(const ScratchFolder& folder, const io::Json& spans) : TimelineFixture(write(folder, spans)) {
            stage().showClip(static_cast<int>(document().clipNames().indexOf("Load")));
            type({});
        }

        static std::filesystem::path write(const ScratchFolder& folder, const io::Json& spans) {
            io::Json project = io::Json::parse(R"({"sinew": 1, "clips": {"Load": {"new": {"duration": 10, "fps": 10}}},
                "sockets": {"smg": {"bone": "hand.R", "points": {"grip": {}, "ammo": {}, "bolt": {}}},
                            "pistol": {"bone": "hand.R", "points": {"grip": {}, "ammo": {}, "bolt": {}}}},
                "ik": {"support": {"bone": "hand.L", "anchor": "grip"}, "step": {"bone": "foot.L"}}})");
            project["model"] = sampleFile("mannequin.glb").string();
            for (const io::Json& span : spans) {
                project["clips"]["Load"]["anchors"]["hand.L"]["spans"].push_back(
                    {{"from", span[0]}, {"to", span[1]}, {"socket", span[2]}});
            }
            return folder.write("spans.sinew", project.dump());
        }

        QPointF at(double frame) { return {track().xOfFrame(frame), 12.0}; }
        void pull(double from, double to) { drag("spanRow:support", at(from), at(to)); }
        /// "1-2 ammo, 4-5 bolt", in order of time.
        QString spans(const std::string& clip = "Load") {
            QMap<double, QString> all;
            for (const project::ClipAnchors& anchors : document().project().rigging.anchors) {
                for (const project::AnchorSpan& span :
                     anchors.clip == clip ? anchors.spans : decltype(anchors.spans)()) {
                    all[span.from] = QString("%1-%2 %3").arg(span.from).arg(span.to).arg(span.socket.c_str());
                }
            }
            return all.values().join(", ") + (document().hasErrors() ? " with errors" : "");
        }
        bool use(Tools::Tool tool, const QVariantMap& options = {}) {
            return session().clipTools()->apply(tool, options, {selection().clip()});
        }
    };

    ScratchFolder folder_;
    const io::Json two_ = {{1, 2, "ammo"}, {4, 6, "bolt"}};

private slots:
    void aSpanIsDrawnDescribedAndDeletedInAStepEach() {
        Spans editor(folder_, io::Json::array());
        QVERIFY(!editor.isShown("spanRow:step"));
        editor.pull(20, 45);
        QCOMPARE(editor.spans(), "2-4.5 ammo");
        QCOMPARE(editor.item("span:support:0")->x(), std::round(editor.track().xOfFrame(20)));
        editor.click("spanRow:support", editor.at(30));
        pickFrom(editor, "spanSocket", "bolt");
        typeInto(editor, "spanPin", "0.5");
        typeInto(editor, "spanTo", "50");
        editor.press(Qt::Key_Escape);
        pickFrom(editor, "spanDonor:support", "pistol");
        QCOMPARE(editor.json("/clips/Load/anchors"),
                 "{'hand.L':{'spans':[{'from':2.0,'to':5.0,'socket':'bolt','pin':0.5}],'donor':'pistol'}}");
        editor.click("spanRow:support", editor.at(30), Qt::RightButton);
        editor.click("spanRemove");
        pickFrom(editor, "spanDonor:support", "(usual donor)");
        QCOMPARE(editor.json("/clips/Load/anchors"), "null");
        QCOMPARE(undoAll(editor), 7);
    }

    void theDeleteKeyTakesTheOpenSpanAndNotTheClip() {
        Spans editor(folder_, two_);
        editor.click("spanRow:support", editor.at(15));
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.spans(), "4-6 bolt");
    }

    void dragsStopAtNeighboursAndAtTheClipsEnds() {
        Spans editor(folder_, two_);
        editor.pull(15, 90);
        QCOMPARE(editor.spans(), "3-4 ammo, 4-6 bolt");
        editor.pull(50, 100);
        QCOMPARE(editor.spans(), "3-4 ammo, 8-10 bolt");
        editor.pull(40, 95);
        QCOMPARE(editor.spans(), "3-8 ammo, 8-10 bolt");
        editor.pull(30, 99);
        QCOMPARE(editor.spans(), "7.9-8 ammo, 8-10 bolt");
        editor.pull(60, 90);
        QCOMPARE(editor.spans(), "6-7.9 ammo, 7.9-8 ammo, 8-10 bolt");
        QCOMPARE(undoAll(editor), 5);
        editor.pull(35, 0);
        QCOMPARE(editor.spans(), "1-2 ammo, 2-3.5 ammo, 4-6 bolt");
    }

    void escapeCancelsADrag() {
        Spans editor(folder_, two_);
        const auto pointAt = [&](double frame) { return editor.inWindow("spanRow:support", editor.at(frame)); };
        QTest::mousePress(editor.window(), Qt::LeftButton, {}, pointAt(50));
        QTest::mouseMove(editor.window(), pointAt(70));
        QTRY_COMPARE(editor.item("span:support:1")->x(), std::round(editor.track().xOfFrame(60)));
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(editor.window(), Qt::LeftButton, {}, pointAt(70));
        QCOMPARE(editor.item("span:support:1")->x(), std::round(editor.track().xOfFrame(40)));
        QVERIFY(!editor.document().isModified());
    }

    void theButtonAddsWhereThereIsRoom() {
        Spans editor(folder_, two_);
        editor.transport().goToFrame(37);
        editor.click("addSpan:support");
        pickFrom(editor, "spanSocket", "(free)");
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.spans(), "1-2 ammo, 3.7-4 , 4-6 bolt");
        editor.transport().goToFrame(45);
        editor.click("addSpan:support");
        QVERIFY(editor.text("refusalText").contains("no room"));
        QCOMPARE(undoAll(editor), 2);
    }

    void spansStayOnTheirMomentsThroughTheTools() {
        Spans editor(folder_, two_);
        QVERIFY(editor.use(Tools::Trim, {{"first", 20}, {"last", 80}}));
        QCOMPARE(editor.spans(), "2-4 bolt");
        editor.click("edit:0:mute");
        QCOMPARE(editor.spans(), "1-2 ammo, 4-6 bolt");
        undoAll(editor);
        QVERIFY(editor.use(Tools::Retime, {{"speed", 2.0}}) && editor.use(Tools::Reverse));
        QCOMPARE(editor.spans(), "2-3 bolt, 4-4.5 ammo");
        QVERIFY(editor.use(Tools::Split, {{"first", 25}}));
        QCOMPARE(editor.spans(), "2-2.5 bolt");
        QCOMPARE(editor.spans("Load part 2"), "0-0.5 bolt, 1.5-2 ammo");
    }
};

SINEW_TEST(AnchorSpansTest)

} // namespace sinew::test

#include "anchor_spans_test.moc"
