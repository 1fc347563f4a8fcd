#pragma once

#include <editor/document/latest_job.h>
#include <editor/document/live_rows.h>
#include <sinew/link/client.h>

#include <QTimer>
#include <QUrl>

namespace sinew::editor {

class Document;
class Stage;

/// The link to a running game: its characters, the one that the stage follows, and the pushing of edits.
class GameLink : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The debugger owns it")
    /// As "host:port". It is kept in the settings, and the token is not.
    Q_PROPERTY(QString address READ address NOTIFY changed)
    /// Attached, or trying to be.
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY changed)
    Q_PROPERTY(bool isWatching READ isWatching NOTIFY changed)
    /// The watched character's project has other states, bones or clips than the open one.
    Q_PROPERTY(bool isOtherProject READ isOtherProject NOTIFY changed)
    Q_PROPERTY(QString status MEMBER status_ NOTIFY changed)
    /// Roles: name, isWatched.
    Q_PROPERTY(sinew::editor::LiveRows* characters MEMBER characters_ CONSTANT)

public:
    GameLink(Document& document, Stage& stage);

    static QString address();
    bool isOpen() const { return client_.has_value(); }
    bool isWatching() const { return client_ && client_->history(); }
    bool isOtherProject() const;

    Q_INVOKABLE void attach(const QString& address, const QString& token);
    /// What has been recorded stays.
    Q_INVOKABLE void detach();
    Q_INVOKABLE void watch(int row);
    Q_INVOKABLE void push();
    Q_INVOKABLE void openGamesProject();

signals:
    void changed();
    void openWanted(const QUrl& file);

private:
    void poll();
    void showState();

    Document& document_;
    Stage& stage_;
    std::optional<link::Client> client_;
    LiveRows* characters_;
    QString status_;
    QTimer polling_;
    LatestJob packing_;
};

} // namespace sinew::editor
