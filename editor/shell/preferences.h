#pragma once

#include <QObject>
#include <QTranslator>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

/// The user's choices that belong to no panel. Each takes effect at the next launch.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(int atLaunch READ atLaunch WRITE setAtLaunch NOTIFY changed)
    /// Per cent, on top of the desktop's.
    Q_PROPERTY(int scale READ scale WRITE setScale NOTIFY changed)
    /// A locale's name, such as "de". Empty for the system's.
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed)

public:
    enum Launch { LastFile, Sample, Nothing };
    Q_ENUM(Launch)

    /// Installs the language's translation, if there is one.
    Preferences();

    static int atLaunch();
    void setAtLaunch(int launch) { store("atLaunch", launch); }
    static int scale();
    /// At which the window still fits the screen.
    Q_INVOKABLE static int largestScale();
    void setScale(int percent) { store("scale", percent); }
    static QString language();
    void setLanguage(const QString& name) { store("language", name); }
    /// English, and those that have a file.
    Q_INVOKABLE static QStringList languages();

    /// Call it before the QGuiApplication is made. QT_SCALE_FACTOR wins.
    static void applyScale();

signals:
    void changed();

private:
    void store(const QString& key, const QVariant& value);

    QTranslator translator_;
};

} // namespace sinew::editor
