#include <editor/transport/crowd.h>
#include <sinew/io/project/json.h>
#include <tests/editor/viewport/viewport_fixture.h>
#include <tests/support/registry.h>

#include <set>

namespace sinew::test {

class CrowdTest : public QObject {
    Q_OBJECT

    /// The sample as a crowd of 30, with its clock stopped.
    struct Parade : ViewportFixture {
        Parade() : ViewportFixture(sampleFile("mannequin.sinew")) {
            crowd().setCount(30);
            click("toggleCrowdButton");
            transport().pause();
        }

        editor::Crowd& crowd() { return *stage().crowd(); }
        int figure(const char* name) { return crowd().property("figures").toMap().value(name).toInt(); }
    };

private slots:
    void bothBackendsDrawTheSameCrowdAndSayWhoPosedIt() {
        Parade editor;
        QCOMPARE(editor.text("viewportCaption"), "Crowd · 1 of 30 · paused");
        editor.crowd().setProperty("solvedRange", 0.0);
        QTRY_VERIFY(editor.text("crowdCounts").startsWith("Posed: 29 on the GPU, 1 on the CPU"));
        QVERIFY(editor.text("crowdTime:draw") != "0.00 ms");
        const QImage onGpu = editor.picture();
        editor.click("crowdBackend0");
        QTRY_VERIFY(editor.text("crowdCounts").startsWith("Posed: 0 on the GPU, 30 on the CPU"));
        QVERIFY(differingPixels(onGpu, editor.picture()) < 200 && !editor.isShown("crowdProblem"));
        editor.click("crowdBackend1");
        editor.crowd().setProperty("solvedRange", 4.0);
        QTRY_VERIFY(editor.figure("onCpu") > 3 && editor.figure("onGpu") > 3);
        editor.crowd().setCount(2);
        QVERIFY(differingPixels(onGpu, editor.picture()) > 3000);
        editor.press(Qt::Key_C, Qt::ShiftModifier);
        QVERIFY(!editor.isShown("crowdBar") && !editor.document().isModified());
        editor.relaunch(sampleFile("mannequin.sinew"));
        QCOMPARE(editor.crowd().count(), 2);
    }

    void theSliderAddsCharactersAndThoseOutOfViewAreCulled() {
        Parade editor;
        editor.click("crowdSlider");
        const int count = editor.crowd().count();
        QVERIFY(count > 100);
        QTRY_COMPARE_WITH_TIMEOUT(editor.figure("onGpu") + editor.figure("onCpu"), count, 20'000);
        QVERIFY(editor.figure("meshed") > 1 && editor.figure("meshed") + editor.figure("sticks") < count);
    }

    void aClickInspectsAnotherWhoHasHadOtherInputs() {
        Parade editor;
        std::set<double> speeds;
        const Character* nearest = nullptr;
        const auto depthOf = [&](const Character& each) {
            return glm::distance(glm::vec3(each.placement().position), editor.camera().eye());
        };
        for (const Character& each : editor.crowd().others().characters()) {
            speeds.insert(each.get(each.definition()->findParameter("speed")).number());
            const bool isInView = editor.canvas().contains(editor.pixelOf(glm::vec3(each.placement().position)));
            nearest = isInView && (nearest == nullptr || depthOf(each) < depthOf(*nearest)) ? &each : nearest;
        }
        QVERIFY(speeds.size() > 5 && nearest != nullptr);
        const Character clicked = *nearest;
        editor.click("viewport", editor.pixelOf(glm::vec3(clicked.placement().position) + glm::vec3(0.0F, 1.1F, 0.0F)));
        QVERIFY(editor.crowd().inspected() > 1 && editor.crowd().others().characters().size() == 29);
        QCOMPARE(editor.stage().character()->placement().position, clicked.placement().position);
        QCOMPARE(editor.stage().activeLayers().at(0).stateId, clicked.activeLayers().at(0).stateId);
        editor.stage().restart();
        QVERIFY(glm::length(editor.stage().character()->placement().position) > 0.5 * editor.crowd().size());

        editor.crowd().setCount(2);
        QVERIFY(editor.crowd().inspected() == 2 && editor.crowd().others().characters().size() == 1);

        QVERIFY(editor.document().setValue("/eventWeight", 0.2, "Set"));
        QVERIFY(editor.crowd().others().characters()[0].definition() == editor.document().definition());
        editor.stage().showClip(0);
        QVERIFY(!editor.crowd().isOn());
    }

    void theCrowdKeepsItsRoomWhenOnlyAPropIsShown() {
        Parade editor;
        const float size = editor.crowd().size();
        const rig::Model& model = *editor.document().model();
        const std::string mesh = model.skeleton.joints[model.instances.at(0).joint].label;
        QVERIFY(editor.document().setValue("/hidden", io::Json::array({mesh}), "Hide"));
        QCOMPARE(editor.crowd().size(), size);
    }

    void aMeshCanBeSkinnedWithDualQuaternions() {
        ViewportFixture editor;
        editor.stage().showClip(static_cast<int>(editor.document().clipNames().indexOf("Run")));
        const QImage linear = editor.picture();
        const rig::Model& model = *editor.document().model();
        const QString mesh = QString::fromStdString(model.skeleton.joints[model.instances.at(0).joint].label);
        editor.click("meshesHeader");
        editor.click("skinning:" + mesh);
        QVERIFY(editor.document().json()["dualQuaternion"][0] == mesh.toStdString());
        QVERIFY(editor.stage().frame()->body->instances.at(0).usesDualQuaternions);
        const int changed = differingPixels(linear, editor.picture());
        QVERIFY2(changed > 10 && changed < 10'000, qPrintable(QString::number(changed)));
        editor.document().undo();
        QCOMPARE(differingPixels(linear, editor.picture()), 0);
    }
};

SINEW_TEST(CrowdTest)

} // namespace sinew::test

#include "crowd_test.moc"
