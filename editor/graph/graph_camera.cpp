#include <editor/graph/graph_camera.h>

#include <algorithm>

namespace sinew::editor::graph {
namespace {

constexpr double leastZoom = 0.005;
constexpr double mostZoom = 4.0;
constexpr double mostFittedZoom = 1.5;
constexpr double fitMargin = 6.0;

} // namespace

void GraphCamera::fit(const QRectF& rect, QSizeF view) {
    if (rect.isEmpty()) {
        return;
    }
    zoom = std::min((view.width() - 2 * fitMargin) / rect.width(), (view.height() - 2 * fitMargin) / rect.height());
    zoom = std::clamp(zoom, leastZoom, mostFittedZoom);
    origin = QRectF({}, view).center() - rect.center() * zoom;
}

void GraphCamera::reveal(const QRectF& rect, QSizeF view) {
    const auto shift = [](double start, double end, double length) {
        const double margin = std::clamp((length - (end - start)) / 2, 0.0, 2 * fitMargin);
        return start >= 0 && end <= length ? 0.0 : std::max(margin - start, std::min(0.0, length - margin - end));
    };
    const QRectF shown = toView(rect);
    origin +=
        QPointF(shift(shown.left(), shown.right(), view.width()), shift(shown.top(), shown.bottom(), view.height()));
}

void GraphCamera::zoomAbout(QPointF pivot, double factor) {
    const QPointF anchor = toScene(pivot);
    zoom = std::clamp(zoom * factor, leastZoom, mostZoom);
    origin = pivot - anchor * zoom;
}

} // namespace sinew::editor::graph
