#include <editor/editing/clip_editor.h>

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/transport/stage.h>
#include <editor/transport/transport.h>
#include <sinew/author/edit/key_layer.h>
#include <sinew/io/project/stack_edits.h>

namespace sinew::editor {
namespace {

QList<int> correctionIndices(const project::EditStack& stack) {
    QList<int> indices;
    for (int index = 0; index < std::ssize(stack.edits); ++index) {
        if (std::holds_alternative<project::Correction>(stack.edits[index]->action)) {
            indices.append(index);
        }
    }
    return indices;
}

} // namespace

ClipEditor::ClipEditor(Document& document, Selection& selection, Transport& transport, Stage& stage)
    : document_(document), selection_(selection), transport_(transport), stage_(stage) {
    connect(&document, &Document::aboutToBeReplaced, this, [this] { layerRanks_.clear(); });
    connect(&selection, &Selection::clipChanged, this, &ClipEditor::refresh);
    stage.addDraft([this](rig::LocalPose& pose) {
        // The transport hears of another clip or model first.
        const bool applies = pending_ && keys_ && keys_->rig().rest.joints.size() == pose.joints.size() &&
                             keys_->rig().rest.morphWeights.size() == pose.morphWeights.size();
        if (applies) {
            keys_->preview(*pending_, static_cast<float>(transport_.time()), pose);
        }
        return applies;
    });
}

ClipEditor::~ClipEditor() = default;

void ClipEditor::refresh() {
    keys_.reset();
    layer_ = -1;
    if (selection_.clip() >= 0 && document_.model() == document_.assembly().model) {
        const auto clip = author::editedClipOf(document_.assembly(), selection_.clip());
        const int index = correctionIndices(clip->stack).value(layerRanks_.value(clipName(), -1), -1);
        layer_ = index >= 0 && author::KeyLayer::canEdit(clip->stack, index) ? index : -1;
        keys_ = std::make_shared<const author::KeyLayer>(clip, layer_ >= 0 ? std::optional<std::size_t>(layer_)
                                                                           : std::nullopt);
    }
    cancel();
    emit keysChanged();
}

int ClipEditor::lastFrame() const {
    return keys_ ? qRound(keys_->clip().result().duration * keys_->fps()) : 0;
}

void ClipEditor::setLayer(int layer) {
    if (keys_ && (layer < 0 || author::KeyLayer::canEdit(keys_->clip().stack, layer))) {
        layerRanks_[clipName()] = static_cast<int>(correctionIndices(keys_->clip().stack).indexOf(layer));
        refresh();
    }
}

QString ClipEditor::clipName() const {
    return QString::fromStdString(document_.model()->clips[selection_.clip()].name);
}

QString ClipEditor::nameOf(int layer) const {
    if (layer < 0) {
        return tr("Clip keys");
    }
    const std::string& name = std::get<project::Correction>(keys_->clip().stack.edits[layer]->action).name;
    return name.empty() ? tr("Correction") : QString::fromStdString(name);
}

QString ClipEditor::layerName() const {
    return nameOf(layer_);
}

QVariantList ClipEditor::layers() const {
    QVariantList choices;
    for (int layer = -1; keys_ && layer < std::ssize(keys_->clip().stack.edits); ++layer) {
        if (layer < 0 || author::KeyLayer::canEdit(keys_->clip().stack, layer)) {
            choices.append(QVariantMap{{"value", layer}, {"text", nameOf(layer)}});
        }
    }
    return choices;
}

void ClipEditor::preview(author::Revision revision) {
    if (keys_) {
        pending_ = std::make_unique<author::Revision>(std::move(revision));
        stage_.showClipPose();
        emit previewChanged();
    }
}

void ClipEditor::cancel() {
    if (std::exchange(pending_, nullptr)) {
        stage_.showClipPose();
        emit previewChanged();
    }
}

bool ClipEditor::apply(const author::Revision& revision, const QString& text, const QString& mergeKey) {
    const bool isMuted = keys_ && keys_->clip().stack.muted;
    if (isMuted) {
        emit document_.refused(tr("this clip's edits are muted; turn them on to change its keys"));
    }
    // `revision` can be the pending one.
    const bool isDone = keys_ && !isMuted && setStack(keys_->revised(revision), text, mergeKey);
    cancel();
    return isDone;
}

bool ClipEditor::setStack(const project::EditStack& stack, const QString& text, const QString& mergeKey) {
    const std::shared_ptr<const author::KeyLayer> keys = keys_;
    const double time = transport_.time();
    const auto change = [&](io::Json& entry) { io::changeEditStack(entry, keys->clip(), stack); };
    if (!keys || !document_.changeClip(selection_.clip(), change, text, mergeKey)) {
        return false;
    }
    // The playhead stays on its moment, so that muting compares like with like.
    const double duration = keys->clip().source->duration;
    const author::TimeMap moved = author::timingOf(keys->clip().stack, duration)
                                      .fromSource.inverse()
                                      .then(author::timingOf(stack, duration).fromSource);
    if (!moved.isIdentity() && !transport_.isPlaying() && !transport_.drivesMachine()) {
        transport_.goToFrame(transport_.firstFrame() + qRound(moved(time) * keys->fps()));
    }
    return true;
}

} // namespace sinew::editor
