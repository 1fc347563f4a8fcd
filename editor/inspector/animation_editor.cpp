#include <editor/inspector/animation_editor.h>

#include <editor/document/layer_choice.h>
#include <editor/inspector/animation_json.h>
#include <sinew/project/animation.h>

namespace sinew::editor {

void AnimationEditor::follow() {
    connect(selection, &Selection::stateChanged, this, &AnimationEditor::update);
    connect(document, &Document::jsonChanged, this, &AnimationEditor::update);
}

void AnimationEditor::refresh() {
    const AnimationJson animation(*document, *selection);
    const project::Animation defaults;
    loop_ = animation.boolean("/loop", defaults.loop);
    speed_ = animation.number("/speed", defaults.speed.factor);
    layer_ = animation.text("/layer", toQString(defaults.layer));
    weight_ = animation.number("/weight", defaults.weight.factor);
    additive_ = animation.text("/blendMode") == "additive";
    referenceClip_ = animation.text("/reference/clip");
    referenceTime_ = animation.number("/reference/time", 0.0);
    included_ = animation.texts("/boneMask/include");
    excluded_ = animation.texts("/boneMask/exclude");
    fadeIn_ = animation.number("/crossfade/duration", defaults.crossfade.duration);
    warp_ = animation.boolean("/crossfade/warp", defaults.crossfade.warp);
    fadeOut_ = animation.number("/fadeOut", fadeIn_);
    hasOwnFadeOut_ = !animation.at("/fadeOut").is_null();
    listNames();
}

void AnimationEditor::listNames() {
    layerNames_.clear();
    boneNames_.clear();
    if (!document->isOpen()) {
        return;
    }
    const Definition& definition = *document->definition();
    for (LayerHandle layer{0}; layer.index < definition.layerCount(); ++layer.index) {
        layerNames_.append(toQString(definition.name(layer)));
    }
    for (const rig::Joint& joint : document->model()->skeleton.joints) {
        boneNames_.append(toQString(joint.name.empty() ? joint.label : joint.name));
    }
    boneNames_.removeDuplicates();
}

void AnimationEditor::setLoop(bool loop) {
    AnimationJson(*document, *selection).setUnlessDefault("/loop", loop, loop, tr("Set Loop"));
}

void AnimationEditor::setSpeed(double speed) {
    AnimationJson(*document, *selection).dragNumber("/speed", speed, tr("Set Speed"));
}

void AnimationEditor::setLayer(const QString& name) {
    const AnimationJson animation(*document, *selection);
    const std::string layer = name.trimmed().toStdString();
    io::Json project = document->json();
    if (!layer.empty() && name != layer_ && animation.hasState() &&
        setAt(project, animation.pointer("/layer"), layer)) {
        listLayer(project, layer);
        document->setJson(std::move(project), tr("Set Layer"));
    }
}

void AnimationEditor::setWeight(double weight) {
    AnimationJson(*document, *selection).dragNumber("/weight", weight, tr("Set Weight"));
}

void AnimationEditor::setAdditive(bool additive) {
    AnimationJson(*document, *selection).setUnlessDefault("/blendMode", "additive", !additive, tr("Set Blend Mode"));
}

void AnimationEditor::setReferenceClip(const QString& name) {
    AnimationJson(*document, *selection).set("/reference/clip", name.toStdString(), tr("Set Reference Clip"));
}

void AnimationEditor::setReferenceTime(double seconds) {
    AnimationJson(*document, *selection).dragNumber("/reference/time", seconds, tr("Set Reference Time"));
}

void AnimationEditor::resetReference() {
    AnimationJson(*document, *selection).remove("/reference", tr("Reset Reference"));
}

void AnimationEditor::setMasked(bool excludes, const QString& bone, bool isListed) {
    QStringList names = excludes ? excluded_ : included_;
    if (names.contains(bone) == isListed) {
        return;
    }
    if (names.removeAll(bone) == 0) {
        names.append(bone);
    }
    io::Json list = io::Json::array();
    for (const QString& name : names) {
        list.push_back(name.toStdString());
    }
    AnimationJson(*document, *selection)
        .setUnlessDefault(excludes ? "/boneMask/exclude" : "/boneMask/include", list, list.empty(),
                          tr("Set Bone Mask"));
}

void AnimationEditor::setFadeIn(double seconds) {
    AnimationJson(*document, *selection).dragNumber("/crossfade/duration", seconds, tr("Set Crossfade"));
}

void AnimationEditor::setWarp(bool warp) {
    AnimationJson(*document, *selection).setUnlessDefault("/crossfade/warp", warp, !warp, tr("Set Warp"));
}

void AnimationEditor::setFadeOut(double seconds) {
    AnimationJson(*document, *selection).dragNumber("/fadeOut", seconds, tr("Set Fade Out"));
}

void AnimationEditor::resetFadeOut() {
    AnimationJson(*document, *selection).remove("/fadeOut", tr("Reset Fade Out"));
}

} // namespace sinew::editor
