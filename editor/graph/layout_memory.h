#pragma once

#include <editor/graph/graph_content.h>
#include <editor/graph/graph_layout.h>
#include <sinew/character.h>

#include <QHash>

namespace sinew::editor::graph {

/// What the project does not store, and yet must not move from one edit to the next: the places of boxes that were laid
/// out automatically, and those of labels.
class LayoutMemory {
public:
    /// The same for a state however it is renamed or nested.
    std::size_t keyOf(const QString& id);
    void follow(const Renames& renames);

    /// The boxes with the ids `edited`, and those around them, get the first claim to their stored positions.
    std::vector<Place> placesOf(const GraphContent& content, const QStringList& edited) const;
    const LabelMemory& labels() const { return labels_; }

    /// Each keeps the labels, and the positions that placeBoxes or settleBoxes found for boxes that had no place.
    void rememberArranged(const GraphShape& shape, std::span<const Place> places, const GraphLayout& layout);
    void rememberSettled(const GraphShape& shape, std::span<const Place> places, const GraphLayout& layout);
    /// For all that lies inside the box.
    void forget(const GraphShape& shape, std::uint32_t box);

private:
    static std::size_t placeKey(const GraphShape& shape, std::uint32_t box);

    QHash<QString, std::size_t> keys_;
    std::size_t lastKey_ = 0;
    QHash<std::size_t, QPoint> positions_;
    LabelMemory labels_;
};

} // namespace sinew::editor::graph
