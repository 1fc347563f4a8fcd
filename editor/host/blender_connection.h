#pragma once

#include <editor/host/blender_host.h>
#include <editor/host/link_message.h>

#include <QTcpSocket>
#include <QTimer>

namespace sinew::editor {

/// The socket to one file in a running Blender. It judges the link's health, and after a fault it looks for that file
/// again: in the same Blender, or in one that opens it.
class BlenderConnection : public QObject {
    Q_OBJECT

public:
    using Link = BlenderHost::Link;
    /// The answer's fields, or a sentence on why there is none.
    using Answer = tl::expected<QJsonObject, QString>;

    explicit BlenderConnection(RunningBlender blender);
    ~BlenderConnection() override;

    Link link() const { return link_; }
    const QString& status() const { return status_; }
    /// Its file and scene follow a Save As and a renaming.
    const RunningBlender& blender() const { return blender_; }
    /// Nothing between connections.
    const std::optional<BlenderState>& state() const { return state_; }
    /// An answer can still come.
    bool isOpen() const { return link_ == Link::Connecting || link_ == Link::Connected || link_ == Link::Busy; }
    void setPatience(std::chrono::milliseconds patience) { silence_.setInterval(patience); }

    /// Only while there is a `state`. `answered` is called once, later, even if the link breaks.
    void request(LinkMessage message, std::function<void(const Answer&)> answered);
    void closeForGood();

signals:
    void linkChanged();
    /// A state or an answer has come.
    void heard();
    void showRequested();

private:
    void open();
    void receive();
    /// False if it makes no sense.
    bool handle(const LinkMessage& message);
    bool takeState(const QJsonObject& changes);
    void noticeSilence();
    void dropFor(const QString& reason, bool isOurObjection);
    void drop(Link link, const QString& status);
    void lookAgain();
    void setLink(Link link, const QString& status);

    RunningBlender blender_;
    /// Those that were running beside it. One of them with the same file is other work, and is not taken over.
    QStringList strangers_;
    Link link_ = Link::Connecting;
    QString status_;
    QTcpSocket socket_;
    QByteArray received_;
    QJsonObject told_;
    std::optional<BlenderState> state_;
    std::map<int, std::function<void(const Answer&)>> awaited_;
    int nextRequest_ = 0;
    bool isAttempting_ = false;
    QTimer silence_;
    QTimer retry_;
};

} // namespace sinew::editor
