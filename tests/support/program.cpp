#include <tests/support/program.h>

#include <tests/support/paths.h>

#include <QProcess>

#include <sstream>

namespace sinew::test {

std::vector<io::Json> ProgramRun::jsonLines() const {
    std::vector<io::Json> lines;
    std::istringstream stream(out);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(io::Json::parse(line));
    }
    return lines;
}

ProgramRun runSinew(const std::vector<std::string>& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QStringList words;
    for (const std::string& argument : arguments) {
        words.append(QString::fromStdString(argument));
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QString::fromStdString((buildDirectory() / "bin/sinew").string()), words);
    constexpr int patienceMilliseconds = 120'000;
    const bool exited = process.waitForFinished(patienceMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace sinew::test
