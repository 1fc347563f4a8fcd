#include <editor/timeline/curve_picture.h>
#include <tests/editor/support/slider_model.h>
#include <tests/editor/timeline/timeline_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

class CurveEditorTest : public QObject {
    Q_OBJECT

    using Frames = TimelineFixture::Frames;

    ScratchFolder folder_;
    std::filesystem::path model_ = writeSliderModel(folder_, {{"A", 48}, {"B", 24}});

    /// On the marker's X alone, which runs through 0, 0.25 and 0.75.
    struct Curves : TimelineFixture {
        explicit Curves(const std::filesystem::path& file) : TimelineFixture(file) {
            click("keyRow:marker");
            press(Qt::Key_Tab, Qt::ControlModifier);
            click("keyRow:marker:Position X");
        }

        const author::TrackKey& middleKey() { return keys().track({1}).keys.at(1); }
        /// Found as a user would: by looking round the key.
        QPointF handle(rig::Side side) {
            const QPointF key = onCurve(middleKey().time * 24.0, middleKey().value[0]);
            for (int x = -120; x <= 120; x += 6) {
                for (int y = -120; y <= 120; y += 6) {
                    const auto found = editor::curveHandleAt(track().view(), track().editor(), key + QPointF(x, y));
                    if (found && found->side == side && found->key.index == 1) {
                        return found->tip;
                    }
                }
            }
            return {};
        }
    };

private slots:
    void curvesAreShownHiddenAndFitted() {
        TimelineFixture editor(model_);
        editor.click("timelineMode1");
        QCOMPARE(editor.text("sheetHint"), "Select a bone to see its curves.");
        editor.click("keyRow:marker");
        const auto redAt = [&](double frame) {
            const QImage picture = editor.grab("timelineTrack");
            const QColor color = picture.pixel(
                (editor.onCurve(frame, frame / 24.0) * picture.devicePixelRatio() - QPointF(0.5, 0.5)).toPoint());
            return color.red() > color.green() + 50;
        };
        QVERIFY(redAt(13));
        editor.click("keyRow:marker:Position X:toggle");
        QVERIFY(!redAt(13));
        editor.click("keyRow:marker:Position X:toggle");

        const editor::TrackView fitted = editor.track().view();
        QVERIFY(fitted.lowest < 0.0 && fitted.highest > 0.75 && fitted.highest < 1.0);
        const QPointF key = editor.onCurve(6, 0.25);
        editor.wheelAt(key, 3, Qt::ShiftModifier);
        QVERIFY(editor.track().view().pixelsPerValue() > 2.0 * fitted.pixelsPerValue());
        QVERIFY((editor.onCurve(6, 0.25) - key).manhattanLength() < 0.01);
        editor.pointAt(key);
        editor.press(Qt::Key_F, Qt::ShiftModifier);
        QCOMPARE(editor.track().view().highest, fitted.highest);
    }

    void aMorphCurveIsNamedAndItsKeyDragged() {
        SINEW_SKIP_WITHOUT_DATA();
        TimelineFixture editor(dataFile("rigs/gltf/AnimatedMorphCube.glb"));
        const std::uint32_t cube = editor.document().model()->instances[0].joint;
        editor.selection().setJoint(static_cast<int>(cube));
        editor.click("timelineMode1");
        const editor::KeySheet& sheet = *editor.track().editor().sheet;
        const author::ChannelId weights{cube, rig::Channel::MorphWeights};
        QCOMPARE(std::ranges::count(sheet.curves(), weights, &editor::CurveId::channel), 2);
        const author::TrackKey key = std::ranges::max(editor.keys().track(weights).keys, {},
                                                      [](const author::TrackKey& each) { return each.value[0]; });
        const double frame = key.time * editor.transport().fps();
        editor.dragTo(editor.onCurve(frame, key.value[0]), editor.onCurve(frame, 0.5));
        editor.transport().goToFrame(qRound(frame));
        QVERIFY(std::abs(editor.stage().frame()->pose.morphWeights[0] - 0.5F) < 0.02F);
    }

