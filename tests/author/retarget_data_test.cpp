#include <sinew/io/import_model.h>

#include <tests/author/motion_measures.h>
#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

namespace sinew::test {

class RetargetDataTest : public QObject {
    Q_OBJECT

    static rig::Model characterFrom(std::string_view file) {
        rig::Model model = io::importModel(dataFile(file)).value().model;
        model.clips.clear();
        return model;
    }

private slots:
    void takesPlayOnBothCharacters_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<double>("leastAir"); ///< Under the mannequin's lower foot at some time, in metres.
        for (const char* take : {"A07_Crouch", "B03_Walk1", "B11_WalkTurnLeft135", "B22_SideStepLeft"}) {
            QTest::newRow(take) << QString("mocap/accad_female1/Female1_%1.bvh").arg(take) << 0.0;
        }
        QTest::newRow("run") << "mocap/accad_female1/Female1_C03_Run.bvh" << 0.05;
        QTest::newRow("leap") << "mocap/accad_female1/Female1_B18_WalkToLeapToWalk.bvh" << 0.2;
        QTest::newRow("cartwheel") << "mocap/accad_female1/Female1_D6_CartWheel.bvh" << 1.0;
        QTest::newRow("pivots") << "mocap/o3de/WalkPivotTurn1.fbx" << 0.0;
        QTest::newRow("jumps") << "mocap/o3de/Jumps1.fbx" << 0.4;
    }

    void takesPlayOnBothCharacters() {
        SINEW_SKIP_WITHOUT_DATA();
        QFETCH(QString, file);
        QFETCH(double, leastAir);
        static const rig::Model human = characterFrom("characters/quaternius_ual/AnimationLibrary_Godot_Standard.gltf");
        static const rig::Model rogue = characterFrom("characters/kaykit_rogue/Rogue.glb");
        const rig::Model take = io::importModel(dataFile(file.toStdString())).value().model;
        const bool isLong = file.endsWith(".fbx");
        for (const rig::Model* character : {&human, &rogue}) {
            const rig::Model result = withClipsOf(take, *character);
            const MotionMeasures measures = measureMotion(
                {take, 0, isLong ? o3deLimbs() : accadLimbs()},
                {result, 0, character == &human ? quaterniusLimbs() : rogueLimbs()}, isLong ? 3 : 15, 0.1);
            SINEW_COMPARE_NEAR(measures.armDegrees, 0.0, 0.5);
            SINEW_COMPARE_NEAR(measures.limbDegrees, 0.0, mostLegSwing);
            SINEW_COMPARE_NEAR(measures.hingeDegrees, 0.0, 20.0);
            SINEW_COMPARE_NEAR(measures.wristDegrees, 0.0, 60.0);
            SINEW_COMPARE_NEAR(measures.travelRatio, 1.0, 0.005);
            SINEW_COMPARE_NEAR(measures.lowestSole, 0.0, 0.01);
            SINEW_COMPARE_NEAR(measures.meanPlantedSole, 0.0, 0.01);
            SINEW_COMPARE_NEAR(measures.plantedSole, 0.0, 0.05);
            if (leastAir == 0.0) {
                SINEW_COMPARE_NEAR(measures.highestSole, 0.0, 0.015);
            } else {
                QVERIFY(measures.highestSole > (character == &human ? leastAir : leastAir / 3.0));
            }
        }
    }

    void aCartwheelStaysOutOfTheFloor() {
        SINEW_SKIP_WITHOUT_DATA();
        const rig::Model take = io::importModel(dataFile("mocap/accad_female1/Female1_D6_CartWheel.bvh")).value().model;
        const rig::Model result = withClipsOf(take, characterFrom("characters/kaykit_rogue/Rogue.glb"));
        for (int frame = 18; frame < 30; ++frame) {
            QVERIFY(lowestSkin(result, frame / 10.0) > -0.02F);
        }
    }
};

SINEW_TEST(RetargetDataTest)

} // namespace sinew::test

#include "retarget_data_test.moc"
