#include <editor/document/selection.h>

#include <editor/document/document.h>
#include <sinew/character/definition_data.h>

namespace sinew::editor {

Selection::Selection(Document& document) : document_(document) {
    // Cleared while the old model is still there, so that no listener meets an index into the wrong one.
    connect(&document, &Document::aboutToBeReplaced, this, [this] {
        setJoint(-1);
        setState({});
        setTransition(-1);
        setHoveredLayer(-1);
    });
    connect(&document, &Document::replaced, this, &Selection::reset);
    connect(&document, &Document::definitionChanged, this, &Selection::dropWhatIsGone);
}

void Selection::setClip(int clip) {
    if (document_.isOpen() && clip >= 0 && clip < std::ssize(document_.model()->clips)) {
        change(clip_, clip, &Selection::clipChanged);
    }
}

void Selection::setJoint(int joint) {
    if (joint < 0 || (document_.isOpen() && joint < std::ssize(document_.model()->skeleton.joints))) {
        change(joint_, std::max(joint, -1), &Selection::jointChanged);
    }
}

void Selection::setState(const QString& id) {
    if (!id.isEmpty()) {
        setTransition(-1);
    }
    if (std::exchange(state_, id) != id) {
        emit stateChanged();
    }
}

void Selection::setTransition(int transition) {
    if (transition >= transitionCount_) {
        return;
    }
    if (transition >= 0) {
        setState({});
    }
    change(transition_, std::max(transition, -1), &Selection::transitionChanged);
}

void Selection::setHoveredLayer(int layer) {
    change(hoveredLayer_, layer, &Selection::hoveredLayerChanged);
}

void Selection::reset() {
    const rig::ModelPtr model = document_.model();
    clip_ = -1;
    if (model && !model->clips.empty()) {
        clip_ = static_cast<int>(model->findClip(document_.host()->scene().bookmarks.clip).value_or(0));
    }
    emit clipChanged();
}

void Selection::dropWhatIsGone() {
    const DefinitionPtr& definition = document_.definition();
    const bool runs = definition && definition->stateCount() > 0;
    const int count = runs ? static_cast<int>(definition->data().chart.transitions.size()) : 0;
    if (std::exchange(transitionCount_, count) != count) {
        setTransition(-1);
    }
    if (document_.statePointer(state_).empty()) {
        setState({});
    }
}

void Selection::change(int& field, int value, void (Selection::*changed)()) {
    if (std::exchange(field, value) != value) {
        emit(this->*changed)();
    }
}

} // namespace sinew::editor
