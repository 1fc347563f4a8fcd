#include <editor/shell/editor_window.h>
#include <tests/editor/support/private_home.h>
#include <tests/support/registry.h>

#include <QGuiApplication>

int main(int argc, char** argv) {
    if (!sinew::editor::isDisplayNamed()) {
        // Enough for the tests that open no window.
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const sinew::test::PrivateHome home;
    sinew::editor::prepareApplication();
    const QGuiApplication application(argc, argv);
    return sinew::test::runRegisteredTests(QCoreApplication::arguments());
}
