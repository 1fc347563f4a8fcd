#include <tests/app/slider_files.h>
#include <tests/support/checks.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

namespace sinew::test {

class CommandsTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    const std::string take_ = writeSlideTake(folder_);
    const std::string sample_ = sampleFile("mannequin.sinew").string();

private slots:
    void infoListsClipsAndJoints() {
        const ProgramRun run = runSinew({"info", take_, "--json"});
        QCOMPARE(run.status, 0);
        const io::Json info = run.json();
        QCOMPARE(info["clips"].size(), 1U);
        QVERIFY(info["clips"][0]["duration"] == 1.0 && info["clips"][0]["fps"] == 2.0);
        QVERIFY(info["joints"][0] == "Hips" && info["joints"][1] == "Head");
        QVERIFY(info["warnings"] == io::Json::array());
        SINEW_VERIFY_CONTAINS(runSinew({"info", sample_}).out, "Walk");
    }

    void poseSamplesClampsAndRests() {
        const auto head = [&](std::vector<std::string> arguments) {
            arguments.insert(arguments.begin(), {"pose", take_, "--json"});
            return runSinew(arguments).json()["joints"]["Head"].dump();
        };
        QCOMPARE(head({"--clip", "slide", "--time", "0.25"}), "[2.5,2.0,0.0]");
        QCOMPARE(head({"--clip-index", "0", "--time", "7"}), "[10.0,2.0,0.0]");
        QCOMPARE(head({"--clip-index", "0", "--time", "-1"}), "[0.0,2.0,0.0]");
        QCOMPARE(head({"--time", "0.5"}), "[0.0,2.0,0.0]");
        SINEW_VERIFY_CONTAINS(runSinew({"pose", take_, "--clip", "slide", "--time", "1"}).out, "10.0000");
    }

    void poseIsInMetresAndBoundsTheMesh() {
        const std::string project = writeSlideProject(folder_, R"("scale": 0.01)");
        QCOMPARE(runSinew({"pose", project, "--json"}).json()["joints"]["Head"].dump(), "[0.0,0.02,0.0]");
        const io::Json pose = runSinew({"pose", sample_, "--json"}).json();
        SINEW_COMPARE_NEAR(pose["bounds"]["max"][1].get<double>(), 1.78, 0.1);
        QCOMPARE(pose["rotations"].size(), pose["joints"].size());
    }

    void aProjectsTextureFoldersAreSearched() {
        folder_.write("model/crate.obj", "mtllib crate.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        folder_.write("model/crate.mtl", "newmtl a\nmap_Kd C:\\art\\Wood.tga\n");
        // One white pixel.
        folder_.write("art/props/wood.tga", std::string("\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x18\0\xFF\xFF\xFF", 21));
        const auto warnings = [&](const std::string& keys) {
            const std::string text = R"({"sinew": 1, "model": "../model/crate.obj")" + keys + "}";
            return runSinew({"check", folder_.write("game/crate.sinew", text).string(), "--json"})
                .json()["warnings"]
                .dump();
        };
        SINEW_VERIFY_CONTAINS(warnings(""), "the image file is missing");
        QCOMPARE(warnings(R"(, "textureFolders": ["../art"])"), "[]");
    }

    void checkListsEveryFaultWithItsPlace() {
        QCOMPARE(runSinew({"check", sample_, "--json"}).out, "{\"errors\":[],\"warnings\":[]}\n");
        const std::string project = writeSlideProject(folder_, R"("scael": 1, "machine": {"id": "m", "initial": "a",
            "states": {"a": {"on": {"GO": "nowhere"}, "meta": {"animation": {"clip": "slid"}}}}})");
        const ProgramRun run = runSinew({"check", project, "--json"});
        QCOMPARE(run.status, 1);
        const io::Json report = run.json();
        QCOMPARE(report["errors"].size(), 2U);
        QVERIFY(report["errors"][0]["place"] == "m.a" && report["errors"][1]["file"] == project);
        SINEW_VERIFY_CONTAINS(report["warnings"].dump(), R"(did you mean \"scale\")");
        SINEW_VERIFY_CONTAINS(run.err, "nowhere");
        QCOMPARE(runSinew({"check", writeSlideProject(folder_, R"("locomotion": {})")}).status, 0);
    }

