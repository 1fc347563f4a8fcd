#include <sinew/debug/summary.h>
#include <sinew/debug/take_tests.h>
#include <sinew/io/files.h>

#include <tests/support/paths.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

#include <QStandardPaths>
#include <QXmlStreamReader>

namespace sinew::test {

/// A user's names stay data, wherever they go. The editor's side is in plain_labels_test.
class PlainTextTest : public QObject {
    Q_OBJECT

private slots:
    void inJUnit() {
        const std::string name = "a\"/><testcase name='b'> & ]]> \xC3\xA9";
        const std::array cases{debug::TestCase{name, {name + "\x01\xFF"}}};
        QXmlStreamReader xml(QByteArray::fromStdString(debug::toJUnit(name, cases)));
        QStringList names;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"testcase") {
                names << xml.attributes().value("name").toString();
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(names, QStringList{name.c_str()});
    }

    void inFileNames() {
        QCOMPARE(io::asFileName("../a\\b:c*\n"), "_._a_b_c__");
        QCOMPARE(io::asFileName(std::string(149, 'a') + "\xC3\xA9"), std::string(149, 'a'));
        QCOMPARE(debug::unusedPath("tests", "../../up", ".sinewtake").parent_path(), "tests");
    }

    void inFfmpegsArguments() {
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
            QSKIP("ffmpeg is not installed");
        }
        const ScratchFolder folder;
        const std::string name = "-i pipe:1; $(a) %03d 'b'.mp4";
        const ProgramRun run = runSinew(
            {"render", sampleFile("mannequin.glb").string(), "--clip", "Run", "--size", "32x32", "--output=" + name},
            {"env", "-C", folder.path().string()});
        QCOMPARE(run.status, 0);
        QCOMPARE(QDir(folder.path().c_str()).entryList(QDir::Files), QStringList{name.c_str()});
        QVERIFY(std::filesystem::file_size(folder.path(name)) > 1000);
    }
};

SINEW_TEST(PlainTextTest)

} // namespace sinew::test

#include "plain_text_test.moc"
