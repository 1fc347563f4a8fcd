#include <tests/support/reference_script.h>

#include <QProcess>

namespace sinew::test {

std::filesystem::path referencePackages() {
    return buildDirectory() / "reference" / "node_modules";
}

std::vector<io::Json> runReference(const char* script, const QStringList& arguments, const std::string& input) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("NODE_PATH", QString::fromStdString(referencePackages().string()));
    QProcess node;
    node.setProcessEnvironment(environment);
    const std::filesystem::path file = sourceDirectory() / "tests" / "reference" / script;
    node.start("node", QStringList(QString::fromStdString(file.string())) + arguments);
    node.write(QByteArray::fromStdString(input));
    node.closeWriteChannel();

    std::vector<io::Json> lines;
    while (node.canReadLine() || node.waitForReadyRead(-1)) {
        if (node.canReadLine()) {
            lines.push_back(io::parseJson(node.readLine().toStdString(), script).value());
        }
    }
    node.waitForFinished(-1);
    if (node.error() == QProcess::FailedToStart || node.exitStatus() != QProcess::NormalExit || node.exitCode() != 0) {
        throw std::runtime_error(node.errorString().toStdString() + '\n' + node.readAllStandardError().toStdString());
    }
    return lines;
}

} // namespace sinew::test