    void checkFindsAnEndlessLoopAtTheStart() {
        const ProgramRun run =
            runSinew({"check", writeSlideProject(folder_, R"("machine": {"context": {"x": 1}, "initial": "a",
            "states": {"a": {"always": {"target": "b", "guard": "x > 0"}}, "b": {"always": {"target": "a", "guard": "x > 0"}}}})")});
        QCOMPARE(run.status, 1);
    }

    void benchPrintsItsFigures() {
        const ProgramRun run =
            runSinew({"bench", "--clips", "Walk,Run", sample_, "--characters", "64", "--threads", "2", "--json"});
        QCOMPARE(run.status, 0);
        const io::Json figures = run.json();
        QVERIFY(figures["playNs"] > 0 && figures["seekNs"] > 0 && figures["clipBytes"] > 10'000);
    }

    void badContentIsStatus1AndNamesFileAndCause_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const auto file = [&](const char* name, const char* text) {
            return QString(folder_.write(name, text).c_str());
        };
        const QString take = take_.c_str();
        QTest::newRow("missing") << QStringList{"info", "absent.glb"} << "absent.glb: error: there is no such file";
        QTest::newRow("syntax") << QStringList{"check", file("a.sinew", "{\n \"sinew\" 1}")}
                                << "a.sinew: line 2, column 10";
        QTest::newRow("newer") << QStringList{"info", file("b.sinew", R"({"sinew": 2})")} << "format 2";
        QTest::newRow("no project") << QStringList{"pose", file("c.sinew", "[]")} << "not a Sinew project";
        QTest::newRow("no model") << QStringList{"info", file("d.sinew", R"({"sinew": 1, "model": "gone.fbx"})")}
                                  << "gone.fbx";
        QTest::newRow("clip") << QStringList{"pose", take, "--clip", "slid"} << R"(did you mean "slide")";
        QTest::newRow("index") << QStringList{"pose", take, "--clip-index", "1"} << "there is no clip 1";
        QTest::newRow("bench clip") << QStringList{"bench", take, "--clips", "slide,hop"} << R"(no clip "hop")";
    }

    void badContentIsStatus1AndNamesFileAndCause() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        std::vector<std::string> words;
        std::ranges::transform(arguments, std::back_inserter(words), &QString::toStdString);
        const ProgramRun run = runSinew(words);
        QCOMPARE(run.status, 1);
        SINEW_VERIFY_CONTAINS(run.err, cause.toStdString());
    }

    void wrongUsageIsStatus2() {
        for (const std::vector<std::string>& arguments : {std::vector<std::string>{"info"},
                                                          {"inof", take_},
                                                          {"info", take_, take_},
                                                          {"--frobnicate"},
                                                          {"pose", take_, "--time", "soon"},
                                                          {"pose", take_, "--time", "nan"},
                                                          {"pose", take_, "--clip-index", "-1"},
                                                          {"pose", take_, "--clip", "slide", "--clip-index", "0"},
                                                          {"simulate", sample_},
                                                          {"bench", take_, "--clips", "slide"},
                                                          {"bench", take_, "--clips", "a,b", "--characters", "0"}}) {
            const ProgramRun run = runSinew(arguments);
            QVERIFY2(run.status == 2 && run.out.empty() && !run.err.empty(), arguments.back().c_str());
        }
        QCOMPARE(runSinew({"--help"}).status, 0);
    }
};

SINEW_TEST(CommandsTest)

} // namespace sinew::test

#include "commands_test.moc"
