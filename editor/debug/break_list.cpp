#include <editor/debug/break_list.h>

#include <editor/document/document.h>
#include <editor/host/qt_path.h>
#include <editor/transport/recording.h>
#include <editor/transport/stage.h>
#include <sinew/character/definition_data.h>

namespace sinew::editor {

BreakList::BreakList(Document& document, Stage& stage)
    : document_(document), stage_(stage), rows_(new LiveRows({"heading", "words"}, this)) {
    connect(&document, &Document::jsonChanged, this, &BreakList::refresh);
}

QStringList BreakList::states() const {
    QStringList ids;
    for (const chart::State& state : document_.chart()->states) {
        ids.append(QString::fromStdString(state.id));
    }
    return ids.mid(1);
}

QStringList BreakList::events() const {
    QStringList names = toStringList(document_.chart()->events) + toStringList(document_.chart()->actions);
    for (const layers::ClipEvent& event : document_.definition()->data().layerSet.events) {
        names.append(QString::fromStdString(event.signal));
    }
    names.removeDuplicates();
    return names;
}

QString BreakList::add(Kind kind, const QString& text) {
    debug::Breakpoint point(static_cast<debug::Breakpoint::Kind>(kind), text.trimmed().toStdString());
    if (const Result<void> prepared = point.prepare(document_.definition()); !prepared) {
        return QString::fromStdString(prepared.error().message);
    }
    if (const debug::Survey* survey = stage_.recording()->survey()) {
        point.isHit(*survey); // So that a condition which holds already has not turned true.
    }
    stage_.recording()->breakpoints.push_back(std::move(point));
    refresh();
    return {};
}

void BreakList::remove(int row) {
    if (std::vector<debug::Breakpoint>& all = stage_.recording()->breakpoints; row >= 0 && row < std::ssize(all)) {
        all.erase(all.begin() + row);
        refresh();
    }
}

void BreakList::refresh() {
    const std::array headings{tr("Entering"), tr("Event"), tr("When")};
    QList<QVariantList> rows;
    for (debug::Breakpoint& each : stage_.recording()->breakpoints) {
        const Result<void> prepared = each.prepare(document_.definition());
        rows.append(
            QVariantList{headings[static_cast<std::size_t>(each.kind())],
                         QString::fromStdString(each.text() + (prepared ? "" : ": " + prepared.error().message))});
    }
    rows_->assign(rows);
}

} // namespace sinew::editor
