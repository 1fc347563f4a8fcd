#include <tests/render/test_scenes.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

#include <QProcess>

#include <stb/stb_image.h>

#include <set>

namespace sinew::test::scenes {

/// Runs the real program, with no display.
class RenderCommandTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = -1;
        QString errors;
        QStringList files;
    };

    static Outcome draw(const ScratchFolder& folder, const QString& flags, const QStringList& environment = {}) {
        QProcess process;
        process.setWorkingDirectory(folder.path().c_str());
        process.setEnvironment(environment + QStringList{"HOME=" + QDir::homePath()});
        process.start((buildDirectory() / "bin/sinew").c_str(),
                      QStringList{"render", sampleFile("mannequin.glb").c_str()} + flags.split(' '));
        const bool hasExited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {hasExited ? process.exitCode() : -1, process.readAllStandardError(),
                QDir(folder.path().c_str()).entryList(QDir::Files | QDir::Hidden)};
    }

    static rig::Image decode(const std::filesystem::path& file) {
        glm::ivec2 size(0);
        stbi_uc* pixels = stbi_load(file.c_str(), &size.x, &size.y, nullptr, 4);
        rig::Image image{"", std::uint32_t(size.x), std::uint32_t(size.y), {pixels, pixels + 4 * size.x * size.y}};
        stbi_image_free(pixels);
        return image;
    }

private slots:
    void eachFlagChangesThePicture() {
        const ScratchFolder folder;
        std::set<std::vector<std::uint8_t>> pictures;
        for (const char* flags : {"", " --clip-index 1", " --clip-index 1 --time 0.3", " --skeleton", " --view left",
                                  " --view -40,25", " --no-grid", " --no-shadow"}) {
            QCOMPARE(draw(folder, QString("--size 90x120 -o a.png") + flags).status, 0);
            const rig::Image picture = decode(folder.path("a.png"));
            QVERIFY(picture.width == 90 && picture.height == 120);
            QVERIFY2(pictures.insert(picture.rgba).second, flags);
        }
    }

    void aRangeIsNumberedByFrame() {
        const ScratchFolder folder;
        const Outcome outcome = draw(folder, "--clip-index 1 --frames 9-11 --size 64x64 -o walk.png");
        QCOMPARE(outcome.files, (QStringList{"walk_0009.png", "walk_0010.png", "walk_0011.png"}));
        QVERIFY(decode(folder.path("walk_0009.png")).rgba != decode(folder.path("walk_0011.png")).rgba);
    }

    void aSheetHoldsTheFramesOfTheRangeUnderLabels() {
        const ScratchFolder folder;
        const QString range = "--clip-index 1 --frames 0-4 --size 100x100 ";
        QCOMPARE(draw(folder, range + "-o f.png").status, 0);
        QCOMPARE(draw(folder, range + "--sheet 5 --columns 3 -o sheet.png").status, 0);
        const rig::Image sheet = decode(folder.path("sheet.png"));
        const rig::Image last = decode(folder.path("f_0004.png"));
        QVERIFY(sheet.width == 304 && sheet.height == 202);
        int labelPixels = 0;
        for (int i = 0; i < 100 * 100; ++i) {
            const glm::ivec2 pixel(i % 100, i / 100);
            const bool differs = colorAt(sheet, pixel + 102) != colorAt(last, pixel);
            QVERIFY(!differs || pixel.y < 16);
            labelPixels += differs ? 1 : 0;
        }
        QVERIFY(labelPixels > 30);
    }

    void aFailureSaysWhyAndWritesNothing_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("--size 0x10 -o a.png") << 2 << "from 1 to 4096";
        QTest::newRow("--size 64x64x2 -o a.png") << 2 << "WxH";
        QTest::newRow("--view 0,95 -o a.png") << 2 << "elevation";
        QTest::newRow("--frames 5-2 -o a.png") << 2 << "FIRST-LAST";
        QTest::newRow("-o a.jpg") << 2 << ".png";
        QTest::newRow("--clip Nothing -o a.png") << 1 << "Nothing";
        QTest::newRow("--sheet 4 -o a.png") << 1 << "need a clip";
        QTest::newRow("--clip-index 1 --frames 900-901 -o a.png") << 1 << "has frames 0 to";
        QTest::newRow("--clip-index 1 --sheet 9 --size 4000x4000 -o a.png") << 1 << "fewer or smaller";
        QTest::newRow("--size 8x8 -o missing/a.png") << 1 << "missing/a.png";
    }

    void aFailureSaysWhyAndWritesNothing() {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const Outcome outcome = draw(ScratchFolder(), QTest::currentDataTag());
        QCOMPARE(outcome.status, status);
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        QCOMPARE(outcome.files, QStringList());
    }

    void withoutOpenGlItSaysWhatToInstall() {
        const Outcome outcome = draw(ScratchFolder(), "-o a.png", {"__EGL_VENDOR_LIBRARY_FILENAMES=none.json"});
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("no OpenGL 3.3"), qPrintable(outcome.errors));
        QCOMPARE(outcome.files, QStringList());
    }
};

SINEW_TEST(RenderCommandTest)

} // namespace sinew::test::scenes

#include "render_command_test.moc"
