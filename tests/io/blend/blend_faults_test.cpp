#include <tests/io/blend/blend_fixture.h>

#include <sinew/io/blend/answer.h>
#include <sinew/io/files.h>

#include <QProcess>

#include <csignal>
#include <thread>

namespace sinew::test {

class BlendFaultsTest : public QObject {
    Q_OBJECT

    BlendFolder folder_;
    io::blend::Baker baker_;
    std::filesystem::path plain_;

    static std::string framed(const nlohmann::json& header, const std::string& data = {}) {
        std::string bytes;
        io::blend::appendAnswer({header, data}, bytes);
        return bytes;
    }

    /// A stand-in that greets as a Blender newer than the file does, sends `answers`, and then runs `script`.
    QString errorOfStandIn(const std::string& answers, const std::string& script = "sleep 60") {
        const std::filesystem::path said = folder_.write("said", framed({{"version", {9, 0, 0}}}) + answers);
        io::blend::Baker baker({folder_.standIn("cat " + said.string() + " >&0; " + script), std::chrono::seconds(2)});
        return errorText(baker.read({plain_}));
    }

    /// The real Blender, whose process id is written down.
    std::filesystem::path tracedBlender() const {
        std::filesystem::remove(folder_.path("id"));
        return folder_.standIn("echo $$ > " + folder_.path("id").string() + "; exec blender \"$@\"");
    }

    int tracedId() const {
        return QByteArray::fromStdString(io::readFile(folder_.path("id")).value_or("")).trimmed().toInt();
    }

    /// The main thread shows as a zombie while the others, which keep the socket open, are still ending.
    static bool isRunning(int id) {
        const Result<std::string> status = io::readFile("/proc/" + std::to_string(id) + "/status");
        return status &&
               (status->find("State:\tZ") == std::string::npos || status->find("Threads:\t1\n") == std::string::npos);
    }

    std::filesystem::path withHeader(std::string_view header) const {
        return folder_.write("other.blend", std::string(header) + io::readFile(plain_).value().substr(12));
    }

private slots:
    void initTestCase() { plain_ = sharedBlend("plain"); }

    void blenderIsFoundByVariableThenSettingThenPath() {
        const Variable unset("SINEW_BLENDER", "");
        QCOMPARE(io::blend::findBlender().filename(), "blender");
        QVERIFY(io::blend::setBlender("/opt/my blender/run"));
        QCOMPARE(io::blend::findBlender(), "/opt/my blender/run");
        {
            const Variable stated("SINEW_BLENDER", "/opt/other");
            SINEW_VERIFY_HOLDS(errorText(io::importInChild(plain_)),
                               "Blender, /opt/other, cannot be started: No such file");
        }
        QVERIFY(io::blend::setBlender({}));
        const Variable noPath("PATH", "/nowhere");
        SINEW_VERIFY_HOLDS(errorText(io::importModel(plain_)), "plain.blend: error: reading a .blend needs Blender");
    }

    void aFileFromANewerBlenderIsNamedAsSuch() {
        for (const char* header : {"BLENDER-v902", "BLENDER17-01v0902"}) {
            SINEW_VERIFY_HOLDS(errorText(baker_.read({withHeader(header)})), "saved by Blender 9.2, which is newer");
        }
        // The header ends with the release, and is longer from Blender 5.
        std::string bytes = io::readFile(plain_).value();
        const std::filesystem::path later =
            folder_.write("later.blend", bytes.replace(bytes.starts_with("BLENDER17") ? 15 : 10, 2, "99"));
        SINEW_VERIFY_HOLDS(warningText(imported(io::importModel(later))), ".99, which is newer");
        const Variable none("SINEW_BLENDER", "/nowhere");
        QVERIFY(!io::importModel(later));
    }

