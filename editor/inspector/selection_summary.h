#pragma once

#include <editor/document/latest_job.h>
#include <editor/document/live_rows.h>
#include <editor/inspector/inspector_part.h>

namespace sinew::editor {

/// Says what is selected: a transition or a state if there is one, else the clip and the bone.
class SelectionSummary : public sinew::editor::InspectorPart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString title MEMBER title_ NOTIFY refreshed)
    Q_PROPERTY(QString detail MEMBER detail_ NOTIFY refreshed)
    /// Roles: label, fact.
    Q_PROPERTY(sinew::editor::LiveRows* facts MEMBER facts_ CONSTANT)

public:
    explicit SelectionSummary(QObject* parent = nullptr);

private:
    void follow() override;
    void refresh() override;
    void describeState(const QString& id);
    void describeClip(const rig::Clip& clip);
    void describeTravel(std::size_t clip);
    void describeJoint(const StageFrame& frame, std::size_t index);
    void addFact(const QString& label, const QString& fact);

    QString title_;
    QString detail_;
    QList<QVariantList> factRows_;
    LiveRows* facts_;
    std::shared_ptr<const ClipAnalyses> analyses_; ///< With the next: what `travel_` is, or is about to be, of.
    project::Move analysed_;
    QStringList travel_; ///< Its speed and direction, its net turn and its path's source.
    LatestJob measuring_;
};

} // namespace sinew::editor
