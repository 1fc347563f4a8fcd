#include <editor/shell/editor_window.h>

#include <editor/style/commands.h>
#include <editor/style/icon_provider.h>
#include <editor/style/theme.h>

#include <QDateTime>
#include <QDir>
#include <QGuiApplication>
#include <QIcon>
#include <QQuickItem>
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
        window_->installEventFilter(this);
        connect(session_.blender(), &BlenderLink::showRequested, window_, [this] {
            window_->setWindowStates(window_->windowStates() & ~Qt::WindowMinimized);
            window_->raise();
            window_->requestActivate();
        });
    }
}

bool EditorWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        session_.workspace()->setPointer(static_cast<QMouseEvent*>(event)->scenePosition());
    } else if (event->type() == QEvent::MouseButtonPress) {
        // A click anywhere else ends typing, so that the shortcuts work again.
        QQuickItem* focus = focusedTextField();
        const QPointF position = static_cast<QMouseEvent*>(event)->scenePosition();
        if (focus != nullptr && !focus->contains(focus->mapFromScene(position))) {
            focus->setFocus(false);
        }
    }
    return false;
}

} // namespace sinew::editor
