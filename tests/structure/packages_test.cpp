#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

#include <QProcess>

namespace sinew::test {

/// How `./dev` installs packages, on a system that shell functions stand in for. Nothing is installed.
class PackagesTest : public QObject {
    Q_OBJECT

    static std::string install(const QString& system) {
        QProcess shell;
        shell.setWorkingDirectory(sourceDirectory().c_str());
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("bash", {"-euc", "source tools/packages.sh; apt-get() { echo ran apt-get $*; }; "
                                     "env() { echo ran $*; }; sudo() { echo sudo; $*; }; " +
                                         system + "; install_packages build; echo ended"});
        shell.waitForFinished();
        return shell.readAll().toStdString();
    }

private slots:
    void nothingRunsWhenNothingIsMissing() {
        QCOMPARE(install("is_debian() { true; }; is_installed() { true; }"), "ended\n");
    }

    void onlyWhatIsMissingIsNamedAndThenInstalled() {
        const std::string output = install("is_debian() { true; }; is_installed() { [ $1 != cmake ]; }");
        QVERIFY2(output.starts_with("Installing with apt-get: cmake\n"), output.c_str());
        SINEW_VERIFY_CONTAINS(output, "apt-get install");
        QVERIFY2(output.ends_with(" cmake\nended\n"), output.c_str());
        QCOMPARE(output.find("sudo") != std::string::npos, QProcess::execute("bash", {"-c", "((EUID))"}) == 0);
    }

    void anotherSystemGetsTheList() {
        const std::string output = install("is_debian() { false; }");
        SINEW_VERIFY_CONTAINS(output, "libhwy-dev");
        QVERIFY2(output.find("ran ") == std::string::npos && output.ends_with("ended\n"), output.c_str());
    }
};

SINEW_TEST(PackagesTest)

} // namespace sinew::test

#include "packages_test.moc"
