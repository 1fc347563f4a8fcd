#include <editor/graph/layout_memory.h>

#include <editor/document/renames.h>

#include <QSet>

namespace sinew::editor::graph {

std::size_t LayoutMemory::keyOf(const QString& id) {
    std::size_t& key = keys_[id];
    if (key == 0) {
        key = qHash(++lastKey_);
    }
    return key;
}

void LayoutMemory::follow(const Renames& renames) {
    if (renames.states.empty()) {
        return;
    }
    QHash<QString, std::size_t> renamed;
    keys_.removeIf([&](const QHash<QString, std::size_t>::iterator& entry) {
        const std::string before = entry.key().toStdString();
        const std::string now = renamedState(before, renames);
        if (now != before) {
            renamed.insert(QString::fromStdString(now), entry.value());
        }
        return now != before;
    });
    keys_.insert(renamed);
}

std::size_t LayoutMemory::placeKey(const GraphShape& shape, std::uint32_t box) {
    return qHashMulti(0, shape.boxes[box].key, shape.boxes[shape.boxes[box].parent].key);
}

std::vector<Place> LayoutMemory::placesOf(const GraphContent& content, const QStringList& edited) const {
    const QSet<QString> editedIds(edited.begin(), edited.end());
    std::vector<Place> places(content.states.size());
    std::vector<bool> holdsEdited(places.size());
    for (std::uint32_t box = places.size(); box-- > 1;) {
        if (holdsEdited[box] || editedIds.contains(content.states[box].id)) {
            holdsEdited[box] = true;
            holdsEdited[content.shape.boxes[box].parent] = true;
        }
        if (const std::optional<QPoint>& stored = content.storedPositions[box]) {
            places[box] = {*stored, holdsEdited[box] ? Place::Claim::JustEdited : Place::Claim::Stored};
        } else if (const auto known = positions_.find(placeKey(content.shape, box)); known != positions_.end()) {
            places[box] = {*known, Place::Claim::Remembered};
        }
    }
    return places;
}

void LayoutMemory::rememberArranged(const GraphShape& shape, std::span<const Place> places, const GraphLayout& layout) {
    for (std::uint32_t level = 0; level < shape.boxes.size(); ++level) {
        if (isUnplaced(shape, places, level)) {
            for (const std::uint32_t box : shape.children(level)) {
                positions_[placeKey(shape, box)] = layout.positions[box];
            }
        }
    }
    rememberLabels(shape, layout, labels_);
}

void LayoutMemory::rememberSettled(const GraphShape& shape, std::span<const Place> places, const GraphLayout& layout) {
    for (std::uint32_t box = 1; box < shape.boxes.size(); ++box) {
        if (places[box].claim == Place::Claim::None) {
            positions_[placeKey(shape, box)] = layout.positions[box];
        }
    }
    rememberLabels(shape, layout, labels_);
}

void LayoutMemory::forget(const GraphShape& shape, std::uint32_t box) {
    for (std::uint32_t inside = box + 1; inside < shape.boxes[box].end; ++inside) {
        positions_.remove(placeKey(shape, inside));
    }
}

} // namespace sinew::editor::graph
