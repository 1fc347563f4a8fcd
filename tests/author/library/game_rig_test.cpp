#include <sinew/author/game_rig.h>

#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/reference_pose.h>
#include <tests/support/registry.h>

namespace sinew::test {

class GameRigTest : public QObject {
    Q_OBJECT

    /// Deform bones that hang from a copy of the skeleton, and a foot that hangs from its IK control.
    static rig::ModelPtr controlRig(float stretch) {
        rig::Model model;
        const auto add = [&](const std::string& name, int parent, glm::vec3 offset) {
            const bool isControl = parent >= 0 && !name.starts_with("DEF");
            model.skeleton.joints.push_back({name, name, parent, {offset}, parent >= 0, {}, false, isControl});
        };
        add("rig", -1, {0, 0, 0});
        add("root", 0, {0, 0, 0});
        add("ORG-hips", 1, {0, 1, 0});
        add("MCH-shoulder", 2, {0.2, 0.5, 0});
        add("ORG-arm", 3, {0, 0, 0});
        add("DEF-arm", 4, {0, 0, 0});
        add("tweak", 4, {0, 0.3, 0});
        add("DEF-hand", 6, {0, 0, 0});
        add("DEF-hips", 1, {0, 1, 0});
        add("foot_ik", 1, {0.1, 0, 0});
        add("DEF-foot", 9, {0, 0.1, 0});
        const auto turn = [](std::uint32_t joint, rig::Interpolation kind) {
            return rig::Curve{joint, rig::Channel::Rotation, kind, 4, {0, 1}, {0, 0, 0, 1, 0.6, 0, 0, 0.8}};
        };
        model.clips = {
            {.name = "Reach",
             .duration = 1.0,
             .fps = 30.0,
             .curves = {turn(2, rig::Interpolation::Linear),
                        turn(6, rig::Interpolation::Linear),
                        turn(9, rig::Interpolation::Step),
                        {5, rig::Channel::Scale, rig::Interpolation::Linear, 3, {0, 1}, {1, 1, 1, 1, stretch, 1}}}}};
        return std::make_shared<const rig::Model>(std::move(model));
    }

    static std::string parentsOf(const rig::Model& model) {
        std::string text;
        for (const rig::Joint& joint : model.skeleton.joints) {
            text += joint.parent < 0 ? "" : model.skeleton.joints[joint.parent].name + '>' + joint.name + ' ';
        }
        return text;
    }

private slots:
    void deformBonesHangInOneHierarchy() {
        const rig::ModelPtr game = author::withoutControls(controlRig(1.0F));
        QVERIFY2(parentsOf(*game) == "rig>DEF-hips DEF-hips>DEF-arm DEF-arm>DEF-hand DEF-hips>DEF-foot ",
                 parentsOf(*game).c_str());
        QVERIFY(author::withoutControls(game) == game);
    }

    void everyJointMovesAsItDidThroughStepsAndStretch() {
        for (const float stretch : {1.0F, 1.5F}) {
            const rig::ModelPtr full = controlRig(stretch);
            const rig::ModelPtr game = author::withoutControls(full);
            for (const double time : {0.0, 0.35, 0.99, 1.0}) {
                const rig::PosedModel wanted = toWorld(*full, samplePose(*full, 0, time));
                const rig::PosedModel found = toWorld(*game, samplePose(*game, 0, time));
                for (std::size_t joint = 0; joint < found.joints.size(); ++joint) {
                    const Affine& own = wanted.joints[full->skeleton.findAll(game->skeleton.joints[joint].name).at(0)];
                    for (const glm::vec3 point : {glm::vec3(0), glm::vec3(0.1), glm::vec3(0, 0.2, -0.1)}) {
                        SINEW_COMPARE_NEAR(
                            glm::distance(transformPoint(own, point), transformPoint(found.joints[joint], point)), 0.0,
                            5e-4);
                    }
                }
            }
        }
    }

    void whatTheProjectNamesIsShippedAndItsMasksAreWarnedOf() {
        project::Project project;
        project.playback.rootBone = "root";
        const rig::ModelPtr full = controlRig(1.0F);
        QVERIFY(parentsOf(*author::rigToShip(full, project)).starts_with("rig>root root>DEF-hips "));
        QVERIFY(author::rigToWorkOn(full, project) == full);
        project.controlBones = project::ControlBones::Packed;
        QVERIFY(parentsOf(*author::rigToShip(full, project)) == parentsOf(*full));
        SINEW_VERIFY_CONTAINS(
            describeAll(tryToDefine(full, R"({"layerOptions": {"base": {"boneMask": {"include": ["DEF-hips"]}}}})")
                            .diagnostics),
            "a pack has no control bones");
    }
};

SINEW_TEST(GameRigTest)

} // namespace sinew::test

#include "game_rig_test.moc"
