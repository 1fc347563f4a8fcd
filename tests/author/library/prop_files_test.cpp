#include <sinew/author/edit/edited_clip.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/files.h>
#include <sinew/load.h>

#include <tests/author/library/library_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/paths.h>
#include <tests/support/program.h>
#include <tests/support/random_model.h>
#include <tests/support/reference_pose.h>
#include <tests/support/registry.h>

namespace sinew::test::library {

class PropFilesTest : public QObject {
    Q_OBJECT

    const rig::ModelPtr ball_ = share(readModel(sampleFile("ball.glb")));

    static io::Json withBall(io::Json project = io::Json::object()) {
        project["props"]["ball"] = {{"file", "ball.glb"}, {"bone", "hand.L"}, {"position", {0.1, 0.2, 0.3}}};
        if (!project.contains("imports")) {
            project["imports"] = io::Json::array();
        }
        return project;
    }

    static Affine restOf(const rig::Model& model, const std::string& joint) {
        return model.skeleton.restMatrices()[model.skeleton.findAll(joint).at(0)];
    }

    static std::string writeProject(const ScratchFolder& folder, io::Json project) {
        for (const char* name : {"mannequin.glb", "ball.glb"}) {
            std::filesystem::copy_file(sampleFile(name), folder.path(name),
                                       std::filesystem::copy_options::skip_existing);
        }
        project.update({{"sinew", 1}, {"model", "mannequin.glb"}});
        return folder.write("hero.sinew", project.dump()).string();
    }

private slots:
    void anOffsetIsInMetresWhateverTheScaleOfTheBone() {
        const glm::quat quarter = glm::angleAxis(glm::radians(90.0F), glm::vec3(0, 0, 1));
        const Transform hand = decompose(restOf(*sampleModel(), "hand.L"));
        const glm::vec3 hold = restOf(*ball_, "Hold").position();
        for (const auto& [size, unit] : {std::pair(1.0F, 1.0F), {100.0F, 0.01F}, {0.01F, 1.0F}}) {
            io::Json project = withBall({{"scale", unit}});
            project["props"]["ball"].update({{"rotation", {0, 0, 1, 1}}, {"scale", 2}});
            const auto assembly =
                assemble(share(underNode(*sampleModel(), {.scale = glm::vec3(size)})), {ball_}, project);
            QCOMPARE(describeAll(assembly.diagnostics), "");
            const glm::vec3 expected = hand.translation * size * unit +
                                       hand.rotation * (glm::vec3(0.1F, 0.2F, 0.3F) + quarter * (2.0F * hold));
            QVERIFY(glm::distance(restOf(*assembly.model, "ball/Hold").position() * unit, expected) < 1e-5F);
        }
    }

    void theBodyMovesAsBeforeWithImportsARootAndEdits() {
        rig::Model rootless = *sampleModel();
        rootless.skeleton.joints[0] = {"Scene", "Scene"};
        const rig::ModelPtr model = share(rootless);
        const io::Json project = json(R"({"addRoot": true, "imports": [{"file": "more.glb"}],
            "clips": {"Back": {"from": "Run", "edits": [{"do": "reverse"}, {"do": "mirror"}]}}})");
        const auto bare = assemble(model, {model}, project);
        const auto armed = assemble(model, {model, ball_}, withBall(project));
        QCOMPARE(describeAll(armed.diagnostics), describeAll(bare.diagnostics));
        QCOMPARE(listOf(armed), listOf(bare));
        QCOMPARE(armed.model->skeleton.joints.size(), rootless.skeleton.joints.size() + 4);
        for (std::size_t clip = 0; clip < bare.model->clips.size(); ++clip) {
            const auto skinOf = [&](const rig::Model& each) {
                return toWorld(each, samplePose(each, clip, 0.3)).skins;
            };
            QVERIFY(std::ranges::equal(skinOf(*armed.model).at(0), skinOf(*bare.model).at(0), {}, &Affine::rows,
                                       &Affine::rows));
        }
    }

