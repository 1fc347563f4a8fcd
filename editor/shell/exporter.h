#pragma once

#include <editor/shell/export_job.h>
#include <editor/shell/run_recorder.h>
#include <editor/shell/session.h>
#include <editor/viewport/scene_view.h>

namespace sinew::editor {

/// The File menu's GLB, bake and playblast. Each checks its place, asks before it replaces a file, and then runs in the
/// background on the project as it is at that moment. Failures are Document::failed.
class Exporter : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Session* session MEMBER session_ REQUIRED)
    Q_PROPERTY(sinew::editor::SceneView* view MEMBER view_ REQUIRED)
    Q_PROPERTY(sinew::editor::ExportJob* job READ job CONSTANT)

public:
    enum Format { Mp4, Gif, Pictures, Sheet };
    Q_ENUM(Format)
    enum RunSource { Driven, Untouched, Script };
    Q_ENUM(RunSource)

    explicit Exporter(QObject* parent = nullptr) : QObject(parent) {}

    ExportJob* job() { return &job_; }
    /// Where this project's last export went, or else where the project is.
    Q_INVOKABLE QString folder() const;
    Q_INVOKABLE static bool hasFfmpeg();
    Q_INVOKABLE double drivenSeconds() const { return recorder_ ? recorder_->seconds() : 0.0; }

    /// `choices`: folder, name, clips (names), withMesh, each (then `name` is a folder's).
    Q_INVOKABLE void exportGlb(const QVariantMap& choices);
    /// `choices`: folder, name, source (a RunSource), seconds, rate, script (a file), withMesh, addsClip.
    Q_INVOKABLE void bake(const QVariantMap& choices);
    /// Of the selected clip. `choices`: folder, name, format (a Format), width, height, first, last (frames), pictures
    /// (on a sheet), numbered, keepsCamera.
    Q_INVOKABLE void playblast(const QVariantMap& choices);
    /// The answer to `askToReplace`.
    Q_INVOKABLE void replace();

signals:
    void askToReplace(const QString& name, bool isSeveral);
    /// The export is written, but not all of it is as it was in the project.
    void warned(const QString& name, const QStringList& warnings);

private:
    struct Plan {
        QString target;
        QString replaced; ///< A pattern for the files that it writes. Empty if that is only `target`.
        ExportJob::Work work;
        std::function<void()> afterwards;
    };

    void classBegin() override {}
    void componentComplete() override;

    Document& document() const { return *session_->document(); }
    std::vector<std::filesystem::path> sources() const;
    QString objection(const QString& target) const;
    void fail(const QString& target, const QString& reason) const;
    void propose(Plan plan);
    void run(const Plan& plan);

    Session* session_ = nullptr;
    SceneView* view_ = nullptr;
    std::optional<RunRecorder> recorder_;
    std::optional<Plan> waiting_;
    QString folder_;
    int openings_ = 0; ///< A job can outlast the project that it began in.
    ExportJob job_;
};

} // namespace sinew::editor
