#include <editor/shell/preferences.h>

#include <QDir>
#include <QGuiApplication>
#include <QLocale>
#include <QScreen>
#include <QSettings>

namespace sinew::editor {
namespace {

QStringList translationFolders() {
    return {QFileInfo(QSettings().fileName()).path() + "/translations",
            QCoreApplication::applicationDirPath() + "/../share/sinew/translations"};
}

} // namespace

Preferences::Preferences() {
    const QLocale locale = language().isEmpty() ? QLocale() : QLocale(language());
    for (const QString& folder : translationFolders()) {
        if (translator_.load(locale, "sinew", "_", folder)) {
            QCoreApplication::installTranslator(&translator_);
            return;
        }
    }
}

int Preferences::atLaunch() {
    return std::clamp<int>(QSettings().value("atLaunch").toInt(), LastFile, Nothing);
}

int Preferences::scale() {
    return std::clamp(QSettings().value("scale").toInt(), 100, 200);
}

int Preferences::largestScale() {
    constexpr QSizeF smallestWindow(900.0, 520.0);
    const double applied = qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble();
    const QSizeF screen = QSizeF(QGuiApplication::primaryScreen()->availableSize()) * applied;
    return static_cast<int>(
        100.0 * std::min(screen.width() / smallestWindow.width(), screen.height() / smallestWindow.height()));
}

QString Preferences::language() {
    return QSettings().value("language").toString();
}

QStringList Preferences::languages() {
    QStringList names{"en"};
    for (const QString& folder : translationFolders()) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"sinew_*.qm"}, QDir::Files)) {
            names.append(file.baseName().section('_', 1));
        }
    }
    names.removeDuplicates();
    return names;
}

void Preferences::applyScale() {
    if (scale() != 100 && qEnvironmentVariableIsEmpty("QT_SCALE_FACTOR")) {
        qputenv("QT_SCALE_FACTOR", QByteArray::number(scale() / 100.0));
    }
}

void Preferences::store(const QString& key, const QVariant& value) {
    QSettings().setValue(key, value);
    emit changed();
}

} // namespace sinew::editor