    void theBlenderThatWroteAFileReadsItWhenOursIsOlderOrMissing() {
        const std::filesystem::path writer = folder_.path("writer");
        const auto said = folder_.write("said", framed({{"version", {9, 2, 0}}}));
        std::filesystem::rename(folder_.standIn("/bin/cat " + said.string() + " >&0; exit 7"), writer);
        const auto errorFor = [&](const std::filesystem::path& file) {
            return errorText(io::blend::Baker().read({.file = file, .writer = writer}));
        };
        QCOMPARE(errorFor(plain_), "imported");
        SINEW_VERIFY_HOLDS(errorFor(withHeader("BLENDER-v902")), "with status 7");
        const Variable unset("SINEW_BLENDER", "");
        const Variable noPath("PATH", "/nowhere");
        SINEW_VERIFY_HOLDS(errorFor(plain_), "with status 7");
    }

    void aDamagedFileIsRefusedAndTheNextOneIsRead() {
        const std::string whole = io::readFile(plain_).value();
        const std::string packed = io::readFile(folder_.generate("plain(); compress = True")).value();
        const auto errorFor = [&](const std::string& bytes) {
            return errorText(baker_.read({folder_.write("a.blend", bytes)}));
        };
        SINEW_VERIFY_HOLDS(errorFor("glTF, really"), "a.blend: error: this is not a .blend");
        for (const std::string& cut :
             {whole.substr(0, 9), whole.substr(0, 300'000), packed.substr(0, 8), packed.substr(0, packed.size() / 2)}) {
            SINEW_VERIFY_HOLDS(errorFor(cut), "cut off");
        }
        SINEW_VERIFY_HOLDS(errorFor(replaced(whole, "DNA1", "DATA")), "Blender cannot open it");
        SINEW_VERIFY_HOLDS(errorText(baker_.read({folder_.generate("pass")})), "has no objects");
        QProcess gzip;
        gzip.start("gzip", {"-c", plain_.c_str()});
        QVERIFY(gzip.waitForFinished());
        QCOMPARE(errorFor(gzip.readAll().toStdString()), "imported");
    }

    void aCrashAQuitAndAHangAreTold() {
        SINEW_VERIFY_HOLDS(errorOfStandIn("", "kill -SEGV $$"), "Blender crashed (Segmentation fault) while reading");
        SINEW_VERIFY_HOLDS(errorOfStandIn("", "exit 3"), "Blender ended early, with status 3");
        SINEW_VERIFY_HOLDS(errorOfStandIn("SNW", "sleep 60 & echo $! > " + folder_.path("id").string() + "; wait"),
                           "Blender made no progress for 2 seconds");
        QVERIFY(tracedId() > 0);
        QTRY_VERIFY(!isRunning(tracedId()));
        io::blend::Baker wrong({folder_.standIn("exit 0")});
        SINEW_VERIFY_CONTAINS(wrong.start().error().message, "as it started. Check that the program is Blender");
        io::blend::Baker old(
            {folder_.standIn("cat " + folder_.write("said", framed({{"version", {2, 93}}})).string() + " >&0")});
        SINEW_VERIFY_CONTAINS(old.start().error().message, "is Blender 2.93, which is too old");
    }

    void malformedAndOversizedAnswersAreRefused() {
        nlohmann::json scene = nlohmann::json::parse(R"({"kind": "scene", "parts": ["m"], "materials": [], "images": [],
            "warnings": [], "clips": [], "dependencies": [], "facts": {"fps": 24}, "joints": [{"name": "a", "parent": -1,
            "rest": [0, 0, 0, 0, 0, 0, 1, 1, 1, 1], "isBone": false, "isControl": false, "ignoresParentScale": false}],
            "meshes": [{"part": "m", "name": "m", "joint": 0, "skin": [], "targets": [], "materials": [-1]}]})");
        nlohmann::json part = nlohmann::json::parse(R"({"kind": "part", "key": "m", "label": "m", "warnings": [],
            "primitives": [{"slot": 0, "positions": [0, 12], "normals": [0, 0], "indices": [0, 12], "targets": []}]})");
        const std::string zeros(12, '\0');
        QCOMPARE(errorOfStandIn(framed(part, zeros) + framed(scene)), "imported");
        SINEW_VERIFY_HOLDS(errorOfStandIn(framed(part, std::string(12, '\1')) + framed(scene)), "a vertex beyond");
        for (const std::string& answers :
             {std::string("Traceback (most recent call last)"), std::string("SNW1\2\0\0\0\0\0\0\0{]", 14),
              framed({{"kind", 7}}), framed({{"kind", "scene"}}), framed(scene), framed(part, "short") + framed(scene),
              std::string("SNW1\x40\x0d\3\0\0\0\0\0", 12) + std::string(100'000, '[') + std::string(100'000, ']')}) {
            SINEW_VERIFY_HOLDS(errorOfStandIn(answers), "Blender sent a garbled answer");
        }
        SINEW_VERIFY_HOLDS(errorOfStandIn("SNW1\xff\xff\xff\xff\xff\xff\xff\xff"), "which is over the limit");
        scene["joints"][0]["parent"] = 0;
        SINEW_VERIFY_HOLDS(errorOfStandIn(framed(part, zeros) + framed(scene)), "cycle");
    }

    void theImportLimitsHold() {
        const auto errorFor = [&](const std::string& script) {
            return errorText(baker_.read({folder_.generate(script)}));
        };
        SINEW_VERIFY_HOLDS(
            errorFor("bpy.context.scene.render.fps = 1; key(add('E'), 'location', {0: (0, 0, 0), 100000: (1, 0, 0)})"),
            "lasts more than a day");
        SINEW_VERIFY_HOLDS(errorFor("p = None\nfor n in range(1001): p = add(str(n), parent=p)"),
                           "nested more than 1000");
        SINEW_VERIFY_HOLDS(errorFor("textured(); bpy.data.images['generated'].generated_width = 16385"),
                           "16384 a side");
        // Saving in the usual way would have Blender subdivide it.
        folder_.generate("m = box('Dense').modifiers.new('s', 'SUBSURF'); s = bpy.context.scene; m.levels = 11; "
                         "bpy.data.libraries.write(bpy.path.abspath('//dense.blend'), {s}); m.levels = 1");
        SINEW_VERIFY_HOLDS(errorText(baker_.read({folder_.path("dense.blend")})),
                           "object \"Dense\" has more than 10000000 vertices");
    }

    void aDeadBlenderIsStartedAgainAndNoneOutlivesUs() {
        {
            io::blend::Baker baker({tracedBlender()});
            // A thread that ends does not take Blender with it.
            std::jthread([&] { imported(baker.read({plain_})); }).join();
            const int first = tracedId();
            QVERIFY(baker.read({plain_}) && tracedId() == first && first > 0);
            kill(first, SIGKILL);
            QTRY_VERIFY(!isRunning(first));
            QVERIFY(baker.read({plain_}) && baker.partsLastRead().empty() && isRunning(tracedId()));
        }
        QVERIFY(!isRunning(tracedId()));

        std::filesystem::remove(folder_.path("id"));
        const Variable hung("SINEW_BLENDER",
                            folder_.standIn("echo $$ > " + folder_.path("id").string() + "; exec sleep 60"));
        QProcess sinew;
        sinew.start((buildDirectory() / "bin/sinew").c_str(), {"info", plain_.c_str()});
        QTRY_VERIFY(tracedId() > 0);
        sinew.kill();
        QVERIFY(sinew.waitForFinished());
        QTRY_VERIFY(!isRunning(tracedId()));
    }

    void aReadCanBeCancelled() {
        const std::stop_source stop;
        const auto cancel = [source = stop](double, const std::string&) mutable { source.request_stop(); };
        SINEW_VERIFY_HOLDS(errorText(baker_.read({plain_}, {.progress = cancel, .stop = stop.get_token()})),
                           "cancelled");
        QCOMPARE(errorText(baker_.read({plain_})), "imported");
    }
};

SINEW_TEST(BlendFaultsTest)

} // namespace sinew::test

#include "blend_faults_test.moc"
