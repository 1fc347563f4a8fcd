#pragma once

#include <QHash>
#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <map>
#include <memory>

namespace sinew::project {
struct EditStack;
}

namespace sinew::author {
class KeyLayer;
struct ChannelId;
struct ChannelRevision;
using Revision = std::map<ChannelId, ChannelRevision>;
} // namespace sinew::author

namespace sinew::editor {

class Document;
class Selection;
class Stage;
class Transport;

/// The keys of the selected clip that are being worked on, and the way to change them. To use them, include
/// <sinew/author/edit/key_layer.h>.
class ClipEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// -1 for the clip's own keys, or a correction's index in the stack. One that cannot be edited is ignored.
    Q_PROPERTY(int layer READ layer WRITE setLayer NOTIFY keysChanged)
    Q_PROPERTY(QString layerName READ layerName NOTIFY keysChanged)
    /// What `layer` can be: each has `value` and `text`.
    Q_PROPERTY(QVariantList layers READ layers NOTIFY keysChanged)
    Q_PROPERTY(bool hasClip READ hasClip NOTIFY keysChanged)
    /// The frame of the clip's final pose, counted from 0.
    Q_PROPERTY(int lastFrame READ lastFrame NOTIFY keysChanged)

public:
    ClipEditor(Document& document, Selection& selection, Transport& transport, Stage& stage);
    ~ClipEditor() override;

    /// Null without a clip. There is a new one at each `keysChanged`.
    const std::shared_ptr<const author::KeyLayer>& keys() const { return keys_; }
    bool hasClip() const { return keys_ != nullptr; }
    int lastFrame() const;
    int layer() const { return layer_; }
    void setLayer(int layer);
    QString layerName() const;
    QVariantList layers() const;

    /// Shows the revision in the pose, without touching the project: for each step of a drag.
    void preview(author::Revision revision);
    /// Null unless one is being previewed.
    const author::Revision* pending() const { return pending_.get(); }
    void cancel();
    /// Ends any preview, and makes the revision one step. False, with Document::refused, if the clip's edits are muted.
    bool apply(const author::Revision& revision, const QString& text, const QString& mergeKey = {});
    /// Gives the selected clip another stack, as one step.
    bool setStack(const project::EditStack& stack, const QString& text, const QString& mergeKey = {});

signals:
    /// Another clip or layer, or an edit. Any preview has ended.
    void keysChanged();
    void previewChanged();

private:
    void refresh();
    QString clipName() const;
    QString nameOf(int layer) const;

    Document& document_;
    Selection& selection_;
    Transport& transport_;
    Stage& stage_;
    std::shared_ptr<const author::KeyLayer> keys_;
    std::unique_ptr<author::Revision> pending_;
    int layer_ = -1;
    /// For each clip by name: its layer's place among the corrections, which a tool that goes in below does not change.
    QHash<QString, int> layerRanks_;
};

} // namespace sinew::editor
