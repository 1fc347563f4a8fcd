#include <editor/graph/graph_editor.h>

#include <editor/graph/graph_store.h>
#include <editor/graph/rect_index.h>
#include <sinew/io/edits/machine_edits.h>

namespace sinew::editor {

using graph::none;

graph::Spot graph::spotAt(const GraphScene& scene, QPointF point) {
    if (scene.isEmpty()) {
        return {none, point};
    }
    const std::uint32_t box = boxAt(scene, point);
    if (box == none || scene.isOpen(box)) {
        return {box == none ? 0 : box, point};
    }
    return {scene.shape().boxes[box].parent, point};
}

void GraphEditor::attach(Document& document, Selection& selection) {
    document_ = &document;
    selection_ = &selection;
    connect(&selection, &Selection::stateChanged, this, &GraphEditor::followSelection);
    connect(&selection, &Selection::transitionChanged, this, &GraphEditor::followSelection);
    connect(&builder_, &graph::SceneBuilder::changed, this, &GraphEditor::followSelection);
}

void GraphEditor::followSelection() {
    const chart::Chart& chart = *document_->chart();
    const std::uint32_t state = chart.findState(selection_->state().toStdString());
    const std::uint32_t box = scene().findState(selection_->state());
    hasStates_ = state != none;
    hasTransition_ = selection_->transition() >= 0;
    isContainer_ = box != none && content().states[box].hasToggle;
    isCollapsed_ = box != none && content().states[box].hiddenStates > 0;
    const std::uint32_t parent = hasStates_ ? chart.states[state].parent : none;
    canBeInitial_ = parent != none && chart.states[parent].kind == chart::StateKind::Compound &&
                    chart.states[parent].initial != state;
    if (hasStates_ || hasTransition_ ||
        std::ranges::count(content().states, comment_, &graph::StateContent::comment) == 0) {
        comment_ = -1;
    }
    emit selectionChanged();
}

std::vector<std::uint32_t> GraphEditor::selectedBoxes() const {
    std::vector<std::uint32_t> boxes;
    if (hasComment()) {
        boxes.push_back(std::ranges::find(content().states, comment_, &graph::StateContent::comment) -
                        content().states.begin());
    }
    for (const QString& id : selection_->states()) {
        boxes.push_back(scene().findState(id));
    }
    std::erase_if(boxes, [&](std::uint32_t box) { return box >= content().states.size(); });
    return boxes;
}

std::uint32_t GraphEditor::selectedLink() const {
    const auto transition = static_cast<std::size_t>(selection_->transition());
    return transition < content().linkOfTransition.size() ? content().linkOfTransition[transition] : none;
}

void GraphEditor::select(std::uint32_t box) {
    if (const graph::StateContent& state = content().states[box]; state.comment >= 0) {
        selectComment(state.comment);
    } else {
        selection_->setState(state.id);
    }
}

void GraphEditor::selectComment(int comment) {
    selection_->setState({});
    selection_->setTransition(-1);
    comment_ = comment;
    followSelection();
}

void GraphEditor::deselect() {
    selectComment(-1);
}

void GraphEditor::selectAll() {
    QStringList ids;
    for (const std::uint32_t box : scene().isEmpty() ? std::vector<std::uint32_t>() : scene().shape().children(0)) {
        if (content().states[box].comment < 0) {
            ids.append(content().states[box].id);
        }
    }
    selection_->setStates(ids);
}

std::string GraphEditor::idOf(std::uint32_t box) const {
    return box == none ? std::string() : content().states[box].id.toStdString();
}

std::vector<std::string> GraphEditor::selectedIds() const {
    std::vector<std::string> ids;
    for (const QString& id : selection_->states()) {
        ids.push_back(id.toStdString());
    }
    return ids;
}

std::vector<std::uint32_t> GraphEditor::parentsOf(const std::vector<std::uint32_t>& boxes) const {
    std::vector<std::uint32_t> parents;
    for (const std::uint32_t box : boxes) {
        if (box != none && std::ranges::count(parents, scene().shape().boxes[box].parent) == 0) {
            parents.push_back(scene().shape().boxes[box].parent);
        }
    }
    return parents;
}

bool GraphEditor::isReady() {
    if (!builder_.isCurrent()) {
        emit document_->refused(tr("The graph is still being laid out; try again in a moment"));
    }
    return builder_.isCurrent() && document_->isOpen();
}

bool GraphEditor::commit(const QString& text, const std::vector<std::uint32_t>& levels,
                         const Document::MachineEdit& change) {
    if (!isReady()) {
        return false;
    }
    emit aboutToEdit();
    document_->endMerge();
    const int stepBefore = document_->history().index();
    const auto changeInPlace = [&](io::Json& project) {
        for (const std::uint32_t level : levels) {
            storeLevel(project, level);
        }
        io::EditResult result = change(project);
        builder_.favour(result ? toStringList(result->states) + favoured_ : QStringList());
        favoured_.clear();
        return result;
    };
    const bool isDone = document_->edit(text, changeInPlace, "graph");
    builder_.favour({});
    if (document_->history().index() != stepBefore) {
        storePushed(text);
    }
    return isDone;
}

void GraphEditor::storeLevel(io::Json& project, std::uint32_t level) const {
    for (const std::uint32_t box : level == none ? std::vector<std::uint32_t>() : scene().shape().children(level)) {
        if (content().storedPositions[box] != scene().layout->positions[box]) {
            storeBox(project, box, scene().layout->positions[box]);
        }
    }
}

void GraphEditor::storeBox(io::Json& project, std::uint32_t box, std::optional<QPoint> position) const {
    if (const int comment = content().states[box].comment; comment >= 0) {
        graph::storeCommentPosition(project, comment, position);
    } else {
        graph::storePosition(project, idOf(box), position);
    }
}

void GraphEditor::storePushed(const QString& text) {
    if (!builder_.isCurrent()) {
        return;
    }
    const graph::GraphShape& shape = scene().shape();
    std::vector<bool> isPlaced(shape.boxes.size());
    for (std::uint32_t box = 1; box < shape.boxes.size(); ++box) {
        if (content().storedPositions[box] && !shape.boxes[box].isComment) {
            isPlaced[shape.boxes[box].parent] = true;
        }
    }
    std::optional<io::Json> project;
    for (std::uint32_t box = 1; box < shape.boxes.size(); ++box) {
        const std::optional<QPoint>& stored = content().storedPositions[box];
        // A region's position only gives its order, so one that has merely shifted is left as it is.
        const bool isStale = stored ? stored != scene().layout->positions[box] && !shape.isRegion(box)
                                    : static_cast<bool>(isPlaced[shape.boxes[box].parent]);
        if (isStale) {
            storeBox(project ? *project : project.emplace(document_->json()), box, scene().layout->positions[box]);
        }
    }
    if (project) {
        document_->setJson(std::move(*project), text, "graph");
    }
}

graph::Spot GraphEditor::aimedSpot() const {
    if (aim_ || scene().isEmpty()) {
        return graph::spotAt(scene(), aim_.value_or(QPointF()));
    }
    const std::uint32_t box = scene().findState(selection_->state());
    if (box == none) {
        return {0};
    }
    return {scene().isOpen(box) ? box : scene().shape().boxes[box].parent};
}

std::optional<QPoint> GraphEditor::positionAt(const graph::Spot& spot, QSize size) const {
    using graph::cellSize;
    if (spot.box == none || content().states[spot.box].isVacant) {
        return graph::firstChildPosition;
    }
    if (scene().shape().boxes[spot.box].kind != chart::StateKind::Compound) {
        return {};
    }
    const graph::GraphLayout& layout = *scene().layout;
    const QPoint least = layout.boxes[spot.box].topLeft().toPoint() + graph::firstChildPosition;
    graph::RectIndex taken;
    for (const std::uint32_t child : scene().shape().children(spot.box)) {
        taken.add(layout.boxes[child].toRect());
    }
    for (const QRectF& label : layout.labels) {
        taken.add(label.toRect());
    }
    if (!spot.point || scene().title(spot.box).contains(*spot.point)) {
        const std::uint32_t beside = scene().findState(selection_->state());
        const bool isSibling = beside != none && scene().shape().boxes[beside].parent == spot.box;
        const QPoint wanted = isSibling ? layout.boxes[beside].topLeft().toPoint() : least;
        return taken.nearestFree({wanted, size}, 5 * cellSize, least).topLeft() - layout.origins[spot.box];
    }
    QPoint corner = graph::snapped(*spot.point - QPointF(size.width(), size.height()) / 2);
    const QPoint limit =
        spot.box == 0 ? QPoint(std::min(corner.x(), least.x()), std::min(corner.y(), least.y())) : least;
    corner = {std::max(corner.x(), limit.x()), std::max(corner.y(), limit.y())};
    // A short step aside disturbs less than pushing the neighbours does.
    const QPoint free = taken.nearestFree({corner, size}, 3 * cellSize, limit).topLeft();
    corner = (free - corner).manhattanLength() <= size.width() ? free : corner;
    return corner - layout.origins[spot.box];
}

} // namespace sinew::editor
