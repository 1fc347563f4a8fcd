#include <tests/editor/support/private_home.h>

#include <QSettings>

namespace sinew::test {
namespace {

void useFolders(const QByteArray& state, const QByteArray& config) {
    qputenv("XDG_STATE_HOME", state);
    qputenv("XDG_CONFIG_HOME", config);
    // QSettings reads the environment only once.
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, QString::fromLocal8Bit(config));
}

} // namespace

PrivateHome::PrivateHome() : outerState_(qgetenv("XDG_STATE_HOME")), outerConfig_(qgetenv("XDG_CONFIG_HOME")) {
    useFolders(stateFolder().c_str(), folder_.path("config").c_str());
}

PrivateHome::~PrivateHome() {
    useFolders(outerState_, outerConfig_);
}

} // namespace sinew::test
