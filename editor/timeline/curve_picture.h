#pragma once

#include <editor/timeline/key_editor.h>
#include <editor/timeline/track_view.h>

/// Where the curve editor's curves, keys and handles are, for drawing and for the pointer.
namespace sinew::editor {

class ShapeBatch;

/// With any pending change. Its shapes grow with the width, not with the number of keys.
void paintCurves(ShapeBatch& batch, const TrackView& view, const KeyEditor& editor);

struct CurveKey {
    CurveId curve;
    std::size_t index = 0; ///< In the channel's track.
    double time = 0.0;
};

/// The tangent on one side of a selected key, where the curve on that side is a Bézier.
struct CurveHandle {
    CurveKey key;
    rig::Side side = rig::Side::After;
    QPointF root;
    QPointF tip;
};

std::optional<CurveKey> curveKeyAt(const TrackView& view, const KeyEditor& editor, QPointF point);
std::optional<CurveHandle> curveHandleAt(const TrackView& view, const KeyEditor& editor, QPointF point);
/// The curve's keys in the rectangle.
KeySpans curveKeysIn(const TrackView& view, const KeySheet& sheet, CurveId curve, const QRectF& area);
/// The least and the greatest value of the shown curves' keys, or of the selected ones.
std::optional<std::pair<double, double>> valueExtent(const KeyEditor& editor, bool onlySelected);

} // namespace sinew::editor
