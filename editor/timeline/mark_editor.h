#pragma once

#include <editor/editing/clip_marks.h>
#include <editor/timeline/timeline_part.h>
#include <sinew/project/edits.h>

#include <QColor>

namespace sinew::editor {

/// A bookmark or a clip event, as the timeline shows it.
struct TimelineMark {
    MarkKind kind = MarkKind::Bookmark;
    std::size_t index = 0; ///< In its JSON list.
    project::Span span;    ///< Seconds. It is one moment unless the mark has a range.
    QString name;
    QString note;
    QColor color;
    bool isSelected = false;
};

/// The selected clip's bookmarks and events: which are selected, and the edits to them.
class MarkEditor : public sinew::editor::TimelinePart {
    Q_OBJECT
    QML_ELEMENT
    /// The one selected mark: isEvent, name, note, color, frame, endFrame (the same without a range). Else empty.
    Q_PROPERTY(QVariantMap current READ current NOTIFY changed)
    Q_PROPERTY(bool hasCurrent READ hasCurrent NOTIFY changed)
    Q_PROPERTY(bool hasBookmarks READ hasBookmarks NOTIFY changed)
    /// What a bookmark is offered. The first is the default.
    Q_PROPERTY(QStringList colors READ colors CONSTANT)

public:
    using TimelinePart::TimelinePart;

    /// Bookmarks and then events, each in order of time.
    const std::vector<TimelineMark>& marks() const { return marks_; }
    bool hasBookmarks() const { return !marks_.empty() && marks_.front().kind == MarkKind::Bookmark; }
    static QStringList colors();
    /// From the start of the first selected mark to the end of the last.
    std::optional<project::Span> selectedExtent() const;
    void select(const std::function<bool(const TimelineMark&)>& isSelected);
    /// Where the change puts a mark, in a clip of that duration.
    project::Span landing(project::Span span, const project::KeyChange& change, double duration) const;
    /// Moves, copies or deletes the selected marks. The selection goes with them.
    void apply(const project::KeyChange& change, const QString& text, const QString& mergeKey);

    // These are one step together, until Document::endMerge.

    /// At the playhead, or over the in and out points. It becomes the current one.
    Q_INVOKABLE void addBookmark();
    Q_INVOKABLE void addEvent();
    QVariantMap current() const;
    bool hasCurrent() const { return currentMark() != nullptr; }
    /// `key` is "name", "note" or "color".
    Q_INVOKABLE void setText(const QString& key, const QString& text);
    /// With `last` at or before `first` it has no range.
    Q_INVOKABLE void setFrames(int first, int last);

    Q_INVOKABLE void jumpToBookmark(int direction);
    /// Those of all clips that match: clip, clipName, name, note, color, frame.
    Q_INVOKABLE QVariantList findBookmarks(const QString& query) const;

signals:
    void changed();
    /// The current mark should be opened for editing.
    void editWanted();

private:
    void componentComplete() override;
    void refresh();
    const TimelineMark* currentMark() const;
    void add(MarkKind kind, const QString& name, project::Span span, const QString& text);
    void changeCurrent(const std::function<void(nlohmann::ordered_json& mark)>& change);

    std::vector<TimelineMark> marks_;
};

} // namespace sinew::editor
