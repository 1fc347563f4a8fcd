#pragma once

#include <editor/host/add_on_installer.h>
#include <sinew/io/blend/baker.h>

#include <QObject>
#include <QUrl>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

#include <thread>

namespace sinew::editor {

class Document;
class FileFlow;
class Selection;
class Transport;

/// What the window does with Blender: connecting, installing the add-on, sending a clip back, and comparing.
class BlenderLink : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// Each has id, name and detail. See `findRunning`.
    Q_PROPERTY(QVariantList running MEMBER running_ NOTIFY runningChanged)
    /// The host is a running Blender, or was one.
    Q_PROPERTY(bool isLive READ isLive NOTIFY changed)
    Q_PROPERTY(bool isConnected READ isConnected NOTIFY changed)
    /// An edit in Blender is on its way.
    Q_PROPERTY(bool isReading READ isReading NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(bool canCompare READ canCompare NOTIFY changed)
    Q_PROPERTY(bool isInstalling READ isInstalling NOTIFY changed)
    /// The Blender that reads files. Empty if there is none.
    Q_PROPERTY(QString program READ program NOTIFY changed)

public:
    BlenderLink(Document& document, Selection& selection, Transport& transport, FileFlow& files);

    bool isLive() const;
    bool isConnected() const;
    bool isReading() const;
    QString status() const;
    bool canCompare() const;
    bool isInstalling() const { return installer_.isRunning(); }
    static QString program();

    Q_INVOKABLE void findRunning();
    Q_INVOKABLE void connectTo(const QString& id);
    Q_INVOKABLE void disconnectFromBlender();
    Q_INVOKABLE void installAddOn();
    Q_INVOKABLE void setProgram(const QUrl& file);
    /// The selected clip, as a new action.
    Q_INVOKABLE void sendClip();
    /// The selected clip at this frame, as it was read, against the meshes that Blender evaluates now.
    Q_INVOKABLE void compare();

signals:
    void changed();
    void runningChanged();
    /// `icon` is "check", "warning" or "error".
    void told(const QString& icon, const QString& heading, const QString& text);
    void showRequested();
    void installed(bool ok, const QString& message);

private:
    void followHost();
    /// With `ownsFile`, that is removed afterwards.
    void compareWith(const io::blend::Source& source, bool ownsFile);
    void setComparing(bool isComparing);

    Document& document_;
    Selection& selection_;
    Transport& transport_;
    FileFlow& files_;
    AddOnInstaller installer_;
    QVariantList running_;
    const QObject* heard_ = nullptr; ///< The host whose answers we listen to.
    bool isComparing_ = false;
    std::jthread comparer_;
};

} // namespace sinew::editor
