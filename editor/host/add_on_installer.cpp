#include <editor/host/add_on_installer.h>

#include <editor/host/qt_path.h>
#include <sinew/io/blend/baker.h>

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

namespace sinew::editor {

AddOnInstaller::AddOnInstaller(QObject* parent) : QObject(parent) {
    blender_.setProcessChannelMode(QProcess::MergedChannels);
    blender_.setStandardInputFile(QProcess::nullDevice());
    connect(&blender_, &QProcess::finished, this, &AddOnInstaller::readOutcome);
    connect(&blender_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            finish(false, tr("%1 cannot be started. Choose Blender's program again.").arg(blender_.program()));
        }
    });
    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::minutes(2));
    connect(&patience_, &QTimer::timeout, &blender_, &QProcess::kill);
}

AddOnInstaller::~AddOnInstaller() {
    blender_.disconnect(this);
    // A moment to finish, rather than half-written preferences.
    if (blender_.state() != QProcess::NotRunning && !blender_.waitForFinished(5000)) {
        blender_.kill();
        blender_.waitForFinished();
    }
}

void AddOnInstaller::install() {
    if (std::exchange(isRunning_, true)) {
        return;
    }
    const std::filesystem::path program = io::blend::findBlender();
    if (program.empty()) {
        finish(false, tr("Blender was not found. Install it, choose its program, or set SINEW_BLENDER."));
        return;
    }
    patience_.start();
    // With the user's own preferences, since they are saved again.
    blender_.start(fromPath(program), {"--background", "--disable-autoexec", "--python",
                                       fromPath(io::blend::addOnFolder() / "link/install.py"), "--",
                                       QCoreApplication::applicationDirPath() + "/sinew"});
}

void AddOnInstaller::readOutcome() {
    const QString log = QString::fromUtf8(blender_.readAll()).trimmed();
    const QString line = log.section("SINEW-INSTALL ", 1).section('\n', 0, 0);
    const QJsonObject outcome = QJsonDocument::fromJson(line.toUtf8()).object();
    const QString version = outcome["blender"].toString();
    if (outcome.isEmpty()) {
        finish(false, (patience_.isActive() ? tr("Blender ended before the add-on was installed. %1")
                                            : tr("Blender did not answer, and the add-on is not installed. %1"))
                          .arg(log.section('\n', -1))
                          .trimmed());
    } else if (const QString error = outcome["error"].toString(); !error.isEmpty()) {
        finish(false, tr("The add-on was not installed in Blender %1: %2.").arg(version, error));
    } else {
        finish(true, tr("The add-on is installed in Blender %1. If Blender is running, restart it, or refresh the "
                        "add-ons in its preferences and tick Sinew.")
                         .arg(version));
    }
}

void AddOnInstaller::finish(bool ok, const QString& message) {
    patience_.stop();
    QTimer::singleShot(0, this, [this, ok, message] {
        isRunning_ = false;
        emit finished(ok, message);
    });
}

} // namespace sinew::editor
