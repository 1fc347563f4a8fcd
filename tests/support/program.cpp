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

ProgramRun runSinew(const std::vector<std::string>& arguments, const std::vector<std::string>& wrapper) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QStringList words;
    for (const auto& part : {wrapper, {(buildDirectory() / "bin/sinew").string()}, arguments}) {
        std::ranges::transform(part, std::back_inserter(words), &QString::fromStdString);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(words.first(), words.mid(1));
    constexpr int patienceMilliseconds = 120'000;
    const bool exited = process.waitForFinished(patienceMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace sinew::test
