#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/export/export_glb.h>
#include <sinew/io/file_batch.h>
#include <sinew/io/files.h>
#include <sinew/io/script/script_file.h>

#include <sinew/io/export/bake_take.h>
#include <tests/io/export/export_checks.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/program.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

#include <fmt/format.h>

namespace sinew::test {

/// What an export holds besides poses, and how its files are written.
class ExportContentTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    /// What a game hears while it plays the clip once, with the tick of 0.1 s that each falls in.
    static std::string heard(const DefinitionPtr& definition, const char* clip) {
        Character character(definition);
        character.play(LayerHandle{0}, definition->findClip(clip));
        std::string text;
        for (int tick = 0; tick < 25; ++tick) {
            character.tick(0.1);
            for (const FiredEvent& fired : character.events()) {
                text += fmt::format("{} {}{}{};", tick, definition->name(fired.event),
                                    fired.edge == EventEdge::End ? ".end" : "", definition->value(fired.event).text());
            }
        }
        return text;
    }

    static DefinitionPtr project(const ScratchFolder& folder, const std::string& keys) {
        return loadOrThrow(folder.write("p.sinew", R"({"sinew": 1, )" + keys + "}"));
    }

    static rig::Model withTriangle(rig::Model model) {
        model.meshes[0].primitives = {{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, .indices = {0, 1, 2}}};
        model.skins.clear();
        model.instances[0].skin = rig::absent;
        return model;
    }

    static rig::ModelPtr exported(const ScratchFolder& folder, const rig::Model& model) {
        io::exportGlb(define(std::make_shared<const rig::Model>(model)), folder.path("a.glb")).value();
        return loadOrThrow(folder.path("a.glb"))->data().model;
    }

    static ProgramRun exportSample(const ScratchFolder& folder, const char* output, Names flags) {
        flags.insert(flags.end(), {sampleFile("mannequin.sinew").string(), "-o", folder.path(output).string()});
        flags.insert(flags.begin(), "export");
        return runSinew(flags);
    }

private slots:
    void materialsNamesRatesAndExtrasComeBack() {
        const std::string odd = R"({"empty":[],"large":12345678901234,"none":null})";
        rig::Model model = withTriangle(randomModel(1, 4, 1));
        const glm::mat3 turned{0, -2, 0, -3, 0, 0, 0.25F, 0.5F, 1};
        model.images = {{"unused", 1, 1, {0, 0, 0, 0}}, {"paint", 2, 1, {1, 2, 3, 4, 5, 6, 7, 8}}};
        model.materials = {{},
                           {.name = "skin",
                            .baseColor = {0.5F, 0.25F, 1, 0.75F},
                            .metallic = 0.25F,
                            .emissive = {4, 2, 0},
                            .normalTexture = {1, 1, turned, rig::Wrap::Mirror, rig::Wrap::Clamp, true},
                            .alphaMode = rig::AlphaMode::Mask,
                            .alphaCutoff = 0.25F,
                            .doubleSided = true,
                            .unlit = true,
                            .extras = odd}};
        model.meshes[0].primitives[0].material = 1;
        model.extras = model.skeleton.joints[1].extras = model.clips[0].extras = odd;
        model.clips[0].fps = 30000.0 / 1001.0;

        const rig::ModelPtr back = exported(ScratchFolder(), model);
        QVERIFY(back->materials.size() == 1 && back->images.size() == 1);
        const rig::Material& a = model.materials[1];
        const rig::Material& b = back->materials[0];
        QVERIFY(a.name == b.name && a.baseColor == b.baseColor && a.metallic == b.metallic && a.emissive == b.emissive);
        QVERIFY(a.alphaMode == b.alphaMode && a.alphaCutoff == b.alphaCutoff && b.doubleSided && b.unlit);
        const rig::Texture& texture = b.normalTexture;
        QVERIFY(texture.uvSet == 1 && texture.wrapU == rig::Wrap::Mirror && texture.wrapV == rig::Wrap::Clamp &&
                texture.nearest);
        for (int column = 0; column < 3; ++column) {
            SINEW_COMPARE_NEAR(glm::distance(texture.uvTransform[column], turned[column]), 0.0, 1e-6);
        }
        QCOMPARE(back->images[0].rgba, model.images[1].rgba);
        QCOMPARE(back->meshes[0].targetNames, model.meshes[0].targetNames);
        QCOMPARE(back->restMorphWeights, model.restMorphWeights);
        QCOMPARE(back->clips[0].fps, model.clips[0].fps);
        QCOMPARE((Names{back->extras, back->skeleton.joints[1].extras, back->clips[0].extras, b.extras}),
                 Names(4, odd));
        QVERIFY(std::ranges::equal(back->clips[0].curves, model.clips[0].curves, [](const auto& x, const auto& y) {
            return x.interpolation == y.interpolation || x.channel == rig::Channel::Rotation || y.times.size() == 1;
        }));
    }

