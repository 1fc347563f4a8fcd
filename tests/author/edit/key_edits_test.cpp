#include <tests/author/edit/edit_fixture.h>

#include <sinew/author/edit/curve_tools.h>

#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/pose_errors.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

#include <fmt/format.h>

namespace sinew::test::edit {

using project::Ease;
using project::KeyChange;

class KeyEditsTest : public QObject {
    Q_OBJECT

    static constexpr author::ChannelId moving{0, rig::Channel::Translation};
    static constexpr author::ChannelId turning{0, rig::Channel::Rotation};

    static EditedProject blank() {
        return {library::modelWithClips({}), "New", library::json(R"({"new": {"duration": 2, "fps": 30}})")};
    }

    /// A key a frame, with X the frame's number times `pace`.
    static rig::ModelPtr denseModel(float pace, int frames = 48) {
        rig::Model model = *library::modelWithClips({"Take"});
        rig::Curve& curve = model.clips[0].curves[0] = {};
        model.clips[0].duration = frames / 24.0;
        for (int frame = 0; frame <= frames; ++frame) {
            curve.times.push_back(static_cast<float>(frame / 24.0));
            curve.values.insert(curve.values.end(), {pace * static_cast<float>(frame), 0.0F, 0.0F});
        }
        return library::share(model);
    }

    static author::Revision randomRevision(const author::KeyLayer& keys, Random& random) {
        const author::ChannelId id = keys.channels()[random.below(keys.channels().size())];
        const std::span<const float> times = keys.times(id);
        const std::size_t first = random.below(times.size());
        author::ChannelRevision revision{{{times[first], times[first + random.below(times.size() - first)]}}};
        const double frames = static_cast<double>(random.below(12)) / keys.fps();
        switch (random.below(6)) {
        case 0:
            revision.change = {.verb = times.size() > 4 ? KeyChange::Verb::Delete : KeyChange::Verb::Copy};
            break;
        case 1:
            revision.change = {.verb = KeyChange::Verb::Copy, .offset = frames, .snap = true};
            break;
        case 2:
            revision.change = {.scale = 1.5, .offset = frames, .snap = true};
            break;
        case 3:
            revision.change = {.add = {0.25F}};
            break;
        case 4:
            revision.change = {.ease = static_cast<Ease>(random.below(3))};
            break;
        default:
            revision = {.keys = {keys.keyFor(id, frames, keys.rig().valueAt({}, id, 0.0))}};
        }
        return {{id, revision}};
    }

private slots:
    void keysOnABoneThatSharesItsNameOutlastAnotherOrder() {
        const auto hands = [](const std::string& first, const std::string& second) {
            rig::Model model;
            model.skeleton.joints = {{first, first}, {"tip", "#1", 0}, {second, second}, {"tip", "#3", 2}};
            return library::share(model);
        };
        EditedProject project(hands("left", "right"), "New", library::json(R"({"new": {"duration": 1}})"));
        author::Revision revision;
        revision[{3}].keys = {{.value = {7, 0, 0}}};
        project.revise(revision);
        project.model = hands("right", "left");
        project.assemble();
        QCOMPARE(project.pose(0.0).locals[1].translation.x, 7.0F);
        QCOMPARE(project.pose(0.0).locals[3].translation.x, 0.0F);
    }

    void eulerAnglesAreBlendersAndStayContinuous() {
        // Euler((30°, 45°, 60°), "XYZ").to_quaternion(), by the formula qz · qy · qx.
        const glm::quat expected = glm::angleAxis(glm::radians(60.0F), glm::vec3(0, 0, 1)) *
                                   glm::angleAxis(glm::radians(45.0F), glm::vec3(0, 1, 0)) *
                                   glm::angleAxis(glm::radians(30.0F), glm::vec3(1, 0, 0));
        SINEW_COMPARE_NEAR(degreesBetween(author::fromEuler({30.0, 45.0, 60.0}), expected), 0.0, 1e-3);
        for (int axis = 0; axis < 3; ++axis) {
            glm::dvec3 angles(0.0);
            for (int degrees = 0; degrees <= 720; degrees += 15) {
                glm::dvec3 wanted(0.0);
                wanted[axis] = degrees;
                angles = author::toEuler(glm::quat(author::fromEuler(wanted)), angles);
                SINEW_COMPARE_NEAR(glm::distance(angles, wanted), 0.0, 1e-3);
            }
        }
    }

