#include <editor/inspector/motion_editor.h>

#include <editor/document/layer_choice.h>
#include <editor/inspector/tree_json.h>

namespace sinew::editor {

MotionEditor::Plays MotionEditor::plays() const {
    return !exists() ? Nothing : value().contains("blendTree") ? Tree : Clip;
}

void MotionEditor::setPlays(int plays) {
    if (plays == this->plays()) {
        return;
    }
    if (plays == Nothing) {
        write("", {}, tr("Remove Animation"));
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
