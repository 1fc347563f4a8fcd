#pragma once

#include <editor/document/live_rows.h>
#include <editor/inspector/project_part.h>

namespace sinew::editor {

/// Every layer of the project, bottom first, with what it plays and the edits to it. An empty one keeps its row, so
/// that the list stands still.
class ActiveLayerList : public sinew::editor::ProjectPart {
    Q_OBJECT
    QML_ELEMENT
    /// Roles: name, mute, solo, layerIndex (the running machine's, or -1), playing, stateId, stateName, leaving,
    /// weight, additive, mask, and clips, whose own roles are clipName, timing, progress and share.
    Q_PROPERTY(sinew::editor::LiveRows* layers MEMBER layers_ CONSTANT)

public:
    explicit ActiveLayerList(QObject* parent = nullptr);

    /// Puts a new one on top, and returns its name.
    Q_INVOKABLE QString add();
    Q_INVOKABLE void rename(const QString& name, const QString& to);
    /// Refused while states play on it.
    Q_INVOKABLE void remove(const QString& name);
    /// `by` places toward the top.
    Q_INVOKABLE void move(const QString& name, int by);
    Q_INVOKABLE void setMute(const QString& name, bool isOn) { setFlag(name, "mute", isOn, tr("Mute Layer")); }
    Q_INVOKABLE void setSolo(const QString& name, bool isOn) { setFlag(name, "solo", isOn, tr("Solo Layer")); }
    /// The JSON pointer of its entry of `layerOptions`.
    Q_INVOKABLE QString optionsPointer(const QString& name) const {
        return "/layerOptions" + toQString(pointerStep(name));
    }

private:
    struct Entry {
        QString name;
        bool mute = false;
        bool solo = false;
        LayerHandle handle;
    };

    void follow() override;
    void refresh() override;
    void showPlay();
    void setFlag(const QString& name, const std::string& key, bool isOn, const QString& text);
    LiveRows* clipsOf(qsizetype layer);

    LiveRows* layers_;
    QList<LiveRows*> clips_;
    std::vector<Entry> entries_;
    std::weak_ptr<const Definition> listedFor_;
};

} // namespace sinew::editor
