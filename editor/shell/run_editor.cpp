#include <editor/shell/run_editor.h>

#include <editor/host/qt_path.h>
#include <editor/shell/editor_window.h>

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QQuickWindow>

#include <cstdio>

namespace sinew::editor {
namespace {

void explainNoDisplay() {
    std::fputs("sinew: the editor cannot open a display. Start it from a desktop session, or set DISPLAY.\n"
               "The commands work without one: see sinew --help.\n",
               stderr);
}

/// Qt aborts when a display is named but does not answer, and offers no way to ask first.
void exitInsteadOfAborting(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) {
        explainNoDisplay();
        std::_Exit(1);
    }
    std::fprintf(stderr, "%s\n", qPrintable(message));
}

bool isOffered(const QSurfaceFormat& format) {
    QOpenGLContext context;
    context.setFormat(format);
    return context.create() && context.format().version() >= format.version();
}

void chooseGraphics() {
    QSurfaceFormat computing = QSurfaceFormat::defaultFormat();
    computing.setVersion(4, 3);
    if (isOffered(computing)) {
        // A crowd is posed in compute shaders, and some drivers give no more than the version that is asked for.
        QSurfaceFormat::setDefaultFormat(computing);
    } else if (!isOffered(QSurfaceFormat::defaultFormat())) {
        // With an older OpenGL, Qt leaves the whole window blank. In software the panels work, and the viewport says
        // why it has no picture.
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    }
}

} // namespace

int runEditor(int argc, char** argv, const std::vector<std::string>& files, const std::string& blender) {
    if (!isDisplayNamed()) {
        explainNoDisplay();
        return 1;
    }
    prepareApplication();
    const QtMessageHandler usual = qInstallMessageHandler(exitInsteadOfAborting);
    const QGuiApplication application(argc, argv);
    qInstallMessageHandler(usual);
    chooseGraphics();

    EditorWindow editor;
    if (editor.window() == nullptr) {
        std::fputs("sinew: the editor's window did not load. Install the QML modules named above.\n", stderr);
        return 1;
    }
    QObject::connect(editor.window(), &QQuickWindow::sceneGraphError, &application,
                     [](QQuickWindow::SceneGraphError, const QString& message) {
                         std::fprintf(stderr, "sinew: the editor needs OpenGL 3.3: %s\n", qPrintable(message));
                         QGuiApplication::exit(1);
                     });
    QStringList names;
    for (const std::string& file : files) {
        names.append(fromPath(file));
    }
    if (blender.empty()) {
        editor.session().files()->start(names);
    } else {
        editor.session().blender()->connectTo(QString::fromStdString(blender));
    }
    return QGuiApplication::exec();
}

} // namespace sinew::editor