    void aPropKeepsItsOwnSkinMorphsAndTextures() {
        const rig::ModelPtr body = share(randomModel(1, 12, 1));
        const rig::ModelPtr cape = share(randomModel(2, 6, 1));
        const auto assembly = assemble(body, {sampleModel(), cape, sampleModel()}, json(R"({"imports": [], "props": {
            "doll": {"file": "a.glb", "bone": "cape/j2"}, "cape": {"file": "b.glb", "bone": "j3"},
            "twin": {"file": "a.glb", "bone": "j0"}}})"));
        QCOMPARE(describeAll(assembly.diagnostics), "");
        const rig::Model& model = *assembly.model;
        const auto instanceOn = [&](const char* node) { return *model.instanceOn(model.skeleton.findAll(node).at(0)); };
        const auto morphs = std::span(model.restMorphWeights).subspan(instanceOn("cape/j5").firstMorph);
        QVERIFY(std::ranges::equal(morphs, cape->restMorphWeights));
        const rig::MeshInstance twin = instanceOn("twin/Mannequin");
        QCOMPARE(model.skeleton.joints[model.skins[twin.skin].joints[1]].name, "twin/hips");
        const rig::Material& material = model.materials[model.meshes[twin.mesh].primitives[0].material];
        QCOMPARE(material.baseColorTexture.image, std::ssize(model.images) - 1);
        QCOMPARE(material.normalTexture.image, rig::absent);
        QCOMPARE(model.clips.size(), 1);
    }

    void aMeshOfAPropCanBeHidden() {
        QCOMPARE(assemble(sampleModel(), {ball_}, withBall()).model->instances.size(), 2);
        QCOMPARE(assemble(sampleModel(), {ball_}, withBall({{"hidden", {"ball/Ball"}}})).model->instances.size(), 1);
    }

    void onlyAChangeToTheModelIsWorkedOutAgain() {
        io::Json project = withBall(json(R"({"clips": {"Walk": {"edits": [{"do": "reverse"}]}}})"));
        const auto first = assemble(sampleModel(), {ball_}, project);
        project["props"]["ball"]["visible"] = false;
        QVERIFY(assemble(sampleModel(), {ball_}, project, &first).model == first.model);
        project["clips"]["Run"] = {{"removed", true}};
        const auto second = assemble(sampleModel(), {ball_}, project, &first);
        QVERIFY(second.editRig == first.editRig && second.edited.at(1)->steps == first.edited.at(1)->steps);
        QVERIFY(assemble(sampleModel(), {nullptr}, project, &second).model->skeleton.findAll("ball/Hold").empty());
        project["props"]["ball"]["position"] = {0, 0, 0};
        const auto moved = assemble(sampleModel(), {ball_}, project, &second);
        QVERIFY(positionAt(*moved.model, "Walk", 0.2, "ball") == positionAt(*first.model, "Walk", 0.2, "hand.L"));
    }

    void faultsAreNamedAtTheProp() {
        const ScratchFolder folder;
        const ProgramRun run = runSinew({"check", writeProject(folder, json(R"({"props": {
            "lost": {"file": "lost.glb", "bone": "head"}, "typo": {"file": "ball.glb", "bone": "haed"},
            "neck": {"file": "ball.glb", "bone": "head"}}})"))});
        QCOMPARE(run.status, 1);
        SINEW_VERIFY_CONTAINS(run.out + run.err, "props.lost: error: lost.glb: ");
        SINEW_VERIFY_CONTAINS(run.out + run.err, R"(props.typo: error: the model has no bone "haed")");
        QVERIFY((run.out + run.err).find("is not in the model") == std::string::npos);
        SINEW_VERIFY_CONTAINS(run.out + run.err, R"(props.neck: error: the model has a node "neck" already)");
    }

    void aPackNeedsNoFileAndAnExportSparesIt() {
        const ScratchFolder folder;
        const std::string project = writeProject(folder, withBall());
        const std::string ball = folder.path("ball.glb").string();
        QCOMPARE(runSinew({"export", project, "-o", ball}).status, 1);
        QCOMPARE(io::readFile(ball).value(), io::readFile(sampleFile("ball.glb")).value());
        QCOMPARE(runSinew({"pack", project, "-o", folder.path("hero.sinewpack").string()}).err, "");
        const DefinitionPtr loaded = loadDefinition(project).definition;
        std::filesystem::remove(ball);
        const DefinitionPtr packed = loadDefinition(folder.path("hero.sinewpack")).definition;
        QVERIFY(packed && packed->findProp("ball") && packed->data().model->instances.size() == 2);
        QVERIFY(Character(packed).pose().model(packed->findJoint("ball/Hold")).rows ==
                Character(loaded).pose().model(loaded->findJoint("ball/Hold")).rows);
    }

    void aPictureHasThePropsThatShowAndOnRequestTheChains() {
        const ScratchFolder folder;
        const auto draw = [&](const io::Json& project, std::vector<std::string> flags) {
            flags.insert(flags.begin(), {"render", writeProject(folder, project), "--clip", "Walk", "--size", "80x80",
                                         "-o", folder.path("a.png").string()});
            const ProgramRun run = runSinew(flags);
            return run.status == 0 ? io::readFile(folder.path("a.png")).value() : run.err;
        };
        io::Json project = withBall(json(R"({"sockets": {"full": {"prop": "ball"}, "empty": {}},
            "ik": {"wave": {"bone": "hand.R", "target": [-0.5, 1.7, 0]}}})"));
        const std::string plain = draw(project, {});
        const std::string empty = draw(project, {"--live-sockets", "empty"});
        QVERIFY(plain.starts_with("\x89PNG") && empty.starts_with("\x89PNG") && empty != plain);
        const std::string solved = draw(project, {"--ik"});
        QVERIFY(solved.starts_with("\x89PNG") && solved != plain);
        SINEW_VERIFY_CONTAINS(draw(project, {"--live-sockets", "ful"}), R"(no socket set "ful")");
        project["props"]["ball"]["visible"] = false;
        QVERIFY(draw(project, {}) == empty);
    }

    void theSampleKeepsAHandOnItsBallAndItsEyesOnTheViewer() {
        const DefinitionPtr sample = loadDefinition(sampleFile("mannequin.sinew")).definition;
        Character character(sample);
        for (int tick = 0; tick < 600; ++tick) {
            character.set(sample->findParameter("speed"), tick * 0.006);
            character.tick(1.0 / 60.0);
            const auto modelOf = [&](const char* joint) { return character.pose().model(sample->findJoint(joint)); };
            QVERIFY(glm::distance(modelOf("hand.L").position(), modelOf("ball/Hold").position()) < 1e-4F);
            const glm::vec3 toTarget = glm::normalize(glm::vec3(2.0F, 1.7F, 3.5F) - modelOf("head").position());
            QVERIFY(glm::distance(decompose(modelOf("head")).rotation * glm::vec3(0, 0, 1), toTarget) < 0.01F);
        }
    }
};

SINEW_TEST(PropFilesTest)

} // namespace sinew::test::library

#include "prop_files_test.moc"
