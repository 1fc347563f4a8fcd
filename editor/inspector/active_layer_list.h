#pragma once

#include <editor/document/live_rows.h>
#include <editor/inspector/inspector_part.h>

namespace sinew::editor {

/// Every layer of the running machine, bottom first. An empty one keeps its row, so that the list stands still.
class ActiveLayerList : public sinew::editor::InspectorPart {
    Q_OBJECT
    QML_ELEMENT
    /// Roles: name, playing, stateId, stateName, leaving, weight, additive, mask, and clips, whose own roles are
    /// clipName, timing, progress and share.
    Q_PROPERTY(sinew::editor::LiveRows* layers MEMBER layers_ CONSTANT)

public:
    explicit ActiveLayerList(QObject* parent = nullptr);

private:
    void follow() override;
    void refresh() override;
    LiveRows* clipsOf(qsizetype layer);

    LiveRows* layers_;
    QList<LiveRows*> clips_;
};

} // namespace sinew::editor
