#pragma once

#include <editor/timeline/key_sheet.h>
#include <editor/timeline/mark_editor.h>

namespace sinew::editor {

/// What a drag does to the selected keys and marks.
struct KeyShift {
    project::KeyChange change; ///< Without `add`.
    double value = 0.0;        ///< Added to each selected curve.
};

/// Whether the stretch on that side of the key is Bézier.
bool hasHandle(const author::Track& track, std::size_t index, rig::Side side);
/// The key with the slopes that it has now, also if they are automatic.
project::Key keyWithSlopes(const author::Track& track, std::size_t index);

/// The selected keys and the edits to them. Selected marks move, copy and go with them, in the same step.
class KeyEditor : public sinew::editor::TimelinePart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::KeySheet* sheet MEMBER sheet NOTIFY sourcesChanged REQUIRED)
    Q_PROPERTY(sinew::editor::MarkEditor* marks MEMBER marks NOTIFY sourcesChanged REQUIRED)
    Q_PROPERTY(bool hasKeys READ hasKeys NOTIFY selectedChanged)
    /// Keys or marks.
    Q_PROPERTY(bool hasSelection READ hasSelection NOTIFY selectedChanged)
    /// NaN unless the selected keys are all at one time.
    Q_PROPERTY(double keyFrame READ keyFrame NOTIFY numbersChanged)
    /// NaN unless one key of one curve is selected.
    Q_PROPERTY(double keyValue READ keyValue NOTIFY numbersChanged)
    /// That key's change a second, arriving and leaving. NaN where it has no handle.
    Q_PROPERTY(double slopeIn READ slopeIn NOTIFY numbersChanged)
    Q_PROPERTY(double slopeOut READ slopeOut NOTIFY numbersChanged)

public:
    enum Ease { Step, Linear, Bezier };
    Q_ENUM(Ease)

    using TimelinePart::TimelinePart;

    const KeySelection& selected() const { return selected_; }
    void select(KeySelection keys);
    bool hasKeys() const { return !selected_.isEmpty(); }
    bool hasSelection() const { return extent().has_value(); }
    /// Of the selected keys and marks.
    std::optional<project::Span> extent() const;
    /// All keys that are shown.
    Q_INVOKABLE void selectAll();
    /// Those within half a frame of it.
    Q_INVOKABLE void selectAtPlayhead();
    Q_INVOKABLE void selectNone();

    /// Shows it in the pose and the timeline, held back so that nothing goes before 0. The project does not change.
    void preview(KeyShift shift);
    const std::optional<KeyShift>& pending() const { return pending_; }
    /// Makes the pending shift one step.
    Q_INVOKABLE void commit();
    void cancel();

    double keyFrame() const;
    double keyValue() const;
    /// Each is a preview, for `commit`.
    Q_INVOKABLE void previewFrame(double frame);
    Q_INVOKABLE void previewValue(double value);
    double slopeIn() const { return slope(rig::Side::Before); }
    double slopeOut() const { return slope(rig::Side::After); }
    /// Calls are one step until the document's merge ends.
    Q_INVOKABLE void setSlope(bool leaves, double slope);

    Q_INVOKABLE void remove();
    Q_INVOKABLE void setEase(sinew::editor::KeyEditor::Ease ease);
    Q_INVOKABLE void makeHandlesAutomatic();

    KeySheet* sheet = nullptr;
    MarkEditor* marks = nullptr;

signals:
    void selectedChanged();
    void pendingChanged();
    void numbersChanged();

private:
    /// What was selected on each side of a step, so that the selection follows its keys through undo and redo too.
    struct Memory {
        const QUndoCommand* step = nullptr;
        KeySelection before;
        KeySelection after;
    };

    struct LoneKey {
        const author::Track* track;
        std::size_t index;
        int component;
    };

    std::optional<LoneKey> loneKey() const;
    double slope(rig::Side side) const;
    void componentComplete() override;
    void followSheet();
    void followHistory();
    void selectShown(project::Span span);
    author::Revision revisionOf(const KeyShift& shift) const;
    /// The components of the channel that are both selected and shown.
    std::vector<int> selectedCurves(author::ChannelId id) const;
    void apply(const KeyShift& shift, const QString& text);
    QString nameOfSelected() const;

    KeySelection selected_;
    std::optional<KeyShift> pending_;
    std::map<int, Memory> memories_; ///< By the history's index after the step.
    std::weak_ptr<const rig::Model> body_;
    int historyIndex_ = 0;
    bool isOnCorrection_ = false;
};

} // namespace sinew::editor
