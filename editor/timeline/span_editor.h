#pragma once

#include <editor/timeline/timeline_part.h>
#include <sinew/project/edits.h>

namespace sinew::editor {

/// The selected clip's anchor spans, in a row for each bone that an anchored chain has. No edit makes two overlap.
/// Spans are numbered in order of time, and frames are the ruler's.
class SpanEditor : public sinew::editor::TimelinePart {
    Q_OBJECT
    QML_ELEMENT
    /// Each has chain, bone, donor, the sockets that it can use, and spans: first, last, socket and pin.
    Q_PROPERTY(QVariantList rows READ rows NOTIFY changed)
    Q_PROPERTY(QStringList socketSets READ socketSets NOTIFY changed)

public:
    enum Grip { Whole, Start, End };
    Q_ENUM(Grip)

    using TimelinePart::TimelinePart;

    QVariantList rows() const;
    QStringList socketSets() const;

    // A drag is any number of calls to `draw` or `drag`, and then `finishDrag` or `cancelDrag`.

    /// A new span from one frame toward another, as far as there is room.
    Q_INVOKABLE void draw(int row, int from, int toward);
    /// By that many frames from where the project has it, as far as there is room.
    Q_INVOKABLE void drag(int row, int span, sinew::editor::SpanEditor::Grip grip, int frames);
    /// One step. Returns the span, or -1 if there was none.
    Q_INVOKABLE int finishDrag(const QString& mergeKey = {});
    Q_INVOKABLE void cancelDrag() { refresh(); }

    /// Over the in and out points, or else from the playhead. Returns the span, or -1 with a refusal.
    Q_INVOKABLE int add(int row);
    Q_INVOKABLE void remove(int row, int span);
    /// Empty for none.
    Q_INVOKABLE void setSocket(int row, int span, const QString& socket);
    /// One step until Document::endMerge.
    Q_INVOKABLE void setPin(int row, int span, double pin);
    /// Empty for the project's.
    Q_INVOKABLE void setDonor(int row, const QString& donor);

signals:
    void changed();

private:
    struct Bar {
        project::Span span;
        std::optional<std::size_t> stored; ///< Its place in the JSON list, once it has one.
        std::string socket;
        double pin = 0.0;
    };
    struct Row {
        std::string chain;
        std::string bone;
        std::string anchor;
        std::string donor;
        std::vector<Bar> bars;
    };

    void componentComplete() override;
    void refresh();
    std::vector<Row> readRows() const;
    std::vector<std::string> socketsOf(const Row& row) const;
    const Bar* barAt(int row, int span) const;
    /// Between the spans that end and start at those places in the row.
    project::Span roomAt(int row, int before, int after) const;
    double secondsAt(int frame) const;
    void change(int row, const std::function<void(nlohmann::ordered_json& anchors)>& edit, const QString& text,
                const QString& mergeKey = {});

    std::vector<Row> rows_;
    int draggedRow_ = -1;
    int draggedSpan_ = -1;
};

} // namespace sinew::editor
