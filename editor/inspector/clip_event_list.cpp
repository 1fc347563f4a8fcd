#include <editor/inspector/clip_event_list.h>

#include <editor/editing/clip_marks.h>
#include <sinew/io/project/json.h>

#include <cmath>

namespace sinew::editor {
namespace {

QVariant secondsIn(const io::Json& event, const char* key) {
    return event.contains(key) && event[key].is_number() ? QVariant(event[key].get<double>()) : QVariant();
}

QString wordsIn(const io::Json& event, const char* key) {
    if (!event.contains(key)) {
        return {};
    }
    return toQString(event[key].is_string() ? event[key].get<std::string>() : event[key].dump());
}

/// Never past the clip's end.
double wholeMilliseconds(double seconds, double duration) {
    return std::min(std::round(seconds * 1000.0), std::floor(duration * 1000.0)) / 1000.0;
}

} // namespace

ClipEventList::ClipEventList(QObject* parent)
    : ProjectPart(parent), events_(new LiveRows({"name", "time", "end", "valueText"}, this)) {}

void ClipEventList::follow() {
    ProjectPart::follow();
    connect(selection, &Selection::clipChanged, this, &ClipEventList::update);
}

void ClipEventList::refresh() {
    const rig::ModelPtr model = document->model();
    const bool hasClip = model && selection->clip() >= 0 && selection->clip() < std::ssize(model->clips);
    clip_ = hasClip ? toQString(model->clips[selection->clip()].name) : QString();
    duration_ = hasClip ? model->clips[selection->clip()].duration : 0.0;
    QList<QVariantList> rows;
    for (const io::Json& event : read()) {
        rows.append(QVariantList{wordsIn(event, "name"), secondsIn(event, "time").toDouble(), secondsIn(event, "end"),
                                 wordsIn(event, "value")});
    }
    events_->assign(rows);
}

io::Json ClipEventList::read() const {
    return clipMarks(*document, selection->clip(), MarkKind::Event);
}

void ClipEventList::write(const io::Json& list, const QString& text, bool merges) {
    setClipMarks(*document, selection->clip(), MarkKind::Event, list, text, merges ? text : QString());
}

int ClipEventList::add(double time) {
    io::Json list = read();
    const auto later = std::find_if(list.begin(), list.end(),
                                    [&](const io::Json& event) { return secondsIn(event, "time").toDouble() > time; });
    const int row = static_cast<int>(later - list.begin());
    list.insert(later, io::Json::object({{"time", jsonOf(wholeMilliseconds(time, duration_))}, {"name", "event"}}));
    write(list, tr("Add Clip Event"));
    return row;
}

void ClipEventList::remove(int row) {
    if (row >= 0 && row < events_->count()) {
        io::Json list = read();
        list.erase(static_cast<std::size_t>(row));
        write(list, tr("Remove Clip Event"));
    }
}

void ClipEventList::rename(int row, const QString& name) {
    if (name.isEmpty()) {
        emit document->refused(tr("A clip event needs a name."));
        return;
    }
    change(row, tr("Rename Clip Event"), [&](io::Json& event) { event["name"] = name.toStdString(); });
}

void ClipEventList::setTime(int row, double time) {
    const auto move = [&](io::Json& event) {
        const QVariant end = secondsIn(event, "end");
        const double length = end.isValid() ? end.toDouble() - secondsIn(event, "time").toDouble() : 0.0;
        const double start = wholeMilliseconds(time, std::max(duration_ - length, 0.0));
        event["time"] = jsonOf(start);
        if (end.isValid()) {
            event["end"] = jsonOf(wholeMilliseconds(start + length, duration_));
        }
    };
    change(row, tr("Move Clip Event"), move, true);
}

void ClipEventList::setEnd(int row, const QVariant& end) {
    const io::Json value = end.isNull() ? io::Json() : jsonOf(wholeMilliseconds(end.toDouble(), duration_));
    change(row, tr("Set Clip Event's End"), [&](io::Json& event) { putAt(event, "/end", value); }, true);
}

void ClipEventList::setValue(int row, const QString& text) {
    io::Json value = io::Json::parse(text.toStdString(), nullptr, false);
    if (!value.is_number() && !value.is_boolean() && !value.is_string()) {
        value = text.isEmpty() ? io::Json() : io::Json(text.toStdString());
    }
    change(row, tr("Set Clip Event's Value"), [&](io::Json& event) { putAt(event, "/value", value); });
}

void ClipEventList::change(int row, const QString& text, const std::function<void(io::Json&)>& edit, bool merges) {
    if (row >= 0 && row < events_->count()) {
        io::Json list = read();
        if (!list[row].is_object()) {
            list[row] = io::Json::object();
        }
        edit(list[row]);
        write(list, text, merges);
    }
}

} // namespace sinew::editor
