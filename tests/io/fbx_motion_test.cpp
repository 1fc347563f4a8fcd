#include <tests/io/fbx_file.h>
#include <tests/support/registry.h>

#include <bit>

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

    void evenAndUnevenScalesAreIgnoredAlongOneChain() {
        FbxFile file;
        const std::string link = FbxFile::number("InheritType", 2) + FbxFile::vector("Lcl Translation", 4, 0, 0);
        const int root = file.addNode("root", 0, FbxFile::vector("Lcl Scaling", 2, 2, 2));
        file.addNode("tip",
                     file.addNode("b", file.addNode("a", root, link + FbxFile::vector("Lcl Scaling", 3, 1, 1)), link),
                     link);
        SINEW_VERIFY_AT(transformPoint(jointAt(imported(file.read()).model, "tip"), {0, 1, 0}), 8 + 12 + 4, 1, 0);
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

    void curvesRunOnBeyondTheirKeys_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<double>("early"); // 0.5 s before the first key.
        QTest::addColumn<double>("late");  // 2.5 s after the last.
        QTest::newRow("hold") << "Type: C" << 0.0 << 4.0;
        QTest::newRow("repeat") << "Type: R\nRepetition: -1" << 3.0 << 1.0;
        QTest::newRow("repeat once") << "Type: R\nRepetition: 1" << 3.0 << 4.0;
        QTest::newRow("add up") << "Type: A" << -1.0 << 9.0;
        QTest::newRow("mirror") << "Type: M" << 1.0 << 1.0;
        QTest::newRow("keep the slope") << "Type: K" << -1.0 << 9.0;
    }

    void curvesRunOnBeyondTheirKeys() {
        QFETCH(QString, rule);
        QFETCH(double, early);
        QFETCH(double, late);
        FbxFile file;
        file.animate(file.addNode("a"), "Lcl Translation", "X", 0, 4, FbxFile::straight, 2,
                     QString("Pre-Extrapolation:  {\n%1\n}\nPost-Extrapolation:  {\n%1\n}\n").arg(rule).toStdString());
        const std::string longer =
            replaced(replaced(file.text(), "\"\",138558474000", "\"\",277116948000"), "\"\",46186158000", "\"\",0");
        const io::ImportedModel result = imported(importBytes("a.fbx", longer));
        QCOMPARE(warningText(result), "");
        SINEW_VERIFY_AT(jointAt(result.model, "a", 0.5).position(), early, 0, 0);
        SINEW_VERIFY_AT(jointAt(result.model, "a", 3.0).position(), 4, 0, 0);
        SINEW_VERIFY_AT(jointAt(result.model, "a", 5.5).position(), late, 0, 0);
    }

    void tensionAndBiasShapeACurve() {
        // Through 0, 0 and 2 at 1, 3 and 5 s. With flat ends, the value at 2 s is a quarter of the middle slope,
        // negated.
        const auto read = [](int flags, std::array<float, 2> first, std::array<float, 3> middle) {
            const auto bits = [](float number) { return static_cast<double>(std::bit_cast<std::uint32_t>(number)); };
            FbxFile file;
            file.animate(file.addNode("a"), "Lcl Translation", "X", 0, 0);
            const std::string keys =
                FbxFile::array("KeyTime", {46186158000, 138558474000, 230930790000}) +
                FbxFile::array("KeyValueFloat", {0, 0, 2}) + FbxFile::array("KeyAttrRefCount", {1, 2}) +
                FbxFile::array("KeyAttrFlags", {FbxFile::flat, static_cast<double>(flags)}) +
                FbxFile::array("KeyAttrDataFloat", {bits(first[0]), bits(first[1]), 0, 0, bits(middle[0]),
                                                    bits(middle[1]), bits(middle[2]), 0});
            return imported(importBytes("a.fbx", replaced(file.text(), "KeyTime:", keys + "Replaced:")));
        };
        const auto slopeOf = [](const io::ImportedModel& result) {
            return -4.0F * jointAt(result.model, "a", 1.0).position();
        };
        SINEW_VERIFY_AT(slopeOf(read(0x108, {}, {})), 0.5, 0, 0);
        SINEW_VERIFY_AT(slopeOf(read(0x108, {0, -100}, {100})), 1, 0, 0);
        SINEW_VERIFY_AT(slopeOf(read(0x208, {}, {0.5})), 0.25, 0, 0);
        SINEW_VERIFY_AT(slopeOf(read(0x208, {}, {0, 0.5, -1})), 1.5, 0, 0);
        SINEW_VERIFY_HOLDS(warningText(read(0x108, {0, -900}, {900})), "tangent bias beyond 500%");
    }

    void aTakeCanStateItsRangeInTheOlderList() {
        FbxFile file;
        file.addNode("a");
        const std::string text = replaced(file.text(), "LocalStop", "Unknown");
        const std::string takes = "Takes:  {\nTake: \"Take 001\" {\nLocalTime: 0,46186158000\n}\n}\n";
        QCOMPARE(imported(importBytes("a.fbx", text + takes)).model.clips.at(0).duration, 1.0);
    }

    void aConstraintWarnsUntilItIsBaked() {
        FbxFile file;
        const int hand = file.addNode("hand");
        const int prop = file.addNode("prop");
        const int constraint = file.add("Constraint", "grip", "Position From Positions", -1);
        file.connect(prop, constraint, "Constrained Object");
        file.connect(file.addNode("palm", hand), constraint, "Source");
        QCOMPARE(warningText(imported(file.read())), "");
        file.animate(hand, "Lcl Translation", "X", 0, 1);
        SINEW_VERIFY_HOLDS(warningText(imported(file.read())), "\"prop\" has no keys, and the constraint \"grip\"");
        file.animate(prop, "Lcl Translation", "X", 0, 1);
        QCOMPARE(warningText(imported(file.read())), "");
    }

    void whatIsNotPlayedIsAWarning() {
        FbxFile file;
        const int node = file.addNode("a");
        file.animate(node, "Visibility", "Visibility", 1, 0);
        file.animate(node, "Lcl Scaling", "X", 1, 777);
        const QString warnings =
            warningText(imported(importBytes("a.fbx", replaced(file.text(), "1,777", "1,-1.#IND"))));
        SINEW_VERIFY_HOLDS(warnings, "a Visibility curve of \"a\" is not played");
        SINEW_VERIFY_HOLDS(warnings, "a scale curve of \"a\" has a number that is not finite");
    }
};

SINEW_TEST(FbxMotionTest)

} // namespace sinew::test

#include "fbx_motion_test.moc"
