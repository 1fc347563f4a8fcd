#include <sinew/io/import_model.h>

#include <tests/author/motion_measures.h>
#include <tests/author/rig_conventions.h>
#include <tests/resources/mannequin.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/paths.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

namespace sinew::test {

class HumanoidMapTest : public QObject {
    Q_OBJECT

    static RoleLabels rolesOf(const rig::Model& model) { return labelsOf(model, automaticMap(model)); }

    /// The roles of `expected` that `actual` has otherwise, and with `isWhole` the other way round too.
    static QString differences(RoleLabels actual, RoleLabels expected, bool isWhole = true) {
        RoleLabels keys = expected;
        if (isWhole) {
            keys.insert(actual.begin(), actual.end());
        }
        std::string text;
        for (const auto& [key, label] : keys) {
            text += actual[key] == expected[key] ? "" : key + ": " + actual[key] + ", not " + expected[key] + "; ";
        }
        return text.c_str();
    }

    static std::string errorsOf(const project::BoneMap& corrections) {
        Diagnostics diagnostics;
        const author::HumanoidMap map = author::mapHumanoid(mannequin::model(), corrections, "bones", diagnostics);
        return map.joints == automaticMap(mannequin::model()).joints ? describeAll(diagnostics) : "it was applied";
    }

private slots:
    void theSampleHasEveryRole() {
        const RoleLabels roles = rolesOf(mannequin::model());
        QCOMPARE(roles.size(), author::humanoidRoles().size());
        const RoleLabels some{{"hips", "hips"},       {"leftShoulder", "shoulder.L"},    {"rightToes", "toe.R"},
                              {"chest", "chest"},     {"rightRingDistal", "ring_3.R"},   {"neck", "neck"},
                              {"leftHand", "hand.L"}, {"leftThumbProximal", "thumb_1.L"}};
        QCOMPARE(differences(roles, some, false), "");
    }

    void knowsTheConventions_data() {
        QTest::addColumn<QString>("tool");
        for (const auto& [tool, described] : rigConventions()) {
            QTest::newRow(tool.c_str()) << QString(tool.c_str());
        }
    }

    void knowsTheConventions() {
        QFETCH(QString, tool);
        const DescribedRig& described = rigConventions().at(tool.toStdString());
        QCOMPARE(differences(rolesOf(described.model), described.roles), "");
    }

    void shapeAloneIsEnoughInAnySpace() {
        Random random(5);
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            const Transform space{random.vector(-9, 9), random.rotation(180), glm::vec3(random.between(0.01F, 100))};
            const rig::Model model = withoutNames(transformed(withRolledAxes(mannequin::model(), seed), space));
            QCOMPARE(differences(rolesOf(seed % 2 == 0 ? model : withoutMeshes(model)), rolesOf(mannequin::model())),
                     "");
        }
    }

    void shapePassesOverTwistBones() {
        for (const char* tool : {"HumanIK", "Unreal"}) {
            const DescribedRig& described = rigConventions().at(tool);
            RoleLabels limbs = described.roles;
            std::erase_if(limbs, [](const auto& row) { return row.first.find("Index") != std::string::npos; });
            QCOMPARE(differences(rolesOf(withoutNames(described.model)), limbs, false), "");
        }
    }

    void aQuadrupedHasNoLimbRoles() {
        rig::Model model = withoutMeshes(mannequin::model());
        const auto pitch = [&](std::string_view joint, float degrees) {
            model.skeleton.joints[mannequin::joint(joint)].rest.rotation =
                glm::quat(glm::radians(glm::vec3(degrees, 0, 0)));
        };
        pitch("spine", 90);
        pitch("upper_arm.L", -90);
        pitch("upper_arm.R", -90);
        QVERIFY(!rolesOf(model).contains("leftUpperArm"));
        QVERIFY(!automaticMap(model).missingRoles().empty());
    }

    void otherModelsLackRoles() {
        QVERIFY(rolesOf({}).empty());
        QCOMPARE(automaticMap({}).missingRoles().front(), "hips");
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            QVERIFY(!automaticMap(randomModel(seed, 1 + seed, 1)).missingRoles().empty());
        }
    }

    void correctionsOverrideAndGuessesGiveWay() {
        Diagnostics diagnostics;
        const project::BoneMap corrections{{"spine", "chest"}, {"leftToes", ""}, {"leftHand", "middle_1.L"}};
        const RoleLabels roles =
            labelsOf(mannequin::model(), author::mapHumanoid(mannequin::model(), corrections, "bones", diagnostics));
        QCOMPARE(describeAll(diagnostics), "");
        QCOMPARE(differences(roles, corrections, false), "");
        QVERIFY(!roles.contains("chest") && !roles.contains("leftMiddleProximal"));
    }

    void badCorrectionsAreReportedAndNotApplied() {
        SINEW_VERIFY_CONTAINS(errorsOf({{"leftHnad", "hand.L"}}), "did you mean \"leftHand\"");
        SINEW_VERIFY_CONTAINS(errorsOf({{"head", "haed"}}), "bones: error: there is no bone \"haed\" for head");
        SINEW_VERIFY_CONTAINS(errorsOf({{"leftFoot", "root"}}), "cannot be leftFoot, because it is above");
        SINEW_VERIFY_CONTAINS(errorsOf({{"leftFoot", "toe.L"}, {"leftToes", "toe.L"}}), "cannot be both");
    }

    void mapsThePublicRigs() {
        SINEW_SKIP_WITHOUT_DATA();
        const std::map<std::string, RoleLabels> files{
            {"characters/kaykit_rogue/Rogue.glb", {{"leftHand", "hand.l"}, {"rightFoot", "foot.r"}, {"neck", ""}}},
            {"mocap/o3de/RunPivotTurn1.fbx", {{"chest", "C_spine_04_JNT"}, {"leftRingProximal", "L_ring_01_JNT"}}},
            {"rigs/bvh/01_01.bvh", {{"leftUpperLeg", "LeftUpLeg"}, {"spine", "LowerBack"}, {"head", "Head"}}},
            {"rigs/dae/RiggedFigure.dae", {{"hips", "torso_joint_1"}, {"rightFoot", "leg_joint_R_3"}}},
            {"rigs/fbx/maya_kenney_character_7700_binary.fbx", {{"hips", "Hips"}, {"leftFoot", "LeftFoot"}}},
            {"rigs/gltf/CesiumMan.glb", {{"hips", "#2"}, {"leftFoot", "#9"}, {"leftHand", "#18"}, {"head", "#20"}}},
            {"rigs/gltf/RobotExpressive.glb", {{"hips", "Body"}, {"leftFoot", "#3"}, {"leftHand", ""}}}};
        for (const auto& [file, expected] : files) {
            const rig::Model model = io::importModel(dataFile(file)).value().model;
            QCOMPARE(differences(rolesOf(model), expected, false), "");
            QVERIFY2(automaticMap(model).missingRoles().empty(), file.c_str());
            RoleLabels byShape = rolesOf(withoutNames(model));
            for (const char* key : {"hips", "leftUpperLeg", "rightLowerLeg", "leftLowerArm", "rightUpperArm"}) {
                QCOMPARE(byShape[key], rolesOf(model).at(key));
            }
        }
        for (const char* file : {"rigs/gltf/Fox.glb", "rigs/bvh/Fox-run.bvh", "characters/props/SMG_1.glb"}) {
            QVERIFY2(!rolesOf(io::importModel(dataFile(file)).value().model).contains("leftUpperArm"), file);
        }
    }
};

SINEW_TEST(HumanoidMapTest)

} // namespace sinew::test

#include "humanoid_map_test.moc"
