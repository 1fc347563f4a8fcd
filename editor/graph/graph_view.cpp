#include <editor/graph/graph_view.h>

#include <editor/graph/graph_tiles.h>

namespace sinew::editor {
namespace {

using graph::Emphasis;
using graph::Hit;

void showMachine(const Stage& stage, const graph::GraphShape& shape, graph::GraphLooks& looks) {
    const std::vector<bool>& active = stage.activeStates();
    // While an edit is being announced, the stage can be a definition ahead.
    if (active.size() != looks.states.size()) {
        return;
    }
    for (std::size_t state = 0; state < active.size(); ++state) {
        looks.states[state].isActive = active[state];
    }
    for (std::size_t link = 0; link < shape.links.size(); ++link) {
        looks.transitions[link].isLive = active[shape.links[link].source];
    }
    for (const ActiveLayer& layer : stage.activeLayers()) {
        if (layer.fade && layer.fade->transition.index < looks.transitions.size()) {
            // Of the fades that one transition started, the slowest.
            graph::TransitionLook& look = looks.transitions[layer.fade->transition.index];
            if (layer.fade->progress <= look.fade.value_or(1.0)) {
                look.fade = layer.fade->progress;
                look.fadeLayer = static_cast<int>(layer.layer.index);
            }
        }
    }
}

void showProblems(const ProblemList& problems, const Definition& definition, graph::GraphLooks& looks) {
    for (const Problem& problem : problems.all()) {
        if (const StateHandle state = definition.findState(problem.stateId.toStdString());
            state.index < looks.states.size()) {
            std::optional<Severity>& worst = looks.states[state.index].problem;
            worst = std::max(worst.value_or(Severity::Warning), problem.diagnostic.severity);
        }
    }
}

void emphasise(Hit hit, Emphasis emphasis, graph::GraphLooks& looks) {
    if (hit.kind == Hit::Kind::State && hit.index < looks.states.size()) {
        looks.states[hit.index].emphasis = emphasis;
    } else if (hit.kind != Hit::Kind::State && hit.index < looks.transitions.size()) {
        looks.transitions[hit.index].emphasis = emphasis;
        looks.transitions[hit.index].isButtonHovered |= hit.kind == Hit::Kind::SendButton;
    }
}

Hit selectedPart(const Selection& selection, const graph::GraphScene& scene) {
    return selection.state().isEmpty() ? Hit{Hit::Kind::Transition, static_cast<std::uint32_t>(selection.transition())}
                                       : Hit{Hit::Kind::State, scene.findState(selection.state())};
}

} // namespace

GraphView::GraphView(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton);
    setAcceptHoverEvents(true);
    setActiveFocusOnTab(true);
    resizeTimer_.setSingleShot(true);
    resizeTimer_.setInterval(100);
}

void GraphView::componentComplete() {
    QQuickItem::componentComplete();
    connect(&builder_, &graph::SceneBuilder::changed, this, &GraphView::followScene);
    connect(&resizeTimer_, &QTimer::timeout, this, [this] {
        if (staysFitted_) {
            builder_.adaptTo(size());
        }
        emit sceneChanged();
    });
    connect(document_, &Document::replaced, this, [this] {
        staysFitted_ = true;
        builder_.setDefinition(nullptr, size());
    });
    connect(document_, &Document::definitionChanged, this, &GraphView::followDefinition);
    connect(document_->problems(), &ProblemList::changed, this, &GraphView::refreshLooks);
    connect(stage_, &Stage::machineChanged, this, &GraphView::refreshLooks);
    connect(selection_, &Selection::stateChanged, this, &GraphView::revealSelection);
    connect(selection_, &Selection::transitionChanged, this, &GraphView::revealSelection);
    connect(this, &QQuickItem::visibleChanged, this, &GraphView::refreshLooks);
    followDefinition();
}

void GraphView::followDefinition() {
    builder_.setDefinition(document_->definition().get(), size());
}

void GraphView::followScene() {
    if (builder_.isCurrent()) {
        looks_.states.resize(scene().content->states.size());
        looks_.transitions.resize(scene().content->transitions.size());
    }
    setHovered({});
    refreshLooks();
    if (staysFitted_) {
        fitAll();
    }
    update();
    emit sceneChanged();
}

void GraphView::refreshLooks() {
    if (!builder_.isCurrent() || isEmpty() || !isVisible() || !document_->definition()) {
        return;
    }
    graph::GraphLooks looks{std::vector<graph::StateLook>(looks_.states.size()),
                            std::vector<graph::TransitionLook>(looks_.transitions.size())};
    showMachine(*stage_, scene().content->shape, looks);
    showProblems(*document_->problems(), *document_->definition(), looks);
    emphasise(hovered_, Emphasis::Hovered, looks);
    emphasise(selectedPart(*selection_, scene()), Emphasis::Selected, looks);
    if (looks != looks_) {
        looks_ = std::move(looks);
        update();
    }
}

QString GraphView::toolTip() const {
    if (hovered_.kind == Hit::Kind::Nothing) {
        return {};
    }
    if (hovered_.kind == Hit::Kind::State) {
        const graph::StateContent& state = scene().content->states[hovered_.index];
        QString text = state.toolTip;
        for (const Problem& problem : document_->problems()->all()) {
            if (problem.stateId == state.id) {
                const QString line =
                    problem.diagnostic.severity == Severity::Error ? tr("Error: %1") : tr("Warning: %1");
                text += '\n' + line.arg(QString::fromStdString(problem.diagnostic.message));
            }
        }
        return text;
    }
    const graph::TransitionContent& transition = scene().content->transitions[hovered_.index];
    if (hovered_.kind == Hit::Kind::Transition) {
        return transition.toolTip;
    }
    const QString& source = scene().content->states[scene().content->shape.links[hovered_.index].source].name;
    return looks_.transitions[hovered_.index].isLive
               ? tr("Send %1").arg(transition.trigger)
               : tr("%1 can be sent from here while %2 is active").arg(transition.trigger, source);
}

QRectF GraphView::selectedArea() const {
    const Hit part = selectedPart(*selection_, scene());
    const graph::GraphLayout& layout = *scene().layout;
    if (part.kind == Hit::Kind::State) {
        return part.index < layout.boxes.size() ? layout.boxes[part.index] : QRectF();
    }
    return part.index < layout.routes.size() ? layout.routes[part.index].bounds : QRectF();
}

void GraphView::revealSelection() {
    refreshLooks();
    const QRectF shown = camera_.toView(selectedArea());
    if (!shown.isEmpty() && !shown.intersects(boundingRect())) {
        moveCamera({camera_.zoom, camera_.origin + boundingRect().center() - shown.center()});
    }
}

void GraphView::fitAll() {
    graph::GraphCamera camera = camera_;
    camera.fit(scene().bounds(), size());
    moveCamera(camera);
    staysFitted_ = true;
}

void GraphView::fitSelection() {
    const QRectF area = selectedArea();
    if (area.isEmpty()) {
        fitAll();
        return;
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
}

QSGNode* GraphView::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    if (isEmpty()) {
        delete old;
        return nullptr;
    }
    auto* tiles = old != nullptr ? static_cast<graph::GraphTiles*>(old) : new graph::GraphTiles;
    tiles->show(*window(), size(), camera_, scene(), looks_);
    return tiles;
}

} // namespace sinew::editor
