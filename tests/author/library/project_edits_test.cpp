#include <sinew/io/project/project_edits.h>
#include <sinew/io/project/project_file.h>

#include <tests/author/library/library_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/paths.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

namespace sinew::test::library {

class ProjectEditsTest : public QObject {
    Q_OBJECT

    const rig::ModelPtr model_ = modelWithClips({"Walk", "Run", "Take 001"});
    io::Json project_;

    rig::ModelPtr current() const { return assemble(model_, {}, project_).model; }
    QString entries() const { return QString::fromStdString(project_.value("clips", io::Json()).dump()); }
    io::Json& state(const char* key) { return project_["machine"]["states"][key]; }

    Result<void> rename(const std::string& from, const std::string& to) {
        return io::renameClip(project_, current()->clipNames(), from, to, io::clipAliases(*current()));
    }
    Result<void> remove(const std::string& name) {
        return io::removeClip(project_, current()->clipNames(), name, io::clipAliases(*current()));
    }
    Result<std::string> duplicate(const std::string& name) {
        return io::duplicateClip(project_, current()->clipNames(), name, io::clipAliases(*current()));
    }

private slots:
    void init() {
        project_ = json(R"({"model": "Hero.fbx", "machine": {"id": "m", "initial": "a", "context": {"v": 0}, "states": {
            "a": {"meta": {"animation": {"clip": "Walk"}}},
            "b": {"id": "tree", "meta": {"note": 1, "animation": {"reference": {"clip": "Walk"}, "blendTree": {
                "parameter": "v", "children": [{"clip": "Run", "threshold": 0}, {"threshold": 1, "blendTree": {
                    "parameter": "v", "children": [{"clip": "Walk", "threshold": 0}]}}]}}}},
            "c": {"meta": {"animation": {"clip": "Take 001"}}}}}})");
    }

    void renamingTwiceAndBackLeavesNoTrace() {
        const io::Json original = project_;
        QVERIFY(rename("Walk", "Stroll") && rename("Stroll", "Amble"));
        QCOMPARE(entries(), R"({"Amble":{"from":"Walk"},"Walk":{"removed":true}})");
        QVERIFY(project_["machine"].dump().find("Walk") == std::string::npos);
        QCOMPARE(io::statesUsingClip(project_, "Amble"), (std::vector<std::string>{"m.a", "tree"}));
        QVERIFY(rename("Amble", "Walk"));
        QCOMPARE(project_.dump(), original.dump());
    }

    void keysGoWithTheirClip() {
        project_["clips"] = json(R"({"Walk": {"window": [0, 0.5], "note": 1}})");
        QVERIFY(rename("Walk", "Step"));
        QCOMPARE(duplicate("Step").value(), "Step copy");
        QCOMPARE(project_["clips"]["Step copy"].dump(), R"({"from":"Walk","window":[0,0.5],"note":1})");
        QVERIFY(remove("Step copy") && rename("Step", "Walk") && remove("Walk"));
        QCOMPARE(entries(), R"({"Walk":{"window":[0,0.5],"note":1,"removed":true}})");
    }

    void aBadNameIsRefused() {
        const io::Json original = project_;
        SINEW_VERIFY_CONTAINS(rename("Walk", "Run").error().message, "already");
        SINEW_VERIFY_CONTAINS(rename("Walk", " ").error().message, "empty");
        SINEW_VERIFY_CONTAINS(rename("Walk", "Take 001").error().message, "answers to");
        SINEW_VERIFY_CONTAINS(remove("Wlak").error().message, "did you mean");
        QVERIFY(project_ == original);
    }

    void anAliasCountsAsAReference() {
        project_["clips"] = json(R"({"Take 001": {"note": 1}})");
        QCOMPARE(io::statesUsingClip(project_, "Hero", io::clipAliases(*current())), std::vector<std::string>{"m.c"});
        QVERIFY(rename("Hero", "Jump"));
        QVERIFY(state("c")["meta"]["animation"]["clip"] == "Jump");
        QCOMPARE(entries(), R"({"Jump":{"from":"Hero","note":1},"Hero":{"removed":true}})");
    }

    void referencesFollowARemoval() {
        QVERIFY(remove("Walk"));
        QCOMPARE(state("a").dump(), "{}");
        QCOMPARE(state("b")["meta"]["animation"].dump(),
                 R"({"blendTree":{"parameter":"v","children":[{"clip":"Run","threshold":0}]}})");
        QVERIFY(remove("Run"));
        QCOMPARE(state("b")["meta"].dump(), R"({"note":1})");
    }

    void anyRunOfEditsGivesTheClipsThatItShould() {
        const std::array<std::string, 5> names{"Walk", "Run", "Hero", "X", "Y"};
        Random random(3);
        for (int run = 0; run < 60; ++run) {
            init();
            std::map<std::string, double> wanted{{"Walk", 1.0}, {"Run", 2.0}, {"Hero", 3.0}};
            for (int step = 0; step < 12 && !wanted.empty(); ++step) {
                const auto [name, seconds] = *std::next(wanted.begin(), random.below(wanted.size()));
                const std::string& to = names.at(random.below(names.size()));
                if (random.oneIn(5)) {
                    wanted[duplicate(name).value()] = seconds;
                } else if (random.oneIn(5)) {
                    QVERIFY(remove(name));
                    wanted.erase(name);
                } else if (!wanted.contains(to)) {
                    QVERIFY(rename(name, to));
                    wanted.erase(name);
                    wanted[to] = seconds;
                }
                const author::Assembly assembly = assemble(model_, {}, project_);
                std::map<std::string, double> listed;
                for (const rig::Clip& clip : assembly.model->clips) {
                    QVERIFY(listed.emplace(clip.name, clip.duration).second);
                }
                QVERIFY2(listed == wanted, qPrintable(entries()));
                QCOMPARE(describeAll(assembly.diagnostics), "");
                QVERIFY(tryToDefine(assembly.model, project_.dump()).definition);
            }
        }
    }

    void aRenamedClipStaysAheadOfItsCopies() {
        QVERIFY(duplicate("Walk") && rename("Walk", "Stroll"));
        QCOMPARE(listOf(assemble(model_, {}, project_)), "Stroll, Walk copy, Run, Hero");
    }

    void aFolderAddsItsMotionFilesOnce() {
        const ScratchFolder folder;
        for (const char* name : {"Hero.fbx", "m/b.BVH", "m/a.fbx", "m/._a.fbx", "m/sub/c.glb", "m/x.txt", "m/p.obj"}) {
            folder.write(name, "");
        }
        project_["imports"] = json(R"([{"file": ".\\m\\a.fbx"}])");
        QCOMPARE(io::addImports(project_, folder.path(), std::array{folder.path()}), 2U);
        QCOMPARE(io::addImports(project_, folder.path(), std::array{folder.path("m/b.BVH")}), 0U);
        QCOMPARE(project_["imports"].dump(), R"([{"file":".\\m\\a.fbx"},{"file":"m/b.BVH"},{"file":"m/sub/c.glb"}])");
    }

    void removingAnImportTakesWhatWasMadeFromIt() {
        project_.update(json(R"({"imports": [{"file": "a.glb"}],
            "clips": {"Hop": {"from": "Jump"}, "Jump": {"removed": true}, "Dash": {"from": "Run"}}})"));
        state("a")["meta"]["animation"]["clip"] = "Hop";
        io::removeImport(project_, 0, std::vector<std::string>{"Jump"});
        QVERIFY(!project_.contains("imports"));
        QCOMPARE(entries(), R"({"Dash":{"from":"Run"}})");
        QCOMPARE(state("a").dump(), "{}");
    }

    void aSpaceIsWrittenWithoutItsDefaults() {
        using enum project::Axis;
        for (const auto& [space, text] : {std::pair(project::Space{0.01, PlusZ, MinusY}, R"({"scale":0.01,"up":"+z"})"),
                                          {{1.0, PlusY, MinusX}, R"({"forward":"-x"})"}}) {
            io::Json owner = json(R"({"scale": 5})");
            io::writeSpace(owner, space);
            QCOMPARE(owner.dump(), text);
            Diagnostics diagnostics;
            QVERIFY(io::parseProject(owner, diagnostics).space == space);
        }
    }

    void textureFoldersMoveWithTheProject() {
        const ScratchFolder folder;
        QCOMPARE(io::relocateProject(json(R"({"textureFolders": ["maps"]})"), folder.path(), folder.path("sub")).dump(),
                 R"({"textureFolders":["../maps"]})");
    }
};

SINEW_TEST(ProjectEditsTest)

} // namespace sinew::test::library

#include "project_edits_test.moc"
