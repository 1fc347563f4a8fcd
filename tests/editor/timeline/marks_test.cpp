#include <sinew/io/project/json.h>
#include <tests/editor/support/slider_model.h>
#include <tests/editor/timeline/timeline_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

class MarksTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    std::filesystem::path model_ = writeSliderModel(folder_, {{"A", 48}, {"B", 24}});

    static std::filesystem::path writeMarkedModel(const ScratchFolder& folder) {
        io::Json gltf = *io::readJsonFile(writeSliderModel(folder, {{"A", 48}}));
        gltf["animations"][0]["extras"]["sinew"] = io::Json::parse(
            R"({"events": [{"time": 0.25, "name": "left", "value": 2}, {"time": 1, "name": "right"}],
                "bookmarks": [{"time": 0.5, "name": "theirs"}]})");
        return folder.write("marked.gltf", gltf.dump());
    }

private slots:
    void aBookmarkIsAddedDescribedDraggedAndSaved() {
        TimelineFixture editor(model_);
        editor.clickAt(editor.onRuler(12));
        const int calls = editor.document().hostCalls();
        editor.press(Qt::Key_M, Qt::ShiftModifier);
        editor.type("contact");
        editor.click("markColor4");
        typeInto(editor, "markLength", "6");
        editor.click("markNote");
        editor.type("<b>foot slides\n");
        QCOMPARE(editor.json("/clips/A/bookmarks"),
                 "[{'time':0.5,'name':'contact','color':'#f26b5e','end':0.75,'note':'<b>foot slides'}]");
        QCOMPARE(editor.document().history().count(), 1);
        editor.dragTo(editor.onBookmarks(15), editor.onBookmarks(27));
        QCOMPARE(editor.item("bookmark:contact")->x(), std::round(editor.track().xOfFrame(24)));
        editor.dragTo(editor.onBookmarks(30), editor.onBookmarks(36));
        QCOMPARE(editor.document().hostCalls(), calls);

        QVERIFY(editor.document().saveAs(QString::fromStdString(folder_.path("marks.sinew").string())));
        editor.relaunch(folder_.path("marks.sinew"));
        QCOMPARE(editor.document().model()->clips[0].marks.bookmarks.at(0).end.value_or(0.0), 1.5);
        QTest::mouseDClick(editor.window(), Qt::LeftButton, {},
                           editor.inWindow("timelineTrack", editor.onBookmarks(24)));
        QCOMPARE(editor.text("markNote"), "<b>foot slides");
        editor.press(Qt::Key_Delete);
        editor.type("\n");
        QVERIFY(editor.text("refusalText").contains("needs a name"));
        editor.press(Qt::Key_F2);
        editor.click("markRemove");
        QCOMPARE(editor.json("/clips"), "null");
    }

    void bookmarksAreJumpedToWithinAndAcrossClips() {
        TimelineFixture editor(model_);
        for (const auto& [clip, frame, name] :
             {std::tuple{"B", 7, "other\n"}, {"A", 30, "late\n"}, {"A", 10, "early\n"}}) {
            editor.click(QString("clip:") + clip);
            editor.clickAt(editor.onRuler(frame));
            editor.press(Qt::Key_M, Qt::ShiftModifier);
            editor.type(name);
        }
        for (const auto& [key, frame] : {std::pair{Qt::Key_Up, 30}, {Qt::Key_Up, 30}, {Qt::Key_Down, 10}}) {
            editor.press(key, Qt::ControlModifier);
            QCOMPARE(editor.transport().frame(), frame);
        }
        editor.press(Qt::Key_M, Qt::AltModifier);
        QCOMPARE(editor.text("bookmarkList:late:detail"), "A · 30");
        editor.type("oth\n");
        QCOMPARE(editor.transport().clipName(), "B");
        QCOMPARE(editor.transport().frame(), 7);

        editor.press(Qt::Key_BracketRight);
        editor.press(Qt::Key_M, Qt::ShiftModifier);
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.json("/clips/B/bookmarks/0"), "{'time':0.0,'end':0.291667,'name':'Bookmark 1'}");
    }

    void eventsAreEditedLikeKeysAndWithThem() {
        TimelineFixture editor(model_);
        editor.clickAt(editor.onRuler(6));
        editor.type("estep\n");
        editor.press(Qt::Key_D, Qt::ShiftModifier);
        editor.type("12\n");
        QCOMPARE(editor.json("/clips/A/events"), "[{'time':0.25,'name':'step'},{'time':0.75,'name':'step'}]");
        editor.dragTo(editor.onEvents(18), editor.onEvents(48.7));
        QCOMPARE(editor.json("/clips/A/events/1/time"), "2.0");
        editor.press(Qt::Key_X);

        editor.dragTo(editor.onEvents(4), editor.onRow(-1, 6.5));
        editor.type("g6\n");
        QCOMPARE(editor.json("/clips/A/events"), "[{'time':0.5,'name':'step'}]");
        QCOMPARE(editor.keyFrames(1), QList<double>({0, 12, 18}));
        QCOMPARE(undoAll(editor), 5);
        QCOMPARE(editor.json("/clips"), "null");
    }

    void aFilesOwnMarksAreCopiedAtTheFirstEdit() {
        const ScratchFolder folder;
        TimelineFixture editor(writeMarkedModel(folder));
        QVERIFY(editor.isShown("eventMark:left") && editor.isShown("bookmark:theirs"));
        editor.dragTo(editor.onEvents(6), editor.onEvents(30));
        QCOMPARE(editor.json("/clips/A/events"), "[{'time':1.0,'name':'right'},{'time':1.25,'name':'left','value':2}]");
        editor.clickAt(editor.onBookmarks(12));
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.json("/clips/A/bookmarks"), "[]");
        QVERIFY(!editor.isShown("bookmark:theirs"));
        QCOMPARE(undoAll(editor), 2);

        editor.click("page:clips");
        clickInForm(editor, "clipEvent1:remove");
        QCOMPARE(editor.json("/clips/A/events"), "[{'time':0.25,'name':'left','value':2}]");
        clickInForm(editor, "clipEvent0:remove");
        QCOMPARE(editor.json("/clips/A/events"), "[]");
    }
};

SINEW_TEST(MarksTest)

} // namespace sinew::test

#include "marks_test.moc"
