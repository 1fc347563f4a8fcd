#include <tests/motion/walkers.h>
#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

#include <sinew/load.h>

namespace sinew::test {

class CourseTest : public QObject {
    Q_OBJECT

    static void verify(const DefinitionPtr& definition, bool strafes = false) {
        for (const std::vector<Stretch>& course : {strafes ? strafingCourse() : turningCourse(walkGait),
                                                   randomCourse(1, strafes), randomCourse(2, strafes)}) {
            const CourseResult result = runCourse(definition, course);
            qInfo().noquote() << result.describe().c_str();
            QVERIFY(result.slide <= 0.02 && result.worstHold <= 0.1 && result.worstHold > 0.0);
            QVERIFY(result.worstAim <= 5.0 && result.worstFace <= 5.0 && result.worstDrift < 0.01);
            QVERIFY(result.worstJump <= 1.5);
        }
    }

private slots:
    void theSample() { verify(defineWalker()); }

    void theSamplesFeetSlideWithoutTheLock() {
        QVERIFY(runCourse(defineWalker(R"(, "feet": false)"), turningCourse(walkGait)).slide > 0.02);
    }

    void aRecordingByMatching() {
        verify(tryToDefineWalker(R"("match": [{"clip": "Take", "mirror": true}])").definition);
    }

    void theMannequin() {
        SINEW_SKIP_WITHOUT_DATA();
        verify(withBuiltSet(
            loadDefinition(dataFile("characters/quaternius_ual/AnimationLibrary_Godot_Standard.gltf")).definition));
    }

    void motionCapture_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<bool>("matches");
        QTest::addColumn<bool>("strafes");
        QTest::newRow("ACCAD by the set") << "accad_female1" << false << false;
        QTest::newRow("ACCAD strafing") << "accad_female1" << false << true;
        QTest::newRow("ACCAD by matching") << "accad_female1" << true << false;
        QTest::newRow("O3DE by the set") << "o3de" << false << false;
        QTest::newRow("O3DE by matching") << "o3de" << true << false;
    }

    void motionCapture() {
        SINEW_SKIP_WITHOUT_DATA();
        QFETCH(const QString, folder);
        QFETCH(const bool, matches);
        QFETCH(const bool, strafes);
        verify((matches ? withMatching : withBuiltSet)(mocapLibrary(folder.toStdString())), strafes);
    }
};

SINEW_TEST(CourseTest)

} // namespace sinew::test

#include "course_test.moc"
