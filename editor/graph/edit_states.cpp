#include <editor/graph/graph_editor.h>

#include <editor/document/renames.h>
#include <editor/graph/graph_store.h>
#include <sinew/io/edits/machine_edits.h>

namespace sinew::editor {
namespace {

using graph::cellSize;
using graph::firstChildPosition;
using graph::none;
using graph::plainStateSize;

QRect boundsOf(const graph::GraphScene& scene, const std::vector<std::uint32_t>& boxes) {
    QRect bounds;
    for (const std::uint32_t box : boxes) {
        bounds |= scene.layout->boxes[box].toRect();
    }
    return bounds;
}

/// For states that an edit has given another parent: each goes to its origin in the scene, shifted.
void storeShifted(io::Json& project, const graph::GraphScene& scene, const std::vector<std::uint32_t>& boxes,
                  const Renames& renames, QPoint shift) {
    for (const std::uint32_t box : boxes) {
        if (!scene.shape().boxes[box].isComment) {
            graph::storePosition(project, renamedState(scene.content->states[box].id.toStdString(), renames),
                                 scene.layout->origins[box] + shift);
        }
    }
}

/// A parent and its child cannot share a layer, so what a state plays goes to its first child.
bool passAnimationDown(io::Json& project, const std::string& pointer, const std::string& id, const std::string& name) {
    io::Json& state = project[io::Json::json_pointer(pointer)];
    if (!state.contains("meta") || !state["meta"].contains("animation")) {
        return false;
    }
    io::Json child;
    child["meta"]["animation"] = std::move(state["meta"]["animation"]);
    state["meta"].erase("animation");
    if (state["meta"].empty()) {
        state.erase("meta");
    }
    const io::EditResult added = io::addState(project, id, name, std::move(child));
    if (added) {
        graph::storePosition(project, added->states.front(), firstChildPosition);
    }
    return added.has_value();
}

} // namespace

io::EditResult GraphEditor::addAt(io::Json& project, const graph::Spot& spot, const std::string& name,
                                  io::Json config) const {
    std::string parent = idOf(spot.box);
    std::optional<QPoint> position = positionAt(spot, plainStateSize);
    const bool isParallel =
        spot.box != none && content().chart->states[content().stateOfBox[spot.box]].kind == chart::StateKind::Parallel;
    if (isParallel && config.value("type", "") != "history") {
        io::EditResult region = io::addRegion(project, parent, name);
        if (!region) {
            return region;
        }
        parent = region->states.front();
        position = firstChildPosition;
    }
    io::EditResult added = io::addState(project, parent, name, std::move(config));
    if (added) {
        graph::storePosition(project, added->states.front(), position);
    }
    return added;
}

void GraphEditor::addState(NewState kind) {
    const std::array<std::pair<const char*, io::Json>, 4> kinds{
        {{"state", io::Json::object()},
         {"done", {{"type", "final"}}},
         {"history", {{"type", "history"}}},
         {"history", {{"type", "history"}, {"history", "deep"}}}}};
    const graph::Spot spot = aimedSpot();
    const auto add = [&](io::Json& project) { return addAt(project, spot, kinds[kind].first, kinds[kind].second); };
    if (commit(tr("Add State"), {spot.box}, add)) {
        emit added();
        startRenaming();
    }
}

void GraphEditor::addRegion() {
    std::uint32_t box = scene().findState(selection_->state());
    box = box != none || scene().isEmpty() ? box : 0;
    box = box != none && scene().shape().isRegion(box) ? scene().shape().boxes[box].parent : box;
    const auto add = [&](io::Json& project) {
        io::EditResult added = io::addRegion(project, idOf(box), "region");
        if (added && box != none && scene().shape().boxes[box].kind == chart::StateKind::Compound) {
            // What it held is now its first region, and keeps its arrangement.
            storeShifted(project, scene(), scene().shape().children(box), added->renames,
                         -scene().layout->boxes[box].topLeft().toPoint());
        }
        return added;
    };
    if (commit(tr("Add Region"), {box}, add)) {
        emit added();
        startRenaming();
    }
}

void GraphEditor::move(const std::vector<std::uint32_t>& boxes, QPoint by, std::uint32_t parent) {
    if (boxes.empty() || (parent == none && by.isNull())) {
        return;
    }
    std::vector<std::uint32_t> levels = parentsOf(boxes);
    levels.push_back(parent);
    if (const graph::StateContent& first = content().states[boxes.front()]; first.comment >= 0) {
        favoured_ = QStringList{first.id};
        commit(tr("Move Comment"), levels, [&](io::Json& project) {
            const std::uint32_t home = parent == none ? levels.front() : parent;
            graph::storeCommentField(project, first.comment, "in", idOf(home));
            storeBox(project, boxes.front(),
                     scene().layout->origins[boxes.front()] + by - scene().layout->origins[home]);
            return io::Edited();
        });
        return;
    }
    if (parent != none) {
        commit(tr("Nest States"), levels, [&](io::Json& project) { return nest(project, boxes, by, parent); });
        return;
    }
    commit(boxes.size() == 1 ? tr("Move State") : tr("Move States"), levels, [&](io::Json& project) {
        io::Edited edited;
        for (const std::uint32_t box : boxes) {
            storeBox(project, box, scene().layout->positions[box] + by);
            edited.states.push_back(idOf(box));
        }
        return edited;
    });
}

io::EditResult GraphEditor::nest(io::Json& project, const std::vector<std::uint32_t>& boxes, QPoint by,
                                 std::uint32_t parent) const {
    const graph::GraphLayout& layout = *scene().layout;
    const graph::StateContent& home = content().states[parent];
    QPoint shift = by - layout.origins[parent];
    if (!scene().shape().boxes[parent].hasChildren()) {
        shift = firstChildPosition - boundsOf(scene(), boxes).topLeft();
        const auto sharesLayer = [&](std::uint32_t box) {
            const auto first = content().states.begin();
            return std::any_of(first + box, first + scene().shape().boxes[box].end,
                               [&](const graph::StateContent& each) { return each.layer == home.layer; });
        };
        if (home.hiddenStates == 0 && std::ranges::any_of(boxes, sharesLayer) &&
            passAnimationDown(project, document_->statePointer(home.id), idOf(parent), home.name.toStdString())) {
            shift.ry() += plainStateSize.height() + 5 * cellSize;
        }
    }
    std::vector<std::string> ids(boxes.size());
    std::ranges::transform(boxes, ids.begin(), std::bind_front(&GraphEditor::idOf, this));
    io::EditResult moved = io::moveStates(project, ids, idOf(parent));
    if (moved && home.hiddenStates == 0) {
        storeShifted(project, scene(), boxes, moved->renames, shift);
    }
    return moved;
}

void GraphEditor::nudge(QPoint by) {
    move(graph::outermostOf(scene().shape(), selectedBoxes()), by * cellSize, none);
}

void GraphEditor::group() {
    const std::vector<std::uint32_t> boxes = graph::outermostOf(scene().shape(), selectedBoxes());
    const auto wrap = [&](io::Json& project) {
        const QPoint origin = boundsOf(scene(), boxes).topLeft() - firstChildPosition;
        io::EditResult grouped = io::groupStates(project, selectedIds(), "group");
        if (grouped && !boxes.empty()) {
            storeShifted(project, scene(), boxes, grouped->renames, -origin);
            const std::uint32_t parent = scene().shape().boxes[boxes.front()].parent;
            // Its children stay where they were, unless that would take it over its parent's border.
            const QPoint least = scene().layout->boxes[parent].topLeft().toPoint() + firstChildPosition;
            const QPoint corner(std::max(origin.x(), least.x()), std::max(origin.y(), least.y()));
            graph::storePosition(project, grouped->states.front(), corner - scene().layout->origins[parent]);
        }
        return grouped;
    };
    if (commit(tr("Group States"), parentsOf(boxes), wrap)) {
        emit added();
        startRenaming();
    }
}

void GraphEditor::setInitial() {
    commit(tr("Set Initial State"), parentsOf({scene().findState(selection_->state())}),
           [&](io::Json& project) { return io::setInitial(project, selection_->state().toStdString()); });
}

void GraphEditor::toggleCollapsed() {
    const bool collapses = !isCollapsed_;
    commit(collapses ? tr("Collapse") : tr("Expand"), {}, [&](io::Json& project) {
        for (const std::uint32_t box : selectedBoxes()) {
            if (content().states[box].hasToggle) {
                graph::storeCollapsed(project, idOf(box), collapses);
            }
        }
        return io::Edited{.states = selectedIds()};
    });
}

void GraphEditor::removeSelected() {
    if (const int comment = comment_; hasComment()) {
        deselect();
        commit(tr("Delete Comment"), {}, [&](io::Json& project) {
            graph::eraseComment(project, comment);
            return io::Edited();
        });
    } else if (hasTransition_) {
        const std::array pointers{document_->chart()->transitions[selection_->transition()].pointer};
        const std::uint32_t link = selectedLink();
        if (commit(tr("Delete Transition"), parentsOf({link == none ? none : scene().shape().links[link].source}),
                   [&](io::Json& project) { return io::removeTransitions(project, pointers); })) {
            deselect();
        }
    } else if (hasStates_) {
        commit(selection_->states().size() == 1 ? tr("Delete State") : tr("Delete States"), parentsOf(selectedBoxes()),
               [&](io::Json& project) { return io::removeStates(project, selectedIds()); });
    }
}

void GraphEditor::arrange() {
    if (!isReady() || scene().isEmpty()) {
        return;
    }
    const std::uint32_t selected = scene().findState(selection_->state());
    const std::uint32_t top = selected != none && scene().shape().boxes[selected].hasChildren() ? selected : 0;
    builder_.forget(top);
    commit(tr("Lay Out"), {}, [&](io::Json& project) {
        for (std::uint32_t box = scene().shape().boxes[top].end; --box > top;) {
            storeBox(project, box, std::nullopt);
        }
        return io::Edited();
    });
    emit arrangementDropped(top == 0);
}

} // namespace sinew::editor