    void aTrackPlaysAsItsCurveDid() {
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            const auto clip = std::make_shared<const rig::Clip>(randomModel(seed, 6, 1).clips[0]);
            for (const auto& [id, curve] : author::motionOf(clip).curves) {
                const rig::Curve baked = author::toCurve(author::toTrack(curve));
                for (int sample = 0; sample < 40; ++sample) {
                    const std::vector<float> was = author::valueOf(*curve, sample * 0.0517);
                    const std::vector<float> is = author::valueOf(baked, sample * 0.0517);
                    SINEW_COMPARE_NEAR(
                        id.isRotation() ? glm::radians(degreesBetween(author::asRotation(was), author::asRotation(is)))
                                        : glm::distance(author::asVector(was), author::asVector(is)),
                        0.0, 2e-3);
                }
            }
        }
    }

    void keysEaseAsTheyAreTold() {
        EditedProject project = blank();
        project.revise({{moving,
                         {.keys = {{0.0, {0, 0, 0}},
                                   {1.0, {1, 0, 0}, Ease::Linear},
                                   {1.5, {2, 0, 0}, Ease::Step},
                                   {2.0, {9, 0, 0}}}}}});
        const auto x = [&](double time) { return project.pose(time).locals[0].translation.x; };
        // From rest to the mean of the slopes on both sides, 1.5.
        SINEW_COMPARE_NEAR(x(0.5), 0.5 - 1.5 / 8.0, 1e-3);
        SINEW_COMPARE_NEAR(x(1.25), 1.5, 1e-5);
        QCOMPARE(x(59.0 / 30.0), 2.0F);
        QCOMPARE(x(2.0), 9.0F);
        project.revise({{moving, {.keys = {{0.0, {0, 0, 0}, Ease::Bezier, {}, {4, 0, 0}}}}}});
        SINEW_COMPARE_NEAR(x(0.5), 0.5 + (4.0 - 1.5) / 8.0, 1e-3);
        QCOMPARE(project.keys().times(moving).size(), 4);
    }

    void twoKeysMakeASpin() {
        EditedProject project = blank();
        project.revise({{turning, {.keys = {{0.0, {0, 0, 0}, Ease::Linear}, {2.0, {0, 720, 0}, Ease::Linear}}}}});
        for (const double time : {0.1, 0.25, 0.6, 1.4}) {
            SINEW_COMPARE_NEAR(
                degreesBetween(project.pose(time).locals[0].rotation, author::fromEuler({0.0, 360.0 * time, 0.0})), 0.0,
                0.02);
        }
    }

    void aKeyPastTheEndMakesTheClipLonger() {
        EditedProject project(denseModel(1.0F), "Take");
        project.revise({{moving, {{{2.0, 2.0}}, {.offset = 1.0}}}});
        QCOMPARE(clipOf(project.assembly, "Take").duration, 3.0);
        QCOMPARE(project.pose(3.0).locals[0].translation.x, 48.0F);
    }