    void aKeyIsDraggedAndTypedInTimeAndValue() {
        Curves editor(model_);
        editor.dragTo(editor.onCurve(6, 0.25), editor.onCurve(9, 0.5));
        QCOMPARE(editor.keyFrames(1), Frames({0, 9, 18}));
        QVERIFY(std::abs(editor.middleKey().value[0] - 0.5) < 0.01);
        QCOMPARE(editor.middleKey().value[1], 0.0F);
        typeInto(editor, "keyValueField", "0.125");
        typeInto(editor, "keyFrameField", "12");
        editor.clickAt(editor.onRuler(12));
        QCOMPARE(editor.shownX(1), 3.0);
        editor.type("gy0.125\n");
        QCOMPARE(editor.shownX(1), 6.0);
        QCOMPARE(undoAll(editor), 4);
    }

    void aBoxSelectsByValueToo() {
        Curves editor(model_);
        editor.dragTo(editor.onCurve(30, 0.1), editor.onCurve(-0.5, 0.6));
        QCOMPARE(editor.selectedFrames(1), Frames({6}));
    }

    void handlesKeepInLineBreakAndBecomeAutomaticAgain() {
        Curves editor(model_);
        editor.press(Qt::Key_A);
        editor.chooseFromMenu("easeBezier");
        editor.clickAt(editor.onRuler(10));
        editor.clickAt(editor.onCurve(6, 0.25));
        const double automatic = editor.shownX(1);

        editor.dragTo(editor.handle(rig::Side::After), editor.handle(rig::Side::After) - QPointF(0, 30));
        QVERIFY(editor.shownX(1) > automatic + 1.0);
        QCOMPARE(editor.middleKey().slopeIn, editor.middleKey().slopeOut);
        const float leaving = editor.middleKey().slopeOut.at(0);
        editor.dragTo(editor.handle(rig::Side::Before), editor.onCurve(4, 0.25), Qt::ControlModifier);
        QVERIFY(std::abs(editor.middleKey().slopeIn.at(0)) < 0.1F);
        QCOMPARE(editor.middleKey().slopeOut.at(0), leaving);

        editor.press(Qt::Key_V);
        QVERIFY(editor.middleKey().slopeOut.empty());
        QCOMPARE(editor.shownX(1), automatic);
    }

    void aHandleIsTypedAsASlope() {
        Curves editor(model_);
        editor.clickAt(editor.onCurve(6, 0.25));
        QVERIFY(!editor.isShown("slopeOutField"));
        editor.press(Qt::Key_A);
        editor.chooseFromMenu("easeBezier");
        editor.clickAt(editor.onCurve(6, 0.25));
        const double automatic = editor.item("slopeOutField")->property("value").toDouble();
        editor.click("slopeInField");
        editor.type("-2");
        editor.press(Qt::Key_Tab);
        editor.type("3\n");
        QCOMPARE(editor.middleKey().slopeIn.at(0), -2.0F);
        QCOMPARE(editor.middleKey().slopeOut.at(0), 3.0F);
        QCOMPARE(editor.item("slopeOutField")->property("value").toDouble(), 3.0);

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.middleKey().slopeIn.at(0), -2.0F);
        QCOMPARE(editor.item("slopeOutField")->property("value").toDouble(), automatic);
    }

    void aRotationKeyIsEditedInDegrees() {
        TimelineFixture editor(sampleFile("mannequin.glb"));
        editor.click("clip:Walk");
        const author::ChannelId id = *std::ranges::find_if(editor.keys().channels(), &author::ChannelId::isRotation);
        const author::TrackKey key = editor.keys().track(id).keys.at(1);
        const QString bone = editor.document().jointLabels()[id.joint];
        editor.selection().setJoint(static_cast<int>(id.joint));
        editor.click("timelineMode1");
        editor.click("keySearch");
        editor.type("rotation\n");
        editor.click("keyRow:" + bone + ":Rotation Y");
        editor.clickAt(editor.onCurve(key.time * editor.keys().fps(), key.value[1]));
        editor.type("gy30\n");
        QVERIFY(std::abs(editor.keys().track(id).keys.at(1).value[1] - key.value[1] - 30.0F) < 1e-3F);
        QCOMPARE(editor.keys().track(id).keys.at(1).value[0], key.value[0]);
    }
};

SINEW_TEST(CurveEditorTest)

} // namespace sinew::test

#include "curve_editor_test.moc"
