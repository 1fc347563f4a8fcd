#pragma once

#include <editor/document/live_rows.h>
#include <editor/inspector/json_field.h>
#include <editor/transport/stage.h>
#include <sinew/layers/blend_space.h>

#include <QRectF>

namespace sinew::editor {

/// A 1D or 2D `blendTree` as points, with the place that the running parameters give among them. It works the shares
/// out from the parameters, so they show while the state is not active too. All is in the parameters' units.
class BlendPlot : public sinew::editor::JsonField {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Stage* stage READ stage WRITE setStage NOTIFY changed REQUIRED)
    Q_PROPERTY(bool isFlat MEMBER isFlat_ NOTIFY changed)
    /// Holds every child, on round numbers.
    Q_PROPERTY(QRectF range MEMBER range_ NOTIFY changed)
    /// Set it during a drag, so that `range` does not move under the pointer.
    Q_PROPERTY(bool holdsRange MEMBER holdsRange_ WRITE setHoldsRange NOTIFY changed)
    Q_PROPERTY(QPointF live MEMBER live_ NOTIFY liveChanged)
    /// Roles: label, place, share (0 to 1), isUpper (of a 1D tree, every other one from the left).
    Q_PROPERTY(sinew::editor::LiveRows* points MEMBER points_ CONSTANT)
    /// Of the triangles. Roles: from, to.
    Q_PROPERTY(sinew::editor::LiveRows* edges MEMBER edges_ CONSTANT)

public:
    explicit BlendPlot(QObject* parent = nullptr);

    Stage* stage() const { return stage_; }
    void setStage(Stage* stage);
    void setHoldsRange(bool holds);

    /// To a round number, at a step that suits the range.
    Q_INVOKABLE QPointF snapped(QPointF place) const;
    /// Sets the running parameters, and not the project.
    Q_INVOKABLE void moveLive(QPointF place);

signals:
    void liveChanged();

private:
    void refresh() override;
    void findRange();
    void listEdges();
    void followParameters(bool hasNewShape);
    QPointF readParameters(bool isSmoothed) const;
    std::vector<double> sharesAt(QPointF place) const;

    Stage* stage_ = nullptr;
    bool isFlat_ = true;
    bool holdsRange_ = false;
    QRectF range_{0.0, 0.0, 1.0, 1.0};
    QPointF live_;
    QPointF smoothed_;
    QStringList parameters_;
    QStringList labels_;
    std::vector<QPointF> places_;
    std::optional<layers::BlendSpace> space_; ///< Of a 2D tree.
    LiveRows* points_;
    LiveRows* edges_;
};

} // namespace sinew::editor
