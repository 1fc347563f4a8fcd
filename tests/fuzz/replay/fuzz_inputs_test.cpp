#include <sinew/io/files.h>

#include <tests/fuzz/parsers.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// The seeds, and all that fuzzing has found. Some finds show only under `./dev sanitize`.
class FuzzInputsTest : public QObject {
    Q_OBJECT

private slots:
    void noneBreaksItsParser_data() {
        QTest::addColumn<QString>("parser");
        QTest::addColumn<QByteArray>("input");
        for (const auto& [name, parser] : fuzz::parsers()) {
            for (int number = 0; const std::string& seed : parser.seeds()) {
                QTest::addRow("%s seed %d", name.c_str(), ++number) << name.c_str() << QByteArray::fromStdString(seed);
            }
            for (const auto& file :
                 std::filesystem::directory_iterator(sourceDirectory() / "tests/fuzz/inputs" / name)) {
                QTest::addRow("%s/%s", name.c_str(), file.path().filename().c_str())
                    << name.c_str() << QByteArray::fromStdString(io::readFile(file).value());
            }
        }
    }

    void noneBreaksItsParser() {
        QFETCH(QString, parser);
        QFETCH(QByteArray, input);
        QVERIFY_THROWS_NO_EXCEPTION(fuzz::parsers().at(parser.toStdString()).feed(input.toStdString()));
    }
};

SINEW_TEST(FuzzInputsTest)

} // namespace sinew::test

#include "fuzz_inputs_test.moc"
