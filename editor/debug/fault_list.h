#pragma once

#include <editor/document/latest_job.h>
#include <editor/document/live_rows.h>

#include <QTimer>

#include <stop_token>

namespace sinew::editor {

class Document;
class Selection;
class Stage;

/// What the detectors have found in the recording, what it has not covered, and the exploring that makes a new one.
class FaultList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The debugger owns it")
    /// Roles: heading, words. The last hundred.
    Q_PROPERTY(sinew::editor::LiveRows* findings MEMBER findings_ CONSTANT)
    Q_PROPERTY(int count MEMBER count_ NOTIFY refreshed)
    /// The same roles, for the transitions that have not fired, while coverage is shown.
    Q_PROPERTY(sinew::editor::LiveRows* gaps MEMBER gaps_ CONSTANT)
    Q_PROPERTY(QString coverage MEMBER coverage_ NOTIFY refreshed)
    Q_PROPERTY(bool isExploring MEMBER isExploring_ NOTIFY refreshed)

public:
    FaultList(Document& document, Selection& selection, Stage& stage);
    ~FaultList() override { stop_.request_stop(); }

    /// Rewinds to it, and selects its bone and its state.
    Q_INVOKABLE void showFinding(int row);
    Q_INVOKABLE void showGap(int row);
    /// Each time with the next seed.
    Q_INVOKABLE void explore();

signals:
    void refreshed();

private:
    struct Place {
        int tick;
        QString bone;
        QString state;
    };

    void refresh();

    Document& document_;
    Selection& selection_;
    Stage& stage_;
    LiveRows* findings_;
    LiveRows* gaps_;
    std::vector<Place> places_;
    std::vector<std::uint32_t> unfired_;
    int count_ = 0;
    QString coverage_;
    bool isExploring_ = false;
    std::uint32_t seed_ = 0;
    QTimer soon_;
    std::stop_source stop_;
    LatestJob exploring_;
};

} // namespace sinew::editor
