#include <editor/timeline/span_editor.h>

#include <sinew/io/project/clip_references.h>
#include <sinew/io/project/edits_json.h>

namespace sinew::editor {
namespace {

double numberOfSpan(const io::Json& span, const char* key) {
    return span.contains(key) && span[key].is_number() ? span[key].get<double>() : 0.0;
}

void eraseIfEmpty(io::Json& owner, const std::string& key) {
    if (owner.contains(key) && owner[key].empty()) {
        owner.erase(key);
    }
}

} // namespace

void SpanEditor::componentComplete() {
    connect(document, &Document::jsonChanged, this, &SpanEditor::refresh);
    connect(selection, &Selection::clipChanged, this, &SpanEditor::refresh);
    connect(transport, &Transport::limitsChanged, this, &SpanEditor::changed);
    refresh();
}

void SpanEditor::refresh() {
    rows_ = readRows();
    draggedRow_ = draggedSpan_ = -1;
    emit changed();
}

std::vector<SpanEditor::Row> SpanEditor::readRows() const {
    std::vector<Row> rows;
    if (!document->isOpen() || selection->clip() < 0) {
        return rows;
    }
    const project::Rigging& rigging = document->project().rigging;
    for (const project::ChainEntry& chain : rigging.chains) {
        if (!chain.anchor.empty() && std::ranges::count(rows, chain.bone, &Row::bone) == 0) {
            rows.push_back({chain.name, chain.bone, chain.anchor});
        }
    }
    for (const project::ClipAnchors& anchors : rigging.anchors) {
        const auto row = std::ranges::find(rows, anchors.bone, &Row::bone);
        if (row == rows.end() ||
            document->model()->findClip(anchors.clip) != static_cast<std::size_t>(selection->clip())) {
            continue;
        }
        row->donor = anchors.donor;
        // From the JSON, which also has the spans that could not be read. Problems names those.
        const io::Json list =
            document->json().at("clips").at(anchors.clip).at("anchors").at(anchors.bone).value("spans", io::Json());
        for (std::size_t index = 0; list.is_array() && index < list.size(); ++index) {
            const io::Json& stored = list[index];
            if (const project::Span span{numberOfSpan(stored, "from"), numberOfSpan(stored, "to")};
                span.last > span.first) {
                row->bars.push_back({span, index, io::textAt(stored, "socket"), numberOfSpan(stored, "pin")});
            }
        }
        std::ranges::sort(row->bars, {}, &Bar::span);
    }
    return rows;
}

/// Those that both the live set and the donor have.
std::vector<std::string> SpanEditor::socketsOf(const Row& row) const {
    const project::Rigging& rigging = document->project().rigging;
    const std::vector<project::SocketSet>& sets = rigging.socketSets;
    const auto live = rigging.liveSockets.empty()
                          ? sets.begin()
                          : std::ranges::find(sets, rigging.liveSockets, &project::SocketSet::name);
    const auto donor =
        std::ranges::find(sets, row.donor.empty() ? rigging.donorSockets : row.donor, &project::SocketSet::name);
    std::vector<std::string> names;
    for (const project::SocketPoint& point : live == sets.end() ? std::vector<project::SocketPoint>() : live->points) {
        if (donor == sets.end() || std::ranges::count(donor->points, point.name, &project::SocketPoint::name) > 0) {
            names.push_back(point.name);
        }
    }
    return names;
}

QVariantList SpanEditor::rows() const {
    QVariantList rows;
    for (const Row& row : rows_) {
        QVariantList spans;
        for (const Bar& bar : row.bars) {
            const FrameRange& range = transport->range();
            const auto frameOf = [&](double time) {
                return time > range.duration - 1e-5 ? range.last : range.positionOf(time);
            };
            spans.append(QVariantMap{{"first", frameOf(bar.span.first)},
                                     {"last", frameOf(bar.span.last)},
                                     {"socket", QString::fromStdString(bar.socket)},
                                     {"pin", bar.pin}});
        }
        rows.append(QVariantMap{{"chain", QString::fromStdString(row.chain)},
                                {"bone", QString::fromStdString(row.bone)},
                                {"donor", QString::fromStdString(row.donor)},
                                {"sockets", toStringList(socketsOf(row))},
                                {"spans", spans}});
    }
    return rows;
}

QStringList SpanEditor::socketSets() const {
    QStringList names;
    for (std::size_t set = 0; !rows_.empty() && set < document->project().rigging.socketSets.size(); ++set) {
        names.append(QString::fromStdString(document->project().rigging.socketSets[set].name));
    }
    return names;
}

const SpanEditor::Bar* SpanEditor::barAt(int row, int span) const {
    const bool exists = row >= 0 && row < std::ssize(rows_) && span >= 0 && span < std::ssize(rows_[row].bars);
    return exists ? &rows_[row].bars[span] : nullptr;
}

project::Span SpanEditor::roomAt(int row, int before, int after) const {
    const double end = secondsAt(transport->range().last);
    return {barAt(row, before) != nullptr ? barAt(row, before)->span.last : 0.0,
            barAt(row, after) != nullptr ? std::min(barAt(row, after)->span.first, end) : end};
}

double SpanEditor::secondsAt(int frame) const {
    return io::storedTime(transport->range().timeOf(frame));
}

void SpanEditor::draw(int row, int from, int toward) {
    refresh();
    if (row < 0 || row >= std::ssize(rows_)) {
        return;
    }
    std::vector<Bar>& bars = rows_[row].bars;
    const double first = secondsAt(std::min(from, toward));
    const double last = secondsAt(std::max(from, toward));
    const auto place = static_cast<int>(std::ranges::count_if(
        bars, [&](const Bar& bar) { return toward < from ? bar.span.first < last : bar.span.first <= first; }));
    const project::Span room = roomAt(row, place - 1, place);
    if (const project::Span span{std::max(first, room.first), std::min(last, room.last)}; span.last > span.first) {
        // A span on the chain's own socket would change nothing.
        std::vector<std::string> others = socketsOf(rows_[row]);
        std::erase(others, rows_[row].anchor);
        bars.insert(bars.begin() + place, Bar{span, std::nullopt, others.empty() ? "" : others.front()});
        draggedRow_ = row;
        draggedSpan_ = place;
        emit changed();
    }
}

void SpanEditor::drag(int row, int span, Grip grip, int frames) {
    refresh();
    if (barAt(row, span) == nullptr || frames == 0) {
        return;
    }
    const FrameRange& range = transport->range();
    const project::Span room = roomAt(row, span - 1, span + 1);
    const project::Span old = barAt(row, span)->span;
    const int first = range.frameAt(old.first);
    const int last = range.frameAt(old.last);
    project::Span moved = old;
    if (grip == Start) {
        moved.first = std::max(secondsAt(std::min(first + frames, last - 1)), room.first);
    } else if (grip == End) {
        moved.last = std::min(secondsAt(std::max(last + frames, first + 1)), room.last);
    } else {
        const int shift =
            std::max(std::min(frames, range.frameAt(room.last) - last), range.frameAt(room.first) - first);
        moved = {std::max(secondsAt(first + shift), room.first),
                 std::min(secondsAt(std::max(last, first + 1) + shift), room.last)};
    }
    if (moved.last > moved.first) {
        rows_[row].bars[span].span = moved;
        draggedRow_ = row;
        draggedSpan_ = span;
        emit changed();
    }
}

int SpanEditor::finishDrag(const QString& mergeKey) {
    const int span = draggedSpan_;
    if (barAt(draggedRow_, span) == nullptr) {
        return -1;
    }
    const Bar bar = *barAt(draggedRow_, span);
    const auto write = [&](io::Json& anchors) {
        io::Json& list = anchors["spans"] = anchors["spans"].is_array() ? anchors["spans"] : io::Json::array();
        const io::Json times{{"from", bar.span.first}, {"to", bar.span.last}};
        if (bar.stored) {
            list[*bar.stored].update(times);
            return;
        }
        const auto isLater = [&](const io::Json& other) { return numberOfSpan(other, "from") > bar.span.first; };
        (*list.insert(std::find_if(list.begin(), list.end(), isLater), times))["socket"] = bar.socket;
    };
    change(draggedRow_, write, bar.stored ? tr("Move Anchor Span") : tr("Add Anchor Span"), mergeKey);
    return span;
}

int SpanEditor::add(int row) {
    constexpr double usualSeconds = 0.5;
    transport->pause();
    const FrameRange range = transport->range();
    const int from = range.frameAt(transport->hasInOut() ? transport->inTime() : transport->time());
    const int to = range.frameAt(transport->hasInOut() ? transport->outTime() : transport->time() + usualSeconds);
    draw(row, from, to);
    const int span = finishDrag();
    if (span < 0) {
        emit document->refused(tr("There is no room for a span here. Put the playhead where the row is free."));
    }
    return span;
}

void SpanEditor::remove(int row, int span) {
    if (const Bar* bar = barAt(row, span)) {
        change(
            row, [stored = bar->stored.value_or(0)](io::Json& anchors) { anchors["spans"].erase(stored); },
            tr("Delete Anchor Span"));
    }
}

void SpanEditor::setSocket(int row, int span, const QString& socket) {
    if (const Bar* bar = barAt(row, span)) {
        const auto write = [&, stored = bar->stored.value_or(0)](io::Json& anchors) {
            anchors["spans"][stored]["socket"] = socket.toStdString();
        };
        change(row, write, tr("Set Span's Socket"));
    }
}

void SpanEditor::setPin(int row, int span, double pin) {
    if (const Bar* bar = barAt(row, span)) {
        const auto write = [&, stored = bar->stored.value_or(0)](io::Json& anchors) {
            anchors["spans"][stored]["pin"] = std::clamp(pin, 0.0, 1.0);
        };
        change(row, write, tr("Set Span's Pin"), "spanPin");
    }
}

void SpanEditor::setDonor(int row, const QString& donor) {
    const auto write = [&](io::Json& anchors) {
        anchors["donor"] = donor.isEmpty() ? io::Json() : io::Json(donor.toStdString());
        eraseIfEmpty(anchors, "donor");
    };
    if (row >= 0 && row < std::ssize(rows_)) {
        change(row, write, tr("Set Donor"));
    }
}

void SpanEditor::change(int row, const std::function<void(io::Json&)>& edit, const QString& text,
                        const QString& mergeKey) {
    const auto write = [&, bone = rows_[row].bone](io::Json& entry) {
        const auto objectAt = [](io::Json& owner, const std::string& key) -> io::Json& {
            return owner[key].is_object() ? owner[key] : owner[key] = io::Json::object();
        };
        io::Json& anchors = objectAt(objectAt(entry, "anchors"), bone);
        edit(anchors);
        // Spans that a trim has set aside need the list to come back to.
        if (!entry.contains("cutMarks")) {
            eraseIfEmpty(anchors, "spans");
        }
        eraseIfEmpty(entry["anchors"], bone);
        eraseIfEmpty(entry, "anchors");
    };
    document->changeClip(selection->clip(), write, text, mergeKey);
    refresh();
}

} // namespace sinew::editor
