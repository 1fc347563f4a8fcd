#include <sinew/io/files.h>
#include <sinew/render/playblast/playblast.h>

#include <tests/io/export/export_checks.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

#include <stb/stb_image.h>

namespace sinew::test {

/// With a shell script as the only ffmpeg on the PATH.
class PlayblastTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t side = 256;
    static constexpr std::size_t frameBytes = 4 * side * side;

    QByteArray path_ = qgetenv("PATH");
    ScratchFolder tools_;

    /// The script finds the file to write in $out.
    void installFfmpeg(const std::string& script) const {
        const auto file = tools_.write("ffmpeg", "#!/bin/sh\nPATH=/usr/bin:/bin\nfor out; do :; done\n" + script);
        std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    }

    static ProgramRun blast(const std::filesystem::path& file, std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(), {"render", sampleFile("mannequin.glb").string(), "--clip", "Walk", "--frames",
                                     "9-11", "--size", "256x256", "--no-shadow", "-o", file.string()});
        return runSinew(flags);
    }

    static std::string pixelsOf(const std::filesystem::path& file) {
        glm::ivec2 size(0);
        stbi_uc* pixels = stbi_load(file.c_str(), &size.x, &size.y, nullptr, 4);
        std::string bytes(pixels, pixels + 4 * size.x * size.y);
        stbi_image_free(pixels);
        return bytes;
    }

private slots:
    void init() { qputenv("PATH", tools_.path().c_str()); }
    void cleanup() { qputenv("PATH", path_); }

    void aMovieGetsNumberedFramesAtTheClipsRate() {
        const ScratchFolder folder;
        installFfmpeg("echo \"$@\" > \"$0.words\"; cat > \"$out\"");
        QCOMPARE(blast(folder.path("a.mp4")).err, "");
        const std::string words = io::readFile(tools_.path("ffmpeg.words")).value();
        SINEW_VERIFY_CONTAINS(words, "-video_size 256x256 -framerate 30 ");
        SINEW_VERIFY_CONTAINS(words, "-f mp4");
        QCOMPARE(blast(folder.path("plain.gif"), {"--no-frame-numbers"}).err, "");
        SINEW_VERIFY_CONTAINS(io::readFile(tools_.path("ffmpeg.words")).value(), "-f gif");
        QCOMPARE(blast(folder.path("n.png"), {"--frame-numbers"}).err, "");

        const auto files = filesIn(folder.path());
        QCOMPARE(files.size(), 5U);
        QCOMPARE(files.at("a.mp4").size(), 3 * frameBytes);
        const std::string numbered = files.at("a.mp4").substr(2 * frameBytes);
        const std::string plain = files.at("plain.gif").substr(2 * frameBytes);
        constexpr std::size_t labelBytes = 4 * side * 16;
        QVERIFY(numbered == pixelsOf(folder.path("n_0011.png")));
        QVERIFY(numbered != plain && numbered.substr(labelBytes) == plain.substr(labelBytes));
    }

    void aFailureOfFfmpegSpoilsNothing_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("") << "not on the PATH";
        QTest::newRow("echo half > $out; echo Disk full >&2; exit 3") << "status 3: Disk full";
        QTest::newRow("cat > $out; exit 1") << "status 1";
        QTest::newRow("echo half > $out") << "before the last frame";
        QTest::newRow("cat > /dev/null") << "wrote nothing";
    }

    void aFailureOfFfmpegSpoilsNothing() {
        QFETCH(QString, cause);
        const std::string script = QTest::currentDataTag();
        installFfmpeg(script);
        if (script.empty()) {
            std::filesystem::remove(tools_.path("ffmpeg"));
        }
        const ScratchFolder folder;
        const ProgramRun run = blast(folder.write("a.mp4", "older"));
        QCOMPARE(run.status, 1);
        SINEW_VERIFY_CONTAINS(run.err, cause.toStdString());
        QVERIFY(filesIn(folder.path()) == (std::map<std::string, std::string>{{"a.mp4", "older"}}));
    }

    void aRequestToTerminateCancelsEvenWhileFfmpegHangs() {
        const ScratchFolder folder;
        installFfmpeg("echo half > $out; kill $PPID; exec sleep 500");
        SINEW_VERIFY_CONTAINS(blast(folder.path("a.gif")).err, "cancelled");
        QVERIFY(filesIn(folder.path()).empty());
    }

    void aRangeThatFailsOrIsCancelledKeepsTheOlderFrames() {
        const ScratchFolder folder;
        folder.write("a_0009.png", "older");
        std::filesystem::create_directory(folder.path("a_0011.png"));
        const auto before = filesIn(folder.path());
        SINEW_VERIFY_CONTAINS(blast(folder.path("a.png")).err, "a_0011.png");
        QVERIFY(filesIn(folder.path()) == before);

        for (const double limit : {0.0, 0.5, 1.0}) {
            std::stop_source stop;
            const auto follow = [&](double fraction, const std::string&) {
                if (fraction >= limit) {
                    stop.request_stop();
                }
            };
            const Result<void> done = render::playblast(define(sliderModel()), folder.path("a.png"),
                                                        {.clip = ClipHandle{0},
                                                         .frames = glm::ivec2(5, 10),
                                                         .size = glm::ivec2(16),
                                                         .monitor = {follow, stop.get_token()}});
            SINEW_VERIFY_CONTAINS(done ? "" : done.error().message, "cancelled");
            QVERIFY(filesIn(folder.path()) == before);
        }
    }
};

SINEW_TEST(PlayblastTest)

} // namespace sinew::test

#include "playblast_test.moc"
