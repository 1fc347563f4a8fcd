#include <editor/inspector/motion_editor.h>

#include <editor/document/layer_choice.h>
#include <editor/editing/move_set_edits.h>
#include <editor/inspector/move_set_editor.h>
#include <editor/inspector/tree_json.h>
#include <sinew/motion/repertoire.h>

namespace sinew::editor {

MotionEditor::Plays MotionEditor::plays() const {
    if (const io::Json& set = jsonAt(value(), "/locomotion"); !set.is_null() && set != false) {
        return Locomotion;
    }
    return !exists() ? Nothing : value().contains("blendTree") ? Tree : Clip;
}

QString MotionEditor::set() const {
    return MoveSetEditor::labelOf(textAt(value(), "/locomotion").toStdString());
}

QString MotionEditor::setPlace() const {
    return toQString(motion::placeOf({MoveSetEditor::nameOf(set())}));
}

QStringList MotionEditor::sets() const {
    return MoveSetEditor::labelsIn(*document());
}

void MotionEditor::playSet(const QString& label) {
    io::Json json = document()->json();
    playLocomotion(json, *document(), selection_->state().toStdString(), MoveSetEditor::nameOf(label));
    document()->setJson(std::move(json), tr("Play Locomotion"));
}

void MotionEditor::setPlays(int plays) {
    if (plays == this->plays()) {
        return;
    }
    if (plays == Nothing) {
        write("", {}, tr("Remove Animation"));
        return;
    }
    if (plays == Locomotion) {
        const std::vector<std::string> names = setNames(*document());
        const auto filled = std::ranges::find_if(
            names, [&](const std::string& name) { return !moveSetOf(*document(), name).isEmpty(); });
        playSet(MoveSetEditor::labelOf(filled != names.end() ? *filled : ""));
        return;
    }
    const QString clip = firstClipIn(value(), document()->clipNames().value(selection_->clip()));
    io::Json edited = io::Json::object();
    if (plays == Clip) {
        edited["clip"] = clip.toStdString();
    } else {
        edited["blendTree"] = newTree(clip, ParameterSupply(*document(), {}).next());
    }
    std::string layer = "base";
    if (io::Json kept = value(); kept.is_object()) {
        kept.erase("clip");
        kept.erase("blendTree");
        kept.erase("locomotion");
        edited.update(kept);
    } else {
        layer = freeLayerFor(*document(), selection_->state().toStdString());
    }
    if (layer != "base") {
        edited["layer"] = layer;
    }
    write("", edited, plays == Clip ? tr("Play a Clip") : tr("Play a Blend Tree"), [&](io::Json& project) {
        ensureParametersOf(jsonAt(edited, "/blendTree"), project);
        if (layer != "base") {
            listLayer(project, layer);
        }
    });
}

} // namespace sinew::editor
