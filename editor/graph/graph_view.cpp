#include <editor/graph/graph_view.h>

#include <editor/document/problem_transition.h>
#include <editor/document/renames.h>
#include <editor/graph/graph_tiles.h>
#include <editor/graph/graph_tips.h>
#include <editor/transport/recording.h>

#include <QQuickWindow>

namespace sinew::editor {

using graph::Emphasis;
using graph::Hit;
using graph::none;

GraphView::GraphView(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptHoverEvents(true);
    setActiveFocusOnTab(true);
    resizeTimer_.setSingleShot(true);
    resizeTimer_.setInterval(100);
    edgeTimer_.setInterval(16);
    connect(&edgeTimer_, &QTimer::timeout, this, &GraphView::panPastEdge);
    connect(this, &QQuickItem::windowChanged, this, [this](QQuickWindow* window) {
        if (window != nullptr) {
            window->installEventFilter(this);
        }
    });
}

void GraphView::componentComplete() {
    QQuickItem::componentComplete();
    followEditor();
    connect(&builder_, &graph::SceneBuilder::changed, this, &GraphView::followScene);
    connect(&resizeTimer_, &QTimer::timeout, this, [this] {
        if (staysFitted_) {
            builder_.adaptTo(size());
        }
        emit sceneChanged();
    });
    connect(document_, &Document::replaced, this, [this] {
        staysFitted_ = true;
        entered_.clear();
        builder_.reset();
    });
    connect(document_, &Document::renamed, this, [this](const Renames& renames) {
        builder_.follow(renames);
        entered_ = QString::fromStdString(renamedState(entered_.toStdString(), renames));
    });
    connect(document_, &Document::jsonChanged, this, &GraphView::followDocument);
    connect(document_->problems(), &ProblemList::changed, this, &GraphView::followProblems);
    connect(stage_, &Stage::machineChanged, this, &GraphView::refreshLooks);
    connect(stage_->recording(), &Recording::viewChanged, this, &GraphView::refreshLooks);
    connect(stage_->recording(), &Recording::changed, this, [this] {
        if (stage_->recording()->showsCoverage) {
            refreshLooks();
        }
    });
    connect(selection_, &Selection::stateChanged, this, &GraphView::followSelection);
    connect(selection_, &Selection::transitionChanged, this, &GraphView::followSelection);
    connect(selection_, &Selection::revealWanted, this, &GraphView::revealSelection);
    connect(this, &QQuickItem::visibleChanged, this, &GraphView::refreshLooks);
    followDocument();
}

void GraphView::followEditor() {
    editor_.attach(*document_, *selection_);
    connect(&editor_, &GraphEditor::selectionChanged, this, &GraphView::refreshLooks);
    connect(&editor_, &GraphEditor::aboutToEdit, this, &GraphView::holdCamera);
    connect(&editor_, &GraphEditor::added, this, &GraphView::panToSelection);
    connect(&editor_, &GraphEditor::arrangementDropped, this, [this](bool isOfAll) {
        staysFitted_ = isOfAll;
        followDocument();
    });
    connect(&editor_, &GraphEditor::textWanted, this, [this](const QRectF& area, const QString& text, bool isComment) {
        graph::GraphCamera camera = camera_;
        camera.reveal(area, size());
        moveCamera(camera);
        emit textWanted(camera_.toView(area), text, isComment);
    });
}

void GraphView::followDocument() {
    const chart::Chart& chart = *document_->chart();
    std::uint32_t state = chart.findState(entered_.toStdString());
    if (!entered_.isEmpty() && (state == none || !chart.states[state].hasChildren())) {
        entered_.clear();
        state = none;
        staysFitted_ = true;
    }
    QStringList names;
    for (; state != none; state = chart.states[state].parent) {
        names.prepend(QString::fromStdString(state == 0 ? chart.states[0].id : chart.states[state].key));
    }
    if (std::exchange(breadcrumbs_, names) != names) {
        emit breadcrumbsChanged();
    }
    builder_.show(*document_, entered_, size());
}

void GraphView::followScene() {
    if (isBehind() || shownContent_ != scene().content) {
        cancelDrag();
        hovered_ = {};
        emit hoverChanged();
    }
    if (std::exchange(shownContent_, scene().content) != scene().content) {
        looks_ = {std::vector<graph::StateLook>(scene().content->states.size()),
                  std::vector<graph::TransitionLook>(scene().content->transitions.size())};
        followProblems();
    }
    staysFitted_ = staysFitted_ || isEmpty();
    if (staysFitted_) {
        fitAll();
    }
    if (awaitsReveal_) {
        panToSelection();
    }
    update();
    emit sceneChanged();
    emit cameraChanged();
}

void GraphView::followProblems() {
    problems_.assign(looks_.states.size(), {});
    linkProblems_.assign(looks_.transitions.size(), {});
    for (const Problem& problem : document_->problems()->all()) {
        const int transition = isEmpty() ? -1 : transitionNamedIn(*scene().content->chart, problem);
        if (const std::uint32_t link = transition < 0 ? none : scene().content->linkOfTransition[transition];
            link < linkProblems_.size()) {
            linkProblems_[link] =
                std::max(linkProblems_[link].value_or(Severity::Warning), problem.diagnostic.severity);
        }
        if (const std::uint32_t box = scene().boxFor(problem.stateId); box < problems_.size()) {
            problems_[box] = std::max(problems_[box].value_or(Severity::Warning), problem.diagnostic.severity);
        }
    }
    refreshLooks();
}

void GraphView::refreshLooks() {
    if (!isInStep() || shownContent_ != scene().content || isEmpty() || !isVisible()) {
        return;
    }
    graph::GraphLooks looks{std::vector<graph::StateLook>(looks_.states.size()),
                            std::vector<graph::TransitionLook>(looks_.transitions.size())};
    overlay_.show(*document_, *stage_, scene(), looks);
    for (std::size_t box = 0; box < problems_.size(); ++box) {
        looks.states[box].problem = problems_[box];
    }
    for (std::size_t link = 0; link < linkProblems_.size(); ++link) {
        looks.transitions[link].problem = linkProblems_[link];
    }
    if (hovered_.isOnBox()) {
        looks.states[hovered_.index].emphasis = Emphasis::Hovered;
        looks.states[hovered_.index].showsHandle = !scene().shape().boxes[hovered_.index].isComment;
    } else if (hovered_.isOnLink()) {
        looks.transitions[hovered_.index].emphasis = Emphasis::Hovered;
        looks.transitions[hovered_.index].isButtonHovered = hovered_.kind == Hit::Kind::SendButton;
    }
    for (const std::uint32_t box : editor_.selectedBoxes()) {
        looks.states[box].emphasis = Emphasis::Selected;
    }
    if (const std::uint32_t link = editor_.selectedLink(); link != none) {
        looks.transitions[link].emphasis = Emphasis::Selected;
    }
    if (looks != looks_) {
        const bool differsInStates = looks.states != looks_.states;
        looks_ = std::move(looks);
        update();
        if (differsInStates) {
            emit looksChanged();
        }
    }
}

QString GraphView::toolTip() const {
    return hovered_ == Hit() ? QString() : graph::tipFor(scene(), looks_, *document_->problems(), hovered_);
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
