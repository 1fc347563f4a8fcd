#include <tests/editor/support/live_blender.h>

#include <editor/host/qt_path.h>
#include <sinew/io/blend/baker.h>
#include <sinew/io/files.h>

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

#include <csignal>
#include <sys/prctl.h>

namespace sinew::test {
namespace {

constexpr int blenderWait = 120'000;

void dieWithUs(QProcess& process) {
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
}

} // namespace

LiveBlender::LiveBlender(const std::filesystem::path& file, QSize window) : window_(window) {
    dieWithUs(screen_);
    dieWithUs(blender_);
    screen_.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"});
    if (!QTest::qWaitFor([&] { return screen_.canReadLine(); }, blenderWait)) {
        throw std::runtime_error("Xvfb did not start");
    }
    display_ = ':' + QString::fromLatin1(screen_.readLine()).trimmed();
    restart(file);
}

LiveBlender::~LiveBlender() {
    crash();
    screen_.terminate();
    screen_.waitForFinished();
}

bool LiveBlender::isAvailable() {
    return !io::blend::findBlender().empty() && !QStandardPaths::findExecutable("Xvfb").isEmpty();
}

void LiveBlender::restart(const std::filesystem::path& file) {
    crash();
    const QString talk = editor::fromPath(folder_.path("talk"));
    QDir(talk).removeRecursively();
    QDir().mkpath(talk);
    asked_ = 0;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("DISPLAY", display_);
    environment.remove("WAYLAND_DISPLAY");
    // Where it leaves quit.blend and its autosaves.
    environment.insert("TMPDIR", editor::fromPath(folder_.path()));
    blender_.setProcessEnvironment(environment);
    blender_.setProcessChannelMode(QProcess::MergedChannels);
    blender_.setStandardOutputFile(editor::fromPath(folder_.path("log")));
    QStringList arguments{"--factory-startup", "-noaudio", "--window-geometry", "0", "0"};
    arguments << QString::number(window_.width()) << QString::number(window_.height());
    if (!file.empty()) {
        arguments << editor::fromPath(file);
    }
    arguments << "--python" << editor::fromPath(sourceDirectory() / "tests/reference/blender_link/driver.py") << "--"
              << talk << editor::fromPath(io::blend::addOnFolder().parent_path());
    if (file.empty()) {
        arguments << "new";
    }
    blender_.start(editor::fromPath(io::blend::findBlender()), arguments);
    settle();
}

void LiveBlender::start(const QString& python) {
    (void)io::writeFileAtomically(folder_.path("talk/" + std::to_string(++asked_) + ".py"), python.toStdString());
}

QJsonValue LiveBlender::run(const QString& python) {
    start(python);
    return awaitAnswer();
}

QJsonValue LiveBlender::awaitAnswer() {
    const std::filesystem::path file = folder_.path("talk/" + std::to_string(asked_) + ".json");
    (void)QTest::qWaitFor([&] { return std::filesystem::exists(file) || blender_.state() == QProcess::NotRunning; },
                          blenderWait);
    const QJsonObject answer =
        QJsonDocument::fromJson(QByteArray::fromStdString(io::readFile(file).value_or(""))).object();
    if (!answer.contains("result")) {
        throw std::runtime_error("Blender gave no result. " + answer["error"].toString().toStdString() +
                                 io::readFile(folder_.path("log")).value_or(""));
    }
    return answer["result"];
}

int LiveBlender::requests(const QString& type) {
    return value(type.isEmpty() ? "len(driver.requests)" : QString("driver.requests.count('%1')").arg(type)).toInt();
}

void LiveBlender::settle() {
    value("driver.settle()");
}

editor::RunningBlender LiveBlender::running() const {
    for (const editor::RunningBlender& blender : editor::runningBlenders()) {
        if (blender.process == blender_.processId()) {
            return blender;
        }
    }
    throw std::runtime_error("Blender is not listed. " + io::readFile(folder_.path("log")).value_or(""));
}

void LiveBlender::crash() {
    blender_.kill();
    blender_.waitForFinished();
}

void LiveBlender::freeze() {
    if (blender_.state() == QProcess::Running) {
        kill(static_cast<pid_t>(blender_.processId()), SIGSTOP);
    }
}

void LiveBlender::thaw() {
    if (blender_.state() == QProcess::Running) {
        kill(static_cast<pid_t>(blender_.processId()), SIGCONT);
    }
}

} // namespace sinew::test
