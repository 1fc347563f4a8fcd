#pragma once

#include <editor/document/live_rows.h>
#include <editor/inspector/inspector_part.h>

namespace sinew::editor {

/// The last clip events that fired and actions that were reported, newest first.
class FiringLog : public sinew::editor::InspectorPart {
    Q_OBJECT
    QML_ELEMENT
    /// Roles: time (the machine's, in seconds), what, origin.
    Q_PROPERTY(sinew::editor::LiveRows* lines MEMBER lines_ CONSTANT)

public:
    explicit FiringLog(QObject* parent = nullptr);

private:
    void follow() override;
    void refresh() override { lines_->assign(rows_); }
    void readTick();

    LiveRows* lines_;
    QList<QVariantList> rows_;
    double lastTime_ = 0.0;
};

} // namespace sinew::editor
