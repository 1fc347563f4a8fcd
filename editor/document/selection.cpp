#include <editor/document/selection.h>

#include <editor/document/document.h>
#include <editor/document/renames.h>
#include <sinew/io/edits/json_members.h>

namespace sinew::editor {
namespace {

/// A transition keeps its place when it becomes the first of a list, or the last one left of it.
int transitionAt(const chart::Chart& chart, const std::string& pointer) {
    const std::string alone = pointer.ends_with("/0") ? pointer.substr(0, pointer.size() - 2) : pointer;
    for (const std::string& wanted : {pointer, pointer + "/0", alone}) {
        const auto found = std::ranges::find(chart.transitions, wanted, &chart::Transition::pointer);
        if (found != chart.transitions.end()) {
            return static_cast<int>(found - chart.transitions.begin());
        }
    }
    return -1;
}

} // namespace

Selection::Selection(Document& document) : document_(document) {
    // Cleared while the old model is still there, so that no listener meets an index into the wrong one.
    connect(&document, &Document::aboutToBeReplaced, this, [this] {
        deselect();
        setHoveredLayer(-1);
    });
    connect(&document, &Document::replaced, this, &Selection::reset);
    connect(&document, &Document::modelChanged, this, &Selection::followModel);
    connect(&document, &Document::jsonChanged, this, &Selection::followImports);
    connect(&document, &Document::jsonChanged, this, [this] { setHandle(handle_); });
    connect(&document, &Document::renamed, this, &Selection::followMachine);
    connect(&document, &Document::edited, this, &Selection::selectEdited);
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

void Selection::setJoints(const QList<int>& joints) {
    const auto count = document_.isOpen() ? std::ssize(document_.model()->skeleton.joints) : 0;
    if (std::ranges::any_of(joints, [&](int joint) { return joint < 0 || joint >= count; })) {
        return;
    }
    if (!joints.isEmpty()) {
        setHandle({});
        setImport(-1);
    }
    if (std::exchange(joints_, joints) != joints) {
        emit jointChanged();
    }
}

void Selection::toggleJoint(int joint) {
    QList<int> joints = joints_;
    joints.removeAll(joint);
    setJoints(joint == this->joint() ? joints : joints << joint);
}

void Selection::setStates(const QStringList& ids) {
    if (!ids.isEmpty()) {
        setTransition(-1);
        setImport(-1);
    }
    if (std::exchange(states_, ids) != ids) {
        emit stateChanged();
    }
}

void Selection::setTransition(int transition) {
    const chart::Chart& chart = *document_.chart();
    if (transition >= std::ssize(chart.transitions)) {
        return;
    }
    if (transition >= 0) {
        setState({});
        setImport(-1);
        const chart::State& source = chart.states[chart.transitions[transition].source];
        transitionSource_ = source.id;
        transitionPlace_ = chart.transitions[transition].pointer.substr(source.pointer.size());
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

void Selection::setHandle(const QString& pointer) {
    const std::vector<std::string> keys = io::edits::splitPointer(pointer.toStdString());
    const io::Json* json = keys.empty() ? nullptr : &document_.json();
    for (const std::string& key : keys) {
        json = io::edits::member(json, key);
    }
    const QString handle = json != nullptr ? pointer : QString();
    if (std::exchange(handle_, handle) != handle) {
        if (!handle.isEmpty()) {
            setJoint(-1);
        }
        emit handleChanged();
    }
}

void Selection::setRigging(bool isRigging) {
    if (std::exchange(isRigging_, isRigging) != isRigging) {
        emit riggingChanged();
    }
}

void Selection::deselect() {
    setHandle({});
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
    for (int& joint : joints_) {
        const std::vector<std::size_t> found = model_->skeleton.findAll(old->skeleton.joints[joint].label);
        joint = found.empty() ? -1 : static_cast<int>(found.front());
    }
    joints_.removeAll(-1);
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

void Selection::followMachine(const Renames& renames) {
    const chart::Chart& chart = *document_.chart();
    if (transition_ >= 0) {
        const std::uint32_t source = chart.findState(renamedState(transitionSource_, renames));
        setTransition(source == chart::none ? -1
                                            : transitionAt(chart, chart.states[source].pointer + transitionPlace_));
    }
    QStringList kept;
    for (const QString& old : std::as_const(states_)) {
        const QString id = QString::fromStdString(renamedState(old.toStdString(), renames));
        if (!document_.statePointer(id).empty()) {
            kept.append(id);
        }
    }
    setStates(kept);
}

void Selection::selectEdited(const QStringList& states, const QString& transition) {
    if (!transition.isEmpty()) {
        setTransition(transitionAt(*document_.chart(), transition.toStdString()));
    } else if (!states.isEmpty()) {
        setStates(states);
    }
}

void Selection::change(int& field, int value, void (Selection::*changed)()) {
    if (std::exchange(field, value) != value) {
        emit(this->*changed)();
    }
}

} // namespace sinew::editor
