#pragma once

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
    /// The selected state's. Roles: isError, message.
    Q_PROPERTY(sinew::editor::LiveRows* problems MEMBER problems_ CONSTANT)
    /// What takes the selected transition. Empty if no event can be sent for it.
    Q_PROPERTY(QString event MEMBER event_ NOTIFY refreshed)

public:
    explicit SelectionSummary(QObject* parent = nullptr);

private:
    void follow() override;
    void refresh() override;
    void describeState(const QString& id);
    void describeTransition(std::size_t index);
    void describeClip(const rig::Clip& clip);
    void describeJoint(const StageFrame& frame, std::size_t index);
    void addFact(const QString& label, const QString& fact);

    QString title_;
    QString detail_;
    QString event_;
    QList<QVariantList> factRows_;
    LiveRows* facts_;
    LiveRows* problems_;
};

} // namespace sinew::editor
