#include <sinew/io/project/project_edits.h>
#include <sinew/io/project/project_file.h>
#include <sinew/load.h>

#include <tests/author/derived_rigs.h>
#include <tests/author/library/library_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

namespace sinew::test::library {

class ImportAdviceTest : public QObject {
    Q_OBJECT

    /// The sample with only its walk, under the name "take".
    static rig::Model walkTake() {
        rig::Model model = *sampleModel();
        model.clips = {rig::Clip(model.clips[model.findClip("Walk").value()])};
        model.clips[0].name = model.clips[0].alias = "take";
        return model;
    }

    /// The rest pose stays as it is, and a node above it holds `change` throughout the clip.
    static rig::ModelPtr playedUnder(const Transform& change) {
        rig::Model model = underNode(walkTake(), {});
        const auto& [place, turn, size] = change;
        std::vector<rig::Curve>& curves = model.clips[0].curves;
        curves.push_back({.times = {0}, .values = {place.x, place.y, place.z}});
        curves.push_back({0, rig::Channel::Rotation, {}, 4, {0}, {turn.x, turn.y, turn.z, turn.w}});
        curves.push_back({.channel = rig::Channel::Scale, .times = {0}, .values = {size.x, size.y, size.z}});
        return share(std::move(model));
    }

    static io::Json projectWith(const project::Space& space, bool retargets = false) {
        io::Json entry{{"file", "a.glb"}, {"retarget", retargets}};
        io::writeSpace(entry, space);
        return {{"imports", io::Json::array({entry})}};
    }

private slots:
    void clipsOnAnotherAxisAreStoodUpInOneStep() {
        for (const bool retargets : {false, true}) {
            for (const glm::quat turn :
                 {toZUp(), glm::quat(0, 1, 0, 0), glm::quat(glm::radians(glm::vec3(0, 0, 90)))}) {
                const rig::ModelPtr take = playedUnder({.rotation = turn});
                const auto advice = assemble(sampleModel(), {take}, projectWith({}, retargets)).imports[0].advice;
                QCOMPARE(advice.size(), 1U);
                const author::Assembly cured = assemble(sampleModel(), {take}, projectWith(advice[0].space, retargets));
                QVERIFY(cured.imports[0].advice.empty());
                SINEW_COMPARE_NEAR(worstDifference(*cured.model, "take", "Walk"), 0.0, 0.05);
            }
        }
    }

    void standingLyingAndSwimmingGetNone() {
        for (const bool retargets : {false, true}) {
            for (const Transform& change : {Transform{}, {{0, 0.4F, 0}, toZUp()}, {{0, -0.3F, -0.9F}, toZUp()}}) {
                const author::Assembly assembly =
                    assemble(sampleModel(), {playedUnder(change)}, projectWith({}, retargets));
                QVERIFY(assembly.imports[0].advice.empty());
            }
        }
    }

    void aScaleThatIsKeyedInAnotherUnitIsUndone() {
        const author::Assembly assembly = assemble(sampleModel(), {playedUnder({.scale = glm::vec3(100)})});
        SINEW_COMPARE_NEAR(worstDifference(*assembly.model, "take", "Walk"), 0.0, 1e-3);
    }

    void aPropsMotionInAnotherUnitIsScaledInOneStep() {
        const rig::ModelPtr lift = share(transformed(*modelWithClips({"own"}), {{0, 2, 0}}));
        rig::Model take = *lift;
        take.skeleton.joints[0].rest.translation *= 100.0F;
        take.clips[0] = {
            .name = "take", .duration = 1, .curves = {{.times = {0, 1}, .values = {0, 200, 0, 100, 200, 0}}}};
        const auto advice = assemble(lift, {share(take)}).imports[0].advice;
        SINEW_VERIFY_CONTAINS(advice.at(0).finding, "100 times too large");
        const author::Assembly cured = assemble(lift, {share(take)}, projectWith(advice[0].space));
        QVERIFY(cured.imports[0].advice.empty());
        SINEW_COMPARE_NEAR(worstDifference(*cured.model, "take", "own"), 0.0, 1e-4);
    }

    void aMirroredModelStaysMirroredInAClipThatIsBoundByName() {
        const rig::ModelPtr mirrored = share(underNode(*sampleModel(), {.scale = {-1, 1, 1}}));
        const author::Assembly assembly = assemble(mirrored, {share(walkTake())});
        QVERIFY(assembly.imports[0].advice.empty());
        SINEW_COMPARE_NEAR(worstDifference(*assembly.model, "take", "Walk"), 0.0, 1e-3);
    }

    void aPreparedImportIsUsedOnlyForItsOwnInputs() {
        const std::vector takes{playedUnder({.rotation = toZUp()})};
        project::Project project;
        project.imports = {{.file = "a.glb"}};
        const std::vector prepared{author::prepareImport(sampleModel(), {}, {}, takes[0], project.imports[0])};
        const author::Assembly first = author::assembleModel(sampleModel(), takes, project, nullptr, prepared);
        QCOMPARE(prepared[0].use_count(), 2);
        project.imports[0].space = first.imports[0].advice.at(0).space;
        const author::Assembly second = author::assembleModel(sampleModel(), takes, project, nullptr, prepared);
        QCOMPARE(prepared[0].use_count(), 2);
        QVERIFY(second.imports[0].advice.empty());
    }

    void theFoxsRunIsWarnedOfWithItsCure() {
        SINEW_SKIP_WITHOUT_DATA();
        const ScratchFolder folder;
        io::Json project{{"sinew", 1}, {"model", dataFile("rigs/gltf/Fox.glb").string()}};
        project["imports"].push_back({{"file", dataFile("rigs/bvh/Fox-run.bvh").string()}});
        const auto said = [&] {
            return describeAll(loadDefinition(folder.write("fox.sinew", project.dump())).diagnostics);
        };
        SINEW_VERIFY_CONTAINS(said(), "Set \"up\": \"+z\", \"forward\": \"-y\" in this import");
        project["imports"][0]["up"] = "+z";
        QCOMPARE(said(), "");
    }
};

SINEW_TEST(ImportAdviceTest)

} // namespace sinew::test::library

#include "import_advice_test.moc"