    void hiddenMeshesAreLeftOut() {
        const ScratchFolder folder;
        exported(folder, withTriangle(randomModel(1, 4, 1)));
        QVERIFY(io::exportGlb(project(folder, R"("model": "a.glb", "hidden": ["j3"])"), folder.path("b.glb")));
        const rig::ModelPtr back = loadOrThrow(folder.path("b.glb"))->data().model;
        QVERIFY(back->meshes.empty() && back->skeleton.joints.size() == 4);
    }

    void eventsFireAsBefore() {
        const ScratchFolder folder;
        const DefinitionPtr source = define(sliderModel(), R"({"clips": {"slow": {"events": [
            {"time": 0.25, "name": "step", "value": "L"}, {"time": 0.45, "end": 1.25, "name": "hit"},
            {"time": 1.75, "name": "late"}]}}})");
        const std::string all = "2 stepL;4 hit;12 hit.end;17 late;";
        QCOMPARE(heard(source, "slow"), all);
        QVERIFY(io::exportGlb(source, folder.path("a.glb"), {.clips = {"slow"}}));
        QVERIFY(io::exportGlb(source, folder.path("b.glb"), {.clips = {"ramp"}}));
        QCOMPARE(heard(loadOrThrow(folder.path("a.glb")), "slow"), all);

        const std::string imports = R"("model": "b.glb", "imports": [{"file": "a.glb"}], "clips": )";
        QCOMPARE(heard(project(folder, imports + "{}"), "slow"), all);
        const DefinitionPtr edited =
            project(folder, imports + R"({"slow": {"removed": true}, "renamed": {"from": "slow"},
            "cut": {"from": "slow", "window": [0.7, 1.9]}, "mute": {"from": "slow", "events": []},
            "own": {"from": "slow", "events": [{"time": 0.15, "name": "mine"}]}})");
        QCOMPARE(runSinew({"pack", folder.path("p.sinew").string(), "-o", folder.path("p.sinewpack").string()}).err,
                 "");
        QVERIFY(io::exportGlb(edited, folder.path("c.glb")));
        for (const DefinitionPtr& each :
             {edited, loadOrThrow(folder.path("p.sinewpack")), loadOrThrow(folder.path("c.glb"))}) {
            QCOMPARE(heard(each, "renamed"), all);
            QCOMPARE(heard(each, "cut"), "0 hit;5 hit.end;10 late;");
            QCOMPARE(heard(each, "mute"), "");
            QCOMPARE(heard(each, "own"), "1 mine;");
        }
    }

    void eventsSurviveRetargetingAndBadOnesOnlyWarn() {
        const ScratchFolder folder;
        std::filesystem::copy_file(sampleFile("mannequin.glb"), folder.path("m.glb"));
        const DefinitionPtr source = project(folder, R"("model": "m.glb",
            "clips": {"Step": {"from": "Walk", "events": [{"time": 0.25, "name": "step"}]}})");
        QVERIFY(io::exportGlb(source, folder.path("a.glb"), {.clips = {"Step"}, .hasMeshes = false}));
        QCOMPARE(
            heard(project(folder, R"("model": "m.glb", "imports": [{"file": "a.glb", "retarget": true}])"), "Step"),
            "2 step;");

        std::string bytes = io::readFile(folder.path("a.glb")).value();
        const std::string key = "\"time\":";
        bytes.replace(bytes.find(key) + key.size(), 4, "-1.5");
        const ProgramRun run = runSinew({"info", folder.write("bad.glb", bytes).string()});
        QCOMPARE(run.status, 0);
        SINEW_VERIFY_CONTAINS(run.out + run.err, "extras.sinew.events[0].time");
    }

    void theTakeIsTheRun() {
        const ScratchFolder folder;
        rig::Model model = withTriangle(randomModel(7, 6, 2));
        const DefinitionPtr source = define(std::make_shared<const rig::Model>(model), R"({"scale": 0.5, "up": "+z",
            "clips": {"c0": {"events": [{"time": 0.25, "end": 0.55, "name": "hit"}]}},
            "machine": {"id": "m", "meta": {"animation": {"clip": "c0", "rootMotion": true}}}})");
        Diagnostics faults;
        const trace::Script script = io::parseScript(io::Json::parse(R"({"duration": 3, "rate": 20, "steps": [
            {"at": 0.7, "place": {"position": [1, 0, 2], "heading": 130}}, {"at": 1, "play": "c1"}]})"),
                                                     *source, faults);
        QVERIFY(faults.empty() && io::exportGlb(source, folder.path("a.glb"), {.script = script}));

        const DefinitionPtr back = loadOrThrow(folder.path("a.glb"));
        QCOMPARE(back->data().model->clipNames(), (Names{"c0", "c1", "take"}));
        QCOMPARE(back->data().model->clips[2].fps, 20.0);
        QVERIFY(heard(back, "take").starts_with("2 hit;5 hit.end;"));
        ClipSampler sampler(back);
        Character character(source);
        float worst = 0.0F;
        trace::runScript(script, character, [&](std::int64_t tick) {
            sampler.sample(back->findClip("take"), static_cast<double>(tick) / script.rate);
            const rig::PosedModel run = capturePose(*source, character.pose(), toAffine(character.placement()));
            const rig::PosedModel take = capturePose(*back, sampler.pose());
            for (std::size_t joint = 0; joint < run.joints.size(); ++joint) {
                worst = std::max(worst, glm::distance(run.joints[joint].position(), take.joints[joint].position()));
            }
            for (std::size_t morph = 0; morph < run.morphWeights.size(); ++morph) {
                worst = std::max(worst, std::abs(run.morphWeights[morph] - take.morphWeights.at(morph)));
            }
            return true;
        });
        SINEW_COMPARE_NEAR(worst, 0.0, 1e-4);
    }

    void aDrivenRunIsBakedWithItsTravelEventsAndScale() {
        const DefinitionPtr source = define(sliderModel(), R"({"scale": 0.5, "rootBone": "hips",
            "clips": {"ramp": {"events": [{"time": 0.25, "name": "hit"}]}},
            "machine": {"id": "m", "meta": {"animation": {"clip": "ramp", "rootMotion": true}}}})");
        const rig::Clip baked = io::bakeRun({{Character(source)}, 1.0, 3.0, 20.0}, {}).value();
        QCOMPARE(baked.marks.events.size(), 2);
        SINEW_COMPARE_NEAR(baked.marks.events[1].time, 1.25, 0.051);
        rig::Model model = *sliderModel();
        model.clips = {baked};
        const DefinitionPtr back = define(std::make_shared<const rig::Model>(model), R"({"scale": 0.5})");
        ClipSampler sampler(back);
        for (const double time : {0.0, 0.9, 2.0}) {
            sampler.sample({0}, time);
            SINEW_COMPARE_NEAR(capturePose(*back, sampler.pose()).joints[0].position().x, 0.5 * time, 1e-4);
        }
    }

    void theCommandChoosesClipsAndMeshes() {
        const ScratchFolder folder;
        const std::string script = folder.write("s.json", R"({"duration": 0.5})").string();
        QCOMPARE(
            exportSample(folder, "a.glb", {"--script", script, "--no-mesh", "--clip", "Run", "--clip", "take"}).status,
            0);
        const rig::ModelPtr some = loadOrThrow(folder.path("a.glb"))->data().model;
        QVERIFY(some->clipNames() == (Names{"Run", "take"}) && some->meshes.empty() && some->images.empty());

        QCOMPARE(exportSample(folder, "clips", {"--each", "--clip", "Run", "--clip", "Walk"}).status, 0);
        QCOMPARE(filesIn(folder.path("clips")).size(), 2U);
        const rig::ModelPtr one = loadOrThrow(folder.path("clips/Walk.glb"))->data().model;
        QVERIFY(one->clipNames() == Names{"Walk"} && one->meshes.empty());

        const auto before = filesIn(folder.path());
        SINEW_VERIFY_CONTAINS(exportSample(folder, "a.glb", {"--clip", "Wlak"}).err, "did you mean \"Walk\"");
        QCOMPARE(exportSample(folder, "new", {"--each", "--clip", "Wlak"}).status, 1);
        QCOMPARE(exportSample(folder, "missing/a.glb", {}).status, 1);
        QCOMPARE(exportSample(folder, "s.json", {}).status, 2);
        QVERIFY(filesIn(folder.path()) == before);
    }

    void anyClipNameGivesItsOwnFileInTheFolder() {
        const ScratchFolder folder;
        rig::Model model = *sliderModel();
        model.clips.resize(4);
        for (std::size_t index = 0; const char* name : {"../up", "a|b", "A:B", "plain"}) {
            model.clips[index++].name = name;
        }
        QVERIFY(io::exportEachClip(define(std::make_shared<const rig::Model>(model)), folder.path()));
        const auto files = filesIn(folder.path());
        QCOMPARE(files.size(), 4U);
        QVERIFY(files.contains("_._up.glb") && files.contains("a_b.glb") && files.contains("A_B (2).glb"));
    }

    void noSourceIsEverReplaced() {
        const ScratchFolder folder;
        QVERIFY(io::exportGlb(define(sliderModel()), folder.path("model.glb"), {.clips = {"ramp"}}));
        QVERIFY(io::exportGlb(define(sliderModel()), folder.path("slow.glb"), {.clips = {"slow"}}));
        project(folder, R"("model": "model.glb", "imports": [{"file": "slow.glb"}])");
        std::filesystem::create_symlink("model.glb", folder.path("link.glb"));
        const auto before = filesIn(folder.path());
        for (const std::string name : {"model.glb", "./slow.glb", "link.glb", "."}) {
            const ProgramRun run = runSinew({"export", folder.path("p.sinew").string(), "-o",
                                             folder.path(name).string(), name == "." ? "--each" : "--no-mesh"});
            QCOMPARE(run.status, 1);
            SINEW_VERIFY_CONTAINS(run.err, "one of the source files");
            QVERIFY(filesIn(folder.path()) == before);
        }
    }

    void aCancelAtAnyMomentChangesNothing() {
        const ScratchFolder folder;
        folder.write("ramp.glb", "older");
        const auto before = filesIn(folder.path());
        for (int patience = 0;; ++patience) {
            std::stop_source stop;
            std::vector<double> fractions;
            const auto follow = [&](double fraction, const std::string&) {
                fractions.push_back(fraction);
                if (std::ssize(fractions) > patience) {
                    stop.request_stop();
                }
            };
            const auto done =
                io::exportEachClip(define(sliderModel()), folder.path(),
                                   {.script = trace::Script{0.05}, .monitor = {follow, stop.get_token()}});
            QCOMPARE(done.has_value(), !stop.stop_requested());
            if (done) {
                QVERIFY(patience > 10 && std::ranges::is_sorted(fractions) && fractions.back() == 1.0);
                QCOMPARE(filesIn(folder.path()).size(), 7U);
                return;
            }
            QVERIFY(filesIn(folder.path()) == before);
        }
    }

    void aBatchThatCannotFinishPutsTheOlderFilesBack() {
        const ScratchFolder folder;
        folder.write("a", "older");
        {
            io::FileBatch batch;
            for (const char* name : {"a", "b", "c", "d"}) {
                QVERIFY(batch.add(folder.path(name), "newer"));
            }
            std::filesystem::create_directory(folder.path("c"));
            QVERIFY(!batch.commit());
        }
        QVERIFY(filesIn(folder.path()) == (std::map<std::string, std::string>{{"a", "older"}, {"c", ""}}));
    }
};

SINEW_TEST(ExportContentTest)

} // namespace sinew::test

#include "export_content_test.moc"
