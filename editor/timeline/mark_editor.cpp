#include <editor/timeline/mark_editor.h>

#include <editor/style/name_filter.h>
#include <editor/style/theme.h>
#include <sinew/author/edit/key_changes.h>
#include <sinew/io/project/json.h>

#include <cmath>

namespace sinew::editor {
namespace {

constexpr auto editingMark = "editMark";

std::optional<double> numberOfMark(const io::Json& mark, const char* key) {
    return mark.contains(key) && mark[key].is_number() ? std::optional(mark[key].get<double>()) : std::nullopt;
}

QString textOfMark(const io::Json& mark, const char* key) {
    return mark.contains(key) && mark[key].is_string() ? QString::fromStdString(mark[key].get<std::string>())
                                                       : QString();
}

/// To the microsecond, so that the project stays readable.
void placeMark(io::Json& mark, project::Span span) {
    const auto rounded = [](double seconds) { return std::round(seconds * 1e6) / 1e6; };
    mark["time"] = rounded(span.first);
    if (rounded(span.last) > rounded(span.first)) {
        mark["end"] = rounded(span.last);
    } else {
        mark.erase("end");
    }
}

/// In order of time. One without a time is left out: Problems names it.
std::vector<TimelineMark> readTimelineMarks(const Document& document, int clip, MarkKind kind) {
    const io::Json list = clipMarks(document, clip, kind);
    std::vector<TimelineMark> marks;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const io::Json& mark = list[index];
        if (const std::optional<double> time = numberOfMark(mark, "time")) {
            const QColor own(textOfMark(mark, "color"));
            const QColor usual = kind == MarkKind::Event ? Theme::textDim : QColor(MarkEditor::colors().front());
            marks.push_back({kind,
                             index,
                             {*time, std::max(*time, numberOfMark(mark, "end").value_or(*time))},
                             textOfMark(mark, "name"),
                             textOfMark(mark, "note"),
                             own.isValid() ? own : usual});
        }
    }
    std::ranges::sort(marks, {}, [](const TimelineMark& mark) { return std::pair(mark.span.first, mark.index); });
    return marks;
}

} // namespace

QStringList MarkEditor::colors() {
    return {"#4fc3a1", "#5aa5fa", "#b48cf2", "#f27fb5", "#f26b5e", "#e8a33d", "#e5d45a", "#b0b3b9"};
}

void MarkEditor::componentComplete() {
    connect(document, &Document::jsonChanged, this, &MarkEditor::refresh);
    connect(document, &Document::factsChanged, this, &MarkEditor::refresh);
    connect(selection, &Selection::clipPicked, this, [this] {
        marks_.clear();
        refresh();
    });
    refresh();
}

void MarkEditor::refresh() {
    std::vector<TimelineMark> marks = readTimelineMarks(*document, selection->clip(), MarkKind::Bookmark);
    std::ranges::move(readTimelineMarks(*document, selection->clip(), MarkKind::Event), std::back_inserter(marks));
    const std::vector<TimelineMark> old = std::exchange(marks_, std::move(marks));
    std::set<std::pair<MarkKind, std::size_t>> selected;
    for (const TimelineMark& mark : old) {
        if (mark.isSelected && old.size() == marks_.size()) {
            selected.emplace(mark.kind, mark.index);
        }
    }
    select([&](const TimelineMark& mark) { return selected.contains({mark.kind, mark.index}); });
}

void MarkEditor::select(const std::function<bool(const TimelineMark&)>& isSelected) {
    for (TimelineMark& mark : marks_) {
        mark.isSelected = isSelected(mark);
    }
    emit changed();
}

std::optional<project::Span> MarkEditor::selectedExtent() const {
    std::optional<project::Span> whole;
    for (const TimelineMark& mark : marks_) {
        if (const project::Span so = whole.value_or(mark.span); mark.isSelected) {
            whole = {std::min(so.first, mark.span.first), std::max(so.last, mark.span.last)};
        }
    }
    return whole;
}

project::Span MarkEditor::landing(project::Span span, const project::KeyChange& change, double duration) const {
    const double a = std::clamp(author::landingTime(change, span.first, transport->fps()), 0.0, duration);
    const double b = std::clamp(author::landingTime(change, span.last, transport->fps()), 0.0, duration);
    return {std::min(a, b), std::max(a, b)};
}

void MarkEditor::apply(const project::KeyChange& change, const QString& text, const QString& mergeKey) {
    using Verb = project::KeyChange::Verb;
    const std::vector<TimelineMark> before = marks_;
    std::set<std::pair<MarkKind, std::size_t>> selected;
    for (const MarkKind kind : {MarkKind::Bookmark, MarkKind::Event}) {
        io::Json list = clipMarks(*document, selection->clip(), kind);
        std::set<std::size_t> chosen;
        for (const TimelineMark& mark : before) {
            if (mark.kind == kind && mark.isSelected && mark.index < list.size()) {
                if (change.verb == Verb::Copy) {
                    list.push_back(io::Json(list[mark.index]));
                }
                const std::size_t index = change.verb == Verb::Copy ? list.size() - 1 : mark.index;
                placeMark(list[index], landing(mark.span, change, transport->range().duration));
                chosen.insert(index);
            }
        }
        std::set<std::pair<double, std::size_t>> order;
        for (std::size_t index = 0; index < list.size(); ++index) {
            if (change.verb != Verb::Delete || !chosen.contains(index)) {
                order.emplace(numberOfMark(list[index], "time").value_or(0.0), index);
            }
        }
        io::Json sorted = io::Json::array();
        for (const auto& [time, index] : order) {
            if (chosen.contains(index)) {
                selected.emplace(kind, sorted.size());
            }
            sorted.push_back(list[index]);
        }
        if (!chosen.empty()) {
            setClipMarks(*document, selection->clip(), kind, sorted, text, mergeKey);
        }
    }
    select([&](const TimelineMark& mark) { return selected.contains({mark.kind, mark.index}); });
}

