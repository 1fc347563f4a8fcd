#include <editor/document/selection.h>

#include <editor/document/document.h>
#include <sinew/character/definition_data.h>

namespace sinew::editor {

Selection::Selection(Document& document) : document_(document) {
    // Cleared while the old model is still there, so that no listener meets an index into the wrong one.
    connect(&document, &Document::aboutToBeReplaced, this, [this] {
        deselect();
        setHoveredLayer(-1);
    });
    connect(&document, &Document::replaced, this, &Selection::reset);
    connect(&document, &Document::modelChanged, this, &Selection::followModel);
    connect(&document, &Document::jsonChanged, this, &Selection::followImports);
    connect(&document, &Document::definitionChanged, this, &Selection::dropWhatIsGone);
}

void Selection::setClip(int clip) {
    if (!model_ || clip < 0 || clip >= std::ssize(model_->clips) || clip == clip_) {
        return;
    }
    const std::vector<std::int32_t>& origins = document_.assembly().clipImports;
    if (clip >= std::ssize(origins) || origins[clip] != import_) {
        setImport(-1);
    }
    clip_ = clip;
    emit clipPicked();
    emit clipChanged();
}

void Selection::setJoint(int joint) {
    if (joint >= 0) {
        setImport(-1);
    }
    if (joint < 0 || (document_.isOpen() && joint < std::ssize(document_.model()->skeleton.joints))) {
        change(joint_, std::max(joint, -1), &Selection::jointChanged);
    }
}

void Selection::setState(const QString& id) {
    if (!id.isEmpty()) {
        setTransition(-1);
        setImport(-1);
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
        setImport(-1);
    }
    change(transition_, std::max(transition, -1), &Selection::transitionChanged);
}

void Selection::setImport(int index) {
    const std::vector<project::Import>& imports = document_.project().imports;
    if (index >= std::ssize(imports)) {
        return;
    }
    if (index >= 0) {
        setJoint(-1);
        setState({});
        setTransition(-1);
        importFile_ = imports[index].file;
    }
    change(import_, std::max(index, -1), &Selection::importChanged);
}

void Selection::deselect() {
    setJoint(-1);
    setState({});
    setTransition(-1);
    setImport(-1);
}

void Selection::setHoveredLayer(int layer) {
    change(hoveredLayer_, layer, &Selection::hoveredLayerChanged);
}

void Selection::reset() {
    model_ = document_.model();
    clip_ = -1;
    if (model_ && !model_->clips.empty()) {
        clip_ = static_cast<int>(model_->findClip(document_.host()->scene().bookmarks.clip).value_or(0));
    }
    emit clipPicked();
    emit clipChanged();
}

void Selection::followModel() {
    const rig::ModelPtr old = std::exchange(model_, document_.model());
    if (old == model_) {
        return;
    }
    // A clip whose name is gone was renamed or removed, so the one in its place is the best there is.
    const auto named = clip_ < 0 ? std::nullopt : model_->findClip(old->clips[clip_].name);
    const int last = static_cast<int>(model_->clips.size()) - 1;
    clip_ = named ? static_cast<int>(*named) : std::min(std::max(clip_, 0), last);
    if (joint_ >= 0) {
        const std::vector<std::size_t> found = model_->skeleton.findAll(old->skeleton.joints[joint_].label);
        joint_ = found.empty() ? -1 : static_cast<int>(found.front());
    }
    emit modelFollowed();
    emit clipChanged();
    emit jointChanged();
}

void Selection::followImports() {
    const std::vector<project::Import>& imports = document_.project().imports;
    if (import_ >= 0 && (import_ >= std::ssize(imports) || imports[import_].file != importFile_)) {
        const auto found = std::ranges::find(imports, importFile_, &project::Import::file);
        setImport(found == imports.end() ? -1 : static_cast<int>(found - imports.begin()));
    }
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
