#pragma once

#include <editor/document/live_rows.h>

#include <functional>

namespace sinew::project {
struct Edit;
}

namespace sinew::editor {

class ClipEditor;

/// The selected clip's stack of edits, first to last. Each change is one step. An index out of range does nothing.
class EditList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// Roles: title, detail, warning, muted, isCorrection, canEdit, heading (-1 without one), and `first` and `second`,
    /// which are empty or describe a number: key, label, value, from, to, decimals, suffix.
    Q_PROPERTY(sinew::editor::LiveRows* rows READ rows CONSTANT)
    Q_PROPERTY(bool allMuted READ isAllMuted WRITE setAllMuted NOTIFY changed)

public:
    explicit EditList(ClipEditor& editor);

    LiveRows* rows() const { return rows_; }
    bool isAllMuted() const;
    void setAllMuted(bool muted);

    Q_INVOKABLE void setMuted(int index, bool muted);
    Q_INVOKABLE void remove(int index);
    /// Removes them all.
    Q_INVOKABLE void revert();
    /// The changes of one drag are one step, until Document::endMerge. A falloff below 0 makes the correction hold.
    Q_INVOKABLE void setNumber(int index, const QString& key, double value);
    Q_INVOKABLE void rename(int index, const QString& name);
    /// It becomes the layer that takes keys.
    Q_INVOKABLE void addCorrection();

signals:
    void changed();

private:
    void refresh();
    void change(int index, const std::function<void(project::Edit&)>& how, const QString& text,
                const QString& mergeKey = {});

    ClipEditor& editor_;
    LiveRows* rows_;
};

} // namespace sinew::editor