    void editsAreSmallAndSurviveAReimport() {
        EditedProject project(denseModel(1.0F, 14'400), "Take");
        project.revise({{moving, {{{1.0, 599.0}}, {.offset = 0.5}}}});
        project.revise({{moving, {.keys = {{0.5, {-7, 0, 0}, Ease::Linear}}}}});
        QVERIFY(project.json.dump().size() < 300);
        QCOMPARE(project.pose(301.0).locals[0].translation.x, 7212.0F);
        project.model = denseModel(2.0F, 14'400);
        project.assemble();
        QCOMPARE(project.pose(301.0).locals[0].translation.x, 14'424.0F);
        QCOMPARE(project.pose(0.5).locals[0].translation.x, -7.0F);
    }

    void aKeyThatLandsOnAnotherReplacesIt() {
        EditedProject project(denseModel(1.0F), "Take");
        project.revise({{moving, {.keys = {{1.0, {100, 0, 0}, Ease::Linear}}}}});
        project.revise({{moving, {{{0.5, 0.5}}, {.offset = 0.5}}}});
        QCOMPARE(project.pose(1.0).locals[0].translation.x, 12.0F);
        project.revise({{moving, {{{1.0, 1.0}}, {.verb = KeyChange::Verb::Delete}}}});
        QCOMPARE(project.keys().times(moving).size(), 47);
        SINEW_COMPARE_NEAR(project.pose(1.0).locals[0].translation.x, 24.0, 1e-4);
    }

    /// The keys that are shown, the pose during the drag and the stored edit are three routes to one result.
    void aPreviewIsWhatTheEditGives() {
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            EditedProject project(library::share(randomModel(seed, 2, 1)), "c0");
            Random random(seed);
            for (int step = 0; step < 12 && !project.keys().channels().empty(); ++step) {
                const author::KeyLayer keys = project.keys();
                const author::Revision revision = randomRevision(keys, random);
                const auto& [id, change] = *revision.begin();
                const double time = random.between(0.0F, 1.1F);
                ReferencePose before = project.pose(time);
                rig::LocalPose previewed{before.locals, before.morphWeights};
                keys.preview(revision, time, previewed);
                author::Track expected = keys.track(id);
                author::revise(expected, change, keys.fps());

                project.revise(revision);
                QCOMPARE(QString::fromStdString(textOf(project.assembly.diagnostics)), "");
                QCOMPARE(project.keys().times(id).size(), expected.keys.size());
                SINEW_COMPARE_NEAR(poseGap(project.pose(time), {previewed.joints, previewed.morphWeights}), 0.0, 2e-3);
            }
            const author::Assembly afresh = library::assemble(project.model, {}, project.json);
            SINEW_COMPARE_NEAR(poseGap(poseOf(afresh, "c0", 0.7), project.pose(0.7)), 0.0, 0.0);
        }
    }

    void aCorrectionKeepsALoopClosed() {
        for (const char* keys : {R"({"time": 0.1, "value": [0, 0, 60]})",
                                 R"({"time": 0.3, "value": [0, 0, 60]}, {"time": 5.9, "value": [0, 0, 20]})"}) {
            const std::string edits = fmt::format(
                R"([{{"do": "closeLoop"}}, {{"do": "correction", "falloff": 0.5, "keys": {{"head/rotation": [{}]}}}}])",
                keys);
            const author::Assembly assembly = withEdits(library::sampleModel(), "Idle", edits);
            SINEW_COMPARE_NEAR(poseGap(poseOf(assembly, "Idle", 0.0), poseOf(assembly, "Idle", 6.0)), 0.0, 1e-4);
            QVERIFY(poseGap(poseOf(assembly, "Idle", 0.0), poseOf(assembly, "source", 0.0)) > 0.3);
        }
    }

    void aCorrectionHitsThePoseAndFadesOut() {
        EditedProject project(library::sampleModel(), "Idle", library::json(R"({"edits": [
            {"do": "correction", "falloff": 0.5, "weight": 0.8},
            {"do": "correction", "keys": {"upper_arm.L/rotation": [{"time": 0, "value": [10, 0, 0]}]}}]})"));
        const auto arm = static_cast<std::uint32_t>(jointOf(project.assembly, "upper_arm.L"));
        const author::ChannelId id{arm, rig::Channel::Rotation};
        const auto turnAt = [&](double time) { return project.pose(time).locals[arm].rotation; };
        std::vector<glm::quat> before(181);
        std::ranges::generate(before, [&, frame = 0]() mutable { return turnAt(frame++ / 30.0); });
        const glm::dquat wanted = glm::dquat(turnAt(2.0)) * author::fromEuler({0.0, 0.0, 80.0});
        project.revise({{id, {.keys = {project.keys(0).keyFor(id, 2.0, author::asFloats(wanted))}}}}, 0);

        QCOMPARE(project.keys(0).times(id).size(), 1);
        SINEW_COMPARE_NEAR(degreesBetween(turnAt(2.0), wanted), 0.0, 0.01);
        for (int frame = 0; frame <= 180; ++frame) {
            const double near = std::clamp(1.0 - std::abs(frame - 60) / 15.0, 0.0, 1.0);
            SINEW_COMPARE_NEAR(degreesBetween(turnAt(frame / 30.0), before[frame]),
                               80.0 * near * near * (3.0 - 2.0 * near), 0.02);
        }
        // The clip's own keys go in below the corrections, and still give the pose that was asked for.
        project.revise({{id, {.keys = {project.keys().keyFor(id, 2.2, author::asFloats(wanted))}}}});
        QVERIFY(project.entry()["edits"][0]["do"] == "keys");
        SINEW_COMPARE_NEAR(degreesBetween(turnAt(2.2), wanted), 0.0, 0.01);
    }
};

SINEW_TEST(KeyEditsTest)

} // namespace sinew::test::edit

#include "key_edits_test.moc"
