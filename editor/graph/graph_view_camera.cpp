#include <editor/graph/graph_view.h>

#include <editor/graph/graph_store.h>

namespace sinew::editor {

using graph::none;

QRectF GraphView::selectedArea() const {
    if (!isInStep()) {
        return {};
    }
    const std::uint32_t link = editor_.selectedLink();
    QRectF area = link == none ? QRectF() : scene().layout->labels[link];
    for (const std::uint32_t box : editor_.selectedBoxes()) {
        area |= scene().layout->boxes[box];
    }
    return area;
}

void GraphView::followSelection() {
    const QRectF area = selectedArea();
    if (press_.stage == Press::Stage::Over && !area.isEmpty() && !camera_.toView(area).intersects(boundingRect())) {
        panToSelection();
    }
}

void GraphView::panToSelection() {
    awaitsReveal_ = isBehind();
    graph::GraphCamera camera = camera_;
    if (const QRectF area = selectedArea(); !area.isEmpty()) {
        camera.reveal(area, size());
    }
    if (camera != camera_) {
        moveCamera(camera);
    }
}

void GraphView::revealSelection() {
    const chart::Chart& chart = *document_->chart();
    std::uint32_t state = chart.findState(selection_->state().toStdString());
    if (selection_->transition() >= 0) {
        state = chart.transitions[selection_->transition()].source;
    }
    if (state == none) {
        return;
    }
    if (selectedArea().isEmpty()) {
        // Entering a collapsed state shows what is in it, and leaves the file alone.
        const graph::StoredGraph stored = graph::readGraph(document_->json(), chart);
        std::uint32_t around = selection_->transition() >= 0 ? state : chart.states[state].parent;
        while (around != none && !(stored.states[around].isCollapsed && chart.states[around].hasChildren())) {
            around = chart.states[around].parent;
        }
        enter(around == none ? 0 : around);
    }
    const QRectF area = selectedArea();
    const bool isLegible = camera_.zoom >= graph::leastDetailedZoom;
    if (!area.isEmpty() && (!isLegible || !boundingRect().contains(camera_.toView(area)))) {
        graph::GraphCamera camera;
        camera.fit(area, size());
        camera.zoomAbout(boundingRect().center(), std::min(1.0, (isLegible ? camera_.zoom : 1.0) / camera.zoom));
        moveCamera(camera);
    }
    awaitsReveal_ = isBehind();
    forceActiveFocus();
}

void GraphView::enter(std::uint32_t state) {
    entered_ = state == 0 ? QString() : QString::fromStdString(document_->chart()->states[state].id);
    staysFitted_ = true;
    followDocument();
}

void GraphView::enterSelected() {
    const chart::Chart& chart = *document_->chart();
    const std::uint32_t state = chart.findState(selection_->state().toStdString());
    if (state != none && chart.states[state].hasChildren()) {
        enter(state);
        editor_.deselect();
    }
}

void GraphView::leaveTo(int breadcrumb) {
    const chart::Chart& chart = *document_->chart();
    std::uint32_t state = chart.findState(entered_.toStdString());
    std::uint32_t left = none;
    for (qsizetype level = breadcrumbs_.size() - 1; level > std::max(breadcrumb, 0); --level) {
        left = std::exchange(state, chart.states[state].parent);
    }
    if (left != none) {
        enter(state);
        selection_->setState(QString::fromStdString(chart.states[left].id));
    }
}

QPointF GraphView::popupPosition() const {
    const QRectF shown = camera_.toView(selectedArea()) & boundingRect();
    return shown.isEmpty() ? boundingRect().center() : shown.topLeft() + QPointF(0, graph::titleHeight);
}

void GraphView::holdCamera() {
    if (isEmpty()) {
        // A machine's first state appears under the pointer.
        const QPointF centre = QRectF(graph::firstChildPosition, graph::plainStateSize).center();
        const QPointF origin = pointer_.value_or(boundingRect().center() / 2) - centre;
        camera_ = {1.0, {std::max(origin.x(), 8.0), std::max(origin.y(), 8.0)}};
    }
    staysFitted_ = false;
}

void GraphView::fitAll() {
    graph::GraphCamera camera = isEmpty() ? graph::GraphCamera() : camera_;
    camera.fit(scene().bounds(), size());
    moveCamera(camera);
    staysFitted_ = true;
}

void GraphView::fitSelection() {
    QRectF area = selectedArea();
    if (area.isEmpty()) {
        fitAll();
        return;
    }
    if (const std::uint32_t link = editor_.selectedLink(); link != none) {
        area = scene().layout->routes[link].bounds;
    }
    constexpr double surroundings = 48;
    graph::GraphCamera camera;
    camera.fit(area.adjusted(-surroundings, -surroundings, surroundings, surroundings), size());
    moveCamera(camera);
}

void GraphView::zoomBy(double factor) {
    graph::GraphCamera camera = camera_;
    camera.zoomAbout(boundingRect().center(), factor);
    moveCamera(camera);
}

void GraphView::centreOn(QPointF point) {
    moveCamera({camera_.zoom, boundingRect().center() - point * camera_.zoom});
}

void GraphView::moveCamera(const graph::GraphCamera& camera) {
    staysFitted_ = isEmpty();
    if (std::exchange(camera_, camera) != camera) {
        setHovered({});
        update();
        emit cameraChanged();
    }
}

void GraphView::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.size() == before.size()) {
        return;
    }
    if (staysFitted_) {
        fitAll();
        resizeTimer_.start();
    }
    update();
    emit cameraChanged();
}

} // namespace sinew::editor
