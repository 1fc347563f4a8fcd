#include <tests/motion/walkers.h>
#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

#include <sinew/character/definition_data.h>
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
        const DefinitionPtr definition = (matches ? withMatching : withBuiltSet)(mocapLibrary(folder.toStdString()));
        verify(definition, strafes);

        std::vector<Stretch> running = strafes ? strafingCourse() : turningCourse(runGait);
        for (Stretch& stretch : running) {
            stretch.gait = runGait;
        }
        const CourseResult result = runCourse(definition, running);
        qInfo().noquote() << "running:" << result.describe().c_str();
        QVERIFY(result.worstAim <= 5.0 && result.worstHold <= 0.1 && result.worstJump <= 1.5);
    }

    void aMatchedRunNeitherFreezesNorBounds() {
        SINEW_SKIP_WITHOUT_DATA();
        const DefinitionPtr definition = withMatching(mocapLibrary("accad_female1"));
        const motion::Repertoire& repertoire = *definition->data().locomotion.repertoire;
        for (const auto& [take, time] : repertoire.sets.front().database.frames()) {
            QVERIFY(!hasGlitch(repertoire.takes[take], {time, time + 0.3}));
        }
        Character character(definition);
        character.move(stickAt(0), runGait);
        walkFor(character, 3.0);
        for (int round = 0; round < 30; ++round) {
            QVERIFY(walkFor(character, 0.2).z > 0.45);
            const std::string_view clip = definition->name(statusOf(character).clip);
            QVERIFY2(clip.find("Jump") == clip.npos && clip.find("Hop") == clip.npos, std::string(clip).c_str());
        }
    }
};

SINEW_TEST(CourseTest)

} // namespace sinew::test

#include "course_test.moc"