void MarkEditor::addBookmark() {
    const auto isTaken = [this](const QString& name) {
        return std::ranges::find(marks_, name, &TimelineMark::name) != marks_.end();
    };
    int number = 1;
    while (isTaken(tr("Bookmark %1").arg(number))) {
        ++number;
    }
    transport->pause();
    add(MarkKind::Bookmark, tr("Bookmark %1").arg(number),
        transport->hasInOut() ? project::Span{transport->inTime(), transport->outTime()}
                              : project::Span{transport->time(), transport->time()},
        tr("Add Bookmark"));
}

void MarkEditor::addEvent() {
    transport->pause();
    add(MarkKind::Event, "event", {transport->time(), transport->time()}, tr("Add Clip Event"));
}

void MarkEditor::add(MarkKind kind, const QString& name, project::Span span, const QString& text) {
    io::Json added = io::Json::object();
    placeMark(added, landing(span, {}, transport->range().duration));
    added["name"] = name.toStdString();
    io::Json list = clipMarks(*document, selection->clip(), kind);
    const auto later = std::find_if(list.begin(), list.end(), [&](const io::Json& mark) {
        return numberOfMark(mark, "time") > numberOfMark(added, "time");
    });
    const auto index = static_cast<std::size_t>(later - list.begin());
    list.insert(later, added);
    document->endMerge();
    if (setClipMarks(*document, selection->clip(), kind, list, text, editingMark)) {
        select([&](const TimelineMark& mark) { return mark.kind == kind && mark.index == index; });
        emit editWanted();
    }
}

const TimelineMark* MarkEditor::currentMark() const {
    const bool isOne = std::ranges::count_if(marks_, &TimelineMark::isSelected) == 1;
    return isOne ? &*std::ranges::find_if(marks_, &TimelineMark::isSelected) : nullptr;
}

QVariantMap MarkEditor::current() const {
    const TimelineMark* mark = currentMark();
    if (mark == nullptr) {
        return {};
    }
    return {{"isEvent", mark->kind == MarkKind::Event},
            {"name", mark->name},
            {"note", mark->note},
            {"color", mark->color.name()},
            {"frame", transport->range().frameAt(mark->span.first)},
            {"endFrame", transport->range().frameAt(mark->span.last)}};
}

void MarkEditor::changeCurrent(const std::function<void(io::Json&)>& change) {
    if (const TimelineMark* mark = currentMark()) {
        io::Json list = clipMarks(*document, selection->clip(), mark->kind);
        change(list[mark->index]);
        setClipMarks(*document, selection->clip(), mark->kind, list,
                     mark->kind == MarkKind::Event ? tr("Edit Clip Event") : tr("Edit Bookmark"), editingMark);
    }
}

void MarkEditor::setText(const QString& key, const QString& text) {
    if (key == "name" && text.trimmed().isEmpty()) {
        emit document->refused(current()["isEvent"].toBool() ? tr("A clip event needs a name.")
                                                             : tr("A bookmark needs a name."));
        return;
    }
    changeCurrent([&](io::Json& mark) {
        mark[key.toStdString()] = text.trimmed().toStdString();
        if (text.trimmed().isEmpty()) {
            mark.erase(key.toStdString());
        }
    });
}

void MarkEditor::setFrames(int first, int last) {
    const FrameRange range = transport->range();
    changeCurrent([&](io::Json& mark) { placeMark(mark, {range.timeOf(first), range.timeOf(last)}); });
}

void MarkEditor::jumpToBookmark(int direction) {
    const int here = transport->frame();
    int nearest = here;
    for (const TimelineMark& mark : marks_) {
        const int frame = transport->range().frameAt(mark.span.first);
        if (mark.kind == MarkKind::Bookmark && (frame - here) * direction > 0 &&
            (nearest == here || std::abs(frame - here) < std::abs(nearest - here))) {
            nearest = frame;
        }
    }
    transport->goToFrame(nearest);
}

QVariantList MarkEditor::findBookmarks(const QString& query) const {
    QVariantList found;
    const rig::ModelPtr model = document->model();
    for (int clip = 0; model && clip < std::ssize(model->clips); ++clip) {
        const QString clipName = QString::fromStdString(model->clips[clip].name);
        for (const TimelineMark& mark : readTimelineMarks(*document, clip, MarkKind::Bookmark)) {
            if (NameFilter::matches(mark.name + ' ' + clipName + ' ' + mark.note, query)) {
                found.append(QVariantMap{{"clip", clip},
                                         {"clipName", clipName},
                                         {"name", mark.name},
                                         {"note", mark.note},
                                         {"color", mark.color},
                                         {"frame", FrameRange::of(model->clips[clip]).frameAt(mark.span.first)}});
            }
        }
    }
    return found;
}

} // namespace sinew::editor
