#include <sinew/author/space_advice.h>
#include <sinew/io/import_model.h>

#include <tests/author/derived_rigs.h>
#include <tests/resources/mannequin.h>
#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

namespace sinew::test {

class SpaceAdviceTest : public QObject {
    Q_OBJECT

    /// The space after each piece of advice has been taken in turn.
    static project::Space mended(const rig::Model& model) {
        project::Space space;
        for (std::size_t left = author::adviseOnSpace(model, space).size(); left > 0; --left) {
            space = author::adviseOnSpace(model, space).at(0).space;
        }
        return space;
    }

private slots:
    void aSoundModelGetsNone() {
        QVERIFY(author::adviseOnSpace(mannequin::model(), {}).empty());
        QVERIFY(author::adviseOnSpace(transformed(mannequin::model(), {.scale = glm::vec3(3)}), {}).empty());
        QVERIFY(author::adviseOnSpace(randomModel(1, 8, 1), {}).empty());
        QVERIFY(author::adviseOnSpace({}, {}).empty());
        QVERIFY(author::adviseOnSpace(transformed(mannequin::model(), {.scale = {-1, 1, 1}}), {}).empty());
    }

    void theUnitIsRecognised() {
        for (const auto& [unit, words] :
             {std::pair(0.01, "centimetres"), {0.001, "millimetres"}, {0.0254, "inches"}, {100.0, "too small"}}) {
            const rig::Model model = transformed(mannequin::model(), {.scale = glm::vec3(1.0 / unit)});
            const std::vector<author::SpaceAdvice> advice = author::adviseOnSpace(model, {});
            QCOMPARE(advice.size(), 1U);
            QCOMPARE(advice[0].kind, author::SpaceAdvice::Kind::Size);
            SINEW_VERIFY_CONTAINS(advice[0].finding, words);
            QCOMPARE(advice[0].space.scale, unit);
        }
    }

    void oneStepMendsAnySize() {
        for (int step = -20; step <= 20; ++step) {
            for (const rig::Model& model : {withoutMeshes(mannequin::model()), randomModel(2, 8, 0)}) {
                const rig::Model scaled = transformed(model, {.scale = glm::vec3(std::pow(2.0, step))});
                QVERIFY(author::adviseOnSpace(scaled, mended(scaled)).empty());
            }
        }
    }

    void everyOrientationIsFoundWithTheSize() {
        for (int axes = 0; axes < 36; ++axes) {
            const project::Space space{0.01, project::Axis(axes / 6), project::Axis(axes % 6)};
            if (axes / 12 != axes % 6 / 2) {
                const glm::quat toFile = glm::conjugate(project::toModelSpace(space).rotation);
                const rig::Model model = transformed(mannequin::model(), {{}, toFile, glm::vec3(100)});
                QVERIFY(mended(model) == space);
                QVERIFY(author::adviseOnSpace(model, space).empty());
            }
        }
    }

    void aRestPoseThatTheClipsStandUpGetsNone() {
        rig::Model model = mannequin::model();
        model.skeleton.joints[mannequin::joint("hips")].rest.rotation = toZUp();
        QVERIFY(author::adviseOnSpace(model, {}).empty());
        model.clips.clear();
        SINEW_VERIFY_CONTAINS(author::adviseOnSpace(model, {}).at(0).finding,
                              "lying down: its file seems to have +Z up");
    }

    void anAnimalIsStoodOnItsFeet() {
        SINEW_SKIP_WITHOUT_DATA();
        const rig::Model fox = io::importModel(dataFile("rigs/gltf/Fox.glb")).value().model;
        QCOMPARE(mended(fox).up, project::Axis::PlusY);
        const project::Space space =
            mended(transformed(fox, {.rotation = glm::angleAxis(glm::radians(90.0F), glm::vec3(1, 0, 0))}));
        QVERIFY(space.up == project::Axis::PlusZ && space.forward == project::Axis::MinusY);
    }

    void aCreatureWithNumberedBonesIsStoodOnTheEndsOfItsLimbs() {
        rig::Model table;
        const auto add = [&](int parent, glm::vec3 offset) {
            const std::string name = "Bone." + std::to_string(table.skeleton.joints.size());
            table.skeleton.joints.push_back(
                {.name = name, .label = name, .parent = parent, .rest = {offset}, .isBone = true});
            return static_cast<int>(table.skeleton.joints.size()) - 1;
        };
        add(rig::absent, {0, 1, 0});
        for (const glm::vec3 corner : {glm::vec3(0.3, 0, 0.6), {-0.3, 0, 0.6}, {0.3, 0, -0.6}, {-0.3, 0, -0.6}}) {
            add(add(add(0, corner), {0, -0.5, 0}), {0, -0.5, 0});
        }
        QVERIFY(author::adviseOnSpace(table, {}).empty());
        const project::Space space = mended(transformed(table, {.rotation = toZUp()}));
        QVERIFY(space.up == project::Axis::PlusZ && space.forward == project::Axis::MinusY);
    }

    void thePublicCharactersAndPropsGetNone() {
        SINEW_SKIP_WITHOUT_DATA();
        for (const char* file :
             {"characters/quaternius_ual/AnimationLibrary_Godot_Standard.gltf", "characters/kaykit_rogue/Rogue.glb",
              "characters/props/Pistol_1.glb", "characters/props/SMG_1.glb", "rigs/gltf/CesiumMan.glb",
              "rigs/gltf/RobotExpressive.glb", "rigs/fbx/maya_kenney_character_7700_binary.fbx"}) {
            QVERIFY2(author::adviseOnSpace(io::importModel(dataFile(file)).value().model, {}).empty(), file);
        }
        const auto take = io::importModel(dataFile("mocap/accad_female1/Female1_C02_RunToStand.bvh"));
        QVERIFY(mended(take.value().model) == project::Space{.scale = 0.01});
    }
};

SINEW_TEST(SpaceAdviceTest)

} // namespace sinew::test

#include "space_advice_test.moc"
