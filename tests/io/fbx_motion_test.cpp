#include <tests/io/fbx_file.h>
#include <tests/support/registry.h>

namespace sinew::test {

class FbxMotionTest : public QObject {
    Q_OBJECT

private slots:
    void aTakeStartsAtZeroAndAnswersToTheFilesStem() {
        FbxFile file;
        file.animate(file.addNode("a"), "Lcl Translation", "X", 2, 6);
        const io::ImportedModel result = imported(file.read());
        const rig::Clip& clip = result.model.clips.at(0);
        QCOMPARE(warningText(result), "");
        QVERIFY(clip.name == "Take 001" && result.model.findClip("hero") == 0U);
        QVERIFY(clip.duration == 2.0 && clip.fps == 25.0);
        QCOMPARE(clip.curves.at(0).times, (std::vector<float>{0, 2}));
        SINEW_VERIFY_AT(jointAt(result.model, "a", 0.5).position(), 3, 0, 0);
    }

    void centimetresAndZUpAreConvertedWithoutAnExtraJoint() {
        FbxFile file;
        file.settings =
            FbxFile::number("UpAxis", 2) + FbxFile::number("FrontAxis", 1) + FbxFile::number("FrontAxisSign", -1);
        const int root = file.addNode("root");
        file.addSquare(file.addNode("tip", root, FbxFile::vector("Lcl Translation", 0, 0, 200)));
        file.animate(root, "Lcl Translation", "Y", 0, 100);
        const rig::Model model = imported(file.read()).model;
        QCOMPARE(model.skeleton.labels(), (std::vector<std::string>{"root", "tip"}));
        SINEW_VERIFY_AT(model.skeleton.joints[0].rest.scale, 1, 1, 1);
        SINEW_VERIFY_AT(model.skeleton.joints[1].rest.translation, 0, 0, 2);
        SINEW_VERIFY_AT(boundsAt(model, 2.0).min, 0, 2, -1.01);
    }

    void pivotsAndPreRotationAreFoldedIntoTheJoint() {
        FbxFile file;
        const int door = file.addNode(
            "door", 0, FbxFile::vector("PreRotation", 0, 0, 90) + FbxFile::vector("RotationPivot", 1, 0, 0));
        file.animate(door, "Lcl Rotation", "Z", 0, 450);
        const rig::Model model = imported(file.read()).model;
        QCOMPARE(model.skeleton.joints.size(), 1U);
        SINEW_VERIFY_AT(jointAt(model, "door").position(), 1, -1, 0);
        SINEW_VERIFY_AT(jointAt(model, "door", 0.4).position(), 2, 0, 0);
        SINEW_VERIFY_AT(jointAt(model, "door", 0.8).position(), 1, 1, 0);
    }

    void theRotationOrderCounts() {
        FbxFile file;
        file.addNode("xyz", 0, FbxFile::vector("Lcl Rotation", 90, 0, 90));
        file.addNode("zyx", 0, FbxFile::vector("Lcl Rotation", 90, 0, 90) + FbxFile::number("RotationOrder", 5));
        const rig::Model model = imported(file.read()).model;
        SINEW_VERIFY_AT(transformPoint(jointAt(model, "xyz"), {1, 0, 0}), 0, 1, 0);
        SINEW_VERIFY_AT(transformPoint(jointAt(model, "zyx"), {1, 0, 0}), 0, 0, 1);
    }

    void curvedAndSteppedKeysKeepTheirShape() {
        FbxFile file;
        const int node = file.addNode("a");
        file.animate(node, "Lcl Translation", "X", 0, 1, FbxFile::flat);
        file.animate(node, "Lcl Scaling", "Y", 1, 5, FbxFile::stepped);
        const rig::Model model = imported(file.read()).model;
        SINEW_VERIFY_AT(transformPoint(jointAt(model, "a", 0.4), {0, 1, 0}), 0.104, 1, 0);
        SINEW_VERIFY_AT(transformPoint(jointAt(model, "a", 1.999), {0, 1, 0}), 1, 1, 0);
        SINEW_VERIFY_AT(transformPoint(jointAt(model, "a", 2.0), {0, 1, 0}), 1, 5, 0);
    }

    void layersAreMixed() {
        for (const auto& [blendMode, expected] : {std::pair(0, 9.0), std::pair(1, 7.0)}) {
            FbxFile file;
            const int node = file.addNode("a");
            const int layer = file.add("AnimationLayer", "Over", "", 1,
                                       FbxFile::number("Weight", 50) + FbxFile::number("BlendMode", blendMode));
            file.animate(node, "Lcl Translation", "X", 0, 4);
            file.animate(node, "Lcl Translation", "X", 10, 10, FbxFile::straight, layer);
            SINEW_VERIFY_AT(jointAt(imported(file.read()).model, "a", 2.0).position(), expected, 0, 0);
        }
    }

    void aJointThatIgnoresItsParentsScaleKeepsItsPlace() {
        FbxFile file;
        const int arm = file.addNode("arm");
        const int forearm =
            file.addNode("forearm", arm,
                         FbxFile::number("InheritType", 2) + FbxFile::vector("Lcl Translation", 1, 0, 0) +
                             FbxFile::vector("Lcl Rotation", 0, 0, 45));
        file.addNode("hand", forearm, FbxFile::vector("Lcl Translation", 1, 1, 0));
        file.animate(arm, "Lcl Scaling", "X", 1, 3);
        file.addSquare(arm);
        const io::ImportedModel result = imported(file.read());
        QCOMPARE(warningText(result), "");
        QCOMPARE(result.model.skeleton.labels(), (std::vector<std::string>{"arm", "forearm", "hand"}));
        SINEW_VERIFY_AT(jointAt(result.model, "hand", 2.0).position(), 3, std::sqrt(2.0), 0);
        SINEW_VERIFY_AT(boundsAt(result.model, 2.0).max, 3, 1, 0);
    }

    void onlyAScaleThatNoJointCanUndoIsMarkedAsIgnored() {
        for (const double size : {2.0, 0.0}) {
            FbxFile file;
            const int arm = file.addNode("arm", 0, FbxFile::vector("Lcl Scaling", size, size, size));
            file.addNode("hand", arm, FbxFile::number("InheritType", 2) + FbxFile::vector("Lcl Translation", 1, 0, 0));
            const rig::Model model = imported(file.read()).model;
            QCOMPARE(model.skeleton.joints[1].ignoresParentScale, size == 0.0);
            SINEW_VERIFY_AT(transformPoint(model.skeleton.restMatrices()[1], {0, 1, 0}), size, 1, 0);
        }
    }

    void whatIsNotPlayedIsAWarning() {
        FbxFile file;
        const int node = file.addNode("a");
        file.animate(node, "Visibility", "Visibility", 1, 0);
        file.animate(node, "Lcl Scaling", "X", 1, 2, 0x208);
        file.animate(node, "Lcl Translation", "X", 0, 1, FbxFile::straight, 2, "Post-Extrapolation:  {\nType: R\n}\n");
        const std::string longer = replaced(file.text(), "\"\",138558474000", "\"\",238558474000");
        const QString warnings = warningText(imported(importBytes("a.fbx", longer)));
        SINEW_VERIFY_HOLDS(warnings, "a Visibility curve of \"a\" is not played");
        SINEW_VERIFY_HOLDS(warnings, "TCB");
        SINEW_VERIFY_HOLDS(warnings, "cycles or runs on");
    }
};

SINEW_TEST(FbxMotionTest)

} // namespace sinew::test

#include "fbx_motion_test.moc"
