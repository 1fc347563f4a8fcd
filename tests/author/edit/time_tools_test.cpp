#include <tests/author/edit/edit_fixture.h>

#include <sinew/rig/soundness.h>

#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/pose_errors.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

#include <fmt/format.h>

namespace sinew::test::edit {

class TimeToolsTest : public QObject {
    Q_OBJECT

private slots:
    void eachPoseMovesToItsNewTime() {
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            const rig::ModelPtr model = library::share(randomModel(seed, 8, 1));
            const double duration = model->clips[0].duration;
            const std::vector<std::tuple<std::string, double, author::TimeMap>> tools{
                {R"({"do": "trim", "window": [0.3, 1.1]})", 0.8, {1.0, 0.3}},
                {R"({"do": "retime", "speed": 2.5})", duration / 2.5, {2.5, 0.0}},
                {R"({"do": "reverse"})", duration, {-1.0, duration}},
                {R"({"do": "trim", "window": [0.3, 1.1]}, {"do": "reverse"}, {"do": "retime", "speed": 0.5})",
                 1.6,
                 {-0.5, 1.1}}};
            Random random(seed);
            for (const auto& [edits, length, toSource] : tools) {
                const author::Assembly assembly = withEdits(model, "c0", '[' + edits + ']');
                QCOMPARE(QString::fromStdString(textOf(assembly.diagnostics)), "");
                SINEW_COMPARE_NEAR(clipOf(assembly, "c0").duration, length, 1e-6);
                for (int sample = 0; sample < 10; ++sample) {
                    const double time = random.between(0.0F, static_cast<float>(length));
                    SINEW_COMPARE_NEAR(
                        poseGap(poseOf(assembly, "c0", time), poseOf(assembly, "source", toSource(time))), 0.0, 2e-3);
                }
            }
        }
    }

    void marksStayOnTheirMomentsAndComeBackWithTheirFrames() {
        EditedProject project(library::modelWithClips({"a", "b", "c", "Take"}), "Take", library::json(R"({
            "events": [{"time": 0.5, "name": "early", "value": 3}, {"time": 2, "end": 2.5, "name": "hit"}],
            "bookmarks": [{"time": 1.5, "name": "pop", "note": "knee"}]})"));
        const io::Json before = project.entry();
        project.add(project::Trim{{1.0, 3.0}});
        project.add(project::Reverse());
        QCOMPARE(project.entry()["events"].dump().c_str(), R"([{"time":0.5,"end":1.0,"name":"hit"}])");
        QCOMPARE(clipOf(project.assembly, "Take").marks.bookmarks,
                 (std::vector<rig::Bookmark>{{"pop", 1.5, {}, "", "knee"}}));
        QCOMPARE(project.entry()["cutMarks"]["events"].size(), 1);
        project.setStack({});
        QVERIFY(project.entry() == before);
    }

    void aFilesOwnMarksFollowToo() {
        rig::Model model = *library::modelWithClips({"a", "Take"});
        model.clips[1].marks = {{{"step", 0.25}, {"step", 1.5}}, {{"look", 1.0, 2.0}}};
        const author::Assembly assembly = withEdits(
            library::share(model), "Take", R"([{"do": "trim", "window": [0.5, 1.75]}, {"do": "retime", "speed": 2}])");
        const rig::Marks& marks = clipOf(assembly, "Take").marks;
        QCOMPARE(marks.events.size(), 1);
        QCOMPARE(marks.events[0].time, 0.5);
        QCOMPARE(marks.bookmarks, (std::vector<rig::Bookmark>{{"look", 0.25, 0.625}}));
    }

    void laterEditsStayOnTheirMomentsWhenATrimChanges() {
        EditedProject project(library::modelWithClips({"a", "b", "c", "Take"}), "Take", library::json(R"({"edits": [
            {"do": "trim", "window": [1, 3]},
            {"do": "keys", "keys": {"bone/scale": [{"time": 0, "value": [1, 1, 1]}, {"time": 1, "value": [2, 2, 2]}]}},
            {"do": "correction", "falloff": 0.5, "keys": {"bone/translation": [{"time": 1, "value": [0, 5, 0]}]}}]})"));
        const ReferencePose moment = project.pose(0.75);
        QVERIFY(moment.locals[0].translation.y > 1.0F && moment.locals[0].scale.x > 1.5F);
        project.setStack(author::withEditReplaced(project.clip()->stack, 0, nullptr, 4.0));
        SINEW_COMPARE_NEAR(poseGap(project.pose(1.75), moment), 0.0, 1e-3);

