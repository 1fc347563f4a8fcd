#include <editor/shell/editor_window.h>

#include <editor/style/icon_provider.h>
#include <editor/style/theme.h>

#include <QDateTime>
#include <QDir>
#include <QGuiApplication>
#include <QIcon>
#include <QQuickStyle>
#include <QQuickWindow>
#include <QStandardPaths>

namespace sinew::editor {
namespace {

/// Qt can mix compiled QML that two builds have cached, which then fails to load. So each build has its own folder.
void separateQmlCache() {
    const QFileInfo program(QCoreApplication::applicationFilePath());
    const QString build = QString::number(program.lastModified().toMSecsSinceEpoch());
    const QDir builds(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/qml/" +
                      QString::number(qHash(program.absoluteFilePath(), 0), 16));
    for (const QString& other : builds.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (other != build) {
            QDir(builds.filePath(other)).removeRecursively();
        }
    }
    qputenv("QML_DISK_CACHE_PATH", QFile::encodeName(builds.filePath(build) + '/'));
}

/// Qt idles for 5 ms before each frame, which delays every answer to the mouse. One is enough to gather input.
void shortenWaitBeforeFrames() {
    if (!qEnvironmentVariableIsSet("QT_QPA_UPDATE_IDLE_TIME")) {
        qputenv("QT_QPA_UPDATE_IDLE_TIME", "1");
    }
}

} // namespace

bool isDisplayNamed() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

void prepareApplication() {
    QGuiApplication::setOrganizationName("sinew");
    QGuiApplication::setApplicationName("sinew");
    QGuiApplication::setApplicationVersion(SINEW_VERSION);
    Preferences::applyScale();
    shortenWaitBeforeFrames();
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    QSurfaceFormat::setDefaultFormat(format);
    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
    QQuickStyle::setStyle("Fusion");
}

EditorWindow::EditorWindow() {
    separateQmlCache();
    QGuiApplication::setFont(Theme::font());
    QGuiApplication::setWindowIcon(QIcon(":/icons/sinew.svg"));
    engine_.addImportPath("qrc:/qt/qml");
    engine_.addImageProvider("icon", new IconProvider);
    engine_.setInitialProperties({{"session", QVariant::fromValue(&session_)}});
    engine_.load(QUrl("qrc:/qt/qml/Sinew/MainWindow.qml"));
    window_ = qobject_cast<QQuickWindow*>(engine_.rootObjects().value(0));
    if (window_ != nullptr) {
        focus_.emplace(*window_, *session_.workspace());
        connect(session_.blender(), &BlenderLink::showRequested, window_, [this] {
            window_->setWindowStates(window_->windowStates() & ~Qt::WindowMinimized);
            window_->raise();
            window_->requestActivate();
        });
    }
}

} // namespace sinew::editor
