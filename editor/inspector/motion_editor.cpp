#include <editor/inspector/motion_editor.h>

#include <editor/document/layer_choice.h>
#include <editor/inspector/animation_json.h>
#include <sinew/io/project/object_reader.h>

namespace sinew::editor {
namespace {

std::string branchPath(std::size_t index) {
    return "/blendTree/children/" + std::to_string(index);
}

std::size_t branchCount(const AnimationJson& animation) {
    const io::Json& children = animation.at("/blendTree/children");
    return children.is_array() ? children.size() : 0;
}

io::Json branchOf(const QString& clip, double threshold) {
    return {{"clip", clip.toStdString()}, {"threshold", io::toJson(threshold)}};
}

} // namespace

MotionEditor::MotionEditor(QObject* parent)
    : InspectorPart(parent), branches_(new LiveRows({"clipName", "isTree", "threshold", "sync"}, this)) {}

void MotionEditor::follow() {
    connect(selection, &Selection::stateChanged, this, &MotionEditor::update);
    connect(document, &Document::jsonChanged, this, &MotionEditor::update);
}

void MotionEditor::refresh() {
    const AnimationJson animation(*document, *selection);
    plays_ = animation.at("/blendTree").is_null() ? Clip : Tree;
    plays_ = animation.at("").is_null() ? Nothing : plays_;
    clip_ = animation.text("/clip");
    parameter_ = animation.text("/blendTree/parameter");
    parameterNames_.clear();
    for (const auto& entry : jsonAt(document->json(), "/machine/context").items()) {
        if (entry.value().is_number() || entry.value().is_boolean()) {
            parameterNames_.append(toQString(entry.key()));
        }
    }
    QList<QVariantList> rows;
    for (std::size_t index = 0; index < branchCount(animation); ++index) {
        const std::string path = branchPath(index);
        rows.append(QVariantList{animation.text(path + "/clip"), !animation.at(path + "/blendTree").is_null(),
                                 animation.number(path + "/threshold", 0.0), animation.boolean(path + "/sync", true)});
    }
    branches_->assign(rows);
}

QString MotionEditor::startingClip() const {
    const QString timelines = document->clipNames().value(selection->clip());
    const AnimationJson animation(*document, *selection);
    return animation.text("/clip", animation.text(branchPath(0) + "/clip", timelines));
}

void MotionEditor::setPlays(int plays) {
    const AnimationJson animation(*document, *selection);
    if (plays == plays_ || !animation.hasState()) {
        return;
    }
    if (plays == Nothing) {
        animation.remove("", tr("Remove Animation"));
        return;
    }
    io::Json project = document->json();
    io::Json edited = io::Json::object();
    if (plays == Clip) {
        edited["clip"] = startingClip().toStdString();
    } else {
        const std::string parameter = parameterNames_.value(0, "blend").toStdString();
        if (parameterNames_.isEmpty()) {
            setAt(project, "/machine/context/" + parameter, 0);
        }
        edited["blendTree"] = {
            {"type", "1d"}, {"parameter", parameter}, {"children", io::Json::array({branchOf(startingClip(), 0.0)})}};
    }
    if (io::Json kept = animation.at(""); kept.is_object()) {
        kept.erase("clip");
        kept.erase("blendTree");
        edited.update(kept);
    } else if (const std::string layer = freeLayerFor(*document->definition(), selection->state().toStdString());
               layer != "base") {
        edited["layer"] = layer;
        listLayer(project, layer);
    }
    if (setAt(project, animation.pointer(), edited)) {
        document->setJson(std::move(project), plays == Clip ? tr("Play a Clip") : tr("Play a Blend Tree"));
    }
}

void MotionEditor::setClip(const QString& name) {
    AnimationJson(*document, *selection).set("/clip", name.toStdString(), tr("Set Clip"));
}

void MotionEditor::setParameter(const QString& name) {
    AnimationJson(*document, *selection).set("/blendTree/parameter", name.toStdString(), tr("Set Blend Parameter"));
}

void MotionEditor::addBranch(const QString& clip) {
    const AnimationJson animation(*document, *selection);
    const std::size_t count = branchCount(animation);
    double highest = -1.0;
    for (std::size_t index = 0; index < count; ++index) {
        highest = std::max(highest, animation.number(branchPath(index) + "/threshold", 0.0));
    }
    io::Json children = count > 0 ? animation.at("/blendTree/children") : io::Json::array();
    children.push_back(branchOf(clip, std::floor(highest) + 1.0));
    animation.set("/blendTree/children", children, tr("Add Clip to Blend Tree"));
}

void MotionEditor::removeBranch(int index) {
    AnimationJson(*document, *selection).remove(branchPath(index), tr("Remove Clip from Blend Tree"));
}

void MotionEditor::setBranchClip(int index, const QString& name) {
    AnimationJson(*document, *selection).set(branchPath(index) + "/clip", name.toStdString(), tr("Set Clip"));
}

void MotionEditor::setThreshold(int index, double threshold) {
    AnimationJson(*document, *selection).dragNumber(branchPath(index) + "/threshold", threshold, tr("Set Threshold"));
}

void MotionEditor::setSync(int index, bool sync) {
    AnimationJson(*document, *selection).setUnlessDefault(branchPath(index) + "/sync", sync, sync, tr("Set Sync"));
}

} // namespace sinew::editor
