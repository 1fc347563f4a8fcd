#include <sinew/pack.h>

#include <tests/support/blend_files.h>
#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

namespace sinew::test {

class ControlRigTest : public QObject {
    Q_OBJECT

    static io::Json poseOf(const std::filesystem::path& file) {
        return runSinew({"pose", file, "--clip-index", "0", "--time", "0.25", "--json"}).json();
    }

private slots:
    void aRigifyRigShipsItsDeformBonesInOneHierarchy() {
        const ScratchFolder folder;
        const std::filesystem::path blend = sharedBlend("rigify");
        const io::Json whole = poseOf(blend);
        const std::filesystem::path project =
            folder.write("a.sinew", io::Json{{"sinew", 1}, {"model", blend}, {"controlBones", "removed"}}.dump());
        QCOMPARE(runSinew({"pack", blend, "-o", folder.path("a.sinewpack")}).status, 0);
        QCOMPARE(runSinew({"export", blend, "-o", folder.path("a.glb")}).status, 0);
        for (const std::filesystem::path& file : {folder.path("a.sinewpack"), folder.path("a.glb"), project}) {
            const io::Json shipped = poseOf(file);
            QVERIFY(shipped["joints"].contains("DEF-hand.L") && whole["joints"].contains("hand_ik.L"));
            for (const auto& [name, place] : shipped["joints"].items()) {
                QVERIFY2(!name.starts_with("ORG-") && !name.starts_with("MCH-") && name != "hand_ik.L", name.c_str());
                for (int axis = 0; axis < 3 && whole["joints"].contains(name); ++axis) {
                    SINEW_COMPARE_NEAR(place[axis].get<double>(), whole["joints"][name][axis].get<double>(), 1e-4);
                }
            }
            for (int axis = 0; axis < 3; ++axis) {
                SINEW_COMPARE_NEAR(shipped["bounds"]["max"][axis].get<double>(),
                                   whole["bounds"]["max"][axis].get<double>(), 1.8e-3);
            }
        }
        const DefinitionPtr game = loadPack(folder.path("a.sinewpack")).definition;
        const auto parentOf = [&](const char* bone) {
            return std::string(game->name(game->parent(game->findJoint(bone))));
        };
        QVERIFY(parentOf("DEF-upper_arm.L") == "DEF-shoulder.L" && parentOf("DEF-shoulder.L") == "DEF-spine.003");
        QVERIFY(parentOf("DEF-thigh.R") == "DEF-spine" && !parentOf("DEF-spine").starts_with("DEF"));
    }
};

SINEW_TEST(ControlRigTest)

} // namespace sinew::test

#include "control_rig_test.moc"
