#include <editor/viewport/scene_canvas.h>

#include <tests/editor/support/form_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class MaskFormTest : public QObject {
    Q_OBJECT

    static std::string mask(FormFixture& form) { return form.inState("/meta/animation/boneMask"); }
    static void search(FormFixture& form, const QString& bone) {
        form.enter("maskSearch", bone);
        scrollTo(form, "maskBones");
    }
    /// Down the middle of the viewport, the first place at which the pointer is on that bone.
    static QPointF placeOf(FormFixture& form, const QString& bone) {
        editor::SceneView& view = *qobject_cast<editor::SceneCanvas*>(form.item("viewport"))->view();
        QPointF place(std::floor(form.centre("viewport").x()), 0.0);
        for (; place.y() < form.item("viewport")->height(); place.ry() += 4.0) {
            view.hover(place);
            if (view.hoveredName() == bone) {
                break;
            }
        }
        view.hover(std::nullopt);
        return place + QPointF(0.0, 4.0);
    }

private slots:
    void theTreeIncludesExcludesAndWeighs() {
        FormFixture form("mannequin.breathing.calm");
        const auto played = [&](const char* bone) {
            return form.stage().activeLayers().back().jointWeights[form.document().definition()->findJoint(bone).index];
        };
        form.open("stateMask");
        search(form, "spine");
        form.use("maskInclude:spine");
        form.enter("maskWeight:spine", "0.5");
        search(form, "neck");
        QVERIFY(!form.isShown("maskInclude:spine"));
        form.use("maskExclude:neck");
        QCOMPARE(mask(form), R"({"include":["spine"],"weights":{"spine":0.5},"exclude":["neck"]})");
        QVERIFY(played("spine") == 0.5F && played("shoulder.R") == 1.0F && played("head") == 0.0F);
        QVERIFY(form.selection().mask()->weights() == form.stage().activeLayers().back().jointWeights);

        form.use("maskExclude:neck");
        form.use("maskWeighted:spine");
        form.use("maskIncluded:spine");
        QCOMPARE(jsonText(form, ""), form.original);
        QVERIFY(form.undoesIn(6));
    }

    void theViewportTintsAndPicksForAStateThatIsNotActive() {
        FormFixture form("mannequin.body.idle");
        const QImage plain = form.grab("viewport");
        form.open("stateMask");
        form.use("maskPick");
        const QPointF head = placeOf(form, "head");
        form.click("viewport", head);
        QCOMPARE(mask(form), R"({"include":["head"]})");
        form.click("viewport", head);
        QCOMPARE(mask(form), R"({"exclude":["head"]})");
        form.click("viewport", head);
        QCOMPARE(mask(form), "null");
        QTest::mouseClick(form.window(), Qt::LeftButton, Qt::ShiftModifier, form.inWindow("viewport", head));
        QCOMPARE(mask(form), R"({"exclude":["head"]})");
        QCOMPARE(form.selection().joint(), -1);

        form.press(Qt::Key_Escape);
        QVERIFY(!form.isShown("maskPickBanner"));
        QTRY_VERIFY(differingPixels(plain, form.grab("viewport")) > 2000);
        form.use("stateMaskHeader");
        QTRY_COMPARE(differingPixels(plain, form.grab("viewport")), 0);
        form.click("viewport", head);
        QVERIFY(form.selection().joint() >= 0 && form.undoesIn(4));
    }
};

SINEW_TEST(MaskFormTest)

} // namespace sinew::test

#include "mask_form_test.moc"
