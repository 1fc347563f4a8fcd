#pragma once

#include <editor/editing/poser.h>
#include <editor/inspector/inspector_part.h>

namespace sinew::editor {

/// The selected joint's numbers in the pose that is shown.
class PoseValues : public sinew::editor::InspectorPart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Poser* poser MEMBER poser_ NOTIFY sourcesChanged REQUIRED)
    /// A list of numbers for each Poser::Channel. All are empty unless a joint of a clip is selected.
    Q_PROPERTY(QVariantList channels MEMBER channels_ NOTIFY refreshed)
    /// The joint whose mesh has the morph targets: the selected one, or a child of it.
    Q_PROPERTY(int morphJoint MEMBER morphJoint_ NOTIFY refreshed)
    Q_PROPERTY(QStringList morphNames MEMBER morphNames_ NOTIFY morphNamesChanged)
    /// The distance in the joint's own units that makes a metre.
    Q_PROPERTY(double unitsPerMetre MEMBER unitsPerMetre_ NOTIFY refreshed)

public:
    using InspectorPart::InspectorPart;

signals:
    void morphNamesChanged();

private:
    void follow() override;
    void refresh() override;

    Poser* poser_ = nullptr;
    QVariantList channels_;
    int morphJoint_ = -1;
    QStringList morphNames_;
    double unitsPerMetre_ = 1.0;
};

} // namespace sinew::editor
