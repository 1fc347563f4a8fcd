#pragma once

#include <editor/document/latest_job.h>
#include <editor/document/live_rows.h>
#include <sinew/trace/replay.h>

#include <stop_token>

namespace sinew::editor {

class Document;
class Stage;

/// The takes that the project is tested with, and the saving of the recording as a test or a report.
class TestList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The debugger owns it")
    /// Roles: heading, words, result. That is "", "passed", "failed", or "broken" for one that could not be run.
    Q_PROPERTY(sinew::editor::LiveRows* rows MEMBER rows_ CONSTANT)
    /// What it is busy with. Empty if nothing.
    Q_PROPERTY(QString activity MEMBER activity_ NOTIFY changed)
    /// The last report's folder.
    Q_PROPERTY(QString reportFolder MEMBER reportFolder_ NOTIFY changed)
    /// Which part of the recording would be saved.
    Q_PROPERTY(QString rangeText READ rangeText NOTIFY changed)

public:
    TestList(Document& document, Stage& stage);
    ~TestList() override { stop_.request_stop(); }

    QString rangeText() const;
    /// Lists the folder again.
    Q_INVOKABLE void refresh();
    Q_INVOKABLE void runAll();
    /// Rewinds to its first difference, with what was expected as a ghost.
    Q_INVOKABLE void show(int row);
    Q_INVOKABLE void accept(int row);
    Q_INVOKABLE void saveAsTest(const QString& name);
    Q_INVOKABLE void report(const QString& name);

signals:
    void changed();

private:
    struct Outcome {
        QString result;
        QString words;
    };
    using Outcomes = std::map<std::filesystem::path, Outcome>;

    /// False, after saying why, if it is busy or the project cannot run.
    bool begin(const QString& activity);
    void end(const Result<void>& result);
    /// Works out the take's bytes, on any thread.
    std::function<Result<trace::Bytes>()> takeOf(std::pair<double, double> range) const;

    Document& document_;
    Stage& stage_;
    LiveRows* rows_;
    std::vector<std::filesystem::path> takes_;
    Outcomes outcomes_;
    QString activity_;
    QString reportFolder_;
    std::stop_source stop_;
    LatestJob job_;
};

} // namespace sinew::editor