        // It goes in below the keys, which can then still be edited.
        project.add(project::Retime{0.5});
        QVERIFY(project.entry()["edits"][0]["do"] == "retime");
        QVERIFY(author::KeyLayer::canEdit(project.clip()->stack, 2));
        SINEW_COMPARE_NEAR(poseGap(project.pose(3.5), moment), 0.0, 1e-3);
        project.add(project::Mirror());
        QVERIFY(!author::KeyLayer::canEdit(project.clip()->stack, 2));
    }

    void anyStackGivesCurvesThatPlay() {
        const std::vector<std::string> edits{
            R"({"do": "trim", "window": [0.2, 0.9]})",
            R"({"do": "trim", "window": [0, 0.0001]})",
            R"({"do": "reverse"})",
            R"({"do": "retime", "speed": 100})",
            R"({"do": "retime", "speed": 0.3})",
            R"({"do": "mirror"})",
            R"({"do": "closeLoop", "blend": 9})",
            R"({"do": "inPlace", "heading": "forward"})",
            R"({"do": "extractRoot", "heading": "follow"})",
            R"({"do": "smooth", "seconds": 10})",
            R"({"do": "smooth", "seconds": 0})",
            R"({"do": "reduce", "millimetres": 1000})",
            R"({"do": "correction", "falloff": 0, "keys": {"j0/scale": [{"time": 0.3, "value": [0, 0, 0]}]}})",
            R"({"do": "correction", "keys": {"j1/rotation": [{"time": -5, "value": [0, 90, 0]}, {"time": 50, "value": [900, 0, 0]}]}})",
            R"({"do": "keys", "changes": [{"scale": -2, "offset": 1, "spans": [[0, 9]], "channels": ["j1/rotation", "j5/weights"]}]})"};
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            Random random(seed);
            std::vector<std::string> stack(1 + random.below(5));
            std::ranges::generate(stack, [&] { return edits[random.below(edits.size())]; });
            const std::string text = fmt::format("[{}]", fmt::join(stack, ","));
            const author::Assembly assembly =
                withEdits(library::share(randomModel(seed, 6, 1)), "c0", text, {{"rootBone", "j0"}});
            const rig::Clip& clip = clipOf(assembly, "c0");
            for (const rig::Curve& curve : clip.curves) {
                const bool isWithin = curve.times.front() >= 0.0F && curve.times.back() <= clip.duration + 1e-6;
                QVERIFY2(rig::faultOf(curve).empty() && curve.width == rig::widthFor(curve, *assembly.model) &&
                             isWithin,
                         fmt::format("{} {}: {}", seed, text, rig::faultOf(curve)).c_str());
            }
        }
    }

    void mutedEditsDoNothing() {
        const rig::ModelPtr model = library::modelWithClips({"Take"});
        QCOMPARE(clipOf(withEdits(model, "Take", R"([{"do": "retime", "speed": 2, "muted": true}])"), "Take").duration,
                 1.0);
        const io::Json muted = library::json(R"({"clips": {"Take": {"muteEdits": true}}})");
        QCOMPARE(clipOf(withEdits(model, "Take", R"([{"do": "retime", "speed": 2}])", muted), "Take").duration, 1.0);
    }

    void faultsAreNamedAndTheClipStillPlays() {
        for (const auto& [edit, expected] : {
                 std::pair(R"({"do": "mirorr"})", "mirror"),
                 {R"({})", "edits[0].do"},
                 {R"(3)", "edits[0]"},
                 {R"({"do": "trim", "window": [2, 1]})", "a start and an end in seconds"},
                 {R"({"do": "trim", "window": [2, 3]})", "warning: edits[0] is passed over: it keeps 2 to 3 s"},
                 {R"({"do": "retime", "speed": 0})", "edits[0].speed"},
                 {R"({"do": "retime", "sped": 2})", "did you mean"},
                 {R"({"do": "extractRoot"})", "no root bone"},
                 {R"({"do": "smooth", "bones": ["bon"]})", "did you mean"},
                 {R"({"do": "keys", "keys": {"bone": []}})", "/rotation"},
                 {R"({"do": "keys", "keys": {"bon/scale": [{"time": 0, "value": [1, 1, 1]}]}})",
                  "its keys do not play"},
                 {R"({"do": "keys", "keys": {"bone/scale": [{"time": 0, "value": [1]}]}})", "three numbers"},
                 {R"({"do": "keys", "keys": {"bone/weights": [{"time": 0, "value": [1]}]}})", "no morph targets"},
                 {R"({"do": "keys", "changes": [{"spans": [[1, 0]]}]})", "in rising order"},
                 {R"({"do": "keys", "changes": [{"scale": 0}]})", "cannot be 0"},
             }) {
            const author::Assembly assembly =
                withEdits(library::modelWithClips({"Take"}), "Take", fmt::format("[{}]", edit));
            SINEW_VERIFY_CONTAINS(textOf(assembly.diagnostics), expected);
            QCOMPARE(library::worstDifference(*assembly.model, "Take", "source"), 0.0F);
        }
    }
};

SINEW_TEST(TimeToolsTest)

} // namespace sinew::test::edit

#include "time_tools_test.moc"
