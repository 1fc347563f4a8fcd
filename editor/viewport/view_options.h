#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

/// The viewport's options. They are the user's, not the project's, and are remembered between launches.
class ViewOptions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SceneView owns it")
    Q_PROPERTY(bool showsSkeleton MEMBER skeleton_ NOTIFY changed)
    Q_PROPERTY(bool showsGrid MEMBER grid_ NOTIFY changed)
    Q_PROPERTY(bool showsShadow MEMBER shadow_ NOTIFY changed)
    Q_PROPERTY(bool isWireframe MEMBER wireframe_ NOTIFY changed)
    Q_PROPERTY(bool isXRay MEMBER xRay_ NOTIFY changed)
    Q_PROPERTY(bool showsOnionSkins MEMBER onionSkins_ NOTIFY changed)
    Q_PROPERTY(int onionCount MEMBER onionCount_ NOTIFY changed)
    Q_PROPERTY(int onionStep MEMBER onionStep_ NOTIFY changed)
    Q_PROPERTY(bool showsTrails MEMBER trails_ NOTIFY changed)
    Q_PROPERTY(int trailReach MEMBER trailReach_ NOTIFY changed)
    Q_PROPERTY(bool comparesSideBySide MEMBER sideBySide_ NOTIFY changed)
    Q_PROPERTY(bool showsRigging MEMBER rigging_ NOTIFY changed)
    Q_PROPERTY(bool showsUnsolved MEMBER unsolved_ NOTIFY changed)
    Q_PROPERTY(bool showsPrediction MEMBER prediction_ NOTIFY changed)
    Q_PROPERTY(bool showsPath MEMBER path_ NOTIFY changed)
    Q_PROPERTY(bool showsFootprints MEMBER footprints_ NOTIFY changed)
    Q_PROPERTY(bool showsReadout MEMBER readout_ NOTIFY changed)
    Q_PROPERTY(bool showsChoice MEMBER choice_ NOTIFY changed)
    Q_PROPERTY(bool follows MEMBER follow_ NOTIFY followsChanged)
    /// A Tool.
    Q_PROPERTY(int tool MEMBER tool_ NOTIFY toolsChanged)
    Q_PROPERTY(bool usesLocalAxes MEMBER localAxes_ NOTIFY toolsChanged)
    Q_PROPERTY(bool snaps MEMBER snap_ NOTIFY toolsChanged)

public:
    enum Tool { Select, Move, Rotate, Scale };
    Q_ENUM(Tool)

    ViewOptions();

    bool showsSkeleton() const { return skeleton_; }
    bool showsGrid() const { return grid_; }
    bool showsShadow() const { return shadow_; }
    bool isWireframe() const { return wireframe_; }
    bool isXRay() const { return xRay_; }
    /// On each side of the playhead. 0 while they are off.
    int onionCount() const { return onionSkins_ ? qBound(1, onionCount_, 8) : 0; }
    /// Frames from one to the next.
    int onionStep() const { return qBound(1, onionStep_, 100); }
    /// Frames on each side of the playhead. 0 while trails are off.
    int trailReach() const { return trails_ ? qBound(1, trailReach_, 500) : 0; }
    /// Otherwise the second clip is a ghost.
    bool comparesSideBySide() const { return sideBySide_; }
    /// Targets, poles, sockets and colliders, even while the inspector is on another page.
    bool showsRigging() const { return rigging_; }
    /// The pose before IK, as a ghost.
    bool showsUnsolved() const { return unsolved_; }
    /// With the next two: while driving.
    bool showsPrediction() const { return prediction_; }
    bool showsPath() const { return path_; }
    bool showsFootprints() const { return footprints_; }
    /// The camera keeps up with a character that travels.
    bool follows() const { return follow_; }
    Tool tool() const { return static_cast<Tool>(qBound(int{Select}, tool_, int{Scale})); }
    bool usesLocalAxes() const { return localAxes_; }
    bool snaps() const { return snap_; }

signals:
    void changed();
    void followsChanged();
    void toolsChanged();

private:
    bool skeleton_ = false;
    bool grid_ = true;
    bool shadow_ = true;
    bool wireframe_ = false;
    bool xRay_ = false;
    bool onionSkins_ = false;
    int onionCount_ = 2;
    int onionStep_ = 3;
    bool trails_ = false;
    int trailReach_ = 30;
    bool sideBySide_ = false;
    bool rigging_ = false;
    bool unsolved_ = false;
    bool prediction_ = true;
    bool path_ = true;
    bool footprints_ = true;
    bool readout_ = true;
    bool choice_ = true;
    bool follow_ = true;
    int tool_ = Rotate;
    bool localAxes_ = true;
    bool snap_ = false;
};

} // namespace sinew::editor
